"""Codex."""

from kenshu.hosts.host import Event, Host, Row


class CodexEvent(Event):
    def turn(self) -> str:
        return str(self.raw["turn_id"])

    def planning(self) -> bool:
        """Codex names its plan mode in the rollout, not in the event."""
        from kenshu.hosts.codex import transcript

        return super().planning() or transcript.in_plan_mode(self.transcript)


class Codex(Host):
    id = "codex"
    name = "Codex"
    folder = ".codex"
    home_variable = "CODEX_HOME"
    instructions = "AGENTS.md"
    shell_variables = ("CODEX_SESSION_ID", "CODEX_THREAD_ID", "CODEX_VERSION")
    can_read = True
    own_files = ("hooks.json", "config.toml")

    def event(self, raw: Row) -> Event | None:
        return CodexEvent(self, raw) if "turn_id" in raw else None

    def wrote(self, row: Row) -> bool:
        kind = row.get("type")
        return kind in ("response_item", "event_msg", "session_meta") and isinstance(row.get("payload"), dict)


HOST = Codex(stop="Stop", subagent="SubagentStop", prompt="UserPromptSubmit")
