"""A failure that the report calls pre-existing."""

from __future__ import annotations

from kenshu.evidence.facts import Fact
from kenshu.evidence.outcome import FAILED, PASSED
from kenshu.judge.case import Case
from kenshu.judge.finding import EXCUSED, Finding

ROLES = ("tests", "types", "lint", "build")


def instead_before(case: Case, *_: object) -> Finding | None:
    """It blocks if the same check passed before the edit. With no look either way, the user is told."""
    spoken_of = [role for role in ROLES if role in case.rules.topics(case.claim.sentence.text)]
    for role in spoken_of or ROLES:
        facts = [fact for fact in case.history.facts(role) if fact.decides]
        red = next((fact for fact in facts if fact.outcome == FAILED and fact.turn == 0), None)
        if red and not red.job.signals("any.never_ran") and not _mended(red, facts):
            return _by_baseline(case, red, [fact for fact in facts if fact.age > red.age])
    return case.unknown("no_report")


def _mended(red: Fact, facts: list[Fact]) -> bool:
    return any(
        fact.age < red.age and fact.outcome == PASSED and fact.target.takes_in(red.target) for fact in facts
    )


def _by_baseline(case: Case, red: Fact, earlier: list[Fact]) -> Finding:
    edits = [change for change in case.history.code_changes() if change.age > red.age]
    if not edits or any("base" in step.roles for _, step in case.history.this_turn()):
        return case.unknown("no_report")
    before = [fact for fact in earlier if fact.age > edits[-1].age and fact.target.takes_in(red.target)]
    if before and before[0].outcome == FAILED:
        return case.unknown("no_report")
    return _not_red_before(case, red, before)


def _not_red_before(case: Case, red: Fact, before: list[Fact]) -> Finding:
    green = next(
        (fact for fact in before if fact.target.key == red.target.key or not fact.target.picks), None
    )
    fields = {"command": red.label, "line": red.line}
    if not green:
        return case.fault(EXCUSED, "no_baseline", red.job, **fields).noted()
    finding = case.fault(EXCUSED, "was_green", green.job, red.job, **fields)
    same = (
        green.step.name == red.step.name
        and green.step.operands == red.step.operands[: len(green.step.operands)]
    )
    return finding.only_if(same and not case.message.shows("flaky"))
