"""Which commands of a project's rule files may run: a hash of each, by file, kept outside the project."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from kenshu.base import files, worktrees
from kenshu.config import places
from kenshu.config.loading import Rules
from kenshu.config.wording import Words

FORMAT = 1
# `commands` lists the hashes of a file's commands. `trusted` is version 0.1's hash of the whole file.
COMMANDS, WHOLE_FILES = "commands", "trusted"
REVOKED: list[str] = []  # In place of the hashes, so that a worktree does not borrow another checkout's.

Run = tuple[str, str, str]  # A command's name, its `when`, and the command.


def store_path() -> str:
    return files.config_path("trust.json")


def is_trusted(rules: Rules, path: str) -> bool:
    scope, _, content = next(layer for layer in rules.layers if layer[1] == path)
    return scope == places.USER or covers(path, rules.data["runs"][path], content)


def covers(path: str, runs: list[Run], content: bytes = b"") -> bool:
    try:
        store = _read()
    except ValueError:
        return False
    digests = _digests(runs)
    own, *others = _places(path)
    for place in [] if store[COMMANDS].get(own) == REVOKED else [own, *others]:
        listed = store[COMMANDS].get(place)
        if isinstance(listed, list) and all(digest in listed for digest in digests):
            return True
        if store[WHOLE_FILES].get(place) == _hash(os.fsencode(place) + b"\0" + content):
            with suppress(OSError, ValueError), _editing() as latest:  # So that it outlasts the next edit.
                latest[COMMANDS][place] = digests
            return True
    return False


def refusal(name: str, path: str, words: Words) -> str:
    """A plugin's launcher names the command to type, since it puts no `kenshu` on the PATH."""
    return words("notice.untrusted", name=name, path=path, kenshu=os.environ.get("KENSHU_COMMAND", "kenshu"))


def grant(path: str, runs: list[Run]) -> None:
    with _editing() as store:
        place = _places(path)[0]
        store[WHOLE_FILES].pop(place, None)
        store[COMMANDS][place] = _digests(runs)


def revoke(path: str) -> None:
    """In a linked worktree, only there. In the main checkout, in its worktrees too."""
    own, *others = _places(path)
    linked = others and worktrees.main_checkout(worktrees.root_of(os.path.dirname(own)))
    with _editing() as store:
        for place in [own] if linked else [own, *others]:
            store[WHOLE_FILES].pop(place, None)
            store[COMMANDS].pop(place, None)
        store[COMMANDS] |= {own: REVOKED} if linked else {}


def _places(path: str) -> list[str]:
    """The file, then the same file in the repository's other checkouts.

    The folder is resolved but not the file, or a link to a trusted file would be trusted anywhere.
    """
    own = os.path.join(os.path.realpath(os.path.dirname(path)), os.path.basename(path))
    root = worktrees.root_of(os.path.dirname(own))
    if not root:
        return [own]
    return [os.path.join(checkout, os.path.relpath(own, root)) for checkout in worktrees.checkouts(root)]


def _digests(runs: list[Run]) -> list[str]:
    """A probe's `when` is part of what runs: it decides when, and with which variables."""
    return [_hash(json.dumps([when, command]).encode()) for _, when, command in runs]


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read() -> dict[str, Any]:
    """Raises ValueError for a damaged store."""
    content = files.read(store_path())
    stored = json.loads(content) if content.strip() else {WHOLE_FILES: {}}
    if not isinstance(stored, dict) or not isinstance(stored.get(WHOLE_FILES), dict):
        raise ValueError(f"no `{WHOLE_FILES}` object")
    if not isinstance(stored.setdefault(COMMANDS, {}), dict):
        raise ValueError(f"no `{COMMANDS}` object")
    return {"format": FORMAT} | stored


@contextmanager
def _editing() -> Iterator[dict[str, Any]]:
    with files.lock(f"{store_path()}.lock"):
        if os.path.exists(store_path()):
            files.open_regular(store_path()).close()  # What cannot be read must not be taken for empty.
        store = _read()
        yield store
        files.replace(os.path.realpath(store_path()), json.dumps(store, indent=2).encode())
