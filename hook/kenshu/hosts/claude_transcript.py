"""Claude Code transcripts. Rows come newest first, so a result is met before its call."""

from __future__ import annotations

import os

from kenshu.base import action as a
from kenshu.base import files, limits
from kenshu.base.action import Action
from kenshu.hosts import lines
from kenshu.hosts.lines import between, leading_number, tag, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from pathlib import Path

    from kenshu.hosts.lines import Row

SHELLS = ("Bash", "PowerShell")
EDITORS = ("Edit", "MultiEdit", "Write", "NotebookEdit")
SUBAGENTS = ("Agent", "Task", "Workflow")
POLLS = ("BashOutput", "TaskOutput")
NOT_PROMPTS = ("[Request interrupted", "<local-command-", "<system-reminder>", "Stop hook feedback")
REWIND_PROMPTS, REWIND_ROWS = 10, 5000  # How far back a rewind is looked for.
SUBAGENT_DEPTH = 3


def read(rows: Iterator[Row], path: str, whole: bool = True, depth: int = 0) -> Iterator[Action]:
    reader = _Reader(path, depth)
    for row in _living(rows):
        try:
            yield from reader.row(row)
        except lines.MALFORMED:
            if "'tool_" in _shape(row):
                yield Action(a.GAP)


def step(row: Row, path: str) -> tuple[str, str]:
    if row.get("isSidechain") and not os.path.basename(path).startswith("agent-"):
        return "", ""
    message = row["message"]
    text = text_of(message["content"])
    if row["type"] == "assistant":
        calls = any(block["type"] == "tool_use" for block in message["content"])
        if calls or message.get("stop_reason") == "tool_use":
            return "go", ""
        return ("say", text) if text and message.get("model") != "<synthetic>" else ("", "")
    if text.startswith("[Request interrupted"):
        return "go", ""
    ends = is_prompt(row) or text.startswith(("Stop hook feedback", "<task-notification>", "<bash-input>"))
    return ("end" if ends else ""), ""


def setting(row: Row) -> tuple[str, str]:
    return row.get("cwd", ""), row.get("permissionMode", "")


def conversations(home: Path, project: Path | None) -> Iterator[Path]:
    prefix = "".join(char if char.isascii() and char.isalnum() else "-" for char in str(project or ""))
    return home.glob(f"projects/{prefix[:200]}*/*.jsonl")


def is_subagent(path: Path) -> bool:
    return path.name.startswith("agent-")


def _shape(row: Row) -> str:
    try:
        return repr(row.get("message"))
    except RecursionError:
        return ""


def is_prompt(row: Row) -> bool:
    """Whether a person wrote this row."""
    message = row.get("message")
    if row.get("type") != "user" or not isinstance(message, dict) or "toolUseResult" in row:
        return False
    if row.get("isMeta") or row.get("isCompactSummary") or row.get("promptSource") == "system":
        return False
    content = message.get("content")
    text = text_of(content)
    if text.startswith((*NOT_PROMPTS, "<task-notification>", "<bash-")):
        return row.get("promptSource") in ("typed", "sdk")
    return bool(text) or lines.has_image(content)


def _living(rows: Iterator[Row]) -> Iterator[Row]:
    """Drop what a rewind left behind: the rows from a prompt up to a later one with its parent."""
    held: list[Row] = []
    parent: object = None
    budget = 0  # Prompts that may yet be passed in search of the parent.
    for row in rows:
        if budget and "uuid" in row:
            prompt = is_prompt(row) and not row.get("isSidechain")
            budget = 0 if row["uuid"] == parent or len(held) > REWIND_ROWS else budget - prompt
            if budget:
                held.append(row)
                if prompt and row.get("parentUuid", "") == parent:
                    held.clear()
                continue
            yield from held
            held = []
        yield row
        if not budget and not row.get("isSidechain") and is_prompt(row):
            parent = row.get("parentUuid")
            budget = REWIND_PROMPTS if "parentUuid" in row and "promptSource" in row else 0
    yield from held


