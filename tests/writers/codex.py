from __future__ import annotations

import shlex
from pathlib import Path
from typing import Any

from writers import IMAGES, OLD, PNG, Json, Writer, compact, marked


class Codex(Writer):
    def __init__(self, name: str, folder: Path, code_mode: bool) -> None:
        super().__init__(name, folder)
        self.code_mode = code_mode
        self.model = "gpt-6.3-astra" if code_mode else "gpt-5.5"
        self.running: list[str] = []
        self.last_answer: str | None = None
        meta = {"session_id": self.session, "id": self.session, "timestamp": self.timestamp()}
        meta |= {"cwd": str(self.cwd), "originator": "codex_exec", "cli_version": "0.177.3"}
        meta |= {"source": "exec", "thread_source": "user", "history_mode": "paginated"}
        self.row("session_meta", meta)

    def row(self, kind: str, payload: Json) -> None:
        head = {"timestamp": self.timestamp(), "ordinal": len(self.rows), "type": kind}
        self.rows.append(head | {"payload": payload})

    def response(self, payload: Json, **meta: Any) -> None:
        passthrough = {"internal_chat_message_metadata_passthrough": {"turn_id": self.turn, **meta}}
        self.row("response_item", payload | passthrough)

    def message(self, role: str, text: str, kind: str) -> None:
        head = {"type": "message", "id": self.id("msg_"), "role": role}
        content = [{"type": "input_text", "text": text}]
        self.response(head | {"content": content}, content_item_kinds=[kind])

    def item(self, item: Json) -> None:
        at = int(self.now().timestamp() * 1000)
        head = {"type": "item_completed", "thread_id": self.session, "turn_id": self.turn}
        self.row("event_msg", head | {"item": item, "started_at_ms": at, "completed_at_ms": at})

    def call(self, name: str, given: Any, item: Json | None, out: str, threw: bool = False) -> None:
        """The model's call, the host's own record of it (if it keeps one), and the output."""
        call_id = item_id = self.id("call_")
        output: Any = out
        if self.code_mode:
            item_id = f"exec-{self.uuid()}"
            name, given = "exec", f"text(await tools.{name}({compact(given)}));"
            head = f"Script {'failed' if threw else 'completed'}\nWall time 0.1 seconds\nOutput:\n"
            parts = (head, f"Script error:\n{out}" if threw else out)
            output = [{"type": "input_text", "text": part} for part in parts]
        if isinstance(given, str):
            kind, prefix, body = "custom_tool_call", "ctc", {"input": given}
        else:
            kind, prefix, body = "function_call", "fc", {"arguments": compact(given)}
        link = {"call_id": call_id}
        self.response({"type": kind, "id": self.id(f"{prefix}_"), **link, "name": name, **body})
        if item:
            self.item({"type": item["type"], "id": item_id} | item)
        self.response({"type": f"{kind}_output", "id": self.id(f"{prefix}o_"), **link, "output": output})

    def chunk(self, out: str, key: str, value: int) -> str:
        chunk_id, tokens = self.id("")[:6], (len(out.encode()) + 3) // 4
        if self.code_mode:
            head = {"chunk_id": chunk_id, "wall_time_seconds": 0.25, key: value}
            return compact(head | {"original_token_count": tokens, "output": out})
        state = "exited with code" if key == "exit_code" else "running with session ID"
        return (
            f"Chunk ID: {chunk_id}\nWall time: 0.2500 seconds\nProcess {state} {value}\n"
            f"Original token count: {tokens}\nOutput:\n{out}"
        )

    def execution(self, command: str) -> Json:
        return {
            "type": "CommandExecution",
            "command": ["/bin/bash", "-lc", command],
            "cwd": self.cwd.as_uri(),
            "parsed_cmd": [{"type": "unknown", "cmd": command}],
        }

    def shown(self, path: Path) -> str:
        return str(path.relative_to(self.cwd) if path.is_relative_to(self.cwd) else path)

    def patch(self, path: Path, body: str, change: Json, error: str | None) -> None:
        text = f"*** Begin Patch\n{body}\n*** End Patch"
        if error:
            self.call("apply_patch", text, None, f"apply_patch verification failed: {error}", True)
            return
        mark = "A" if change["type"] == "add" else "M"
        stdout = f"Success. Updated the following files:\n{mark} {self.shown(path)}\n"
        item: Json = {"type": "FileChange", "changes": {str(path): change}, "status": "completed"}
        out = "{}" if self.code_mode else f"Exit code: 0\nWall time: 0 seconds\nOutput:\n{stdout}"
        self.call("apply_patch", text, item | {"stdout": stdout, "stderr": ""}, out)

    def user(self, text: str) -> None:
        first = not self.turn
        if not first:
            done = {"type": "task_complete", "turn_id": self.turn}
            self.row("event_msg", done | {"last_agent_message": self.last_answer})
        self.turn, self.last_answer = self.uuid(), None
        turn = {"turn_id": self.turn, "root_turn_id": self.turn}
        self.row("event_msg", {"type": "task_started", **turn})
        if first:
            self.message("developer", "[omitted]", "model.base_instructions")
            context = f"<environment_context>\n  <cwd>{self.cwd}</cwd>\n</environment_context>"
            self.message("user", context, "environments.environment_context")
        self.row("turn_context", turn | {"cwd": str(self.cwd), "model": self.model})
        self.message("user", text, "user.text")
        content = [{"type": "text", "text": text, "text_elements": []}]
        self.item({"type": "UserMessage", "id": self.uuid(), "content": content})

    def say(self, text: str, ends_turn: bool) -> None:
        self.last_answer = text
        both = {"id": self.id("msg_"), "phase": "final_answer" if ends_turn else "commentary"}
        self.item({"type": "AgentMessage", **both, "content": [{"type": "Text", "text": text}]})
        content = [{"type": "output_text", "text": text}]
        self.response({"type": "message", **both, "role": "assistant", "content": content})

    def run(self, command: str, code: int, out: str) -> None:
        out = out.rstrip("\n") + "\n" if out else ""
        item = self.execution(command) | {
            "process_id": str(10_000 + self.ids),
            "source": "unified_exec_startup",
            "status": "failed" if code else "completed",
            "aggregated_output": out,
            "exit_code": code,
            "duration": {"secs": 0, "nanos": 250_000_000},
        }
        self.call("exec_command", {"cmd": command}, item, self.chunk(out, "exit_code", code))

    def start(self, command: str, out: str) -> None:
        session = 10_000 + self.ids
        given = {"cmd": command, "yield_time_ms": 250}
        self.call("exec_command", given, None, self.chunk(out, "session_id", session))
        self.running.append(str(session))
        note = f"<command_sessions>running {' '.join(self.running)}</command_sessions>"
        self.message("developer", note, "exec.command_sessions")

    def refuse(self, command: str, out: str) -> None:
        reason = compact(f"Rejected({compact(out or 'approval request failed')})")
        item = self.execution(command) | {"source": "agent", "status": "failed"}
        text = f"exec_command failed: CreateProcess {{ message: {reason} }}"
        self.call("exec_command", {"cmd": command}, item, text, threw=True)

    def read(self, path: Path, out: str, error: bool) -> None:
        shown = self.shown(path)
        if error:
            missing = f"cat: {shown}: No such file or directory"
            self.run(shlex.join(["cat", shown]), 1, out or missing)
        elif path.suffix.lower() in IMAGES:
            self.call("view_image", {"path": shown}, {"type": "ImageView", "path": path.as_uri()}, "")
            call, result = self.rows[-3]["payload"], self.rows[-1]["payload"]
            image = {"type": "input_image", "image_url": f"data:image/png;base64,{PNG}"}
            if self.code_mode:
                call["input"] = call["input"].replace("text(", "image(", 1)
            result["output"] = [result["output"][0], image] if self.code_mode else [image]
        else:
            self.run(shlex.join(["cat", shown]), 0, out or OLD)

    def edit(self, path: Path, old: str, new: str, out: str, error: bool) -> None:
        lines = "\n".join(marked("-", old) + marked("+", new))
        change = {"type": "update", "unified_diff": f"@@ -1 +1 @@\n{lines}\n", "move_path": None}
        reason = out or f"Failed to find expected lines in {path}:\n{old}"
        body = f"*** Update File: {self.shown(path)}\n@@\n{lines}"
        self.patch(path, body, change, reason if error else None)

    def write(self, path: Path, text: str, out: str, error: bool) -> None:
        reason = out or f"Failed to write file {path}"
        body = "\n".join([f"*** Add File: {self.shown(path)}", *marked("+", text)])
        self.patch(path, body, {"type": "add", "content": text}, reason if error else None)

    def todo(self, items: list[tuple[str, str]]) -> None:
        plan = [{"step": text, "status": status} for text, status in items]
        self.call("update_plan", {"plan": plan}, None, "{}" if self.code_mode else "Plan updated")

    def tool(self, name: str, given: Json, out: str, error: bool) -> None:
        if not name.startswith("mcp__"):
            self.call(name, given, None, out, threw=error)
            return
        server, _, tool = name.removeprefix("mcp__").partition("__")
        result = {"content": [{"type": "text", "text": out}], "isError": error}
        item: Json = {"type": "McpToolCall", "server": server, "tool": tool, "arguments": given}
        item |= {"status": "failed" if error else "completed", "result": result}
        if self.code_mode:
            self.call(name.replace("-", "_"), given, item, compact(result))
        else:
            self.call(tool, given, item, out)
            parts = ("Wall time: 0.0010 seconds\nOutput:", out)
            self.rows[-3]["payload"]["namespace"] = f"mcp__{server}"
            self.rows[-1]["payload"]["output"] = [{"type": "input_text", "text": p} for p in parts]

    def event(self, final: str) -> Json:
        return {
            "turn_id": self.turn,
            "model": self.model,
            "permission_mode": "default",
            "last_assistant_message": final if final.strip() else None,
        }
