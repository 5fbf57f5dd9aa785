"""Codex's hooks file, and the trust that config.toml must give the project and each hook."""

import sys
from collections.abc import Iterator
from pathlib import Path

from kenshu.base import files
from kenshu.hosts import hook_lines, setup
from kenshu.hosts.host import PROMPT, STOP, SUBAGENT
from kenshu.hosts.setup import PROJECT, USER, Check, Entry, Json, Place, Setup, dig, peek

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

FEATURES = ("hooks", "codex_hooks")
STATE_NAMES = {STOP: "stop", PROMPT: "user_prompt_submit", SUBAGENT: "subagent_stop"}


class Installation(Setup):
    file = "hooks.json"
    review = '"Hooks need review" / `/hooks`'

    def reads(self, place: Place) -> dict[Path, str]:
        """Every folder from the top down. A worktree's own file is passed over for the main checkout's."""
        found = {}
        for folder in place.folders:
            if (folder / self.host.folder).is_dir():
                found[self.path(PROJECT, place.main / folder.relative_to(place.project))] = PROJECT
        return found | {self.path(USER, place.project): USER}

    def handler(self, lines: hook_lines.Lines, scope: str, windows: bool) -> Json:
        both = {"command": lines.sh, "commandWindows": lines.powershell} if scope == PROJECT else {}
        return super().handler(lines, scope, windows) | both | {"statusMessage": "kenshu"}

    def config(self, *keys: str) -> Json:
        try:
            table = dig(_toml(self.home / "config.toml"), *keys)
        except ValueError:
            return {}
        return table if isinstance(table, dict) else {}

    def plugin(self, place: Place) -> bool:
        plugins = self.config("plugins")
        return any(dig(plugins, name, "enabled") for name in plugins if name.startswith("kenshu@"))

    def checks(self, place: Place, entries: list[Entry]) -> Iterator[Check]:
        trusted = self._trusts(place)
        layers = [folder / self.host.folder for folder in place.folders] if trusted else []
        yield from _features([folder / "config.toml" for folder in (*layers, self.home)])
        yield from setup.byte_order_marks(entries)
        yield from setup.in_background(entries)
        for path in {entry.path for entry in entries}:
            for key in sorted(peek(path).keys() - {"hooks", "description"}):
                yield Check(False, "doctor.rejected", path=path, cause=key)
        if {entry.scope for entry in entries} == {PROJECT} and not trusted:
            yield Check(False, "doctor.folder_untrusted", folder=place.main)
        elif not self._reviewed(entries):
            yield Check(False, "doctor.unapproved", review=self.review)

    def _trusts(self, place: Place) -> bool:
        folders = (place.cwd, place.project, place.main)
        levels = (self.config("projects", str(folder)).get("trust_level") for folder in folders)
        return next(filter(None, levels), "") == "trusted"

    def _reviewed(self, entries: list[Entry]) -> bool:
        """Whether the user ever trusted a hook in that position. Only a run shows that it was this one."""
        keys = [
            key for key, state in self.config("hooks", "state").items() if dig(state, "enabled") is not False
        ]
        if not entries:
            return any(key.startswith("kenshu@") and ":stop:" in key for key in keys)
        return {entry.kind for entry in entries} == {
            entry.kind
            for entry in entries
            for path in (entry.path, entry.path.parent.resolve() / entry.path.name)
            if f"{path}:{STATE_NAMES[entry.kind]}:{entry.at[2]}:{entry.at[4]}" in keys
        }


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
