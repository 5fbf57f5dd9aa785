"""Claude Code's settings."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kenshu.hosts import hook_lines, setup
from kenshu.hosts.setup import LOCAL, PROJECT, USER, Check, Entry, Json, Place, Setup, peek

# One value of the wrong type voids a whole file. The client knows them all; these are often edited by hand.
TYPES: dict[str, type] = {
    **dict.fromkeys(("model", "outputStyle", "apiKeyHelper", "permissions.defaultMode"), str),
    **dict.fromkeys(("permissions", "env", "statusLine", "enabledPlugins", "sandbox"), dict),
    **dict.fromkeys(
        (f"permissions.{key}" for key in ("allow", "deny", "ask", "additionalDirectories")), list
    ),
    **dict.fromkeys(("includeCoAuthoredBy", "disableAllHooks", "alwaysThinkingEnabled"), bool),
    "cleanupPeriodDays": int,
}
RUN = (
    "env",
    "command",
    "Helper",
    "Refresh",
    "Export",
)  # The ends of the keys whose values can run something.
ASKING_SECONDS = 20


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
        for path in dict.fromkeys(entry.path for entry in entries) or [self.path(USER, place.project)]:
            yield from _acceptance(path)
        if {entry.scope for entry in entries} == {PROJECT}:
            yield Check(None, "doctor.only_from", folder=place.cwd)


def _acceptance(path: Path) -> Iterator[Check]:
    faults = _ask_client(path)
    if faults is not None:
        yield from (Check(False, "doctor.rejected", path=path, cause=fault) for fault in faults)
        return
    found = list(setup.malformed_hooks(path))
    for key, wanted in TYPES.items():
        if not isinstance(peek(path, *key.split(".")), wanted | None):
            found.append(Check(False, "doctor.rejected", path=path, cause=key))
    yield from found or [Check(None, "doctor.maybe_rejected", path=path, command="claude doctor")]


def _ask_client(path: Path) -> list[str] | None:
    """What `claude doctor` holds against a file. It sees only a harmless copy, in an empty home, offline."""
    client = shutil.which("claude")
    if not client:
        return None
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        copy = Path(home, "config", "settings.json")
        copy.parent.mkdir()
        copy.write_text(json.dumps(_harmless(peek(path) or {})), encoding="utf-8")
        env = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
        env |= {"HOME": home, "USERPROFILE": home, "CLAUDE_CONFIG_DIR": str(copy.parent)}
        env |= {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1", "DISABLE_AUTOUPDATER": "1"}
        try:
            done = subprocess.run(
                [client, "doctor"], cwd=home, env=env, input=b"", capture_output=True, timeout=ASKING_SECONDS
            )
        except (OSError, subprocess.TimeoutExpired):
            return None
    report = done.stdout.decode(errors="replace")
    faults = [line.partition(" › ")[2] for line in report.splitlines() if "settings.json › " in line]
    if not faults and (done.returncode or "installation" not in report):
        return None
    return [fault for fault in faults if "skipped" not in fault and "ignored" not in fault]


def _harmless(value: Any, runs: bool = False) -> Any:
    """The same shape and types, with no command, variable or plugin source that would take effect."""
    if isinstance(value, list):
        return [_harmless(each, runs) for each in value]
    if not isinstance(value, dict):
        return "true" if runs and isinstance(value, str) else value
    if runs:
        return {f"KENSHU_{key}": _harmless(each, runs) for key, each in value.items()}
    kept = {key: each for key, each in value.items() if key != "extraKnownMarketplaces"}
    return {key: _harmless(each, key.endswith(RUN)) for key, each in kept.items()}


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
