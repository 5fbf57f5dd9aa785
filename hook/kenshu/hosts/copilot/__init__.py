"""GitHub Copilot CLI. It also runs the hooks in a project's Claude Code settings, with keys in snake case."""

import os
import sys
import time
from itertools import islice

from kenshu.base import jsondata
from kenshu.hosts import lines
from kenshu.hosts.host import OTHER, PROMPT, STOP, SUBAGENT, Event, Host, Row, signed

KEYS = {
    "sessionId": "session_id",
    "transcriptPath": "transcript_path",
    "agentId": "agent_id",
    "response": "last_assistant_message",
}
FLUSH_SECONDS = 1.0
LAST_ROWS = 50


class CopilotEvent(Event):
    def __init__(self, host: Host, raw: Row) -> None:
        raw = {KEYS.get(key, key): value for key, value in raw.items()}
        # Its own events have no name, and a subagent's end comes both as a stop and as a subagent's.
        kind = PROMPT if "prompt" in raw else STOP if "stop_hook_active" in raw else OTHER
        if kind == STOP and "agent_id" in raw:
            kind = SUBAGENT if "last_assistant_message" in raw else OTHER
        raw["hook_event_name"] = host.events.get(kind, OTHER)
        raw["agent_transcript_path"] = raw.get("transcript_path")
        super().__init__(host, raw)
        self.moment = _iso(raw.get("timestamp"))
        self._deadline = time.monotonic() + FLUSH_SECONDS

    def final_message(self) -> str:
        """The transcript is written after the hook has started. The row about this hook follows the rest."""
        while time.monotonic() < self._deadline and not self._flushed():
            time.sleep(0.005)
        return super().final_message()

    def _flushed(self) -> bool:
        try:
            rows = (
                row
                for row in islice(lines.rows(self.transcript), LAST_ROWS)
                if row.get("type") == "hook.start"
            )
            return any(_iso(row["data"]["input"].get("timestamp")) == self.moment for row in rows)
        except (OSError, *lines.MALFORMED):
            return False

    def identity(self) -> str:
        return f"{self.session}/{self.moment}"

    def planning(self) -> bool:
        reader = self.host.transcripts()
        try:
            modes = (reader.setting(row)[1] for row in lines.rows(self.transcript))
            return next(filter(None, modes), "") == "plan"
        except (OSError, *lines.MALFORMED):
            return False

    def progress(self, text: str) -> None:
        sys.stdout.buffer.write(jsondata.line({"type": "progress", "message": text}))
        sys.stdout.buffer.flush()

    def answer(self, reason: str = "", notice: str = "") -> bytes:
        """It drops `systemMessage`, but shows a line of progress."""
        progress = jsondata.line({"type": "progress", "message": notice}) if notice else b""
        return progress + super().answer(signed(reason), notice)


def _iso(moment: object) -> str:
    if isinstance(moment, int) and 0 < moment < 1e14:
        return f"{time.strftime('%Y-%m-%dT%H:%M:%S', time.gmtime(moment // 1000))}.{moment % 1000:03}Z"
    return str(moment)


class Copilot(Host):
    id = "copilot"
    name = "Copilot CLI"
    folder = ".copilot"
    home_variable = "COPILOT_HOME"
    instructions = "AGENTS.md"
    shell_variables = ("COPILOT_CLI",)
    own_files = ("hooks/kenshu.json", "settings.json", "config.json")
    project_files = (".github/hooks/kenshu.json",)

    def event(self, raw: Row) -> Event | None:
        own = "sessionId" in raw and isinstance(raw.get("timestamp"), int)
        borrowed = "timestamp" in raw and (
            "stop_reason" in raw or ("prompt" in raw and os.environ.get("COPILOT_CLI"))
        )
        return CopilotEvent(self, raw) if own or borrowed else None

    def wrote(self, row: Row) -> bool:
        kind = row.get("type")
        known = isinstance(kind, str) and kind.startswith(
            ("session.", "user.", "assistant.", "tool.", "abort")
        )
        return known and isinstance(row.get("data"), dict)


HOST = Copilot(stop="agentStop", subagent="subagentStop", prompt="userPromptSubmitted")
