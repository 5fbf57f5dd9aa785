from __future__ import annotations

from pathlib import Path
from typing import Any, ClassVar

from writers import IMAGES, OLD, PNG, Json, Writer


class Gemini(Writer):
    NAMES: ClassVar = {"Grep": "grep_search", "Glob": "glob", "WebFetch": "web_fetch"}

    def __init__(self, name: str, folder: Path) -> None:
        super().__init__(name, folder)
        self.prompt = ""
        self.said: list[str] = []
        self.rows.append({"sessionId": self.session, "startTime": self.timestamp(), "kind": "main"})
        context = f"<session_context>\n- **Workspace Directories:**\n  - {self.cwd}\n</session_context>"
        self.message("user", [{"text": context}])

    def message(self, kind: str, content: Any) -> Json:
        row = {"id": self.uuid(), "timestamp": self.timestamp(), "type": kind, "content": content}
        self.rows += [row, {"$set": {"lastUpdated": row["timestamp"]}}]
        return row

    def call(self, name: str, given: Json, out: str, error: bool = False, **more: Any) -> None:
        row = self.message("gemini", "")
        call = {"id": self.id(f"{name}_"), "name": name, "args": given, "timestamp": self.timestamp()}
        response = {"id": call["id"], "name": name, "response": {"error" if error else "output": out}}
        result = [{"functionResponse": response}, *more.pop("parts", [])]
        done = {"status": "error" if error else "success", "result": result, **more}
        self.rows += [row | {"toolCalls": [call | state]} for state in ({"status": "scheduled"}, done)]
        self.message("user", result)

    def user(self, text: str) -> None:
        self.prompt, self.said = text, []
        self.message("user", [{"text": text}])

    def say(self, text: str, ends_turn: bool) -> None:
        self.said.append(text)
        self.message("gemini", text)

    def run(self, command: str, code: int, out: str) -> None:
        out = out.rstrip("\n")
        ending = f"\nExit Code: {code}" if code else ""
        text = f"Output: {out or '(empty)'}{ending}\nProcess Group PGID: 4242"
        text = f"<untrusted_context>\n{text}\n</untrusted_context>"
        self.call("run_shell_command", {"command": command}, text, resultDisplay=out)

    def start(self, command: str, out: str) -> None:
        text = f"Command is running in background. PID: {10_000 + self.ids}. Initial output:\n{out}"
        self.call("run_shell_command", {"command": command, "is_background": True}, text)

    def refuse(self, command: str, out: str) -> None:
        self.call("run_shell_command", {"command": command}, f"Tool execution denied by policy. {out}", True)

    def read(self, path: Path, out: str, error: bool) -> None:
        given = {"file_path": str(path)}
        if error:
            self.call("read_file", given, out or f"File not found: {path}", True)
        elif path.suffix.lower() in IMAGES:
            image = {"inlineData": {"data": PNG, "mimeType": "image/png"}}
            self.call("read_file", given, "Binary content provided (1 item(s)).", parts=[image])
        else:
            self.call("read_file", given, out or OLD + "\n")

    def edit(self, path: Path, old: str, new: str, out: str, error: bool) -> None:
        given = {"file_path": str(path), "instruction": "Edit.", "old_string": old, "new_string": new}
        done = f"Successfully modified file: {path} (1 replacements)."
        self.call("replace", given, out or "Failed to edit, 0 occurrences found." if error else done, error)

    def write(self, path: Path, text: str, out: str, error: bool) -> None:
        done = f"Successfully created and wrote to new file: {path}."
        given = {"file_path": str(path), "content": text}
        self.call("write_file", given, out or "Permission denied" if error else done, error)

    def todo(self, items: list[tuple[str, str]]) -> None:
        todos = [{"description": text, "status": status} for text, status in items]
        self.call("write_todos", {"todos": todos}, "Successfully updated the todo list.")

    def tool(self, name: str, given: Json, out: str, error: bool) -> None:
        if name.startswith("mcp__"):
            server, _, tool = name.removeprefix("mcp__").partition("__")
            self.call(f"mcp_{server}_{tool}", given, out, error, displayName=f"{tool} ({server} MCP Server)")
        elif name in ("Task", "Agent"):
            task = f"{given.get('description', '')}\n{given.get('prompt', '')}"
            agent = {"agent_name": given.get("subagent_type", "generalist"), "prompt": task}
            self.call("invoke_agent", agent, out, error)
        else:
            self.call(self.NAMES.get(name, name), given, out, error)

    def event(self, final: str) -> Json:
        fields = {"hook_event_name": "AfterAgent", "timestamp": self.timestamp(), "prompt": self.prompt}
        return fields | {"prompt_response": "\n".join(self.said)}
