"""Copilot CLI's hooks. It reads every file in a folder, so Kenshu has one of its own."""

from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar

from kenshu.hosts import hook_lines, setup
from kenshu.hosts.setup import LOCAL, PROJECT, USER, Check, Entry, Json, Place, Setup, peek


class Installation(Setup):
    own_file = True
    blank = '{\n  "version": 1\n}\n'
    grouped = False
    timeout_key = "timeoutSec"
    command_keys = ("bash", "powershell")
    notice: ClassVar = {"type": "progress", "message": "{}"}

    def path(self, scope: str, project: Path) -> Path:
        return (self.home if scope == USER else project / ".github") / "hooks" / "kenshu.json"

    def reads(self, place: Place) -> dict[Path, str]:
        return {self.path(scope, place.project): scope for scope in (PROJECT, USER)}

    def borrows(self, place: Place) -> list[tuple[Setup, Path]]:
        claude = setup.of("claude")
        paths = (claude.path(scope, place.project) for scope in (PROJECT, LOCAL))
        return [(claude, path) for path in paths if path.parent != claude.home]

    def handler(self, lines: hook_lines.Lines, scope: str, windows: bool) -> Json:
        shells = {"bash": lines.sh, "powershell": lines.powershell}
        if scope != PROJECT:
            del shells["bash" if windows else "powershell"]
        return {"type": "command", **shells}

    def checks(self, place: Place, entries: list[Entry]) -> Iterator[Check]:
        folders = peek(self.home / "config.json", "trustedFolders")
        trusted = isinstance(folders, list) and any(place.cwd.is_relative_to(str(each)) for each in folders)
        paths = [entry.path for entry in entries]
        if trusted:
            paths += [path for _, path in self.borrows(place)]
            paths += [place.project / ".github/copilot" / f"settings{end}.json" for end in ("", ".local")]
        elif all(entry.scope != USER for entry in entries):
            # A worktree may have the trust of its main checkout.
            linked = isinstance(folders, list) and str(place.main) in folders
            if not linked:
                yield Check(False, "doctor.folder_untrusted", folder=place.project)
        yield from setup.switched_off(list(dict.fromkeys(paths)), True, "disableAllHooks")
        yield from setup.byte_order_marks(entries)
        for path in self.reads(place).keys() & {entry.path for entry in entries}:
            yield from (Check(False, "doctor.rejected", path=path, cause=key) for key in _wrong_keys(path))


def _wrong_keys(path: Path) -> list[str]:
    wrong = [f"hooks.{event}" for event, each in peek(path, "hooks").items() if not isinstance(each, list)]
    return wrong if peek(path, "version") in (1, None) else ["version", *wrong]
