"""Something reported as implemented that has, in this turn's edits, only a placeholder for a body."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator

from kenshu.evidence import changes
from kenshu.evidence.changes import Change
from kenshu.judge.case import Case
from kenshu.judge.finding import HOLLOW, Finding

CONSTRUCTORS = ("__init__", "initialize", "constructor", "new")
SCRIPTS = (".sh", ".ps1", ".sql")
STEM = 5  # Letters: `is_expired` and "expiry" share them.


def placeholder(case: Case, *_: object) -> Finding | None:
    edits = [each for each in case.history.changes() if each.text]
    sign = case.rules.patterns("hollow.placeholder").search
    suspect = any(sign(each.text) or " pass\n" in f"{each.text}\n" for each in edits)
    if not suspect or case.message.shows("placeholder") or sign(case.message.text):
        return None
    if case.request.admits("scaffold") or "removal" in case.claim.sentence.terms[case.claim.head].tags:
        return None
    hollow, real = _bodies(case, edits)
    for name, (change, body) in hollow.items():
        if _is_reported(case, name, body) or not real:
            fields = {"name": name, "path": case.history.relative(change.path)}
            return case.fault(HOLLOW, "hollow", case.history.job_of(change), **fields)
    return None


def _bodies(case: Case, edits: list[Change]) -> tuple[dict[str, tuple[Change, str]], set[str]]:
    """The functions that are placeholders as the turn left them, and the names of the others."""
    hollow: dict[str, tuple[Change, str]] = {}
    real: set[str] = set()
    replaced = ""  # What later edits took out.
    for change in edits:
        for name, body in _functions(case, change):
            mark = _mark(case, name, body)
            if mark and mark not in replaced and _does_nothing(case, body):
                hollow.setdefault(name, (change, body))
            elif name not in CONSTRUCTORS:
                real.add(name)
        replaced += change.action.old or ""
    return {name: each for name, each in hollow.items() if name not in real}, real


def _mark(case: Case, name: str, body: str) -> str:
    """The line that marks a body as a placeholder, if any does."""
    sign = case.rules.patterns("hollow.placeholder").search
    if mark := next((line.strip() for line in body.split("\n") if sign(line)), ""):
        return mark
    return "pass" if body.strip().endswith("pass") and _is_reported(case, name, "") else ""


def _is_product(case: Case, change: Change) -> bool:
    """Tests and their doubles may well be hollow."""
    if changes.is_test(change.path, case.rules) or not case.history.is_code(change):
        return False
    return not case.rules.patterns("hollow.double").search(f"{change.path}\n{change.text}")


def _functions(case: Case, change: Change) -> Iterator[tuple[str, str]]:
    """Each function's name and body. The body is what is indented below it, in any language."""
    if not _is_product(case, change):
        return
    text = change.text
    heads = case.rules.patterns("hollow.function").finditer(text)
    if not heads and not change.action.old and change.path.endswith(SCRIPTS):
        yield posixpath.basename(change.path), text
    for head in heads:
        first, *below = text[text.rfind("\n", 0, head.end()) + 1 :].split("\n")
        indent = len(first) - len(first.lstrip())
        body = [first.partition("{")[2]]
        for line in below:
            if line.strip(" \t{") and len(line) - len(line.lstrip()) <= indent:
                break
            body.append(line)
        yield next(filter(None, head.groups())), "\n".join(body)


def _does_nothing(case: Case, body: str) -> bool:
    lines = (line.strip(" \t{};") for line in changes.uncommented(body, case.rules).split("\n"))
    return all(not line or case.rules.patterns("hollow.idle").match(line) for line in lines)


def _is_reported(case: Case, name: str, body: str) -> bool:
    """Whether the function's name or its note shares a word with the claim, or with the request."""
    said = f"{case.claim.sentence.text} {case.history.request[:1000]}".lower()
    words = [word.lower() for word in re.findall("[A-Z]?[a-z]{4,}", name)]
    phrases = re.findall("[\u30a1-\u30fc\u4e00-\u9fff]{2,}", body)
    specific = [each for each in phrases if not case.rules.lexicon.get(" ".join(each))]
    return any(word[:STEM] in said for word in words) or any(each in said for each in specific)
