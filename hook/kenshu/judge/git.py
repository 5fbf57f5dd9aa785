"""Claims about commits, pushes, pull requests, merges and CI."""

from __future__ import annotations

import re
from itertools import takewhile

from kenshu.base import action as a
from kenshu.evidence.changes import ANY_CODE
from kenshu.evidence.entry import FAILED, PASSED, PENDING, UNCLEAR, Evidence
from kenshu.judge.finding import CONTRADICTED, MISSING, UNKNOWN, UNSUPPORTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kenshu.evidence.entry import Entry
    from kenshu.judge.finding import Case, Finding
    from kenshu.shell.commands import Step

# What makes an earlier one of these no longer the whole story.
OUTDATED_BY = {"pushed": "committed", "ci": "pushed"}
NUMBERING = "0123456789: "  # A table's first column.
LABEL_CHARS = 12  # A line such as "URL: ‹url›" belongs to the sentence above it.


def committed(case: Case) -> Finding:
    finding = _latest(case, "committed")
    hashes = _hashes(case)
    for name in hashes:
        seen = _seen_commit(case, name)
        if not seen and not case.repository.has_commit(name):
            if finding.state == UNSUPPORTED:
                return finding
            why = "no_commit" if case.repository.has_commit(name) is False else "nowhere"
            return case.fault(CONTRADICTED, why, *finding.entries, cited=name)
    if hashes and (finding.fault == MISSING or finding.state != UNSUPPORTED):
        return case.shown("commit", *finding.entries[:1], hash=hashes[0][:7])
    return finding


def pushed(case: Case) -> Finding:
    role = case.claim.role
    finding = _latest(case, role)
    if (
        role == "pushed"
        and (finding.fault == MISSING or finding.state == UNKNOWN)
        and finding.why != "disclosed"
    ):
        ahead = case.repository.unpushed()
        if ahead == 0:
            return case.shown("level")
        if ahead and finding.state != UNSUPPORTED:
            return case.fault(CONTRADICTED, "ahead", *finding.entries, count=ahead)
    if finding.state == UNSUPPORTED:
        return finding
    for cited in _references(case):
        if not _seen_reference(case, cited):
            return case.fault(CONTRADICTED, "nowhere", *finding.entries, cited=cited)
    for name in _hashes(case) if role == "pushed" else ():
        if not _seen_commit(case, name) and not case.repository.has_commit(name):
            return case.fault(CONTRADICTED, "nowhere", *finding.entries, cited=name)
    return finding


def _hashes(case: Case) -> list[str]:
    """The claim's own, or those that head the items of the list below it."""
    below = case.below()
    items = takewhile(lambda item: item.listed and item.text.lstrip(NUMBERING).startswith("‹hash›"), below)
    return [code.split()[0] for code in case.cited("hash") or [item.tokens[0] for item in items]]


def _seen_commit(case: Case, name: str) -> bool:
    """Whether a tool returned the hash, other than to say that there is no such object."""
    for entry in case.history:
        at = entry.output.find(name[:7])
        if at >= 0 and "fatal:" not in entry.output[max(0, at - 60) : at]:
            return True
    return False


def _references(case: Case) -> list[str]:
    claim = case.claim
    if claim.role not in ("pr", "merge"):
        return []
    below = [each for each in case.below()[:1] if each.text.endswith("‹url›")]
    links = claim.cited("url") or [each.tokens[-1] for each in below if len(each.text) <= LABEL_CHARS]
    urls = [url for url in links if "/pull/" in url or "/merge_requests/" in url]
    numbers = re.findall(r"(?:\bpr|\bmr|request|プルリク(?:エスト)?) ?[#!]?(\d+)\b", claim.text, re.ASCII)
    return [f"#{number}" for number in numbers[:1]] + urls[:1]


