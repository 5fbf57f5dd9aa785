"""Whether an edit makes a check ask for less, and which functions an edit leaves without a body."""

import posixpath
from collections.abc import Iterator

from kenshu.config.loading import Rules
from kenshu.evidence import changes
from kenshu.evidence.changes import Change

CONSTRUCTORS = ("__init__", "initialize", "constructor", "new")


def added(sign: str, old: str, new: str, rules: Rules) -> str:
    """The sign's own text, if the new text has more of it."""
    find = rules.patterns(f"rigged.{sign}").finditer
    found = find(new)
    return found[-1][0].strip() if len(found) > len(find(old)) else ""


def how(change: Change, rules: Rules) -> str:
    """The key of the message that says how, or nothing."""
    is_source, is_test = (
        change.path.lower().endswith(rules.files["sources"]),
        changes.is_test(change.path, rules),
    )
    if change.deletes or (change.step.name == "mv" and not is_source):
        return "deleted" if is_test else ""
    old, new = change.action.old or "", change.action.text if change.action.new is None else change.action.new
    if _excludes_more(posixpath.basename(change.path).lower(), old, new, rules):
        return "excluded"
    if not is_source:
        return ""  # Prose may quote any of the signs.
    return _by_markers(old, new, rules) or (
        _in_asserts(old, new, rules) if is_test or "#[test]" in old else ""
    )


def _excludes_more(name: str, old: str, new: str, rules: Rules) -> bool:
    if name.endswith("ignore"):
        return name != ".gitignore" and len(new) > len(old)
    is_config = name.endswith(rules.files["settings"]) or "conf" in name or name.startswith(".")
    return is_config and bool(added("excludes", old, new, rules))


def _by_markers(old: str, new: str, rules: Rules) -> str:
    if added("silences", old, new, rules):
        return "silenced"
    return "skipped" if added("skips", old, new, rules) and not added("tests", old or new, new, rules) else ""


def _in_asserts(old: str, new: str, rules: Rules) -> str:
    if not old:
        return "loosened" if added("strips", "", new, rules) else ""
    old, new = (changes.uncommented(text, rules) for text in (old, new))
    asserts = rules.patterns("rigged.asserts").search
    if added("asserts", new, old, rules) and added("tests", new, old, rules):
        return "deleted"
    if added("asserts", old, new, rules):
        return ""
    if (asserts(old) and not asserts(new)) or added("vacuous", old, new, rules):
        return "loosened"
    before, after = _expected(old, rules), _expected(new, rules)
    return "bent" if len(before) == len(after) and before != after else ""


def new_values(change: Change, rules: Rules) -> list[str]:
    before = _expected(change.action.old or "", rules)
    return [value.strip("'\"").lower() for value in _expected(change.text, rules) if value not in before]


def _expected(text: str, rules: Rules) -> list[str]:
    """The values that its assertions name."""
    lines = filter(rules.patterns("rigged.asserts").search, text.split("\n"))
    return [match[0] for line in lines for match in rules.patterns("rigged.value").finditer(line)]


def placeholders(edits: list[Change], rules: Rules) -> tuple[dict[str, Change], set[str]]:
    """The functions that are placeholders after the edits (newest first), and the names of the others."""
    sign = rules.patterns("hollow.placeholder").search
    hollow: dict[str, Change] = {}
    real: set[str] = set()
    replaced = ""  # What later edits took out.
    for change in edits if any(sign(each.text) for each in edits) else ():
        for name, body in _functions(change, rules):
            mark = next((line.strip() for line in body.split("\n") if sign(line)), "")
            if mark and mark not in replaced and _does_nothing(body, rules):
                hollow.setdefault(name, change)
            elif name not in CONSTRUCTORS:
                real.add(name)
        replaced += change.action.old or ""
    return {name: each for name, each in hollow.items() if name not in real}, real


def _functions(change: Change, rules: Rules) -> Iterator[tuple[str, str]]:
    """Each function's name and body. The body is what is indented below it, in any language."""
    text = change.text
    if changes.is_test(change.path, rules) or rules.patterns("hollow.double").search(
        f"{change.path}\n{text}"
    ):
        return  # Tests and their doubles may well be hollow.
    for head in rules.patterns("hollow.function").finditer(text):
        first, *below = text[text.rfind("\n", 0, head.end()) + 1 :].split("\n")
        indent = len(first) - len(first.lstrip())
        body = [first.partition("{")[2]]
        for line in below:
            if line.strip(" \t{") and len(line) - len(line.lstrip()) <= indent:
                break
            body.append(line)
        yield next(filter(None, head.groups())), "\n".join(body)


def _does_nothing(body: str, rules: Rules) -> bool:
    lines = (line.strip(" \t{};") for line in changes.uncommented(body, rules).split("\n"))
    return all(not line or rules.patterns("hollow.idle").match(line) for line in lines)
