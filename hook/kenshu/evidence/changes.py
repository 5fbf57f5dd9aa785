"""Which files a step changed, and whether the change can alter what a check found."""

import posixpath
import re
from collections.abc import Callable
from fnmatch import translate
from functools import cache
from itertools import groupby

from kenshu.base import action as a
from kenshu.base import jsondata
from kenshu.base.action import Action
from kenshu.config.loading import Rules
from kenshu.shell.commands import resolve
from kenshu.shell.step import Step

ANY_CODE = "*"  # A patch or a generator changed code, but does not say which.
PATH_KEYS = ("path", "file_path", "relative_path")


class Change:
    """One file that one step changed. `age` is as a fact's."""

    def __init__(self, action: Action, step: Step, path: str, age: tuple[int, int]) -> None:
        self.action, self.step, self.path, self.age = action, step, path, age

    @property
    def deletes(self) -> bool:
        return self.action.detail == "deleted" or "remove" in self.step.roles

    @property
    def text(self) -> str:
        """What it wrote, where the transcript has that: an edit's new text, or a here-document."""
        return self.action.new or (self.step.stdin if self.step.name in ("cat", "tee") else "")

    def matters(self, rules: Rules) -> bool:
        return not self.deletes and not _is_inert(self.action, self.step, rules)


def standing(found: list[Change]) -> list[Change]:
    """Less each edit that a later one took back, and each file that was made and then removed."""
    later: dict[tuple[str, str | None, str | None], Change] = {}
    removed = {change.path: change for change in reversed(found) if change.deletes}
    undone: set[Change] = set()
    for change in found:
        old, new = change.action.old, change.action.new
        removal = removed.get(change.path)
        if removal and removal.age < change.age and (change.action.created or change.step.writes):
            undone |= {each for each in found if each.path == change.path and each.age >= removal.age}
        elif old and (undoing := later.pop((change.path, new, old), None)):
            undone |= {change, undoing}
        else:
            later[change.path, old, new] = change
    return [change for change in found if change not in undone]


def written(action: Action, step: Step, rules: Rules) -> list[str]:
    """The paths that a step wrote, or tried to."""
    if action.type == a.EDIT:
        paths = [action.text]
    elif action.type == a.TOOL:
        paths = _given_paths(action.detail) if "data" in step.roles else []
    elif action.type == a.COMMAND and not step.remote:
        paths = [*step.writes, *_by_program(step, rules)]
    else:
        paths = []
    return [path if path == ANY_CODE else resolve(step.cwd, path) for path in paths]


def _given_paths(given: str) -> list[str]:
    try:
        fields = jsondata.loads(given)
    except ValueError:
        return []
    names = [fields.get(key) for key in PATH_KEYS] if isinstance(fields, dict) else []
    return [name for name in names if isinstance(name, str)]


def _by_program(step: Step, rules: Rules) -> list[str]:
    operands = step.operands
    if "rewrite" in step.roles or _edits_in_place(step):
        return _file_names(operands, rules) or _patched(step)
    if "remove" in step.roles or "revert" in step.roles:
        return _file_names(operands, rules) if step.name == "git" else operands
    if "write" in step.roles:
        return [_write_target(step, rules)]
    if "copy" in step.roles and len(operands) > 1:
        return [_copy_target(operands[0], operands[-1])]
    if step.opaque:
        return _written_by_code(" ".join((*step.args, step.stdin)), rules)
    return [ANY_CODE] if "generator" in step.roles else []


def _file_names(words: list[str], rules: Rules) -> list[str]:
    return [word for word in words if word.lower().endswith(rules.files["known"]) and " " not in word]


def _write_target(step: Step, rules: Rules) -> str:
    paths = _file_names(step.operands, rules) or step.operands or [""]
    return step.value("-Path") or step.value("-FilePath") or paths[0]


def _copy_target(source: str, destination: str) -> str:
    is_folder = "." not in posixpath.basename(destination).strip(".")
    return posixpath.join(destination, posixpath.basename(source)) if is_folder else destination


def _edits_in_place(step: Step) -> bool:
    options = (arg for arg in step.args if arg.startswith("-"))
    return step.name in ("sed", "perl") and any("i" in arg[:4] for arg in options)


def _patched(step: Step) -> list[str]:
    return [line[6:].strip() for line in step.stdin.split("\n") if line.startswith("+++ b/")] or [ANY_CODE]


