"""The hosts' settings files, and Kenshu's entry in them."""

from __future__ import annotations

import codecs
import json
import os
import re
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from kenshu import hosts
from kenshu.base import files, limits
from kenshu.cli import jsontext
from kenshu.cli.screen import Failure

HOSTS = {"claude": "Claude Code", "codex": "Codex"}
EVENTS = ("Stop", "SubagentStop")
BACKUP = ".kenshu-backup"
# For a file that is committed: no path of this machine, and a quiet exit where Kenshu is not installed.
PORTABLE = "sh -c 'PATH=\"$PATH:$HOME/.local/bin\"; command -v kenshu >/dev/null 2>&1 && kenshu hook; exit 0'"
PORTABLE_WINDOWS = "if (Get-Command kenshu -ErrorAction SilentlyContinue) { kenshu hook }; exit 0"
OURS = re.compile(
    r"""(?:& )?(?:(?:'[^']*'|"[^"]*"|[^\s'"])+(?: -I)? -m kenshu"""
    r"""|(?:\S*[/\\])?kenshu|(['"])[^'"]*[/\\]kenshu\1) hook"""
)


class Entry(NamedTuple):
    event: str
    group: int
    place: int
    handler: dict[str, Any]


def home(host: str) -> Path:
    return Path(hosts.named(host).home())


def path_of(host: str, scope: str, project: Path) -> Path | None:
    if host == "codex":
        return (
            {"user": home(host), "project": project / ".codex"}[scope] / "hooks.json"
            if scope != "local"
            else None
        )
    folder = home(host) if scope == "user" else project / ".claude"
    return folder / ("settings.local.json" if scope == "local" else "settings.json")


def found_hosts() -> list[str]:
    import shutil

    return [host for host in HOSTS if home(host).is_dir() or shutil.which(host)]


def handler(
    host: str, scope: str, python: str = sys.executable, windows: bool = os.name == "nt"
) -> dict[str, Any]:
    """`-I` keeps a project's own kenshu.py from running in the hook's place."""
    if scope == "project":
        commands = {"command": PORTABLE} | ({"commandWindows": PORTABLE_WINDOWS} if host == "codex" else {})
    elif windows and host == "codex":  # Codex uses PowerShell there, and Claude Code uses Git Bash.
        commands = {"command": "& '" + python.replace("'", "''") + "' -I -m kenshu hook"}
    else:
        commands = {
            "command": shlex.quote(python.replace("\\", "/") if windows else python) + " -I -m kenshu hook"
        }
    return {"type": "command", **commands, "timeout": limits.HOOK_TIMEOUT}


class Settings:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.original = path.read_bytes() if path.exists() else None
        try:
            self.text = (self.original or b"").decode("utf-8-sig")
            self.text = self.text if self.text.strip() else "{}\n"
            data = json.loads(self.text)
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise Failure("settings.not_utf8", path=path, line=line) from None
        except json.JSONDecodeError as error:
            raise Failure("settings.not_json", path=path, line=error.lineno, cause=error.msg) from None
        hooks = data.get("hooks", {}) if isinstance(data, dict) else None
        if not isinstance(hooks, dict) or not all(isinstance(hooks.get(event, []), list) for event in EVENTS):
            raise Failure("settings.shape", path=path)
        self._loaded = self.text

    @property
    def data(self) -> dict[str, Any]:
        data: dict[str, Any] = json.loads(self.text)
        return data

    @property
    def changed(self) -> bool:
        return self.text != self._loaded

    def entries(self) -> Iterator[Entry]:
        for event in EVENTS:
            for group, members in enumerate(self.data.get("hooks", {}).get(event, [])):
                handlers = members.get("hooks") if isinstance(members, dict) else None
                for place, each in enumerate(handlers if isinstance(handlers, list) else []):
                    command = each.get("command") if isinstance(each, dict) else None
                    if isinstance(command, str) and (command == PORTABLE or OURS.fullmatch(command.strip())):
                        yield Entry(event, group, place, each)

    def register(self, events: tuple[str, ...], new: dict[str, Any]) -> None:
        for event in EVENTS:
            present = [entry for entry in self.entries() if entry.event == event]
            for extra in reversed(present[1:]):
                self._remove(extra)
            if present and present[0].handler["command"] != new["command"]:
                # In place, since Codex's trust in the other hooks goes by their position.
                path = ("hooks", event, present[0].group, "hooks", present[0].place, "command")
                self.text = jsontext.put(self.text, path, new["command"])
            elif not present and event in events:
                self._add(event, {"hooks": [new]})

    def _add(self, event: str, group: dict[str, Any]) -> None:
        if "hooks" not in self.data:
            self.text = jsontext.add(self.text, (), "hooks", {event: [group]})
        elif event not in self.data["hooks"]:
            self.text = jsontext.add(self.text, ("hooks",), event, [group])
        else:
            self.text = jsontext.add(self.text, ("hooks", event), None, group)

    def unregister(self) -> None:
        for entry in reversed(list(self.entries())):
            self._remove(entry)

    def _remove(self, entry: Entry) -> None:
        """Take out the entry, and whatever held nothing else."""
        hooks = self.data["hooks"]
        path: tuple[str | int, ...] = ("hooks", entry.event, entry.group, "hooks", entry.place)
        for holder, length in (
            (hooks[entry.event][entry.group]["hooks"], 3),
            (hooks[entry.event], 2),
            (hooks, 1),
        ):
            if len(holder) > 1:
                break
            path = path[:length]
        self.text = jsontext.remove(self.text, path)

    def save(self) -> None:
        target = self.path.resolve()  # Through a link, so that it stays a link.
        target.parent.mkdir(parents=True, exist_ok=True)
        mode = target.stat().st_mode & 0o7777 if self.original is not None else 0o644
        if self.original is not None:
            files.replace(f"{self.path}{BACKUP}", self.original, mode)
        mark = codecs.BOM_UTF8 if (self.original or b"").startswith(codecs.BOM_UTF8) else b""
        files.replace(str(target), mark + self.text.encode(), mode)
