"""Claude Code."""

from kenshu.hosts.host import OTHER, Event, Host, Row

# Other clients run the hooks in Claude Code's settings too. Their events have these keys; its own do not.
FOREIGN = ("timestamp", "sessionId", "conversation_id", "cursor_version")


class ClaudeEvent(Event):
    def __init__(self, host: Host, raw: Row) -> None:
        super().__init__(host, raw)
        if self.subagent and raw.get("agent_type") == "":
            self.kind = OTHER  # Its own summarising, for /compact.

    def turn(self) -> str:
        return str(self.raw.get("prompt_id") or "")


class Claude(Host):
    id = "claude"
    name = "Claude Code"
    folder = ".claude"
    home_variable = "CLAUDE_CONFIG_DIR"
    instructions = "CLAUDE.md"
    shell_variables = ("CLAUDECODE", "CLAUDE_CODE_SESSION_ID")
    can_read = True
    own_files = ("settings.json", "settings.local.json")

    def event(self, raw: Row) -> Event | None:
        if "turn_id" in raw or ("prompt_id" not in raw and raw.keys() & FOREIGN):
            return None
        known = raw.keys() & {"last_assistant_message", "transcript_path", "prompt"}
        return ClaudeEvent(self, raw) if known else None

    def wrote(self, row: Row) -> bool:
        return row.get("type") in ("user", "assistant") and isinstance(row.get("message"), dict)


HOST = Claude(stop="Stop", subagent="SubagentStop", prompt="UserPromptSubmit")
