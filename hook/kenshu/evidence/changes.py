"""Which files a step changed, and whether the change can alter what a check found."""

from __future__ import annotations

import posixpath

from kenshu.base import action as a
from kenshu.shell.commands import resolve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kenshu.base.action import Action
    from kenshu.config.ruleset import Rules
    from kenshu.shell.commands import Step

ANY_CODE = "*"  # A patch or a generator changed code, but does not say which.
WRITERS = ("tee", "touch", "set-content", "add-content", "out-file", "new-item")
COPIERS = ("cp", "mv", "install", "copy-item", "move-item")


def written(action: Action, step: Step, rules: Rules) -> list[str]:
    """The paths that a step wrote, or tried to."""
    if action.type == a.EDIT:
        return [resolve(step.cwd, action.text)]
    if action.type == a.TOOL:
        from kenshu.hosts.codex_calls import as_object

        given = as_object(action.detail) if "data" in step.roles else {}
        names = [given.get(key) for key in ("path", "file_path", "relative_path")]
        return [resolve(step.cwd, name) for name in names if isinstance(name, str)]
    paths = list(step.writes)
    operands, options = step.operands, [arg for arg in step.args if arg.startswith("-")]
    if step.name in ("sed", "perl") and any("i" in arg[:4] for arg in options):
        paths += [arg for arg in operands if arg.lower().endswith(rules.files["known"])] or [ANY_CODE]
    elif step.name in WRITERS:
        paths += operands[: None if step.name in ("tee", "touch") else 1]
    elif step.name in COPIERS and len(operands) > 1:
        folder = "." not in posixpath.basename(operands[-1]).strip(".")
        paths += [posixpath.join(operands[-1], posixpath.basename(operands[0])) if folder else operands[-1]]
    elif step.name == "patch" or (
        step.name == "git" and operands[:1] == ["apply"] and "--check" not in options
    ):
        patched = [line[6:].strip() for line in step.stdin.split("\n") if line.startswith("+++ b/")]
        paths += patched or [ANY_CODE]
    elif "generator" in step.roles and not step.opaque:
        paths.append(ANY_CODE)
    elif step.opaque:
        paths += _written_by_code(" ".join((*step.args, step.stdin)), rules)
    return [path if path == ANY_CODE else resolve(step.cwd, path) for path in paths if not step.remote]


def _written_by_code(code: str, rules: Rules) -> list[str]:
    """The first few files that inline code names, if it writes any."""
    if not rules.patterns("code.writes_file").search(code):
        return []
    quoted = code.replace('"', "'").split("'")
    return [text for text in quoted if text.lower().endswith(rules.files["known"]) and " " not in text][:3]


def is_code(path: str, root: str, rules: Rules) -> bool:
    """Whether a file is one of the project's that a check could depend on."""
    inside = root and path.startswith(f"{root}/")
    if not inside and (path.startswith(rules.files["temporary"]) or "/.claude/" in path):
        return False
    relative = path[len(root) + 1 :] if inside else path
    if path != ANY_CODE and not path.lower().endswith(rules.files["checked"]):
        return False
    return not any(_matches(relative, pattern) for pattern in rules.data["never_stale"])


def _matches(path: str, pattern: str) -> bool:
    pattern = pattern.removeprefix("./").removeprefix("**/").removesuffix("**")
    if pattern.startswith("*") and not any(mark in pattern[1:] for mark in "*?["):
        return path.lower().endswith(pattern[1:].lower())
    if any(mark in pattern for mark in "*?["):
        from fnmatch import fnmatchcase

        return fnmatchcase(path, pattern) or fnmatchcase(path, f"*/{pattern}")
    return f"/{pattern.strip('/')}/" in f"/{path}/"


def is_inert(action: Action, step: Step, rules: Rules) -> bool:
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
        old is not None and new is not None and _substance(old, rules) == _substance(new, rules)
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


def _substance(text: str, rules: Rules) -> str:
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
    # Formatters move white space, change quotes, and add commas and semicolons.
    return "".join("".join(kept).split()).replace("'", '"').replace(",", "").replace(";", "")


def covers(check: Step, role: str, path: str, rules: Rules) -> bool:
    """Whether a check depends on a file of code."""
    ending = posixpath.splitext(path)[1].lower()
    if role not in ("tests", "checks", "lint", "types") and rules.patterns("code.test_file").search(
        "/".join(path.split("/")[-2:])
    ):
        return False
    if role in ("works", "visual", "device") or path == ANY_CODE:
        return True
    theirs = rules.shell["covers"].get(ending)
    ours = check.ecosystem if check.ecosystem in rules.shell["covers"].values() else ""
    ours = ours or ("javascript" if check.name in ("npm", "pnpm", "yarn", "bun") else "")
    if ours and theirs and ours != theirs and theirs != "native":
        return False
    return role == "build" or ending not in rules.files["styles"]
