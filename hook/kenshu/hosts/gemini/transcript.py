"""Gemini CLI transcripts. A message is written again whenever it changes, and the last writing counts."""

import os
from collections.abc import Iterator

from kenshu.base import action as a
from kenshu.base import files, limits
from kenshu.base.action import Action
from kenshu.hosts import lines, timeline
from kenshu.hosts.host import is_block
from kenshu.hosts.lines import Row, between, leading_number

NAMES = {
    "grep_search": "Grep",
    "search_file_content": "Grep",
    "read_many_files": "Grep",
    "glob": "Glob",
    "list_directory": "Glob",
    "web_fetch": "WebFetch",
    "google_web_search": "WebSearch",
    "activate_skill": "Skill",
    "ask_user": "AskUserQuestion",
    "enter_plan_mode": "EnterPlanMode",
    "exit_plan_mode": "ExitPlanMode",
    "read_background_output": "BashOutput",
}
IDLE = ("update_topic", "complete_task", "get_internal_docs", "list_", "save_memory", "tracker_")
NOT_PROMPTS = ("<session_context>", "<hook_context>", "<state_snapshot>")
CARRY_ON = "System: "  # How the client itself asks the model to go on.
USER_SHELL = "I ran the following shell command:"
REFUSALS = ("denied by policy", "User denied", "before it could start", "Tool execution blocked")
STATUSES = {"cancelled": a.FAILED, "error": a.FAILED, "success": a.OK}
SAVED = "For full output see: "
LOST_END = "... [Tool output truncated"
CUTS = (" characters omitted] ...", LOST_END)
SUBAGENT_DEPTH = 3


def read(rows: Iterator[Row], path: str, whole: bool = True, latest: str = "") -> Iterator[Action]:
    return _Reader(path, 0).actions(rows)


def step(row: Row, path: str) -> tuple[str, str]:
    text = _text(row)
    if row["type"] == "gemini":
        # A compression writes the history again, with each message as a list of parts.
        fresh = text and isinstance(row["content"], str)
        return ("go", "") if row.get("toolCalls") else ("say", text) if fresh else ("", "")
    if row["type"] == "info":
        return ("go" if "cancelled" in text else ""), ""
    return ("end" if text else ""), ""


def setting(row: Row) -> tuple[str, str]:
    text = _text(row)
    listed = between(text, "Workspace Directories:**\n  - ", "\n") if text.startswith(NOT_PROMPTS[0]) else ""
    return listed, ""


def conversations(project: str) -> list[str]:
    return ["tmp/*/chats/session-*.jsonl"]


def is_subagent(path: str) -> bool:
    return lines.first_row(path).get("kind") == "subagent"


def _text(row: Row) -> str:
    content = row.get("content")
    if isinstance(content, list):
        content = [part for part in content if not part.get("thought")]
    return lines.text_of(content)


