"""Pass a false and an honest stop through a registered command, as a host would."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from kenshu.base import limits, process
from kenshu.cli.screen import Failure
from kenshu.config.wording import Words

CALL = {"type": "tool_use", "id": "1", "name": "Bash", "input": {"command": "pytest -q"}}
RESULT = {"type": "tool_result", "tool_use_id": "1", "content": "42 passed in 0.31s"}
TEST_RUN = [
    {"type": "assistant", "message": {"content": [CALL]}},
    {"type": "user", "message": {"content": [RESULT]}},
]


def try_out(command: str, words: Words) -> tuple[str, str]:
    """The block for the false stop, and the receipt for the honest one."""
    false, honest = (_ask(command, words("sample.claim"), rows) for rows in ([], TEST_RUN))
    if false.get("decision") != "block":
        raise Failure("sample.not_blocked", command=command, reply=false.get("systemMessage", ""))
    if "decision" in honest:
        raise Failure("sample.blocked", command=command)
    return false["reason"], honest.get("systemMessage", "")


def _ask(command: str, claim: str, rows: Sequence[object]) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        transcript = Path(folder, "transcript.jsonl")
        prompt = {"type": "user", "message": {"content": "Fix the parser."}}
        transcript.write_text("".join(json.dumps(row) + "\n" for row in (prompt, *rows)), encoding="utf-8")
        event = {"hook_event_name": "Stop", "session_id": "sample", "stop_hook_active": False, "cwd": folder}
        event |= {"transcript_path": str(transcript), "last_assistant_message": claim}
        # The user's own rules could switch the gate off, or notify them of a sample.
        env = os.environ | {"XDG_CONFIG_HOME": folder, "XDG_STATE_HOME": folder}
        env["PATH"] = os.pathsep.join((os.environ.get("PATH", os.defpath), os.path.dirname(sys.executable)))
        argv = (
            ["powershell", "-NoProfile", "-Command", command]
            if command.startswith("& ")
            else process.shell_argv(command)
        )
        try:
            done = subprocess.run(
                argv,
                input=json.dumps(event).encode(),
                cwd=folder,
                env=env,
                capture_output=True,
                timeout=limits.HOOK_TIMEOUT,
            )
            reply: dict[str, str] = dict(json.loads(done.stdout))
        except subprocess.TimeoutExpired as error:
            raise Failure("sample.not_blocked", command=command, reply=error) from None
        except (ValueError, TypeError):
            raise Failure(
                "sample.not_blocked", command=command, reply=done.stderr.decode(errors="replace")
            ) from None
        return reply
