"""Codex rollouts. Rows come newest first: a call's output, the host's items for it, then the call.

The host's items are the evidence, since a code-mode script can print anything. Calls are read only
for what has no item: a legacy rollout, a command still running, a failure before the start.
"""

import os
import re
from collections.abc import Iterator

from kenshu.base import action as a
from kenshu.base.action import Action
from kenshu.hosts import lines, timeline
from kenshu.hosts.codex import raw_calls
from kenshu.hosts.codex.unrecorded import Calls
from kenshu.hosts.lines import Row, tag, text_of
from kenshu.hosts.timeline import Dated

FOLDERS = ("sessions", "archived_sessions")
FILE_DEPTH = 8
ENDLESS = float("inf")


def read(rows: Iterator[Row], path: str, whole: bool = True, latest: str = "") -> Iterator[Action]:
    for _, action in _Reader(path, latest, 0).dated(rows, whole):
        yield action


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


def conversations(project: str) -> list[str]:
    return [f"{folder}/**/*.jsonl" for folder in FOLDERS]


def is_subagent(path: str) -> bool:
    return meta_of(path).get("thread_source") == "subagent"


def in_plan_mode(path: str) -> bool:
    try:
        payloads = (row.get("payload") for row in lines.rows(path))
        start = next((p for p in payloads if isinstance(p, dict) and p.get("type") == "task_started"), {})
    except OSError:
        return False
    return start.get("collaboration_mode_kind") == "plan"


def last_model(path: str) -> str:
    models = (row["payload"].get("model") for row in lines.rows(path) if row.get("type") == "turn_context")
    return str(next(models, None) or "")


def meta_of(path: str) -> Row:
    row = lines.first_row(path)
    payload = row.get("payload")
    return payload if row.get("type") == "session_meta" and isinstance(payload, dict) else {}


def _rollout(near: str, thread: str) -> str | None:
    """Rollouts lie in sessions/YYYY/MM/DD or archived_sessions, and a relative may be in either."""
    near = os.path.abspath(near)
    folder = os.path.dirname(near)
    home = (
        os.path.dirname(folder) if folder.endswith(FOLDERS[1]) else folder.rpartition(os.sep + FOLDERS[0])[0]
    )
    walks = [
        [(folder, [""], os.listdir(folder))],
        *(os.walk(os.path.join(home, name)) for name in FOLDERS if home),
    ]
    for walk in walks:
        for parent, _, names in walk:
            for name in names:
                path = os.path.join(parent, name)
                if name.endswith(f"{thread}.jsonl") and path != near:
                    return path
    return None


def _numbered(rows: Iterator[Row], start: int, end: float) -> Iterator[Row]:
    return (row for row in rows if not isinstance(at := row.get("ordinal"), int) or start <= at < end)


def _local(location: object) -> str:
    text = re.sub(r"^file://(?:/(?=[A-Za-z](?::|%3A)))?", "", str(location or ""))
    if "%" in text:
        from urllib.parse import unquote

        return unquote(text)
    return text


