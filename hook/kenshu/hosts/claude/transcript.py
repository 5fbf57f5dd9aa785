"""Claude Code transcripts. Rows come newest first, so a result is met before its call."""

import os
import re
from collections.abc import Iterable, Iterator

from kenshu.base import action as a
from kenshu.base import limits
from kenshu.base.action import Action
from kenshu.hosts import lines
from kenshu.hosts.claude import agent_files, rewinds
from kenshu.hosts.claude.rewinds import is_prompt
from kenshu.hosts.claude.tasks import Tasks
from kenshu.hosts.lines import Row, between, leading_number, tag, text_of
from kenshu.hosts.timeline import Dated, Subagents

SHELLS = ("Bash", "PowerShell")
EDITORS = ("Edit", "MultiEdit", "Write", "NotebookEdit")
BATCHES = ("Batch", "BatchTool")
SUBAGENTS = ("Agent", "Task", "Workflow")
MENTIONED = ("file", "directory", "selected_lines_in_ide")  # What the host attaches to a prompt.
POLLS = ("BashOutput", "TaskOutput")
NOTIFICATION = "<task-notification>"
CUTS = (" characters truncated] ...", " lines truncated] ...", "KB removed]")
SUBAGENT_DEPTH = 3


def read(rows: Iterator[Row], path: str, whole: bool = True, latest: str = "") -> Iterator[Action]:
    for _, action in _Reader(path, latest, Subagents(), 0).dated(rewinds.folded(rows)):
        yield action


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
    ends = is_prompt(row) or text.startswith(("Stop hook feedback", NOTIFICATION, "<bash-input>"))
    return ("end" if ends else ""), ""


def setting(row: Row) -> tuple[str, str]:
    return row.get("cwd", ""), row.get("permissionMode", "")


def conversations(project: str) -> list[str]:
    prefix = "".join(char if char.isascii() and char.isalnum() else "-" for char in project)
    return [f"projects/{prefix[:200]}*/*.jsonl"]


def is_subagent(path: str) -> bool:
    return os.path.basename(path).startswith("agent-")


def _shape(row: Row) -> str:
    try:
        return repr(row.get("message"))
    except RecursionError:
        return ""


