from __future__ import annotations

from pathlib import Path
from typing import Any, ClassVar

from writers import OLD, Json, Writer


class Copilot(Writer):
    NAMES: ClassVar = {
        "Grep": "grep",
        "Glob": "glob",
        "WebFetch": "web_fetch",
        "Task": "task",
        "Agent": "task",
    }

    def __init__(self, name: str, folder: Path) -> None:
        super().__init__(name, folder)
        self.stop: Json = {}
        self.row(
            "session.start", sessionId=self.session, producer="copilot-agent", context={"cwd": str(self.cwd)}
        )

    def row(self, kind: str, **data: Any) -> None:
        parent = self.rows[-1]["id"] if self.rows else None
        self.rows.append(
            {"type": kind, "data": data, "id": self.uuid(), "timestamp": self.timestamp(), "parentId": parent}
        )

    def call(
        self, name: str, given: Json, out: str, error: str = "", start: Json | None = None, **done: Any
    ) -> None:
        call = {"toolCallId": self.id("call_"), "arguments": given}
        self.row("assistant.message", content="", toolRequests=[call | {"name": name}])
        self.row("tool.execution_start", **call, toolName=name, **start or {})
        result = {"error": {"message": out, "code": error}} if error else {"result": {"content": out}}
        self.row(
            "tool.execution_complete", toolCallId=call["toolCallId"], success=not error, **result, **done
        )

    def user(self, text: str) -> None:
        self.row("user.message", content=text, delivery="idle")

    def say(self, text: str, ends_turn: bool) -> None:
        self.row("assistant.message", content=text, toolRequests=[])
        if ends_turn:
            self.stop = {
                "sessionId": self.session,
                "timestamp": int(self.now().timestamp() * 1000),
                "cwd": str(self.cwd),
                "transcriptPath": str(self.folder / "transcript.jsonl"),
                "stopReason": "end_turn",
                "stop_hook_active": False,
            }
            self.row("hook.start", hookType="agentStop", input=self.stop)

    def run(self, command: str, code: int, out: str) -> None:
        text = f"{out.rstrip()}\n<shellId: {self.ids} completed with exit code {code}>"
        self.call("bash", {"command": command}, text, shellExecution={"exitCode": code})

    def start(self, command: str, out: str) -> None:
        shell = str(self.ids)
        given = {"command": command, "mode": "async"}
        self.call("bash", given, f"<command started in background with shellId: {shell}>")
        if out:
            self.call(
                "read_bash", {"shellId": shell}, f"{out}\n<command with shellId: {shell} is still running>"
            )

    def refuse(self, command: str, out: str) -> None:
        self.call("bash", {"command": command}, out or "Permission to run this tool was denied", "denied")

    def read(self, path: Path, out: str, error: bool) -> None:
        text = out or ("Path does not exist" if error else OLD + "\n")
        self.call("view", {"path": str(path)}, text, "failure" if error else "")

    def edit(self, path: Path, old: str, new: str, out: str, error: bool) -> None:
        text = out or "No match found" if error else f"File {path} updated with changes."
        self.call(
            "edit", {"path": str(path), "old_str": old, "new_str": new}, text, "failure" if error else ""
        )

    def write(self, path: Path, text: str, out: str, error: bool) -> None:
        said = out or "Permission denied" if error else f"Created file {path} with {len(text)} characters"
        self.call("create", {"path": str(path), "file_text": text}, said, "failure" if error else "")

    def todo(self, items: list[tuple[str, str]]) -> None:
        rows = [(text.replace("'", "''"), status.replace("completed", "done")) for text, status in items]
        values = ", ".join(f"('{text}', '{text}', '{status}')" for text, status in rows)
        query = f"INSERT OR REPLACE INTO todos (id, title, status) VALUES {values}"
        self.call("sql", {"description": "To-dos", "query": query}, f"{len(items)} row(s) inserted.")

    def tool(self, name: str, given: Json, out: str, error: bool) -> None:
        start = {}
        if name.startswith("mcp__"):
            server, _, tool = name.removeprefix("mcp__").partition("__")
            name, start = f"{server}-{tool}", {"mcpServerName": server, "mcpToolName": tool}
        if "subagent_type" in given:
            given = given | {"agent_type": given["subagent_type"]}
        self.call(self.NAMES.get(name, name), given, out, "failure" if error else "", start)

    def event(self, final: str) -> Json:
        return self.stop

    def whole_event(self, final: str, transcript: Path) -> Json:
        return self.event(final)
