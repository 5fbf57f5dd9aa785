"""Copilot CLI transcripts. Rows come newest first, and a subagent's are among them, with its `agentId`."""

from collections.abc import Iterator

from kenshu.base import action as a
from kenshu.base.action import Action
from kenshu.hosts import lines
from kenshu.hosts.host import is_block
from kenshu.hosts.lines import Row, between, leading_number

SHELLS = ("bash", "powershell")
POLLS = ("read_bash", "read_powershell", "write_bash", "write_powershell")
EDITORS = ("edit", "create", "str_replace", "insert")
NAMES = {
    "grep": "Grep",
    "rg": "Grep",
    "glob": "Glob",
    "web_fetch": "WebFetch",
    "web_search": "WebSearch",
    "skill": "Skill",
    "ask_user": "AskUserQuestion",
    "update_todo": "TodoWrite",
    "sql": "TodoWrite",  # The session's own scratch database, which holds its to-do list.
}
IDLE = (
    *("list_", "stop_", "read_agent", "write_agent", "report_intent", "store_memory", "exit_plan_mode"),
    *("fetch_copilot_", "session_store_", "tool_search"),
)
REPORT = "task_complete"  # In autopilot, the final message is this tool's summary.
STARTS = ("tool.execution_start", "tool.user_requested")


def read(rows: Iterator[Row], path: str, whole: bool = True, latest: str = "") -> Iterator[Action]:
    reader = _Reader(path)
    for row in rows:
        try:
            yield from reader.row(row)
        except lines.MALFORMED:
            if str(row.get("type")).startswith("tool."):
                yield Action(a.GAP)


def step(row: Row, path: str) -> tuple[str, str]:
    kind, data = row["type"], row["data"]
    if "agentId" in row:
        return "", ""
    if kind == "assistant.message":
        return ("go", "") if data.get("toolRequests") else ("say", lines.text_of(data["content"]))
    if kind == "session.task_complete":
        return "say", str(data["summary"])
    return {"user.message": "end", "abort": "go", "tool.execution_start": "go"}.get(kind, ""), ""


def setting(row: Row) -> tuple[str, str]:
    kind, data = row.get("type"), row.get("data") or {}
    if "agentId" in row:
        return "", ""
    if kind == "user.message":
        return "", data.get("agentMode") or "interactive"
    if kind in ("session.start", "session.resume", "session.context_changed"):
        return (data.get("context") or data).get("cwd", ""), ""
    return "", data["newMode"] if kind == "session.mode_changed" else ""


def conversations(project: str) -> list[str]:
    return ["session-state/*/events.jsonl"]


def is_subagent(path: str) -> bool:
    return False


