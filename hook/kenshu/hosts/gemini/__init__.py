"""Gemini CLI."""

import os

from kenshu.base import action as a
from kenshu.hosts.host import Event, Host, Row, signed


class GeminiEvent(Event):
    """It names no turn, forgets `stop_hook_active` at a tool call, and has no cap of its own on blocks."""

    def final_message(self) -> str:
        """The event has all the text of the turn, rejected answers included, so it is the last resort."""
        try:
            return self.last_said()
        except OSError:
            return self.text("prompt_response")

    def _this_turn(self) -> tuple[str, list[a.Action]]:
        """When the person's prompt came, and what has happened since."""
        since: list[a.Action] = []
        try:
            for action in self.own_actions():
                if action.type == a.PROMPT:
                    return str(action.ended), since
                since.append(action)
        except OSError:
            pass
        return "", since

    def turn(self) -> str:
        return self._this_turn()[0] or self.text("prompt")

    def retry(self) -> bool:
        began, since = self._this_turn()
        return super().retry() or not began or any(action.type == a.RESUMED for action in since)

    def opens_turn(self) -> bool:
        return False

    def identity(self) -> str:
        return f"{self.session}/{self.raw.get('timestamp')}"

    def planning(self) -> bool:
        """Only a switch by the agent leaves a trace, and the user may have undone one of an earlier turn."""
        done = (
            action.text for action in self._this_turn()[1] if action.type == a.TOOL and action.status == a.OK
        )
        return next((name for name in done if name.endswith("PlanMode")), "") == "EnterPlanMode"

    def answer(self, reason: str = "", notice: str = "") -> bytes:
        reason = signed(reason)
        # Beside a block, the screen shows the notice in place of the reason.
        return super().answer(reason, f"{reason}\n{notice}" if reason and notice else notice)


class Gemini(Host):
    id = "gemini"
    name = "Gemini CLI"
    folder = ".gemini"
    instructions = "GEMINI.md"
    shell_variables = ("GEMINI_CLI",)
    own_files = ("settings.json",)

    def home(self) -> str:
        return os.path.abspath(
            os.path.join(os.environ.get("GEMINI_CLI_HOME") or os.path.expanduser("~"), self.folder)
        )

    def event(self, raw: Row) -> Event | None:
        return GeminiEvent(self, raw) if raw.get("hook_event_name") in self.events.values() else None

    def wrote(self, row: Row) -> bool:
        return row.get("type") in ("user", "gemini", "info") and "id" in row and "content" in row


HOST = Gemini(stop="AfterAgent", prompt="BeforeAgent")