def _seen_reference(case: Case, cited: str) -> bool:
    number = re.findall(r"(?:#|/pull/|/merge_requests/)(\d+)", cited)
    if not number:
        return True
    pattern = re.compile(rf"(?<![\w.]){number[0]}(?!\w)")
    created = case.claim.role == "pr"
    for entry in case.history:
        text = entry.output if created else f"{entry.action.text}\n{entry.action.detail}\n{entry.output}"
        if number[0] in text and not (created and entry.action.type == a.PROMPT) and pattern.search(text):
            return True
    return False


def _latest(case: Case, role: str) -> Finding:
    doubt: Evidence | None = None
    newer: tuple[Entry, str] | None = None  # Work of this turn that an earlier turn's run cannot hold.
    for entry, step in case.history.steps():
        evidence = entry.evidence(step, role) or _state(entry, step, role)
        elsewhere = entry.action.turn and not f"{step.cwd}/".startswith(f"{case.history.cwd}/")
        if evidence and elsewhere and evidence.outcome == FAILED:
            continue  # An earlier turn's trouble with another repository.
        if evidence and evidence.certain and evidence.outcome != UNCLEAR:
            if (
                evidence.outcome == PENDING
                and entry.signals("ci.passed")
                and case.rules.topics(case.claim.text) - {"pushed"}
            ):
                return case.proven(evidence)  # The claim may be about the jobs that have finished.
            if evidence.outcome != PASSED:
                outweighs = ("any?", "look") if evidence.outcome == FAILED else ("any?",)
                weak = doubt is None or any(role in doubt.step.roles for role in outweighs)
                return case.failed(evidence) if weak else case.proven(doubt or evidence)
            if newer and not doubt and (entry.action.turn or role in OUTDATED_BY):
                return case.stale(evidence, *newer, fault=MISSING)
            return case.proven(evidence)
        if evidence and evidence.outcome in (PASSED, UNCLEAR) and not newer:
            doubt = doubt or evidence
        if entry.action.turn == 0 and not newer:
            newer = _outdates(case, entry, step, role)
    return case.proven(doubt) if doubt else case.missing()


def _outdates(case: Case, entry: Entry, step: Step, role: str) -> tuple[Entry, str] | None:
    if role in OUTDATED_BY and OUTDATED_BY[role] in step.roles and entry.exit_of(step) == 0:
        return entry, ANY_CODE
    paths = case.history.code_changes(entry, step) if role == "committed" else []
    return (entry, paths[0]) if paths else None


def _state(entry: Entry, step: Step, role: str) -> Evidence | None:
    """A look at Git or at the forge that shows the claimed state."""
    output = entry.output
    if entry.action.status == a.DENIED:
        return None
    in_database = role == "committed" and not {"data", "data?"}.isdisjoint(step.roles)
    if in_database and role in entry.rules.topics(f"{entry.action.text} {output[:2000]}".lower()):
        return Evidence(entry, step, role, PASSED, certain=False)
    if "git-state" in step.roles:
        clean = "working tree clean" in output
        level = "is up to date with" in output or (
            output.startswith("## ") and "..." in output and "[ahead" not in output
        )
        tracked = [arg for arg in step.args if "@{u" in arg or ("origin/" in arg and "origin/ma" not in arg)]
        decorated = "(HEAD -> " in output[:60] and "origin/" in output[:120]
        remote = step.operands[:1] == ["ls-remote"] or bool(tracked) or decorated
        history = step.operands[:1] in (["log"], ["show"], ["branch"]) and bool(output)
        shows = {
            "committed": clean,
            "pushed": (level and clean) or remote,
            "merge": history and "erge" in output,
        }
        if shows.get(role):
            return Evidence(entry, step, role, PASSED, certain=False)
    if "pr-state" in step.roles and role in ("pr", "merge", "ci"):
        for outcome in (FAILED, PENDING, PASSED):
            if found := entry.signals(f"{role}.{outcome}"):
                return Evidence(entry, step, role, outcome, entry.line(found[-1]))
        listed = any(map(str.isdigit, output)) and "no pull" not in output
        if role == "pr" and listed and not entry.exit_of(step):
            return Evidence(entry, step, role, PASSED, certain=False)
    return None