class _Reader:
    def __init__(self, path: str) -> None:
        self.path = path
        self.has_todos = False  # Only the latest list is worth rebuilding.
        self.results: dict[str, Row] = {}
        self.later: dict[str, Action] = {}  # What each shell said after its call had returned.
        self.delegated: set[str] = set()  # The calls whose subagent's own calls are here.

    def row(self, row: Row) -> Iterator[Action]:
        kind, data = row.get("type"), row.get("data") or {}
        if kind == "tool.execution_complete":
            self.results[data["toolCallId"]] = row
        elif kind in STARTS:
            yield from self.call(data)
        elif kind == "system.notification" and "shellId" in data["kind"]:
            self.hear(str(data["kind"]["shellId"]), "", data["kind"].get("exitCode"), lines.stamp(row))
        elif kind == "subagent.started":
            self.delegated.add(data["toolCallId"])
        elif kind == lines.UNREADABLE:
            yield Action(a.GAP)
        elif "agentId" not in row:
            yield from _talk(kind, data)

    def hear(self, shell: str, output: str, exit: int | None, when: str | float) -> None:
        known = self.later.get(shell) or Action(a.COMMAND, time=when)
        # A poll may repeat all that an earlier one showed.
        output = known.output if known.output.startswith(output) else f"{output}\n{known.output}".strip()
        exit = exit if known.exit is None else known.exit
        self.later[shell] = Action(a.COMMAND, "", output, exit=exit, time=known.ended)

    def call(self, start: Row) -> Iterator[Action]:
        row = self.results.pop(start["toolCallId"], {})
        done = row.get("data", {})
        status = a.UNSEEN if not done else a.OK if done["success"] else a.FAILED
        error, result = done.get("error") or {}, done.get("result") or {}
        if error.get("code") in ("denied", "rejected"):
            status = a.DENIED
        output = _whole(result.get("content") or error.get("message") or "")
        if result.get("binaryResultsForLlm"):
            output += "\n[image]"
        ended = Action(a.TOOL, start["toolName"], output, status, time=lines.stamp(row))
        ended.exit = (done.get("shellExecution") or {}).get("exitCode")
        for action in self.actions(start, ended):
            action.ended = action.ended or ended.ended
            yield action

    def actions(self, start: Row, done: Action) -> list[Action]:
        name, given = done.text, start.get("arguments") or {}
        output, status = done.output, done.status
        if name == "str_replace_editor":
            name = given["command"]
        if "mcpServerName" in start:
            name = f"mcp__{start['mcpServerName']}__{start['mcpToolName']}"
        if name in SHELLS:
            return [self.shell(given, done)]
        if name in POLLS:
            text, _, exit = _split(output)
            if status == a.OK:
                self.hear(str(given.get("shellId")), text, exit, done.ended)
            return []
        if name in (*EDITORS, "apply_patch"):
            return _edits(name, given, output, status)
        if name == "view":
            return [Action(a.READ, given["path"], output.removesuffix("\n[image]"), status)]
        if name == "task":
            return self.subagent(start, done)
        if name == REPORT:
            return [Action(a.SAY, given["summary"])]
        if name.startswith(IDLE):
            return []
        given = self.todos(start) if name == "sql" else given
        return [Action(a.TOOL, NAMES.get(name, name), output, status, detail=lines.as_text(given))]

    def todos(self, start: Row) -> Row:
        given: Row = start["arguments"]
        if self.has_todos or "todos" not in given["query"] or "parentToolCallId" in start:
            return given
        from kenshu.hosts.copilot import todos

        self.has_todos = True
        return {"todos": todos.after(self.path, start["toolCallId"])}

    def subagent(self, start: Row, done: Action) -> list[Action]:
        if start["toolCallId"] in self.delegated:
            return []
        given = start["arguments"]
        task = f"{given.get('description', '')}\n{given.get('prompt', '')}"
        return [Action(a.AGENT, str(given.get("agent_type", "")), done.output, done.status, detail=task)]

    def shell(self, given: Row, done: Action) -> Action:
        """`success` is true for a command that fails, too."""
        if done.status != a.OK:
            return Action(a.COMMAND, given["command"], done.output, done.status)
        text, shell, exit = _split(done.output)
        exit = exit if done.exit is None else done.exit
        later = self.later.pop(shell, None)
        if later and exit is None:
            text = later.output if later.output.startswith(text) else f"{text}\n{later.output}".strip()
            exit, done.ended = later.exit, later.ended
        run = a.command(given["command"], text, exit)
        if exit is None and shell:
            run.status = a.RUNNING
        return run


def _talk(kind: object, data: Row) -> Iterator[Action]:
    if kind == "assistant.message" and data["content"]:
        yield Action(a.SAY, data["content"])
    elif kind == "user.message":
        text = data["content"]
        hidden = data.get("source", "user") != "user" and not str(data["source"]).startswith("command")
        if is_block(text) or hidden or data.get("isAutopilotContinuation"):
            yield Action(a.RESUMED)
        elif data.get("delivery") == "steering":
            yield Action(a.PROMPT, text, detail="mid-turn")
        else:
            yield Action(a.PROMPT, text, detail="image" if "image/" in str(data.get("attachments")) else "")


def _whole(output: str) -> str:
    """A long output is a preview of its start, and names the file that has all of it."""
    if not output.startswith("Output too large to read at once"):
        return output
    preview, _, last = output.partition("chars):\n")[2].rpartition("\n")
    text = lines.saved(between(output, "Saved to: ", "\n")) or f"{preview}\n{a.CUT}"
    return f"{text}\n{last}" if last.startswith("<") and not text.endswith(last) else text


def _split(output: str) -> tuple[str, str, int | None]:
    """A command's own output, then the shell and the exit code from the client's closing line."""
    text, _, last = output.rpartition("\n")
    if not (last.startswith("<") and ("shellId: " in last or "exit code" in last)):
        return output, "", None
    shell = between(last, "shellId: ", " ").rstrip(">")
    return text.rstrip("\n"), shell, leading_number(last.partition("exit code ")[2])


def _edits(name: str, given: Row, output: str, status: str) -> list[Action]:
    if name == "apply_patch":  # For OpenAI's models, in their format.
        from kenshu.hosts.codex.raw_calls import patch_edits

        return patch_edits(given if isinstance(given, str) else given["input"], output, status)
    if name == "create":
        return [Action(a.EDIT, given["path"], output, status, new=str(given["file_text"]), created=True)]
    old, new = str(given.get("old_str", "")), str(given.get("new_str", ""))
    return [Action(a.EDIT, given["path"], output, status, old=old, new=new)]
