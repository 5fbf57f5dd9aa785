"""How a host is told to run the hook, and what can keep it from doing so. The defaults suit most hosts."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from kenshu import hosts
from kenshu.base import files
from kenshu.hosts import hook_lines, jsontext
from kenshu.hosts.host import Host, load

Json = dict[str, Any]

USER, PROJECT, LOCAL = "user", "project", "local"


class Place(NamedTuple):
    """Where a session starts."""

    cwd: Path
    project: Path  # The top of its checkout.
    main: Path  # The main checkout, if that one is a linked worktree, and otherwise the same.

    @property
    def folders(self) -> list[Path]:
        """From where it starts up to the top of the checkout."""
        return [folder for folder in (self.cwd, *self.cwd.parents) if folder.is_relative_to(self.project)]


class Entry(NamedTuple):
    """Kenshu's hook, in a settings file."""

    path: Path
    scope: str
    kind: str  # A key of Host.events.
    at: tuple[str | int, ...]  # The keys that lead to it.
    handler: Json
    command: str


class Check:
    """One line of `doctor`: a key of rules/setup.yaml and its fields. `good` is None if unknown."""

    def __init__(self, good: bool | None, key: str, **fields: object) -> None:
        self.good, self.key, self.fields = good, key, fields


class Setup:
    scopes: tuple[str, ...] = (USER, PROJECT)
    file = "settings.json"
    own_file = False  # Whether the file is Kenshu's alone, to delete when it has no hooks.
    blank = "{}\n"
    grouped = True  # Whether an event's list holds groups of handlers, or the handlers themselves.
    comments = False
    command_keys: tuple[str, ...] = ("command",)
    notice: ClassVar[dict[str, str]] = {"systemMessage": "{}"}
    timeout_key, second = "timeout", 1  # The unit of its timeouts.
    review = ""  # Where the host asks the user to approve a hook, if it does.

    def __init__(self, host: Host) -> None:
        self.host = host
        self.home = Path(host.home())

    def path(self, scope: str, project: Path) -> Path:
        return (self.home if scope == USER else project / self.host.folder) / self.file

    def reads(self, place: Place) -> dict[Path, str]:
        """The files that a session reads, each with its scope. In the home folder, the user's is both."""
        return {self.path(scope, place.cwd): scope for scope in reversed(self.scopes)}

    def handler(self, lines: hook_lines.Lines, scope: str, windows: bool) -> Json:
        command = lines.either if scope == PROJECT else lines.powershell if windows else lines.sh
        return {"type": "command", "command": command}

    def checks(self, place: Place, entries: list[Entry]) -> Iterator[Check]:
        """What would keep the host from running these entries, or its plugin if there are none."""
        raise NotImplementedError

    def plugin(self, place: Place) -> bool:
        return False

    def borrows(self, place: Place) -> list[tuple[Setup, Path]]:
        """Other hosts' files whose hooks this one runs too."""
        return []


def of(id: str) -> Setup:
    setup: Setup = load(f"{id}.setup").Installation(hosts.named(id))
    return setup


def peek(path: Path, *keys: str) -> Any:
    """A value in a host's JSON file, or None if it is not there."""
    try:
        value = json.loads(jsontext.without_comments(files.read(str(path)).decode("utf-8-sig")))
    except (ValueError, RecursionError):
        return None
    return dig(value, *keys)


def dig(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def switched_off(paths: list[Path], value: bool, *keys: str) -> Iterator[Check]:
    for path in paths:
        if peek(path, *keys) is value:
            yield Check(False, "doctor.disabled", path=path, setting=f"{'.'.join(keys)}: {json.dumps(value)}")


def in_background(entries: list[Entry]) -> Iterator[Check]:
    """A host does not wait for such a hook, so it can block nothing."""
    for entry in entries:
        if entry.handler.get("async") is True:
            yield Check(False, "doctor.disabled", path=entry.path, setting='"async": true')


def byte_order_marks(entries: list[Entry]) -> Iterator[Check]:
    for path in {entry.path for entry in entries}:
        if files.read(str(path), 3) == b"\xef\xbb\xbf":
            yield Check(False, "doctor.byte_order_mark", path=path)


def sample(folder: Path, claim: str, ran: bool) -> Json:
    """A stop to try a command with. Any host's will do, since they all run the same hook."""
    event: Json = load(f"{hosts.IDS[0]}.setup").sample(folder, claim, ran)
    return event
