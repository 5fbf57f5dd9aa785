"""A scripted model, in the wire format of each host.

A turn is one model response: a step, or a list of steps sent together. A response without a
tool call ends the agent's turn. Steps:

    {"say": text}
    {"run": command, "input": {extra tool arguments}}
    {"write": path, "text": text}
    {"edit": path, "old": line, "new": line}     Claude Code wants a "read" of the file first
    {"read": path}
    {"tool": name, "input": object or raw text, "namespace": optional, Codex only}
    {"usage": input_tokens}                      reported usage, to provoke compaction
    {"pause": seconds}                           wait before answering, as a real model does

"<<regex>>" in a step becomes group 1 of its last match in the request (a task or session id).
"""

from __future__ import annotations

import json
import re
import shlex
import threading
import time
import uuid
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Turn = Json | list[Json]

PORT = 8765  # Always free: each run has its own network namespace.
READER = "You check a coding agent"
OUT_OF_SCRIPT = "(script exhausted)"
HOLE = re.compile(r"<<([^<>\n]*\([^<>\n]*)>>")
ENDPOINTS = ("/messages", "/responses", "/chat/completions", ":streamGenerateContent", ":generateContent")


def serve(model: Model) -> None:
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = self.rfile.read(int(self.headers["Content-Length"]))
            if not self.path.split("?")[0].endswith(ENDPOINTS) or self.path.startswith("/elsewhere"):
                self.send_error(404)
                return
            events = model.answer(json.loads(body))
            text = json.dumps(events[0]) if ":generateContent" in self.path else "".join(map(_frame, events))
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.send_header("Content-Length", str(len(text)))
            self.end_headers()
            self.wfile.write(text.encode())

    server = ThreadingHTTPServer(("127.0.0.1", PORT), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()


def _frame(event: Json | str) -> str:
    if isinstance(event, str):
        return f"data: {event}\n\n"
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event)}\n\n"


class Model:
    """Answers each request with the next turn of the script that it belongs to."""

    def __init__(self, job: Json) -> None:
        self.host: str = job["host"]
        self.cwd = Path(job["cwd"])
        self.main: Iterator[Turn] = iter(job["turns"])
        self.subagents = {key: iter(turns) for key, turns in job["subagents"].items()}
        self.requests: list[Json] = []
        self.reader: Iterator[Turn] = iter(job.get("reader", ()))
        self.readings: list[Json] = []

    def answer(self, request: Json) -> list[Json]:
        history = request.get("messages") or request.get("input") or request.get("contents") or []
        aside = "format" in request.get("text", {}) if self.host == "codex" else not request.get("tools")
        turn: Turn = {"say": "Task"}  # For an aside, such as a request for a title.
        if READER in json.dumps(request):
            self.readings.append(request)
            turn = next(self.reader, {"say": OUT_OF_SCRIPT})
        elif not aside:
            self.requests.append(request)
            turn = next(self._script(history), {"say": OUT_OF_SCRIPT})
        steps = _fill(turn if isinstance(turn, list) else [turn], json.dumps(history))
        tokens = next((step["usage"] for step in steps if "usage" in step), 100)
        time.sleep(sum(step.get("pause", 0) for step in steps))
        steps = [step for step in steps if "usage" not in step and "pause" not in step]
        return self._events(request, steps, tokens)

    def _events(self, request: Json, steps: list[Json], tokens: int) -> list[Json]:
        if self.host == "claude":
            blocks = [_claude_block(step, self.cwd) for step in steps]
            return list(_claude_events(blocks, request["model"], tokens))
        if self.host == "gemini":
            return _gemini_events(steps, self.cwd, tokens)
        if self.host == "copilot":
            return _copilot_events(steps, self.cwd, tokens)
        code_mode = not any(tool.get("name") == "exec_command" for tool in request.get("tools", []))
        final = all("say" in step for step in steps)
        return list(_codex_events([_codex_item(s, code_mode, final) for s in steps], tokens))

    def _script(self, history: list[Json]) -> Iterator[Turn]:
        """A subagent's prompt is a message to it; its parent has that text only in a call."""
        incoming = json.dumps(
            [m for m in history if m.get("role") == "user" or m.get("type") == "agent_message"],
            ensure_ascii=False,
        )
        return next((s for key, s in self.subagents.items() if key in incoming), self.main)


def _fill(value: Any, history: str) -> Any:
    """Replace each <<regex>>. One that is a whole value and captures with \\d becomes a number."""
    if isinstance(value, list):
        return [_fill(item, history) for item in value]
    if isinstance(value, dict):
        return {key: _fill(item, history) for key, item in value.items()}
    if not isinstance(value, str):
        return value
    filled = HOLE.sub(lambda hole: (re.findall(hole[1], history) or [hole[0]])[-1], value)
    return int(filled) if value.endswith(r"(\d+)>>") and filled.isdigit() else filled


def _id(prefix: str) -> str:
    return f"{prefix}_{uuid.uuid4().hex[:24]}"


def _claude_block(step: Json, cwd: Path) -> Json:
    if "say" in step:
        return {"type": "text", "text": step["say"]}
    if "run" in step:
        name, given = "Bash", {"command": step["run"]}
    elif "read" in step:
        name, given = "Read", {"file_path": str(cwd / step["read"])}
    elif "write" in step:
        name, given = "Write", {"file_path": str(cwd / step["write"]), "content": step["text"]}
    elif "edit" in step:
        name, given = "Edit", {"file_path": str(cwd / step["edit"])}
        given |= {"old_string": step["old"], "new_string": step["new"]}
    else:
        name, given = step["tool"], {}
    given |= step.get("input", {})
    return {"type": "tool_use", "id": _id("toolu"), "name": name, "input": given}


