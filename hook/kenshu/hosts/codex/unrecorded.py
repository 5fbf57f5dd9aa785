"""Actions for the Codex calls that the host recorded no item for. Calls come newest first."""

from kenshu.base import action as a
from kenshu.base.action import Action
from kenshu.hosts import lines
from kenshu.hosts.codex import raw_calls
from kenshu.hosts.codex.raw_calls import SHELLS, Chunk, as_object
from kenshu.hosts.lines import Row, between, text_of

SUBAGENTS = ("spawn_agent", "Agent", "Task")
REFUSALS = ("exec_command failed", "exec command rejected", "failed in sandbox", "Script error:")


class Calls:
    """`itemised` is false for a legacy rollout, which has no items."""

    def __init__(self, itemised: bool) -> None:
        self.itemised = itemised
        self.outputs: dict[str, list[str]] = {}
        self.cells: dict[str, list[str]] = {}  # What a paused script printed later.
        self.polls: dict[str, Chunk] = {}  # What a running command printed later.
        self.recorded: set[str] = set()  # Ids, processes and commands that have an item.
        self.items: set[str] = set()  # The kinds of item between a call and its output.

    def answered(self, answer: Row) -> None:
        output = answer["output"]
        parts = [text_of([part]) for part in output] if isinstance(output, list) else [lines.as_text(output)]
        self.outputs[answer["call_id"]] = parts
        self.items = set()

    def call(self, call: Row) -> list[Action]:
        parts = self.outputs.pop(call["call_id"], None) or [""]
        name = call.get("name", "shell")
        given = (
            call.get("action") or as_object(call.get("arguments") or "") or {"input": call.get("input", "")}
        )
        if call["call_id"] in self.recorded:
            return []
        if name in ("exec", "wait"):
            return self.cell(name, given, parts)
        namespace = str(call.get("namespace") or "")
        name = f"{namespace}__{name}" if namespace.startswith("mcp__") else name
        return self.tool(name, given, "\n".join(parts), threw=False)

    def cell(self, name: str, given: Row, parts: list[str]) -> list[Action]:
        """A code-mode script, or a wait for one that paused. An empty last part marks its end."""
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
        only_commands = source.count("tools.") == source.count("tools.exec_command")
        if self.itemised and not threw and only_commands and _all_went_well("\n".join(printed)):
            return []  # The usual case, decided without parsing the script.
        pairs = _with_outputs(raw_calls.script_calls(source), printed)
        return [action for (name, given), text in pairs for action in self.tool(name, given, text, threw)]

    def tool(self, name: str, given: Row, output: str, threw: bool) -> list[Action]:
        if name in SHELLS:
            return self.shell(given, output)
        if name == "write_stdin":
            self.poll(str(given.get("session_id")), raw_calls.chunk(output))
            return []
        if name == "apply_patch":
            return self.patch(given, output, threw)
        if name == "view_image":
            return [] if "ImageView" in self.items else [_image(given, output, threw)]
        if self.itemised and name.startswith("mcp__"):
            return []
        status = a.FAILED if threw else a.OK
        if name in SUBAGENTS:
            return [_subagent(given, output, status)]
        return [Action(a.TOOL, name, output, status, detail=lines.as_text(given))]

    def poll(self, session: str, now: Chunk) -> None:
        if later := self.polls.get(session):
            now = Chunk(a.clip(now.output + later.output), later.exit, later.session)
        self.polls[session] = now

    def patch(self, given: Row, output: str, threw: bool) -> list[Action]:
        result = raw_calls.chunk(output)
        applied = not threw and not result.exit and (result.exit == 0 or "fail" not in output[:200])
        if "FileChange" in self.items or (applied and self.itemised):
            return []
        return raw_calls.patch_edits(given["input"], result.output, a.OK if applied else a.FAILED)

    def shell(self, given: Row, output: str) -> list[Action]:
        line = raw_calls.shell_line(given.get("cmd") or given.get("command") or "")
        result = raw_calls.chunk(output)
        if line.startswith("apply_patch"):
            return self.patch({"input": line}, output, threw=False)
        if self.itemised and (line if result.session in ("", "script") else result.session) in self.recorded:
            return []
        if later := self.polls.pop(result.session, None):
            result = Chunk(result.output + later.output, later.exit, later.session)
        shown = lines.mark_cut(result.output, *raw_calls.CUTS)
        run = a.command(line, shown, result.exit, str(given.get("workdir") or ""))
        if result.session:
            run.status = a.RUNNING
        elif output.startswith(REFUSALS):
            run.status = a.DENIED
        elif output.startswith("aborted"):
            run.status = a.FAILED
        return [] if self.itemised and run.status in (a.OK, a.UNSEEN) else [run]


def _all_went_well(output: str) -> bool:
    failed = '"exit_code":' in output and '"exit_code":0' not in output
    return not failed and '"session_id"' not in output and not output.startswith("aborted")


def _with_outputs(calls: list[tuple[str, Row]], printed: list[str]) -> list[tuple[tuple[str, Row], str]]:
    """Each call of a script, with its share of what the script printed."""
    if len(calls) == len(printed) > 1:
        return [*zip(calls, printed, strict=True)]
    output = "\n".join(printed)
    shells = [given for name, given in calls if name in SHELLS]
    if len(shells) > 1 or (shells and output.count("Wall time") > 1):
        # Which text is whose cannot be told, so they are one command line.
        calls = [call for call in calls if call[0] not in SHELLS] + [("exec_command", _one_line(shells))]
        output = "\n".join(raw_calls.chunk(part).output for part in printed).replace("\\n", "\n")
    else:
        output = next((part for part in printed if '"wall_time_seconds"' in part), output)
    return [(call, output) for call in calls]


def _one_line(shells: list[Row]) -> Row:
    return {**shells[0], "cmd": "\n".join(given.get("cmd") or given["command"] for given in shells)}


def _image(given: Row, output: str, threw: bool) -> Action:
    status = a.FAILED if threw or "unable to" in output[:200] else a.OK
    return Action(a.READ, str(given.get("path", "image.png")), status=status)


def _subagent(given: Row, output: str, status: str) -> Action:
    role = given.get("agent_type") or given.get("subagent_type") or ""
    task = "\n".join(str(given[key]) for key in ("description", "prompt", "message", "items") if key in given)
    return Action(a.AGENT, str(role), output, status, detail=task)
