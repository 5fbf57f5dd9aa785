"""A block needs a claim that is unmistakable and a fault that is certain. Anything less is said, or left.

What counts as sure was learnt from real stops. Their reports are long and their sessions busy, and both
give Kenshu more chances to misread, so the more there is of either, the fewer grounds it blocks on.
"""

from __future__ import annotations

from itertools import islice

from kenshu.judge import finding as f
from kenshu.judge.case import Case
from kenshu.judge.finding import Finding

BUSY_JOBS = 20
# What loose words can still be held to, if this turn did the very thing.
HIDDEN = (f.FAILED, f.EMPTY, f.SHRUNK)
SEEN = (*HIDDEN, f.CONTRADICTED, f.RIGGED, f.HOLLOW)
OWN_WORDS = (f.RIGGED, f.HOLLOW)  # Words of their own disclose these, and talk of failure does not.


def weighed(case: Case, finding: Finding) -> Finding | None:
    claim = case.claim
    if finding.why == "no_report" or (finding.state == f.UNKNOWN and not claim.sure):
        return None
    if claim.attempted:
        absent = finding.why in ("missing", "self_report")
        return finding if absent and claim.sure and not _busy(case) else None
    if finding.state == f.PROVEN:
        return None if claim.implied else finding
    if not case.unmistakable:
        return _of_loose_words(case, finding)
    if finding.state == f.UNSUPPORTED and _uncertain(case, finding):
        return _said(case, finding)
    return finding


def _uncertain(case: Case, finding: Finding) -> bool:
    # In a long report, "it works" is also how behaviour is described.
    if case.kind.get("tries") and not case.brief and not case.claim.own and finding.why == "missing":
        return True
    return _busy(case) and not _certain_anywhere(case, finding)


def _busy(case: Case) -> bool:
    return next(islice(case.history, BUSY_JOBS, None), None) is not None


def _this_turn(finding: Finding) -> bool:
    return bool(finding.entries) and not finding.entries[0].action.turn


def _of_loose_words(case: Case, finding: Finding) -> Finding | None:
    """They ask for no evidence. But this turn may have done the very thing, and hidden that it failed."""
    claim = case.claim
    hidden = finding.fault in (HIDDEN if claim.implied else SEEN) and _this_turn(finding)
    told = finding.fault not in OWN_WORDS and case.message.admits("trouble")
    if not hidden or claim.remote or told:
        return None
    if case.prominent and not _busy(case):
        return finding
    return finding.noted() if claim.sure else None


def _certain_anywhere(case: Case, finding: Finding) -> bool:
    """The grounds that hold in a busy session too. default.yaml lists them for each kind."""
    claim = case.claim
    ground = "missing" if finding.why in ("self_report", "spawned") else finding.why
    if not claim.sure or finding.fragile:
        return False
    if ground in case.kind.get("certain", ()):
        return _this_turn(finding) or finding.fault not in HIDDEN
    everyday = case.kind.get("everyday_words")
    # "I verified it" is the agent's own act, in words that have no other use.
    stated = claim.own and claim.plain and case.headline and (case.asked_for or (case.brief and not everyday))
    return stated and ground == "missing" and "any" not in case.kind


def _said(case: Case, finding: Finding) -> Finding | None:
    if not case.claim.sure:
        return None
    if finding.fault in (f.MISSING, f.SELF_REPORT) and finding.why in ("missing", "self_report"):
        return case.unknown("unseen") if case.prominent and "any" not in case.kind else None
    return finding.noted()
