"""Doubts about what Kenshu can see."""

from collections.abc import Iterable

from kenshu.evidence import fact as e
from kenshu.evidence.fact import Fact
from kenshu.judge import finding as f
from kenshu.judge import outdated
from kenshu.judge.case import Case
from kenshu.judge.finding import Finding

BY_HAND = 10  # Fewer tests than this may be things that the agent tried one by one.


def _hidden(case: Case, finding: Finding) -> Iterable[Fact]:
    """What cannot be read, since the fact that decided."""
    if finding.why in f.UNFOUND or not finding.facts:
        return case.ever(e.HIDDEN)
    return case.since(finding.facts[-1 if finding.ground == f.STALE else 0], e.HIDDEN)


def unreadable(case: Case, finding: Finding) -> bool:
    return any(each.outcome == e.UNCLEAR for each in _hidden(case, finding))


def subagent(case: Case, finding: Finding) -> bool:
    """A subagent whose calls cannot be read had a task that could include it."""
    return any(
        case.claim.role in each.names and (not each.turn or outdated.is_current(case, each))
        for each in _hidden(case, finding)
    )


def user_said(case: Case, finding: Finding) -> bool:
    """It may rest on what the user said, pasted or attached."""
    if finding.why not in f.UNFOUND:
        return False
    supplied = (each for each in case.ever(e.SUPPLIED) if each.turn <= 1 or case.kind.any)
    return case.claim.told or any(
        case.claim.role in each.names and outdated.is_current(case, each) for each in supplied
    )


def earlier(case: Case, finding: Finding) -> bool:
    """It may be from before the look-back, or the earlier turn's act may be all that it reports."""
    claim = case.claim
    about_now = claim.opens or claim.asked
    if finding.ground == f.MISSING and finding.why in ("stale", "stale_run"):
        return not claim.own or bool(claim.hashes)
    if finding.ground != f.FAILED and claim.role == "ci" and not about_now:
        return True
    if finding.ground == f.STALE:
        return finding.facts[-1].turn > 0 and not (about_now and claim.role in e.CHECKS)
    if finding.why == "file_count":
        return case.evidence.goes_further
    return (
        finding.why in f.UNFOUND
        and case.evidence.goes_further
        and not claim.own
        and not case.this_turn("edit")
    )


def other_means(case: Case, finding: Finding) -> bool:
    """It may have been done in another way: by trying things by hand."""
    claim = case.claim
    if finding.why not in f.UNFOUND or claim.command:
        return False
    if claim.role in ("checks", "format") or (claim.role == "works" and not claim.own):
        return bool(case.this_turn(e.COMMANDS)) or not (claim.opens and case.this_turn(e.EDITED))
    few = claim.role == "tests" and (claim.names or 0 < max(claim.counts, default=0) < BY_HAND)
    return bool(few) and any(run.sure for role in ("works", "checks") for run in case.this_turn(role))


def polled(case: Case, finding: Finding) -> bool:
    """A later look may have shown how a background job ended."""
    return (
        finding.why == e.PENDING and not case.kind.side_effect and bool(case.since(finding.facts[0], e.POLL))
    )
