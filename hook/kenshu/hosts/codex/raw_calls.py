"""What a Codex model's own calls and their outputs say, where the host kept no record of them."""

import re

from kenshu.base import action as a
from kenshu.base import jsondata
from kenshu.base.action import Action
from kenshu.hosts import lines
from kenshu.hosts.lines import Row, between, leading_number

STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`"""
CUTS = (
    "command output truncated for persistence",
    " tokens truncated…",
    " chars truncated…",
    " bytes omitted ...",
)
SHELLS = ("exec_command", "shell_command", "shell", "container.exec")
PATCH_FILE = ("*** Add File: ", "*** Update File: ", "*** Delete File: ")


class Chunk:
    """One answer from a shell: its text, and either an exit code or the session still running."""

    def __init__(self, output: str = "", exit: int | None = None, session: str = "") -> None:
        self.output, self.exit, self.session = output, exit, session


def chunk(text: str) -> Chunk:
    if text.startswith('"') and text.endswith('"'):  # A script printed it as JSON.
        text = _literal(text)
    fields = as_object(text)
    if fields.keys() & {"exit_code", "session_id", "metadata", "wall_time_seconds"}:
        code = fields.get("metadata", fields).get("exit_code")
        session = "" if code is not None else str(fields.get("session_id") or "")
        return Chunk(str(fields.get("output", "")), code if isinstance(code, int) else None, session)
    head, found, output = text.partition("\nOutput:\n")
    if head.startswith("Command: "):  # Some versions repeat the command first.
        head = head[head.rfind("\nChunk ID:") + 1 :]
    if found and head.startswith(("Chunk ID:", "Exit code:", "Wall time:")):
        code = leading_number(between(head, "with code ", "\n") or between(head, "Exit code: ", "\n"))
        return Chunk(output, code, between(head, "session ID ", "\n"))
    # A script may print the session in a way of its own.
    end = text[-80:].lower()
    named = re.search(r"session[_ ]?(?:id)?\W{1,3}(\d{3,})\W*$", end) if "session" in end else None
    return Chunk(text, None, named[1] if named else "")


def as_object(text: str) -> Row:
    try:
        value = jsondata.loads(text) if text.startswith("{") else {}
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


def shell_line(argv: object) -> str:
    if not isinstance(argv, list):
        return str(argv)
    if len(argv) >= 3 and argv[-2].lower() in ("-c", "-lc", "-command", "/c"):
        return str(argv[-1])
    import shlex

    return shlex.join(argv)


def script_calls(script: str) -> list[tuple[str, Row]]:
    """The `tools.name({...})` calls in a code-mode script, with their literal arguments."""
    calls: list[tuple[str, Row]] = []
    computed = False
    for name, body in _call_texts(script):
        given = _arguments(name, body, script)
        if name in SHELLS and not given.keys() & {"cmd", "command"}:
            computed = True
        else:
            calls.append((name, given))
    if not computed:
        return calls
    # A helper or a loop runs the script's literals. It is defined first, but called after any patch.
    literals = [text for text in _strings(script) if " " in text.strip() and "*** Begin Patch" not in text]
    return [*(call for call in calls if call[0] not in SHELLS), (SHELLS[0], {"cmd": "\n".join(literals)})]


def _arguments(name: str, body: str, script: str) -> Row:
    if name == "apply_patch":
        patches = [text for text in _strings(body) or _strings(script) if "*** Begin Patch" in text]
        return {"input": "\n".join(patches)}
    pairs = re.findall(rf"(?s)(\w+)[\"']?\s*:\s*({STRING}|\d+)", body)
    if name == "update_plan":  # Its items repeat their keys.
        return {"plan": [{key: _literal(value)} for key, value in pairs if key == "status"]}
    return {key: _literal(value) for key, value in reversed(pairs)}


def _call_texts(script: str) -> list[tuple[str, str]]:
    """Each call's tool, and the text from there to the next call. A call inside a string is none."""
    starts = [match for match in re.finditer(rf"(?s){STRING}|tools\.(\w+)\(", script) if match[1]]
    ends = [*(match.start() for match in starts[1:]), len(script)]
    return [(start[1], script[start.end() : end]) for start, end in zip(starts, ends, strict=False)]


def _strings(script: str) -> list[str]:
    return [_literal(text) for text in re.findall(f"(?s){STRING}", script)]


def _literal(text: str) -> str:
    if text.isdigit():
        return text
    try:
        return str(jsondata.loads(text))
    except ValueError:
        return re.sub(r"(?s)\\(.)", lambda match: {"n": "\n", "t": "\t"}.get(match[1], match[1]), text[1:-1])


def patch_edits(patch: str, output: str, status: str) -> list[Action]:
    sections: list[tuple[str, list[str]]] = []
    for line in patch.split("\n"):
        if line.startswith(PATCH_FILE):
            sections.append((line, []))
        elif sections:
            sections[-1][1].append(line)
    return [
        _edit(head.partition(": ")[2].strip(), head.split()[1].lower(), body, output, status)
        for head, body in sections
    ]


def file_edits(item: Row, status: str) -> list[Action]:
    """From the host's own record of a patch."""
    edits = []
    for path, change in item["changes"].items():
        diff = change.get("unified_diff") or "+" + change.get("content", "").replace("\n", "\n+")
        edits.append(_edit(path, change.get("type"), diff.split("\n"), item.get("stderr") or "", status))
    return edits


def _edit(path: str, how: str, diff: list[str], output: str, status: str) -> Action:
    old = "\n".join(line[1:] for line in diff if line.startswith(("-", " ")))
    new = "\n".join(line[1:] for line in diff if line.startswith(("+", " ")))
    if how == "delete":
        return Action(a.EDIT, path, output, status, old=new, new="", detail="deleted")
    return Action(a.EDIT, path, output, status, old=old, new=new, created=how == "add")


def mcp_call(item: Row, status: str) -> Action:
    content = (item.get("result") or {}).get("content")
    output = lines.text_of(content) + ("\n[image]" if lines.has_image(content) else "")
    name = f"mcp__{item['server']}__{item['tool']}"
    return Action(a.TOOL, name, output, status, detail=lines.as_text(item.get("arguments")))
