"""A client that runs another's hooks, as Cursor and VS Code do, and whose transcripts Kenshu cannot read."""

from itertools import islice

from kenshu.hosts import lines
from kenshu.hosts.host import OTHER, PROMPT, STOP, Event, Host, Row

SESSION_KEYS = ("session_id", "sessionId", "conversation_id")
LAST_ROWS = 20


class UnknownEvent(Event):
    supported = False

    def __init__(self, host: Host, raw: Row) -> None:
        super().__init__(host, raw)
        name = (self.text("hook_event_name") or self.text("hookEventName") or STOP).lower()
        self.kind = STOP if name == STOP and raw.get("status", "completed") == "completed" else OTHER
        self.session = next((str(raw[key]) for key in SESSION_KEYS if raw.get(key)), "")
        self.transcript = self.transcript or self.text("transcriptPath")
        roots = raw.get("workspace_roots")
        if not raw.get("cwd") and isinstance(roots, list) and roots:
            self.cwd = str(roots[0]).replace("\0", "")

    def final_message(self) -> str:
        """Only good enough to keep quiet when nothing was claimed."""
        if "last_assistant_message" in self.raw:
            return super().final_message()
        for row in islice(lines.rows(self.transcript), LAST_ROWS):
            if str(row.get("role") or row.get("type")).startswith("assistant"):
                body = row.get("message") or row.get("data") or row
                if text := lines.text_of(body.get("content") if isinstance(body, dict) else body):
                    return text
        raise OSError("no final message")


class Unknown(Host):
    id = "unknown"

    def event(self, raw: Row) -> Event | None:
        return UnknownEvent(self, raw) if raw.keys() & SESSION_KEYS else None


HOST = Unknown(stop=STOP, prompt=PROMPT)