class _Reader:
    def __init__(self, path: str, depth: int) -> None:
        self.path, self.depth = path, depth
        self.seen: set[str] = set()
        self.copies = False  # Whether these rows are a compression's copy of older ones.
        self.logs: dict[str, Action] = {}  # The last look at each background process.
        self.exits: dict[str, tuple[int | None, str | float]] = {}

    def actions(self, rows: Iterator[Row]) -> Iterator[Action]:
        for row in rows:
            if "$rewindTo" in row:
                yield from self.rewound(rows, row["$rewindTo"])
                continue
            try:
                yield from self.row(row)
            except lines.MALFORMED:
                if "toolCalls" in row:
                    yield Action(a.GAP)

    def rewound(self, rows: Iterator[Row], first: object) -> list[Action]:
        """The user chooses whether the code goes back too, and only the files show which."""
        dropped = []
        for row in rows:
            dropped.append(row)
            if row.get("id") == first:
                break
        work = timeline.from_first_edit(list(self.actions(iter(dropped))))
        last = next((each for each in work if each.type == a.EDIT and each.status == a.OK), None)
        return work if last and timeline.holds(files.read(last.text, limits.LINE_BYTES), last) else []

    def row(self, row: Row) -> Iterator[Action]:
        kind = row.get("type")
        if kind == lines.UNREADABLE:
            yield Action(a.GAP)
        elif "$patch" in row:
            self.copies = self.copies or "removeIds" in row["$patch"]
        elif "$set" in row:
            self.copies = False
        elif kind in ("user", "gemini") and row["id"] not in self.seen:
            if self.copies and "toolCalls" not in row:
                return
            self.seen.add(row["id"])
            yield from self.user(row) if kind == "user" else self.assistant(row)

    def user(self, row: Row) -> Iterator[Action]:
        text, parts = _text(row), row["content"]
        keys = {key for part in parts for key in part} if isinstance(parts, list) else set()
        if "functionResponse" in keys or text.startswith(NOT_PROMPTS):
            return
        if is_block(text) or text.startswith(CARRY_ON):
            yield Action(a.RESUMED)
        elif text.startswith(USER_SHELL):
            output = text.partition("following result:\n```\n")[2].removesuffix("\n```")
            yield a.command(between(text, "```sh\n", "\n```"), output, None)
        else:
            yield Action(
                a.PROMPT, text, detail="image" if "inlineData" in keys else "", time=lines.stamp(row)
            )

    def assistant(self, row: Row) -> Iterator[Action]:
        for call in reversed(row.get("toolCalls") or []):
            for action in self.call(call):
                action.ended = action.ended or lines.stamp(call)
                yield action
        if text := _text(row):
            yield Action(a.SAY, text)

    def call(self, call: Row) -> Iterator[Action]:
        name, given, output = call["name"], call.get("args") or {}, _output(call)
        status = STATUSES.get(call["status"], a.UNSEEN)
        if status == a.FAILED and any(words in output[:300] for words in REFUSALS):
            status = a.DENIED
        if name == "run_shell_command":
            run = Action(a.COMMAND, given["command"], output, status, cwd=str(given.get("dir_path") or ""))
            yield self.shell(run, call.get("resultDisplay"))
        elif name in ("replace", "write_file"):
            yield _edit(given, call.get("resultDisplay"), output, status)
        elif name == "read_file":
            yield Action(a.READ, given.get("file_path") or given["absolute_path"], output, status)
        elif name == "invoke_agent" or "agentId" in call:
            yield from self.subagent(call, output, status)
        elif name == "list_background_processes":
            self.listed(output, lines.stamp(call))
        elif name in NAMES or not name.startswith(IDLE):
            yield self.tool(call, output, status)

    def tool(self, call: Row, output: str, status: str) -> Action:
        name, given = str(NAMES.get(call["name"], call["name"])), call.get("args") or {}
        tool, found, server = str(call.get("displayName")).removesuffix(" MCP Server)").partition(" (")
        if name.startswith("mcp_") and found:
            name = f"mcp__{server}__{tool}"
        elif name == "write_todos":
            todos = [{"content": each["description"], "status": each["status"]} for each in given["todos"]]
            name, given = "TodoWrite", {"todos": todos}
        if any("inlineData" in part for part in call.get("result") or []):
            output += "\n[image]"
        action = Action(a.TOOL, name, output, status, detail=lines.as_text(given), time=lines.stamp(call))
        if name == "BashOutput" and status == a.OK:
            self.logs.setdefault(str(given.get("pid")), action)
        return action

    def listed(self, output: str, when: str) -> None:
        for entry in output.split("- [PID ")[1:]:
            pid, _, state = entry.partition("] ")
            if state.startswith("EXITED"):
                self.exits[pid] = leading_number(state.rpartition("` (Exit Code: ")[2]), when

    def shell(self, run: Action, display: object) -> Action:
        """A command that fails has the status "success" too. Only the lines after its output tell."""
        if run.status != a.OK:
            return run
        if run.output.startswith(("Command moved to background", "Command is running in background")):
            return self.background(run)
        if not run.output.startswith("Output: ") or a.CUT in run.output.rpartition("\n")[2]:
            # Cancelled, or else cut short or summarised by a model, which loses the exit code.
            run.status = a.FAILED if "cancelled" in run.output[:50] else a.UNSEEN
            return run
        text, trailer = run.output[8:], {}
        for label in ("Process Group PGID", "Background PIDs", "Signal", "Exit Code"):
            head, _, last = text.rpartition("\n")
            # What the screen showed has no such lines, unless the command printed one itself.
            if last.startswith(f"{label}: ") and text.count(last) > str(display).count(last):
                text, trailer[label] = head, last[len(label) + 2 :]
        run.output = "" if text == "(empty)" else text
        run.exit = None if "Signal" in trailer else leading_number(trailer.get("Exit Code", "0"))
        run.status = a.OK if run.exit == 0 else a.FAILED
        return run

    def background(self, run: Action) -> Action:
        pid = str(leading_number(run.output.partition("PID: ")[2]))
        run.output, run.status = run.output.partition("Initial output:\n")[2], a.RUNNING
        if log := self.logs.pop(pid, None):
            run.output, run.ended = log.output.partition("\n")[2], log.ended
            if log.output.startswith("Showing last"):
                run.output = f"{a.CUT}\n{run.output}"
        if pid in self.exits:
            run.exit, run.ended = self.exits.pop(pid)
            run.status = a.OK if run.exit == 0 else a.FAILED
        return run

    def subagent(self, call: Row, output: str, status: str) -> Iterator[Action]:
        """Its parent waits for it, so its calls belong here."""
        folder, name = os.path.dirname(self.path), os.path.basename(f"{call.get('agentId')}.jsonl")
        session = os.path.basename(str(lines.first_row(self.path).get("sessionId")))
        for path in (os.path.join(folder, session, name), os.path.join(folder, name)):
            if os.path.isfile(path) and self.depth < SUBAGENT_DEPTH:
                actions = _Reader(path, self.depth + 1).actions(lines.rows(path))
                yield from (action for action in actions if action.type not in timeline.TALK)
                return
        given = call.get("args") or {}
        yield Action(
            a.AGENT, str(given.get("agent_name", "")), output, status, detail=str(given.get("prompt", ""))
        )


def _output(call: Row) -> str:
    responses = (
        part["functionResponse"]["response"]
        for part in call.get("result") or []
        if "functionResponse" in part
    )
    response: Row = next(responses, {})
    text = "\n".join(lines.as_text(response[key]) for key in ("error", "output") if key in response)
    head, last = text.partition("\n")[0], text.rpartition("\n")[2]
    if head.startswith("Output too large.") or last.startswith(LOST_END):
        named = head if SAVED in head else last.removesuffix("]")
        shown = lines.mark_cut(text.removeprefix(f"{head}\n") if SAVED in head else text, *CUTS)
        text = lines.saved(named.partition(SAVED)[2]) or shown
    return text.removeprefix("<untrusted_context>\n").removesuffix("\n</untrusted_context>")


def _edit(given: Row, display: object, output: str, status: str) -> Action:
    shown = display if isinstance(display, dict) else {}
    path = shown.get("filePath") or given["file_path"]
    if "content" in given:
        old = shown.get("originalContent") or None
        return Action(
            a.EDIT, path, output, status, old=old and str(old), new=str(given["content"]), created=True
        )
    old, new = str(given.get("old_string", "")), str(given.get("new_string", ""))
    return Action(a.EDIT, path, output, status, old=old, new=new, created=not old)