class _Reader:
    def __init__(self, path: str, latest: str, depth: int) -> None:
        self.path, self.latest, self.depth = path, latest, depth
        self.meta = meta_of(path)
        self.calls = Calls(itemised=self.meta.get("history_mode") == "paginated")
        self.ended: dict[str, str] = {}  # When each call got its output.
        self.subagents = timeline.Subagents()
        self.threads: list[str] = []

    def dated(self, rows: Iterator[Row], whole: bool) -> Iterator[Dated]:
        for row in rows:
            stamp = lines.stamp(row)
            yield from self.subagents.after(stamp)
            try:
                for action in self.row(row):
                    action.ended = action.ended or stamp
                    yield stamp, action
            except lines.MALFORMED:
                payload = row.get("payload")
                kind = str(payload.get("type")) if isinstance(payload, dict) else ""
                if "call" in kind or "item" in kind:
                    yield stamp, Action(a.GAP)
        yield from self.subagents.rest(self.threads)
        if whole and isinstance(self.meta.get("history_base"), dict):
            yield from self.earlier(self.meta["history_base"])

    def earlier(self, base: Row) -> Iterator[Dated]:
        """A fork or a rewind starts a file that only points at its history. Neither restores the code."""
        origin = _rollout(self.path, str(base.get("thread_id")))
        end = base.get("end_ordinal_exclusive")
        if not origin or not isinstance(end, int) or self.depth > FILE_DEPTH:
            yield "", Action(a.GAP)
            return
        began = lines.stamp(self.meta)
        reader = _Reader(origin, began, self.depth + 1)
        left = lines.until(_numbered(lines.rows(origin), end, ENDLESS), began)
        for action in timeline.from_first_edit([action for _, action in reader.dated(left, whole=False)]):
            yield "", action
        reader = _Reader(origin, began, self.depth + 1)
        yield from reader.dated(_numbered(lines.rows(origin), 0, end), whole=True)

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
            self.calls.answered(payload)
            self.ended[payload["call_id"]] = lines.stamp(row)
        elif kind in ("function_call", "custom_tool_call", "local_shell_call"):
            ended = self.ended.pop(payload["call_id"], "")
            for action in reversed(self.calls.call(payload)):
                action.ended = action.ended or ended
                yield action
        elif kind == "message":
            yield from self.message(payload["role"], text_of(payload["content"]))
        elif row["type"] == "response_item" and "call" in kind and "search" not in kind:
            yield Action(a.GAP)
        else:
            yield from self.event(kind, payload)

    def event(self, kind: str, payload: Row) -> Iterator[Action]:
        if kind == "user_message":
            pasted = payload.get("images") or payload.get("local_images")
            yield Action(a.PROMPT, str(payload["message"]), detail="image" if pasted else "")
        elif kind == "agent_message" and "NEW_TASK" in text_of(payload.get("content"))[:40]:
            yield Action(a.PROMPT, text_of(payload["content"]))
        elif kind == "task_started":
            yield Action(a.RESUMED)
        elif kind == "patch_apply_end":
            self.calls.items.add("FileChange")
            yield from raw_calls.file_edits(payload, a.OK if payload["success"] else a.FAILED)
        elif kind == "sub_agent_activity":
            yield from self.subagent(payload, str(payload.get("event_id")))
        elif kind == "entered_review_mode":
            yield Action(a.AGENT, "review", detail="review: run the tests, build and lint")
        elif kind == "web_search_call":
            yield Action(a.TOOL, "WebSearch")

    def message(self, role: str, text: str) -> Iterator[Action]:
        if role == "assistant":
            # An imported conversation has its calls only as text, which anyone could have written.
            yield Action(a.GAP) if "[external_agent_tool_call" in text else Action(a.SAY, text)
        elif text.startswith("<hook_prompt"):
            yield Action(a.RESUMED)
        elif text.startswith("<user_shell_command>") and not self.calls.itemised:
            result = raw_calls.chunk(tag(text, "result").strip())
            yield a.command(tag(text, "command").strip(), result.output, result.exit)

    def item(self, item: Row) -> Iterator[Action]:
        kind = item["type"]
        self.calls.items.add(kind)
        status = {"completed": a.OK, "declined": a.DENIED}.get(item.get("status", ""), a.FAILED)
        if kind == "CommandExecution":
            yield self.execution(item)
        elif kind == "FileChange":
            yield from raw_calls.file_edits(item, status)
        elif kind == "McpToolCall":
            yield raw_calls.mcp_call(item, status)
        elif kind == "ImageView":
            yield Action(a.READ, _local(item["path"]))
        elif kind == "UserMessage":
            pasted = lines.has_image(item["content"])
            yield Action(a.PROMPT, text_of(item["content"]), detail="image" if pasted else "")
        elif kind == "SubAgentActivity":
            yield from self.subagent(item, str(item.get("id")))
        elif kind == "WebSearch":
            yield Action(a.TOOL, kind)
        elif item.keys() & {"command", "exit_code"} or (kind.endswith("Call") and "Collab" not in kind):
            yield Action(a.GAP)

    def execution(self, item: Row) -> Action:
        line, code = raw_calls.shell_line(item["command"]), item.get("exit_code")
        self.calls.recorded.update((str(item.get("process_id")), line))
        output = lines.mark_cut(item.get("aggregated_output") or "", *raw_calls.CUTS)
        run = a.command(line, output, code, _local(item.get("cwd")))
        if code is None:
            run.status = a.DENIED
        elif not code and item.get("status", "completed") != "completed":
            run.exit, run.status = None, a.FAILED  # It was cut short.
        return run

    def subagent(self, activity: Row, call: str) -> Iterator[Action]:
        thread = str(activity["agent_thread_id"])
        if thread not in self.subagents:
            path = _rollout(self.path, thread) if self.depth < FILE_DEPTH else None
            if not path:
                return  # Its spawning call stands in for it.
            start = meta_of(path).get("subagent_history_start_ordinal") or 0
            rows = lines.until(_numbered(lines.rows(path), start, ENDLESS), self.latest)
            self.subagents.add(thread, _Reader(path, self.latest, self.depth + 1).dated(rows, whole=False))
            self.threads.append(thread)
        self.calls.recorded.add(call)
        if activity.get("kind", "started") == "started":
            yield from (action for _, action in self.subagents.rest([thread]))