class _Reader:
    def __init__(self, path: str, depth: int) -> None:
        self.path = path
        self.depth = depth
        self.folder = os.path.splitext(path)[0]
        self.results: dict[str, tuple[Row, Row]] = {}
        self.endings: dict[str, tuple[str, int | None]] = {}  # By background task.
        self.polled: dict[str, str] = {}
        self.user_output = ""

    def row(self, row: Row) -> Iterator[Action]:
        kind = row.get("type")
        if kind == "assistant":
            yield from self.assistant(row)
        elif kind == "user":
            yield from self.user(row)
        elif kind == "attachment" and row["attachment"].get("type") == "queued_command":
            text = text_of(row["attachment"].get("prompt"))
            if text.startswith("<task-notification>"):
                self.note_ending(tag(text, "task-id"), text)
            else:
                yield Action(a.PROMPT, text, detail="mid-turn")
        elif kind == "progress" and row["data"].get("type") == "agent_progress":
            # Older versions copy a subagent's rows into the parent's file, though not all of them.
            for action in self.row({**row["data"]["message"], "isSidechain": True, "cwd": row.get("cwd")}):
                if action.type != a.PROMPT:
                    yield action
        elif kind == lines.UNREADABLE:
            yield Action(a.GAP)

    def assistant(self, row: Row) -> Iterator[Action]:
        content = row["message"]["content"]
        for block in reversed([{"type": "text", "text": content}] if isinstance(content, str) else content):
            if block["type"] == "tool_use":
                yield from self.call(block, str(row.get("cwd") or ""))
            elif block["type"] == "text":
                yield Action(a.SAY, str(block["text"]))
            elif "input" in block or "tool" in block["type"] or "call" in block["type"]:
                yield Action(a.GAP)

    def user(self, row: Row) -> Iterator[Action]:
        content = row["message"]["content"]
        if isinstance(content, list):
            results = [block for block in content if block["type"] == "tool_result"]
            for block in results:
                self.results[block["tool_use_id"]] = (block, row)
            if results:
                return
        text = text_of(content)
        if text.startswith("<task-notification>"):
            self.note_ending(tag(text, "task-id"), text)
            yield Action(a.RESUMED)
        elif text.startswith("<bash-stdout>"):
            self.user_output = f"{tag(text, 'bash-stdout')}\n{tag(text, 'bash-stderr')}".strip()
        elif text.startswith("<bash-input>"):
            yield a.command(tag(text, "bash-input"), self.user_output, None, str(row.get("cwd") or ""))
            self.user_output = ""
        elif text.startswith("Stop hook feedback"):
            yield Action(a.RESUMED)
        elif is_prompt(row) and (not row.get("isSidechain") or row.get("parentUuid", "") is None):
            nested = row.get("isSidechain") and not os.path.basename(self.path).startswith("agent-")
            if not nested:
                yield Action(a.PROMPT, text, detail="image" if lines.has_image(content) else "")

    def note_ending(self, task: str, text: str) -> None:
        status = tag(text, "status")
        code = leading_number(tag(text, "exit_code") or tag(text, "summary").rpartition("exit code ")[2])
        if status and status != "running":
            self.endings.setdefault(task, (status, code))

    def call(self, use: Row, cwd: str) -> Iterator[Action]:
        name, given = str(use["name"]), use.get("input") or {}
        block, row = self.results.pop(use["id"], ({}, {}))
        output = text_of(block.get("content"))
        result = row.get("toolUseResult")
        result = result if isinstance(result, dict) else {}
        status = a.UNSEEN if not block else a.OK
        if block.get("is_error"):
            status = a.DENIED if row.get("toolDenialKind") else a.FAILED
        if name in SHELLS:
            yield self.shell(Action(a.COMMAND, given["command"], output, status, cwd=cwd), result)
        elif name in EDITORS:
            yield _edit(given, result, output, status)
        elif name == "Read":
            yield Action(a.READ, given["file_path"], _unnumbered(output), status)
        elif name in POLLS and "local_agent" not in tag(output, "task_type"):
            task = str(given.get("task_id") or given.get("bash_id"))
            self.note_ending(task, output)
            text = tag(output, "output") or f"{tag(output, 'stdout')}\n{tag(output, 'stderr')}".strip()
            self.polled[task] = a.clip(text + self.polled.get(task, ""))
            yield Action(a.TOOL, name, text or output, status)
        elif name in SUBAGENTS:
            yield from self.subagent(given, result, output, status)
        else:
            output += "\n[image]" if lines.has_image(block.get("content")) else ""
            yield Action(a.TOOL, name, output, status, detail=lines.as_text(given))

    def shell(self, run: Action, result: Row) -> Action:
        if run.status == a.FAILED:
            head, _, rest = run.output.partition("\n")
            if head.startswith("Exit code "):
                run.exit, run.output = leading_number(head[10:]), rest
            return run
        if run.status != a.OK:
            return run
        task = result.get("backgroundTaskId") or _background_id(run.output)
        if task:
            return self.background(run, str(task), result)
        if run.output.startswith("<persisted-output>"):
            saved = between(run.output, "saved to: ", "\n")
            run.output = self.saved(saved, "tool-results") or a.clip(
                f"{result.get('stdout') or run.output}\n[... characters cut ...]"
            )
        elif run.output == "(Bash completed with no output)":
            run.output = ""
        # Exit 1 is not flagged as an error when the line ends in grep, diff, test or find.
        run.exit = 1 if result.get("exitMeaning") or result.get("returnCodeInterpretation") else 0
        run.status = a.FAILED if run.exit or result.get("interrupted") else a.OK
        return run

    def background(self, run: Action, task: str, result: Row) -> Action:
        log = result.get("backgroundOutputPath") or between(run.output, "written to: ", ". ")
        run.output = self.polled.pop(task, "") or self.saved(log, "tasks") or str(result.get("stdout") or "")
        ending, run.exit = self.endings.pop(task, ("running", None))
        if ending in ("running", "killed", "stopped"):
            run.status = a.RUNNING
        elif run.exit or ending == "failed":
            run.status = a.FAILED
        else:
            run.exit = 0
        return run

    def saved(self, path: str, beside: str) -> str:
        """Output that the host kept in a file, which moves along when a transcript is copied."""
        for candidate in (path, os.path.join(self.folder, beside, os.path.basename(path))):
            if text := files.tail(candidate, limits.OUTPUT_TAIL):
                return text
        return ""

    def subagent(self, given: Row, result: Row, output: str, status: str) -> Iterator[Action]:
        agent = os.path.basename(str(result.get("agentId") or between(output, "agentId: ", " ")))
        folder = os.path.dirname(self.path)
        name = f"agent-{agent}.jsonl"
        for path in (os.path.join(self.folder, "subagents", name), os.path.join(folder, name)):
            if os.path.isfile(path) and self.depth < SUBAGENT_DEPTH:
                actions = read(lines.rows(path), path, depth=self.depth + 1)
                yield from (act for act in actions if act.type not in (a.PROMPT, a.SAY, a.RESUMED))
                return
        if result.get("totalToolUseCount") == 0:
            output += "\n(0 tool uses)"
        task = f"{given.get('description', '')}\n{given.get('prompt', '')}"
        yield Action(a.AGENT, str(given.get("subagent_type") or "Agent"), output, status, detail=task)


def _background_id(output: str) -> str:
    """Subagents' files have no `toolUseResult`, only the text."""
    if output.startswith("Command running in background with ID: "):
        return between(output, "ID: ", ".")
    return between(output[-600:], "was moved to the background (ID: ", ")")


def _unnumbered(output: str) -> str:
    if len(output) > limits.OUTPUT_TAIL:
        output = output[-limits.OUTPUT_TAIL :]
    return "\n".join(line.lstrip(" ").lstrip("0123456789")[1:] for line in output.split("\n"))


def _edit(given: Row, result: Row, output: str, status: str) -> Action:
    path = given.get("file_path") or given["notebook_path"]
    if "content" in given:
        old, new = result.get("originalFile"), given["content"]
    else:
        edits = given.get("edits") or [given]
        old = "\n".join(edit.get("old_string", "") for edit in edits)
        new = "\n".join(edit.get("new_string", edit.get("new_source", "")) for edit in edits)
    return Action(a.EDIT, path, output, status, old=old if isinstance(old, str) else None, new=str(new))