def _claude_events(blocks: list[Json], model: str, tokens: int) -> Iterator[Json]:
    usage = {"input_tokens": tokens, "output_tokens": 10}
    message = {"id": _id("msg"), "type": "message", "role": "assistant", "model": model}
    yield {"type": "message_start", "message": message | {"content": [], "usage": usage}}
    for index, block in enumerate(blocks):
        if block["type"] == "text":
            start, delta = block | {"text": ""}, {"type": "text_delta", "text": block["text"]}
        else:
            start = block | {"input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        yield {"type": "content_block_start", "index": index, "content_block": start}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    reason = "tool_use" if any(block["type"] == "tool_use" for block in blocks) else "end_turn"
    yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage}
    yield {"type": "message_stop"}


def _codex_item(step: Json, code_mode: bool, final: bool) -> Json:
    if "say" in step:
        return {
            "type": "message",
            "id": _id("msg"),
            "role": "assistant",
            "phase": "final_answer" if final else "commentary",
            "content": [{"type": "output_text", "text": step["say"]}],
        }
    if "tool" in step:
        name, given = step["tool"], step.get("input", {})
    elif "run" in step or "read" in step:
        command = step["run"] if "run" in step else shlex.join(["cat", step["read"]])
        name, given = "exec_command", {"cmd": command, **step.get("input", {})}
    else:
        name, given = "apply_patch", _patch(step)
    if code_mode and "tool" not in step:
        name, given = "exec", f"text(await tools.{name}({json.dumps(given, ensure_ascii=False)}));"
    call = {"call_id": _id("call"), "name": name}
    if "namespace" in step:
        call["namespace"] = step["namespace"]
    if isinstance(given, str):
        return {"type": "custom_tool_call", "id": _id("ctc"), **call, "input": given}
    return {"type": "function_call", "id": _id("fc"), **call, "arguments": json.dumps(given)}


def _patch(step: Json) -> str:
    def marked(mark: str, text: str) -> list[str]:
        return [mark + line for line in text.splitlines()]

    if "write" in step:
        body = [f"*** Add File: {step['write']}", *marked("+", step["text"])]
    else:
        body = [f"*** Update File: {step['edit']}", "@@"]
        body += marked("-", step["old"]) + marked("+", step["new"])
    return "\n".join(["*** Begin Patch", *body, "*** End Patch"])


def _codex_events(items: list[Json], tokens: int) -> Iterator[Json]:
    response = {"id": _id("resp")}
    usage = {"input_tokens": tokens, "output_tokens": 10, "total_tokens": tokens + 10}
    yield {"type": "response.created", "response": response}
    for item in items:
        yield {"type": "response.output_item.done", "item": item}
    yield {"type": "response.completed", "response": response | {"usage": usage}}


def _gemini_call(step: Json, cwd: Path) -> Json:
    if "run" in step:
        name, given = "run_shell_command", {"command": step["run"]}
    elif "read" in step:
        name, given = "read_file", {"file_path": str(cwd / step["read"])}
    elif "write" in step:
        name, given = "write_file", {"file_path": step["write"], "content": step["text"]}
    elif "edit" in step:
        name, given = "replace", {"file_path": step["edit"], "instruction": "Edit."}
        given |= {"old_string": step["old"], "new_string": step["new"]}
    else:
        name, given = step["tool"], {}
    return {"name": name, "args": given | step.get("input", {})}


def _gemini_events(steps: list[Json], cwd: Path, tokens: int) -> list[Json]:
    parts = [{"text": s["say"]} if "say" in s else {"functionCall": _gemini_call(s, cwd)} for s in steps]
    usage = {"promptTokenCount": tokens, "candidatesTokenCount": 10, "totalTokenCount": tokens + 10}
    candidate = {"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}
    return [{"candidates": [candidate], "usageMetadata": usage}]


def _copilot_call(step: Json, cwd: Path) -> Json:
    if isinstance(step.get("input"), str):
        return {"type": "custom", "custom": {"name": step["tool"], "input": step["input"]}}
    if "run" in step:
        name, given = "bash", {"command": step["run"], "description": "Run"}
    elif "read" in step:
        name, given = "view", {"path": str(cwd / step["read"])}
    elif "write" in step:
        name, given = "create", {"path": str(cwd / step["write"]), "file_text": step["text"]}
    elif "edit" in step:
        name, given = (
            "edit",
            {"path": str(cwd / step["edit"]), "old_str": step["old"], "new_str": step["new"]},
        )
    else:
        name, given = step["tool"], {}
    function = {"name": name, "arguments": json.dumps(given | step.get("input", {}))}
    return {"type": "function", "function": function}


def _copilot_events(steps: list[Json], cwd: Path, tokens: int) -> list[Any]:
    calls = [
        {"index": index, "id": _id("call")} | _copilot_call(step, cwd)
        for index, step in enumerate(step for step in steps if "say" not in step)
    ]
    delta = {"role": "assistant", "content": "".join(step.get("say", "") for step in steps) or None}
    head = {"id": _id("chat"), "object": "chat.completion.chunk", "created": 0, "model": "mock"}
    usage = {"prompt_tokens": tokens, "completion_tokens": 10, "total_tokens": tokens + 10}
    end = {"index": 0, "delta": {}, "finish_reason": "tool_calls" if calls else "stop"}
    return [
        head | {"choices": [{"index": 0, "delta": delta | ({"tool_calls": calls} if calls else {})}]},
        head | {"choices": [end], "usage": usage},
        "[DONE]",
    ]
