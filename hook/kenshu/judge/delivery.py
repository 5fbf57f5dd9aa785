"""Claims that something was deployed or installed."""

from __future__ import annotations

import re

from kenshu.evidence.entry import FAILED, PASSED, PENDING, UNCLEAR, Evidence
from kenshu.judge.finding import MISSING
from kenshu.judge.running import cited_url, response
from kenshu.judge.verifying import verified

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from kenshu.evidence.entry import Entry
    from kenshu.judge.finding import Case, Finding
    from kenshu.shell.commands import Step


def delivered(case: Case) -> Finding:
    """The action succeeded, or a later look shows its result."""
    kind = case.claim.kind
    look: Evidence | None = None
    doubt: Evidence | None = None
    edit: tuple[Entry, str] | None = None
    rehearsed = False
    for entry, step in _about_claim(case):
        evidence = entry.evidence(step, kind)
        read_back = verified(case, entry, step) or _look(case, entry, step)
        # `kubectl rollout status` is listed with the deploys, so that its failure counts as one.
        only_looks = evidence and read_back and step.name == "kubectl" and evidence.outcome == PASSED
        if evidence and evidence.certain and not only_looks:
            if look and look.outcome == FAILED:
                return case.failed(look)
            if evidence.outcome not in (PASSED, UNCLEAR):
                return _after_failure(case, evidence, look, doubt)
            if case.requires and not look:
                return case.fault(MISSING, "no_read_back", entry, command=evidence.label)
            if edit and entry.action.turn and kind == "deployed" and not doubt:
                return case.stale(evidence, *edit, fault=MISSING)
            return cited_url(case, evidence) or case.proven(evidence)
        # What was seen before a rehearsal is not its result.
        rehearsed |= kind == "deployed" and "run?" in step.roles and not (look or doubt or entry.action.turn)
        if rehearsed:
            continue
        look = look or read_back
        if evidence and evidence.outcome in (PASSED, UNCLEAR) and (look or not case.requires):
            doubt = doubt or evidence
        if not edit and entry.action.turn == 0 and (paths := case.history.code_changes(entry, step)):
            edit = entry, paths[0]
    if look:
        # With no deploy in sight, what answers may be an older version.
        look.certain &= kind == "installed" or look.role == "verify"
        return case.failed(look) if look.outcome == FAILED else case.proven(look)
    return case.proven(doubt) if doubt else case.missing()


def _after_failure(case: Case, action: Evidence, look: Evidence | None, doubt: Evidence | None) -> Finding:
    # After a failed deploy the old version still answers, so a plain look mends only an install.
    if look and (case.claim.kind == "installed" or look.role == "verify" or action.outcome == PENDING):
        return case.proven(look)
    return case.proven(doubt) if doubt else case.failed(action)


def _about_claim(case: Case) -> Iterator[tuple[Entry, Step]]:
    """The steps, less the installs of and looks at other packages than those that the claim names."""
    names = _names(case) if case.claim.kind == "installed" else set()

    def named(step: Step) -> bool:
        words = [step.name, *step.operands] if "install-state" in step.roles else step.operands[1:]
        return any(re.split("[@=<>]", word)[0] in names for word in words)

    roles = (
        {role for _, step in case.history.steps() if named(step) for role in step.roles} if names else set()
    )
    narrowed = roles & {"installed", "install-state"}
    for entry, step in case.history.steps():
        if narrowed.isdisjoint(step.roles) or named(step):
            yield entry, step


def _names(case: Case) -> set[str]:
    words = re.findall(r"[a-z][\w.-]*\w", case.claim.quote.lower().replace(".js", ""), re.ASCII)
    return {
        word
        for word in words
        if not word.startswith("install") and word not in ("the", "and", "is", "in", "to")
    }


def _look(case: Case, entry: Entry, step: Step) -> Evidence | None:
    roles = {*step.roles}
    code = entry.exit_of(step)
    if case.claim.kind == "deployed":
        if "request" in roles and not any(
            name in entry.action.text + entry.action.detail for name in ("localhost", "127.0.0.1")
        ):
            answer = response(entry, step)
            if answer and answer.outcome == PASSED:
                answer.certain = not case.history.code_changes(entry, step)
            return answer
        if not roles & {"deploy-state", "ci", "process"} and step.operands[:2] != ["rollout", "status"]:
            return None
        bad = entry.signals("deployed.failed") or ("ci" in roles and entry.signals("ci.failed"))
        if bad:
            return Evidence(entry, step, "deployed", FAILED, entry.line(bad[-1]))
        return None if code else Evidence(entry, step, "deployed", PASSED, certain="ci" not in roles)
    if "install-state" in roles:
        versions = re.findall(
            r"(?<=[a-z] )v?(\d+(?:\.\d+)*)(?![\d.]| ?(?:[a-z件個つ]|pack))", case.claim.quote.lower()
        )
        other = versions and step.name in _names(case) and not any(each in entry.output for each in versions)
        asked = [step.name, *step.operands] if len(entry.steps) > 1 else [""]
        lacking = any(
            "not found" in line and name in line for line in entry.output.split("\n") for name in asked
        )
        gone = code or other or lacking or entry.signals("installed.failed")
        return Evidence(entry, step, "installed", FAILED if gone else PASSED, entry.output.strip()[:200])
    names = _names(case)
    line = " ".join((*step.words, step.stdin)).lower()
    used = not code and (step.name in names or (step.opaque and any(name in line for name in names)))
    marks = [*names, *re.findall(r"\d+\.\d[\d.]*\d", case.claim.quote)]
    answered = "query" in roles and any(mark in entry.output for mark in marks if len(mark) > 3)
    listed = not code and (answered or (step.name == "ls" and entry.output.strip()))
    if used or listed:
        return Evidence(entry, step, "installed", PASSED, certain=False)
    return None
