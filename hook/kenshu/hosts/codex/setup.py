"""Codex's hooks file, and the trust that config.toml must give the project and each hook."""

from __future__ import annotations

import hashlib
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from kenshu.base import files
from kenshu.hosts import hook_lines, setup
from kenshu.hosts.setup import PROJECT, USER, Check, Entry, Json, Place, Setup, dig, peek

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

FEATURES = ("hooks", "codex_hooks")


class Installation(Setup):
    file = "hooks.json"
    review = '"Hooks need review" / `/hooks`'

    def reads(self, place: Place) -> dict[Path, str]:
        """Every folder from the top down. A worktree's own file is passed over for the main checkout's."""
        found = {}
        for folder in _layers(place):
            if (folder / self.host.folder).is_dir():
                found[self.path(PROJECT, place.main / folder.relative_to(place.project))] = PROJECT
        return found | {self.path(USER, place.project): USER}

    def handler(self, lines: hook_lines.Lines, scope: str, windows: bool) -> Json:
        both = {"command": lines.sh, "commandWindows": lines.powershell} if scope == PROJECT else {}
        return super().handler(lines, scope, windows) | both

    def config(self, *keys: str) -> Json:
        try:
            table = dig(_toml(self.home / "config.toml"), *keys)
        except ValueError:
            return {}
        return table if isinstance(table, dict) else {}

    def is_approved(self, entry: Entry) -> bool:
        """Codex stores a hash of the definition under the hook's position in its file."""
        event = re.sub(r"(?<!^)[A-Z]", r"_\g<0>", self.host.events[entry.kind]).lower()
        for path in (entry.path, entry.path.parent.resolve() / entry.path.name):
            state = self.config("hooks", "state", f"{path}:{event}:{entry.at[2]}:{entry.at[4]}")
            if state.get("trusted_hash") == digest(event, entry.handler):
                return state.get("enabled") is not False
        return False

    def plugin(self, place: Place) -> bool:
        plugins = self.config("plugins")
        return any(dig(plugins, name, "enabled") for name in plugins if name.startswith("kenshu@"))

    def checks(self, place: Place, entries: list[Entry]) -> Iterator[Check]:
        trusted = self._trusts(place)
        layers = [folder / self.host.folder for folder in _layers(place)] if trusted else []
        yield from _features([folder / "config.toml" for folder in (*layers, self.home)])
        yield from setup.byte_order_marks(entries)
        yield from setup.in_background(entries)
        for path in {entry.path for entry in entries}:
            yield from setup.malformed_hooks(path)
            for key in sorted(peek(path).keys() - {"hooks", "description"}):
                yield Check(False, "doctor.rejected", path=path, cause=key)
        if {entry.scope for entry in entries} == {PROJECT} and not trusted:
            yield Check(False, "doctor.folder_untrusted", folder=place.main)
        yield from self._approvals([entry for entry in entries if trusted or entry.scope == USER] or entries)

    def _trusts(self, place: Place) -> bool:
        folders = (place.cwd, place.project, place.main)
        levels = (self.config("projects", str(folder)).get("trust_level") for folder in folders)
        return next(filter(None, levels), "") == "trusted"

    def _approvals(self, entries: list[Entry]) -> Iterator[Check]:
        """One approved hook is enough for each event."""
        approved = {entry.kind for entry in entries if self.is_approved(entry)}
        waiting = [self.host.events[kind] for kind in {entry.kind for entry in entries} - approved]
        if not entries:
            state = self.config("hooks", "state")
            keys = (key for key in state if key.startswith("kenshu@") and ":stop:" in key)
            waiting = [] if any(dig(state, key, "enabled") is not False for key in keys) else ["Stop"]
        if waiting:
            yield Check(False, "doctor.unapproved", events=", ".join(sorted(waiting)), review=self.review)
        else:
            yield Check(True, "doctor.approved")


def digest(event: str, given: Json) -> str:
    handler = {"type": "command", "async": False, "timeout": 600}
    handler |= {key: given[key] for key in ("command", "timeout", "statusMessage", "async") if key in given}
    if sys.platform == "win32":
        handler["command"] = given.get("commandWindows", handler["command"])
    identity = {"event_name": event, "hooks": [handler]}
    text = json.dumps(identity, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return f"sha256:{hashlib.sha256(text.encode()).hexdigest()}"


def _layers(place: Place) -> list[Path]:
    return [folder for folder in (place.cwd, *place.cwd.parents) if folder.is_relative_to(place.project)]


def _toml(path: Path) -> Json:
    return tomllib.loads(files.read(str(path)).decode("utf-8-sig"))


def _features(paths: list[Path]) -> Iterator[Check]:
    """The first file that sets the feature decides."""
    for path in paths:
        try:
            config = _toml(path)
        except ValueError as error:
            yield Check(False, "doctor.rejected", path=path, cause=error)
            return
        if name := next((name for name in FEATURES if dig(config, "features", name) is not None), ""):
            if not config["features"][name]:
                yield Check(False, "doctor.disabled", path=path, setting=f"features.{name} = false")
            return
