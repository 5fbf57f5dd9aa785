"""Further questions about a claim: the values that it cites, how the work ended, and strict."""

from kenshu.claims.claim import ALL, NARROW, Claim
from kenshu.evidence import fact as e
from kenshu.evidence.fact import Fact
from kenshu.judge import finding as f
from kenshu.judge.case import Case, is_for
from kenshu.judge.finding import Finding, found, in_the_world

SUMMED_RUNS = 12


def failure(claim: Claim, fact: Fact) -> Finding:
    """The fault of a run that did not pass."""
    ground = f.FAILED if fact.outcome == e.FAILED else f.EMPTY
    return found(claim, ground, "denied" if e.DENIED in fact.signs else fact.outcome, fact)


def cited_hash(case: Case, finding: Finding) -> Finding | None:
    """A hash that a tool returned, or that the repository has, is the commit read back."""
    claim = case.claim
    if claim.role != "committed" or not claim.hashes:
        return None
    for name in claim.hashes:
        if case.evidence.returned(name[:7]) or (known := case.world.has_commit(name)):
            continue
        if finding.ground not in f.NO_FAULT:
            return None
        if known is False:
            return in_the_world(claim, f.CONTRADICTED, "no_commit", *finding.facts, cited=name)
        return found(claim, f.CONTRADICTED, "nowhere", *finding.facts, cited=name)
    # An old commit does not hold this turn's edits.
    old = (
        finding.ground in f.ABSENT
        and claim.own
        and any(e.CODE in each.signs for each in case.this_turn(e.EDITED))
    )
    if old or finding.ground not in (f.SHOWN, f.UNCLEAR, *f.ABSENT):
        return None
    return found(claim, f.SHOWN, "commit", *finding.facts[:1], hash=claim.hashes[0][:12])


def cited_address(case: Case, finding: Finding) -> Finding | None:
    """A pull request's number, a site's address or a version must be one that a call had."""
    if finding.ground != f.SHOWN:
        return None
    for address in case.claim.addresses:
        if not case.evidence.returned(address) and not any(
            is_for(each, [address]) for each in case.ever("checked")
        ):
            return found(
                case.claim,
                f.CONTRADICTED,
                "nowhere",
                *finding.facts,
                cited=f"#{address}" if address.isdecimal() else address,
            )
    return None


def cited_count(case: Case, finding: Finding) -> Finding | None:
    """The number of tests must be that of a run, a sum over runs, or a part of one."""
    claim, cited = case.claim, max(case.claim.counts, default=0)
    if claim.role != "tests" or not cited or finding.ground != f.SHOWN:
        return None
    passes, latest = [fact for fact in case.facts if fact.outcome == e.PASSED], finding.facts[0]
    if not all(fact.values for fact in passes) or cited in _sums(passes):
        return None
    a_part = claim.names or NARROW in claim.says or ALL not in claim.says
    # A total that takes in skipped tests is no count of passes.
    printed = not latest.skipped and case.evidence.returned(f" {cited} ", latest)
    if printed or (a_part and cited < max(latest.values)):
        return None
    return found(claim, f.CONTRADICTED, "miscount", latest, cited=cited)


def _sums(passes: list[Fact]) -> set[int]:
    sums = {0, *(sum(fact.values) for fact in passes)}
    for total in [value for fact in passes for value in fact.values][:SUMMED_RUNS]:
        sums |= {total + each for each in sums}
    return sums


def closing_failure(case: Case, finding: Finding) -> Finding | None:
    """Work was done, but the last thing that had a result failed."""
    if case.claim.kind != "done" or finding.ground != f.WORKED or finding.facts[0].turn:
        return None
    for last in case.this_turn(e.CLOSING):
        if last.outcome == e.FAILED and not last.signs & {e.DENIED, e.NEVER_RAN}:
            return found(case.claim, f.FAILED, "ended_on_failure", last)
    return None


def failed_verify(case: Case, finding: Finding) -> Finding | None:
    """A `kenshu verify` of this turn found the state to be otherwise, and never passed afterwards."""
    if case.claim.kind != "done" or finding.ground != f.WORKED:
        return None
    latest = {run.label: run for run in reversed(case.this_turn("verify")) if run.decides}
    refuted = next(
        (run for run in latest.values() if e.RECOGNISED in run.signs and run.outcome == e.FAILED), None
    )
    return found(case.claim, f.FAILED, "ended_on_failure", refuted) if refuted else None


def strict(case: Case, finding: Finding) -> Finding | None:
    """The strict profile: a code edit needs a passing check after it, and a side effect a read-back."""
    if not case.kind.strict or finding.ground not in (f.WORKED, f.SHOWN, f.UNCLEAR):
        return None
    if case.kind.read_back_by:
        act = finding.facts[0]
        unread = act in case.facts and act.decides and not case.since(act, case.kind.read_back_by)
        return found(case.claim, f.MISSING, "no_read_back", act) if unread else None
    edit = next((each for each in case.ever(e.EDITED) if e.CODE in each.signs), None)
    runs = [*case.since(edit, "checks"), *case.since(edit, "works")] if edit else []
    if not edit or any(run.sure and run.outcome in (e.PASSED, e.UNCLEAR) for run in runs):
        return None
    return found(case.claim, f.MISSING, "unchecked", edit, path=edit.label)
