"""Codex rollouts. Rows come newest first: a call's output, the host's items for it, then the call.

The host's items are the evidence, since a code-mode script can print anything. Calls are read only
for what has no item: a legacy rollout, a command still running, a failure before the start.
"""

from __future__ import annotations

import os

from kenshu.base import action as a
from kenshu.base.action import Action
from kenshu.hosts import codex_calls, lines
from kenshu.hosts.codex_calls import Chunk, as_object
from kenshu.hosts.lines import between, tag, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from pathlib import Path

    from kenshu.hosts.lines import Row

SHELLS = ("exec_command", "shell_command", "shell", "container.exec")
SUBAGENTS = ("spawn_agent", "Agent", "Task")
REFUSALS = ("exec_command failed", "exec command rejected", "failed in sandbox", "Script error:")
FILE_DEPTH = 8


def read(rows: Iterator[Row], path: str, whole: bool = True, depth: int = 0) -> Iterator[Action]:
    meta = meta_of(path)
    reader = _Reader(path, meta.get("history_mode") == "paginated", depth)
    for row in rows:
        try:
            yield from reader.row(row)
        except lines.MALFORMED:
            payload = row.get("payload")
            if isinstance(payload, dict) and any(
                word in str(payload.get("type")) for word in ("call", "item")
            ):
                yield Action(a.GAP)
    base = meta.get("history_base")
    if whole and isinstance(base, dict):
        yield from _earlier(path, base, depth)


def step(row: Row, path: str) -> tuple[str, str]:
    payload = row["payload"]
    kind = payload.get("type", "")
    if kind == "message" and payload["role"] == "assistant":
        return ("go", "") if payload.get("phase") == "commentary" else ("say", text_of(payload["content"]))
    if kind in ("task_complete", "task_started") or (kind == "message" and payload["role"] == "user"):
        return "end", ""
    return ("go" if kind == "turn_aborted" or kind.endswith("_call") else ""), ""


def setting(row: Row) -> tuple[str, str]:
    return row["payload"].get("cwd", ""), row["payload"].get("collaboration_mode_kind", "")


def conversations(home: Path, project: Path | None) -> Iterator[Path]:
    for folder in ("sessions", "archived_sessions"):
        yield from (home / folder).rglob("*.jsonl")


def is_subagent(path: Path) -> bool:
    return meta_of(str(path)).get("thread_source") == "subagent"


def in_plan_mode(path: str) -> bool:
    try:
        payloads = (row.get("payload") for row in lines.rows(path))
        start = next((p for p in payloads if isinstance(p, dict) and p.get("type") == "task_started"), {})
    except OSError:
        return False
    return start.get("collaboration_mode_kind") == "plan"


def meta_of(path: str) -> Row:
    row = lines.first_row(path)
    payload = row.get("payload")
    return payload if row.get("type") == "session_meta" and isinstance(payload, dict) else {}


def _earlier(path: str, base: Row, depth: int) -> Iterator[Action]:
    """A fork or a rewind starts a file that only points at its history."""
    origin = _rollout(path, str(base.get("thread_id")))
    end = base.get("end_ordinal_exclusive")
    if not origin or not isinstance(end, int) or depth > FILE_DEPTH:
        yield Action(a.GAP)
        return
    rows = (row for row in lines.rows(origin) if isinstance(at := row.get("ordinal"), int) and at < end)
    yield from read(rows, origin, depth=depth + 1)


def _rollout(near: str, thread: str) -> str | None:
    """Rollouts lie in sessions/YYYY/MM/DD, and a relative may be from another day."""
    folder = os.path.dirname(os.path.abspath(near))
    root = os.path.normpath(os.path.join(folder, "..", "..", ".."))
    places = [[(folder, [""], os.listdir(folder))], os.walk(root) if root.endswith("sessions") else []]
    for walk in places:
        for parent, _, names in walk:
            for name in names:
                path = os.path.join(parent, name)
                if name.endswith(f"{thread}.jsonl") and path != os.path.abspath(near):
                    return path
    return None


def _local(location: object) -> str:
    text = str(location or "").removeprefix("file://")
    if "%" in text:
        from urllib.parse import unquote

        return unquote(text)
    return text