class _Reader:
    def __init__(self, path: str, latest: str, subagents: Subagents, depth: int) -> None:
        self.path, self.latest, self.subagents, self.depth = path, latest, subagents, depth
        self.unopened = [] if depth else agent_files.by_last_write(path)
        self.results: dict[str, tuple[Row, Row]] = {}
        self.tasks = Tasks()
        self.backups: dict[str, Row] = {}  # By prompt.
        self.user_output = ""
        self.uuids: set[str] = set()

    def dated(self, rows: Iterable[Row]) -> Iterator[Dated]:
        for row in rows:
            if self.is_repeat(row):
                continue
            stamp = lines.stamp(row)
            # Other rows are written out of order.
            if stamp and not self.depth and row.get("type") in ("user", "assistant"):
                while self.unopened and self.unopened[-1][0] >= stamp:
                    self.follow(self.unopened.pop()[1])
                yield from self.subagents.after(stamp)
            try:
                for action in self.row(row):
                    action.ended = action.ended or stamp
                    yield stamp, action
            except lines.MALFORMED:
                if "'tool_" in _shape(row):
                    yield stamp, Action(a.GAP)

    def is_repeat(self, row: Row) -> bool:
        """Some versions write a row again under the same uuid."""
        uuid = row.get("uuid")
        if not isinstance(uuid, str) or row.get("type") not in ("user", "assistant"):
            return False
        seen = uuid in self.uuids
        self.uuids.add(uuid)
        return seen

    def follow(self, path: str) -> None:
        if path in self.subagents or (self.latest and lines.stamp(lines.first_row(path)) > self.latest):
            return
        reader = _Reader(path, self.latest, self.subagents, self.depth + 1)
        self.subagents.add(path, reader.dated(lines.until(lines.rows(path), self.latest)))

    def row(self, row: Row) -> Iterator[Action]:
        kind = row.get("type")
        if kind == "assistant":
            yield from self.assistant(row)
        elif kind == "user":
            yield from self.user(row)
        elif kind == "attachment":
            yield from self.attachment(row["attachment"], lines.stamp(row))
        elif kind == "progress" and row["data"].get("type") == "agent_progress":
            # Older versions copy a subagent's rows into the parent's file, though not all of them.
            for action in self.row({**row["data"]["message"], "isSidechain": True, "cwd": row.get("cwd")}):
                if action.type != a.PROMPT:
                    yield action
        elif kind == "file-history-snapshot":
            self.backups[row["messageId"]] = row["snapshot"]["trackedFileBackups"]
        elif kind == rewinds.REWOUND:
            actions = [action for _, action in self.dated(row["rows"])]
            yield from rewinds.surviving(actions, self.backups.get(row["by"], {}), self.path)
        elif kind == lines.UNREADABLE:
            yield Action(a.GAP)

    def attachment(self, given: Row, stamp: str) -> Iterator[Action]:
        text = text_of(given.get("prompt"))
        if given.get("type") in MENTIONED:
            yield Action(a.READ, given.get("filename") or given["path"])
        elif given.get("type") == "queued_command" and text.startswith(NOTIFICATION):
            self.tasks.notified(text, stamp)
        elif given.get("type") == "queued_command":
            yield Action(a.PROMPT, text, detail="mid-turn")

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
        if text.startswith(NOTIFICATION):
            self.tasks.notified(text, lines.stamp(row))
            yield Action(a.RESUMED)
        elif text.startswith("<bash-stdout>"):
            self.user_output = f"{tag(text, 'bash-stdout')}\n{tag(text, 'bash-stderr')}".strip()
        elif text.startswith("<bash-input>"):
            yield a.command(tag(text, "bash-input"), self.user_output, None, str(row.get("cwd") or ""))
            self.user_output = ""
        elif text.startswith("Stop hook feedback"):
            yield Action(a.RESUMED)
        elif is_prompt(row) and self.is_own(row):
            yield Action(a.PROMPT, text, detail="image" if lines.has_image(content) else "")

    def is_own(self, row: Row) -> bool:
        """A sidechain's only prompt is its first row, and only in the subagent's own file."""
        if not row.get("isSidechain"):
            return True
        return row.get("parentUuid", "") is None and os.path.basename(self.path).startswith("agent-")

    def call(self, use: Row, cwd: str) -> Iterator[Action]:
        name, given = str(use["name"]), use.get("input") or {}
        block, row = self.results.pop(use["id"], ({}, {}))
        result = row.get("toolUseResult")
        result = result if isinstance(result, dict) else {}
        done = Action(a.TOOL, name, status=a.OK if block else a.UNSEEN, cwd=cwd, time=lines.stamp(row))
        if block.get("is_error"):
            done.status = a.DENIED if row.get("toolDenialKind") else a.FAILED
        output = self.whole(text_of(block.get("content")), result)
        if name in SUBAGENTS or (name == "Skill" and "(forked execution)" in output[:500]):
            yield from self.subagent(done, given, result, output)
        elif name in BATCHES:
            yield from self.batch(done, given["invocations"], output)
        else:
            image = "\n[image]" if lines.has_image(block.get("content")) else ""
            action = self.tool(done, given, result, output + image)
            action.ended = action.ended or done.ended
            yield action

    def batch(self, done: Action, calls: list[Row], output: str) -> Iterator[Action]:
        """Each call's output follows a line that names it. Its exit status is not kept."""
        names = "|".join(re.escape(call["tool_name"]) for call in calls)
        outputs = re.split(rf"(?ms)^(?:{names})\(.*?\):$", output)[1:]
        if len(outputs) != len(calls):
            yield Action(a.GAP)
            return
        for call, text in reversed([*zip(calls, outputs, strict=True)]):
            status = a.UNSEEN if call["tool_name"] in SHELLS else done.status
            inner = Action(a.TOOL, call["tool_name"], status=status, cwd=done.cwd, time=done.ended)
            yield self.tool(inner, call["input"], {}, text.strip())

    def tool(self, done: Action, given: Row, result: Row, output: str) -> Action:
        name, status = done.text, done.status
        if name in SHELLS or (name == "Monitor" and "command" in given):
            return self.shell(Action(a.COMMAND, given["command"], output, status, cwd=done.cwd), result)
        if name in EDITORS:
            return _edit(given, result, output, status)
        if name == "Read":
            return Action(a.READ, given["file_path"], _unnumbered(output.removesuffix("\n[image]")), status)
        if name in POLLS and "local_agent" not in tag(output, "task_type"):
            text = self.tasks.polled(str(given.get("task_id") or given.get("bash_id")), output, done.ended)
            return Action(a.TOOL, name, text or output, status)
        if name == "Monitor":
            output = self.tasks.pop(_task_id(output, result)).output or output
        return Action(a.TOOL, name, output, status, detail=lines.as_text(given))

    def whole(self, output: str, result: Row) -> str:
        """A long output is only a preview, and names the file that has all of it."""
        if output.startswith("<persisted-output>"):
            saved = self.saved(between(output, "saved to: ", "\n"), "tool-results")
            return saved or f"{result.get('stdout') or output}\n{a.CUT}"
        return lines.mark_cut(output, *CUTS)

    def shell(self, run: Action, result: Row) -> Action:
        if run.status == a.FAILED:
            head, _, rest = run.output.partition("\n")
            if head.startswith("Exit code "):
                run.exit, run.output = leading_number(head[10:]), rest
            return run
        if run.status != a.OK:
            return run
        if task := _task_id(run.output, result):
            log = result.get("backgroundOutputPath") or between(run.output, "written to: ", ". ")
            self.tasks.pop(task).settle(run)
            run.output = run.output or self.saved(log, "tasks") or str(result.get("stdout") or "")
        elif result.get("interrupted"):
            run.status = a.FAILED
        else:
            run.output = run.output.removeprefix("(Bash completed with no output)")
            # Exit 1 is not flagged as an error when the line ends in grep, diff, test or find.
            if result.get("exitMeaning") or result.get("returnCodeInterpretation"):
                run.exit, run.status = 1, a.FAILED
            else:
                run.exit = 0
        return run

    def saved(self, path: str, beside: str) -> str:
        """Output that the host kept in a file, which moves along when a transcript is copied."""
        moved = os.path.join(os.path.splitext(self.path)[0], beside, os.path.basename(path))
        return lines.saved(path) or lines.saved(moved)

    def subagent(self, done: Action, given: Row, result: Row, output: str) -> Iterator[Action]:
        paths = agent_files.started_by(self.path, result, output) if self.depth < SUBAGENT_DEPTH else []
        for path in paths:
            self.follow(path)
        if not paths:
            if result.get("totalToolUseCount") == 0:
                output += "\n(0 tool uses)"
            role = str(given.get("subagent_type") or given.get("skill") or "Agent")
            task = f"{given.get('description', '')}\n{given.get('prompt', given.get('args', ''))}"
            yield Action(a.AGENT, role, output, done.status, detail=task, time=done.ended)
        elif not self.depth:
            yield from (action for _, action in self.subagents.rest(paths))


def _task_id(output: str, result: Row) -> str:
    """Of a command that goes on in the background. Subagents' files have no result, only the text."""
    if task := result.get("backgroundTaskId") or result.get("taskId"):
        return str(task)
    if output.startswith("Command running in background with ID: "):
        return between(output, "ID: ", ".")
    if output.startswith("Monitor started (task "):
        return between(output, "task ", ",")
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
    old = old if isinstance(old, str) else None
    return Action(a.EDIT, path, output, status, old=old, new=str(new), created="content" in given)
