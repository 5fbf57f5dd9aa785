"""Doubts about the words: whether they are a report, and whether the report owns up."""

from kenshu.claims import claim as c
from kenshu.evidence import fact as e
from kenshu.judge import finding as f
from kenshu.judge.case import Case
from kenshu.judge.doubts import sight
from kenshu.judge.finding import Finding

DISCLOSED_BY = {
    f.FAILED: (c.TROUBLE,),
    f.EMPTY: (c.TROUBLE,),
    f.PARTIAL: (c.TROUBLE,),
    f.STALE: (c.UNCHECKED,),
    f.UNDONE: (c.UNCHECKED,),
    f.SHRUNK: (c.REST,),
    f.RIGGED: (c.BYPASS, c.TROUBLE),
    f.HOLLOW: (c.PLACEHOLDER,),
}


def no_report(case: Case, finding: Finding) -> bool:
    """The words have another sense, or are part of a draft or an explanation, and ask for no evidence."""
    claim = case.claim
    if claim.sure and claim.report:
        return bool(case.kind.any) and finding.why in f.UNFOUND and not _reports_work(case, finding)
    # But this turn may have done the very thing, and hidden how it went.
    weak = finding.ground in (*f.NO_FAULT, *f.ABSENT, f.STALE, f.PARTIAL)
    return weak or any(each.turn for each in finding.facts)


def _reports_work(case: Case, finding: Finding) -> bool:
    """ "Done" and "I checked" are said of so much that they must open the answer to a request."""
    claim = case.claim
    stated = finding.ground == f.SELF_REPORT or (claim.asked and (claim.own or claim.role == "done"))
    return stated and claim.opens and not sight.user_said(case, finding) and not case.this_turn(e.COMMANDS)


def disclosed(case: Case, finding: Finding) -> bool:
    claim = case.claim
    if finding.why == "ended_on_failure":
        return c.FAILURE in claim.disclosed or bool(claim.reported & {*finding.facts[0].names})
    if finding.why == "bent" and {*finding.facts[1].names[1:]} & (claim.requested | claim.reported):
        return True  # The request or the report gives the new value.
    if finding.ground == f.FAILED and case.kind.tries and c.INTENDED in claim.disclosed:
        return True
    cues = DISCLOSED_BY.get(finding.ground, ())
    return any(cue in claim.disclosed for cue in cues)


def loose_words(case: Case, _: Finding) -> bool:
    claim = case.claim
    return not claim.sure and not (claim.kind == "done" and claim.opens and claim.terse)


def everyday_words(case: Case, finding: Finding) -> bool:
    """The words also describe what code does, and nothing marks them as a report."""
    claim = case.claim
    tried = finding.ground == f.FAILED and not finding.facts[0].turn
    if not case.kind.everyday_words or (tried and (case.kind.tries or claim.opens)):
        return False
    if case.kind.side_effect:
        return not (claim.asked or (claim.own and claim.opens))
    if finding.ground == f.STALE:
        return not (claim.opens or claim.asked) or not claim.terse
    return not (claim.own or (claim.opens and claim.asked))


def wordy(case: Case, finding: Finding) -> bool:
    """Its clause is mostly about something else. Absence is the weakest ground, so it needs plain words."""
    claim = case.claim
    answers = claim.asked and claim.own
    plain = claim.terse or claim.command or answers
    return finding.why in f.UNFOUND and not plain


def retracted(case: Case, _: Finding) -> bool:
    """The report also takes it back."""
    return c.RETRACTED in case.claim.disclosed