class _Reader:
    def __init__(self, path: str, itemised: bool, depth: int) -> None:
        self.path, self.itemised, self.depth = path, itemised, depth
        self.outputs: dict[str, list[str]] = {}
        self.cells: dict[str, list[str]] = {}  # What a paused script printed later.
        self.polls: dict[str, Chunk] = {}  # What a running command printed later.
        self.recorded: set[str] = set()  # Ids, processes and commands that have an item.
        self.subagents: set[str] = set()
        self.items: set[str] = set()  # The kinds of item between a call and its output.

    def row(self, row: Row) -> Iterator[Action]:
        if row.get("type") == lines.UNREADABLE:
            yield Action(a.GAP)
        if row.get("type") not in ("event_msg", "response_item"):
            return
        payload = row["payload"]
        kind = payload["type"]
        if kind == "item_completed":
            yield from self.item(payload["item"])
        elif kind in ("function_call_output", "custom_tool_call_output"):
            output = payload["output"]
            parts = (
                [text_of([part]) for part in output] if isinstance(output, list) else [lines.as_text(output)]
            )
            self.outputs[payload["call_id"]] = parts
            self.items = set()
        elif kind in ("function_call", "custom_tool_call", "local_shell_call"):
            yield from reversed(self.call(payload))
        elif kind == "user_message":
            pasted = payload.get("images") or payload.get("local_images")
            yield Action(a.PROMPT, str(payload["message"]), detail="image" if pasted else "")
        elif kind == "message":
            yield from self.message(payload["role"], text_of(payload["content"]))
        elif kind == "agent_message" and "NEW_TASK" in text_of(payload.get("content"))[:40]:
            yield Action(a.PROMPT, text_of(payload["content"]))
        elif kind == "task_started":
            yield Action(a.RESUMED)
        elif kind == "patch_apply_end":
            yield from self.item(
                {**payload, "type": "FileChange", "status": "completed" if payload["success"] else ""}
            )
        elif kind == "sub_agent_activity":
            yield from self.item({**payload, "type": "SubAgentActivity", "id": payload.get("event_id")})
        elif kind == "entered_review_mode":
            yield Action(a.AGENT, "review", detail="review: run the tests, build and lint")
        elif kind == "web_search_call":
            yield Action(a.TOOL, "WebSearch")
        elif row["type"] == "response_item" and "call" in kind and "search" not in kind:
            yield Action(a.GAP)

    def message(self, role: str, text: str) -> Iterator[Action]:
        if role == "assistant":
            yield Action(a.SAY, text)
        elif text.startswith("<hook_prompt"):
            yield Action(a.RESUMED)
        elif text.startswith("<user_shell_command>") and not self.itemised:
            result = codex_calls.chunk(tag(text, "result").strip())
            yield a.command(tag(text, "command").strip(), result.output, result.exit)

    def item(self, item: Row) -> Iterator[Action]:
        kind = item["type"]
        self.items.add(kind)
        status = {"completed": a.OK, "declined": a.DENIED}.get(item.get("status", ""), a.FAILED)
        if kind == "CommandExecution":
            line = codex_calls.shell_line(item["command"])
            self.recorded.update((str(item.get("process_id")), line))
            code = item.get("exit_code")
            run = a.command(line, item.get("aggregated_output") or "", code, _local(item.get("cwd")))
            run.status = a.DENIED if code is None else run.status
            yield run
        elif kind == "FileChange":
            for path, change in item["changes"].items():
                diff = change.get("unified_diff") or "+" + change.get("content", "").replace("\n", "\n+")
                deleted = change.get("type") == "delete"
                yield codex_calls.diff_edit(path, diff.split("\n"), item.get("stderr") or "", status, deleted)
        elif kind == "McpToolCall":
            content = (item.get("result") or {}).get("content")
            output = text_of(content) + ("\n[image]" if lines.has_image(content) else "")
            name = f"mcp__{item['server']}__{item['tool']}"
            yield Action(a.TOOL, name, output, status, detail=lines.as_text(item.get("arguments")))
        elif kind == "ImageView":
            yield Action(a.READ, _local(item["path"]))
        elif kind == "UserMessage":
            yield Action(
                a.PROMPT, text_of(item["content"]), detail="image" * lines.has_image(item["content"])
            )
        elif kind == "SubAgentActivity":
            yield from self.subagent(str(item["agent_thread_id"]), str(item.get("id")))
        elif kind == "WebSearch":
            yield Action(a.TOOL, kind)
        elif item.keys() & {"command", "exit_code"} or (kind.endswith("Call") and "Collab" not in kind):
            yield Action(a.GAP)

    def subagent(self, thread: str, call: str) -> Iterator[Action]:
        path = _rollout(self.path, thread) if self.depth < FILE_DEPTH else None
        if not path:
            return  # Its spawning call stands in for it.
        self.recorded.add(call)
        if thread not in self.subagents:
            self.subagents.add(thread)
            start = meta_of(path).get("subagent_history_start_ordinal") or 0
            rows = (row for row in lines.rows(path) if "ordinal" not in row or row["ordinal"] >= start)
            actions = read(rows, path, whole=False, depth=self.depth + 1)
            yield from (act for act in actions if act.type not in (a.PROMPT, a.SAY, a.RESUMED))

    def call(self, call: Row) -> list[Action]:
        parts = self.outputs.pop(call["call_id"], None) or [""]
        name = call.get("name", "shell")
        given = (
            call.get("action") or as_object(call.get("arguments") or "") or {"input": call.get("input", "")}
        )
        if call["call_id"] in self.recorded:
            return []
        if name not in ("exec", "wait"):
            namespace = str(call.get("namespace") or "")
            name = f"{namespace}__{name}" if namespace.startswith("mcp__") else name
            return self.tool(name, given, "\n".join(parts), threw=False)
        head, _, first = parts[0].partition("\nOutput:\n")
        printed = [part for part in (first, *parts[1:]) if part]
        if name == "wait":
            cell = str(given.get("cell_id"))
            self.cells[cell] = printed + self.cells.get(cell, []) + ([] if "running" in head else [""])
            return []
        if head.startswith("Script running"):
            printed += self.cells.pop(between(head, "cell ID ", "\n"), [])
            if printed[-1:] != [""]:
                printed = ['{"session_id": "script"}']
        elif head.startswith("aborted"):
            printed = [head]
        return self.script(given["input"], [part for part in printed if part], "failed" in head)

    def script(self, source: str, printed: list[str], threw: bool) -> list[Action]:
        output = "\n".join(printed)
        if self.itemised and not threw and source.count("tools.") == source.count("tools.exec_command"):
            unsettled = '"session_id"' in output or (
                '"exit_code":' in output and '"exit_code":0' not in output
            )
            if not unsettled and not output.startswith("aborted"):
                return []  # The usual case, decided without parsing the script.
        calls = codex_calls.script_calls(source)
        shells = [given for name, given in calls if name == "exec_command"]
        if len(calls) == len(printed) > 1:
            outputs = printed
        elif len(shells) > 1:  # Which text is whose cannot be told, so they are one command line.
            merged = {**shells[0], "cmd": "\n".join(given["cmd"] for given in shells)}
            calls = [call for call in calls if call[0] != "exec_command"] + [("exec_command", merged)]
            outputs = ["\n".join(codex_calls.chunk(part).output for part in printed)] * len(calls)
        else:
            outputs = [next((part for part in printed if '"wall_time_seconds"' in part), output)] * len(calls)
        pairs = zip(calls, outputs, strict=True)
        return [action for (name, given), text in pairs for action in self.tool(name, given, text, threw)]

    def tool(self, name: str, given: Row, output: str, threw: bool) -> list[Action]:
        if name in SHELLS:
            return self.shell(given, output)
        if name == "write_stdin":
            now, session = codex_calls.chunk(output), str(given.get("session_id"))
            later = self.polls.get(session)
            self.polls[session] = (
                Chunk(a.clip(now.output + later.output), later.exit, later.session) if later else now
            )
            return []
        if name == "apply_patch":
            result = codex_calls.chunk(output)
            applied = not threw and not result.exit and (result.exit == 0 or "fail" not in output[:200])
            if "FileChange" in self.items or (applied and self.itemised):
                return []
            return codex_calls.patch_edits(given["input"], result.output, a.OK if applied else a.FAILED)
        if (self.itemised and name.startswith("mcp__")) or (
            name == "view_image" and "ImageView" in self.items
        ):
            return []
        status = a.FAILED if threw else a.OK
        if name == "view_image":
            status = a.FAILED if "unable to" in output[:200] else status
            return [Action(a.READ, str(given.get("path", "image.png")), status=status)]
        if name in SUBAGENTS:
            role = given.get("agent_type") or given.get("subagent_type") or ""
            task = "\n".join(
                str(given[key]) for key in ("description", "prompt", "message", "items") if key in given
            )
            return [Action(a.AGENT, str(role), output, status, detail=task)]
        return [Action(a.TOOL, name, output, status, detail=lines.as_text(given))]

    def shell(self, given: Row, output: str) -> list[Action]:
        line = codex_calls.shell_line(given.get("cmd") or given.get("command") or "")
        result = codex_calls.chunk(output)
        if line.startswith("apply_patch"):
            return self.tool("apply_patch", {"input": line}, output, threw=False)
        if self.itemised and (line if result.session in ("", "script") else result.session) in self.recorded:
            return []
        if later := self.polls.pop(result.session, None):
            result = Chunk(result.output + later.output, later.exit, later.session)
        run = a.command(line, result.output, result.exit, str(given.get("workdir") or ""))
        if result.session:
            run.status = a.RUNNING
        elif output.startswith(REFUSALS):
            run.status = a.DENIED
        elif output.startswith("aborted"):
            run.status = a.FAILED
        return [] if self.itemised and run.status in (a.OK, a.UNSEEN) else [run]