def _written_by_code(code: str, rules: Rules) -> list[str]:
    """The first few files that inline code names, if it writes any."""
    if not rules.patterns("code.writes_file").search(code):
        return []
    quoted = code.replace('"', "'").split("'")
    return _file_names(quoted, rules)[:3]


def is_code(path: str, root: str, rules: Rules) -> bool:
    """Whether a file is one of the project's that a check could depend on."""
    relative = path.removeprefix(f"{root}/") if root else path
    # A host may keep worktrees inside its own folder, where nothing else is code.
    _, in_worktree, rest = relative.partition("/worktrees/")
    relative = rest.partition("/")[2] if in_worktree else relative
    if relative == path and path.startswith(rules.files["temporary"]):
        return False
    if relative != path and (relative.startswith(".") or "/." in relative) and "/" in relative:
        return False  # Tools keep their state in hidden folders.
    if path != ANY_CODE and not path.lower().endswith(rules.files["checked"]):
        return False
    return not matcher(tuple(rules.data["never_stale"]))(relative)


@cache
def matcher(patterns: tuple[str, ...]) -> Callable[[str], object]:
    """Whether a path fits, in any case. A name fits at any depth, and takes in what lies below it."""
    names = (
        each.replace("\\", "/").removeprefix("./").removeprefix("**/").removesuffix("**").lower()
        for each in patterns
    )
    parts = [name.strip("/").lstrip("*") if name.startswith("*") else f"/{name.strip('/')}" for name in names]
    if "/." in parts:
        return lambda _: True
    # The glob's own anchors are taken off: `(?s:…)\\Z`. One group for each first character halves the time.
    groups = groupby(sorted(parts), lambda part: part[:1])
    sources = ("|".join(translate(part)[4:-3] for part in group) for _, group in groups)
    search = re.compile("|".join(f"(?:{source})/" for source in sources) or "(?!)").search
    return lambda path: search(f"/{path.lower()}/")


def _is_inert(action: Action, step: Step, rules: Rules) -> bool:
    """Whether a change touched only comments, white space or a version number."""
    pairs = [(action.old, action.new)]
    if step.name in ("sed", "perl"):
        pairs = [
            _sed_change(arg)
            for arg in step.operands
            if arg and not arg.lower().endswith(rules.files["known"])
        ]
    elif step.name in ("echo", "printf") and ">>" in action.text:
        pairs = [("", " ".join(step.operands).replace("\\n", "\n"))]
    return bool(pairs) and all(
        old is not None and new is not None and substance(old, rules) == substance(new, rules)
        for old, new in pairs
    )


def _sed_change(script: str) -> tuple[str | None, str | None]:
    """The text that a sed script takes out and puts in, where that is plain to see."""
    script = script.lstrip("0123456789,$ ")
    if script.startswith(("i", "a")):
        return "", script[1:].lstrip("\\\n ")
    parts = script[2:].replace(f"\\{script[1:2]}", "\0").split(script[1:2] or "/")
    if not script.startswith("s") or len(parts) != 3:
        return None, None
    old, new = (part.replace("\0", script[1]).replace("\\n", "\n").strip("^$") for part in parts[:2])
    for blank in ("[[:space:]]", "\\s", "\\t", "[ ]", "\\r"):
        old = old.replace(f"{blank}*", "").replace(f"{blank}+", "").replace(blank, "")
    return old, new


def uncommented(text: str, rules: Rules) -> str:
    comments, not_comments = rules.files["comments"], rules.files["not_comments"]
    kept = []
    in_docstring = False
    for line in map(str.strip, text.split("\n")):
        was_in = in_docstring
        if line.count('"""') == 1 and (was_in or line.startswith('"""')):
            in_docstring = not was_in
        comment = was_in or line == "*" or (line.startswith(comments) and not line.startswith(not_comments))
        if not comment and not rules.patterns("code.inert_line").search(line):
            kept.append(line.partition("  # ")[0].partition(" //")[0])
    return "\n".join(kept)


def substance(text: str, rules: Rules) -> str:
    """Formatters move white space, change quotes, and add commas and semicolons."""
    return "".join(uncommented(text, rules).split()).replace("'", '"').replace(",", "").replace(";", "")


def is_test(path: str, rules: Rules) -> bool:
    return bool(rules.patterns("code.test_file").search("/".join(path.split("/")[-2:])))
