"""Gemini CLI's settings."""

import os
from collections.abc import Iterator
from pathlib import Path

from kenshu.base import limits
from kenshu.hosts import hook_lines, setup
from kenshu.hosts.setup import PROJECT, USER, Check, Entry, Json, Place, Setup, peek

SECOND = 1000  # Its timeouts are in milliseconds.


class Installation(Setup):
    comments = True
    second = SECOND

    def handler(self, lines: hook_lines.Lines, scope: str, windows: bool) -> Json:
        # Its screen would show the whole command in place of a name.
        return super().handler(lines, scope, windows) | {"name": "kenshu"}

    def checks(self, place: Place, entries: list[Entry]) -> Iterator[Check]:
        paths = list(self.reads(place))
        deciding = [path for path in paths if peek(path, "hooksConfig", "enabled") is not None]
        yield from setup.switched_off(deciding[:1], False, "hooksConfig", "enabled")
        for path in paths:
            off = peek(path, "hooksConfig", "disabled")
            if isinstance(off, list) and all(
                each.handler.get("name", each.command) in off for each in entries
            ):
                yield Check(False, "doctor.disabled", path=path, setting="hooksConfig.disabled")
        yield from setup.byte_order_marks(entries)
        yield from (check for entry in entries for check in _mistakes(entry))
        # In a folder that is not trusted it runs no hook at all, not even the user's.
        trusted = self._trusts(place.cwd)
        if not trusted:
            key = "doctor.folder_undecided" if trusted is None else "doctor.folder_untrusted"
            yield Check(trusted, key, folder=place.cwd)
        if {entry.scope for entry in entries} == {PROJECT}:
            yield Check(None, "doctor.only_from", folder=place.cwd)

    def _trusts(self, cwd: Path) -> bool | None:
        asks = peek(self.path(USER, cwd), "security", "folderTrust", "enabled") is not False
        if not asks or os.environ.get("GEMINI_CLI_TRUST_WORKSPACE") == "true":
            return True
        answers = peek(
            Path(os.environ.get("GEMINI_CLI_TRUSTED_FOLDERS_PATH") or self.home / "trustedFolders.json")
        )
        for name in sorted(answers if isinstance(answers, dict) else (), key=len, reverse=True):
            if cwd.is_relative_to(Path(name).parent if answers[name] == "TRUST_PARENT" else name):
                return bool(answers[name] != "DO_NOT_TRUST")
        return None


def _mistakes(entry: Entry) -> Iterator[Check]:
    """What an entry that was written by hand, or copied from another host's settings, can get wrong."""
    if entry.handler.get("type") != "command":
        yield Check(False, "doctor.no_type", path=entry.path, scope=entry.scope)
    timeout = entry.handler.get("timeout")
    if isinstance(timeout, int | float) and timeout < SECOND:
        wanted = limits.HOOK_TIMEOUT * SECOND
        yield Check(False, "doctor.milliseconds", path=entry.path, timeout=timeout, wanted=wanted)
