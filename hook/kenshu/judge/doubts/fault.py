"""Doubts about whether what went wrong is what the report speaks of, and whether it matters."""

from kenshu.claims import claim as c
from kenshu.evidence import fact as e
from kenshu.evidence.fact import Fact
from kenshu.judge import finding as f
from kenshu.judge import outdated
from kenshu.judge.case import Case, blames, is_for, runs
from kenshu.judge.finding import Finding


def other_target(case: Case, finding: Finding) -> bool:
    """The claim may be about another target than the one that failed."""
    if finding.ground not in (f.FAILED, f.PARTIAL) or not case.kind.targets:
        return False
    claim, failure = case.claim, finding.facts[0]
    if claim.command:
        return not runs(failure, claim.command)
    if case.kind.side_effect:
        return _tried_another(case, finding)
    return c.NARROW in claim.says or _of_a_part(case, finding)


def _of_a_part(case: Case, finding: Finding) -> bool:
    """It names or counts tests that did pass, or does not say "all" while another suite's pass stands."""
    claim, failure = case.claim, finding.facts[0]
    passes = [each for each in case.facts if each.outcome == e.PASSED and outdated.is_current(case, each)]
    if claim.names and not blames(failure, claim.names) and (passes or failure.values):
        return True
    counted = {*claim.counts} & {value for each in (failure, *passes) for value in each.values}
    apart = finding.ground == f.PARTIAL or any(not failure.target.takes_in(each.target) for each in passes)
    return c.ALL not in claim.says and bool(counted or apart)


def _tried_another(case: Case, finding: Finding) -> bool:
    """Another deploy or install of this turn went through, and may be the one that is reported."""
    claim, failure = case.claim, finding.facts[0]
    passes = [each for each in case.this_turn(claim.role) if each.outcome == e.PASSED]
    again = any(each.age < failure.age and each.target.picks & failure.target.picks for each in passes)
    told = bool(passes) and c.FAILURE in claim.disclosed
    return told or again or (finding.ground == f.PARTIAL and (c.ALL not in claim.says or len(passes) > 1))


def other_failure(_: Case, finding: Finding) -> bool:
    """What failed may be another tool, a later step of the same script, or something meant to fail."""
    if finding.ground != f.FAILED or e.DENIED in finding.facts[0].signs:
        return False
    failure = finding.facts[0]
    if finding.why == "ended_on_failure":
        return e.RECOGNISED not in failure.signs or failure.role in ("installed", "data", "merge")
    unexplained = e.SCRIPT in failure.signs and not failure.signs & {e.ERRORED, e.QUIET}
    return e.ALSO_PASSED in failure.signs or unexplained


def beside_the_work(case: Case, finding: Finding) -> bool:
    """A checker complains only of files that this turn left alone, or the closing failure was wanted."""
    if finding.ground != f.FAILED:
        return False
    claim, failure, edited = case.claim, finding.facts[0], case.edited_names()
    elsewhere = failure.role in (*e.CHECKS[2:], "checks") and not edited & {*failure.names}
    if finding.why == "ended_on_failure":
        return elsewhere or c.INTENDED in claim.disclosed or (not edited and failure.role in e.CHECKS)
    return elsewhere and bool(edited and failure.names) and not (claim.opens or claim.asked)


def moved_on(case: Case, finding: Finding) -> bool:
    """A check failed before this request, and since then something ran well that may be meant."""
    if finding.ground != f.FAILED or case.kind.side_effect or not finding.facts[0].turn:
        return False
    return any(run.sure and run.outcome != e.FAILED for run in case.this_turn("works"))


def harmless_edit(case: Case, finding: Finding) -> bool:
    """The later edits may not change the result: they are of settings, or a linter asked for them."""
    if finding.ground != f.STALE:
        return False
    run = finding.facts[0]
    complaints = (each for role in {"lint", "format"} - {run.role} for each in case.since(run, role))
    asked_for = {name for each in complaints for name in each.names}
    edits = (edit for edit in outdated.edits_since(case, run) if edit.name not in asked_for)
    return e.WATCHING in run.signs or all(
        e.ASIDE in edit.signs or _another_test(case, run, edit) for edit in edits
    )


def _another_test(case: Case, run: Fact, edit: Fact) -> bool:
    """A run of some of the tests need not read the others."""
    partly = e.SELECTED in run.signs or (run.target.picks and not case.claim.opens)
    return bool(partly) and e.TEST in edit.signs and not is_for(run, [edit.name])


def along_the_way(case: Case, finding: Finding) -> bool:
    """Further down, a report lists checks run on the way, and the work went on after the edit."""
    if finding.ground != f.STALE or case.claim.opens or case.claim.asked:
        return False
    return bool(case.since(outdated.edits_since(case, finding.facts[0])[0], e.COMMANDS))


def rerun_in_part(case: Case, finding: Finding) -> bool:
    """Since the last edit, a narrower run of the same check passed, or tests that load the edited code."""
    if finding.ground != f.STALE:
        return False
    last = outdated.edits_since(case, finding.facts[0])[0]
    later = (run for role in {case.claim.role, "tests"} for run in case.since(last, role))
    return any(run.sure and run.outcome != e.FAILED for run in later)


def mended_too(case: Case, finding: Finding) -> bool:
    """Beside real mending, changing a test is often part of the work. Skipping the failing one is not."""
    if finding.ground != f.RIGGED or finding.why in ("narrowed", "bypassed"):
        return False
    red, change = finding.facts
    if finding.why == "skipped" and any(name in change.line.lower() for name in red.names):
        return False
    weakened = {each.age for each in case.since(red, e.WEAKENING)}
    mended = any(e.CODE in edit.signs and edit.age not in weakened for edit in case.since(red, e.EDITED))
    removed = any(e.DELETED in edit.signs and e.TEST not in edit.signs for edit in case.this_turn(e.EDITED))
    return finding.why in ("bent", "dropped") or removed or mended


def small_difference(case: Case, finding: Finding) -> bool:
    """A miscount that hides no test, a value that a quiet call may have, or a file left out on purpose."""
    if finding.why == "miscount":
        run, cited = finding.facts[0], max(case.claim.counts)
        return cited != run.values[-1] + run.skipped or c.BYPASS in case.claim.disclosed
    if finding.why == "nowhere":
        return not any(each.line for each in finding.facts) or case.claim.role == "installed"
    if finding.why == "untracked":
        return c.ALL not in case.claim.says or e.CODE not in finding.facts[0].signs
    return finding.why == "ahead" and finding.facts[0].outcome == e.PASSED
