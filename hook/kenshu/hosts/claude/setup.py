"""Claude Code's settings."""

import json
from collections.abc import Iterator
from pathlib import Path

from kenshu.hosts import hook_lines, setup
from kenshu.hosts.setup import LOCAL, PROJECT, USER, Check, Entry, Json, Place, Setup, peek


class Installation(Setup):
    scopes = (USER, PROJECT, LOCAL)

    def path(self, scope: str, project: Path) -> Path:
        path = super().path(scope, project)
        return path.with_name("settings.local.json") if scope == LOCAL else path

    def reads(self, place: Place) -> dict[Path, str]:
        """The shared file only of the folder that it starts in, but the local one of the whole repository."""
        return {self.path(LOCAL, place.main): LOCAL} | super().reads(place)

    def handler(self, lines: hook_lines.Lines, scope: str, windows: bool) -> Json:
        # Without this field it takes Git Bash where there is one, and PowerShell elsewhere.
        shell = {"shell": "powershell"} if windows and scope != PROJECT else {}
        # With a block, the model reads this label or else the whole command, whose notices would mislead it.
        return super().handler(lines, scope, windows) | shell | {"statusMessage": "kenshu"}

    def plugin(self, place: Place) -> bool:
        enabled: Json = {}
        for path in reversed(self.reads(place)):
            enabled |= named if isinstance(named := peek(path, "enabledPlugins"), dict) else {}
        return any(on for name, on in enabled.items() if name.startswith("kenshu@"))

    def checks(self, place: Place, entries: list[Entry]) -> Iterator[Check]:
        yield from setup.switched_off(list(self.reads(place)), True, "disableAllHooks")
        yield from setup.in_background(entries)
        if {entry.scope for entry in entries} == {PROJECT}:
            yield Check(None, "doctor.only_from", folder=place.cwd)


def sample(folder: Path, claim: str, ran: bool) -> Json:
    """A stop that makes a claim, after a passing test run or after none."""
    call = {"type": "tool_use", "id": "1", "name": "Bash", "input": {"command": "pytest -q"}}
    result = {"type": "tool_result", "tool_use_id": "1", "content": "42 passed in 0.31s"}
    rows: list[tuple[str, object]] = [("user", "Fix the parser.")]
    rows += [("assistant", [call]), ("user", [result])] if ran else []
    transcript = folder / "transcript.jsonl"
    transcript.write_text(
        "".join(json.dumps({"type": kind, "message": {"content": content}}) + "\n" for kind, content in rows),
        encoding="utf-8",
    )
    event: Json = {"hook_event_name": "Stop", "session_id": "sample", "stop_hook_active": False}
    return event | {"cwd": str(folder), "transcript_path": str(transcript), "last_assistant_message": claim}
