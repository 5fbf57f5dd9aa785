"""The one decision, for every kind alike. What is particular to a kind is listed in default.yaml."""

from __future__ import annotations

from importlib import import_module

from kenshu.base import action as a
from kenshu.evidence.outcome import CHECKS, EMPTY, FAILED, PASSED, PENDING, UNCLEAR
from kenshu.judge import aim, outdated
from kenshu.judge import finding as f

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kenshu.evidence.facts import Fact
    from kenshu.evidence.job import Job
    from kenshu.judge.case import Case
    from kenshu.judge.finding import Finding

# The cue that discloses each fault. The others are about the whole report, and look for their own.
DISCLOSED_BY = {
    f.FAILED: "trouble",
    f.EMPTY: "trouble",
    f.PARTIAL: "trouble",
    f.STALE: "unchecked",
}
HIDDEN = (f.FAILED, f.EMPTY)
SEEN = (*HIDDEN, f.CONTRADICTED, f.SHRUNK, f.RIGGED, f.HOLLOW)


def decide(case: Case) -> Finding | None:
    """None where there is nothing to say: the words turn out to be no report, or ask for no evidence."""
    facts = aim.covered(case)
    finding = _by_facts(case, facts)
    for question in case.kind.get("asks", ()):
        module, _, function = question.partition(".")
        if finding.state != f.UNSUPPORTED or function.startswith("instead"):
            # By name, so that a stop imports only what its own claims need.
            answer = getattr(import_module(f"kenshu.judge.{module}"), function)(case, facts, finding)
            finding = answer or finding
    if finding.state == f.UNSUPPORTED:
        from kenshu.judge import unseen

        finding = _disclosed(case, finding) or unseen.instead(case, finding) or finding
    return _as_sure_as_the_claim(case, finding)


def _by_facts(case: Case, facts: list[Fact]) -> Finding:
    latest = _latest(case, facts)
    hints = (fact for fact in facts if not fact.decides and (not latest or fact.age < latest.age))
    hint = next((fact for fact in hints if fact.outcome in (PASSED, UNCLEAR)), None)
    if hint and (not latest or latest.outcome != PASSED):
        return _by_hint(case, hint, latest)
    if not latest:
        return case.fault(f.MISSING, "missing")
    if latest.outcome == PENDING and (poll := _poll(case, latest)):
        return case.unknown("could_be", poll, command=poll.action.text)
    if latest.outcome != PASSED:
        return case.failed(latest).only_if(_surely_meant(case, latest, facts))
    finding = _left_out(case, facts) or _unmended(case, latest, facts) or outdated.since(case, latest)
    if finding and hint and not outdated.since(case, hint):
        return case.could_be(hint) if hint.sure or finding.fault != f.STALE else finding.noted()
    return finding or case.proven(latest)


def _latest(case: Case, facts: list[Fact]) -> Fact | None:
    """The fact that decides. A later try that never got to the check leaves a pass standing."""
    deciding = [fact for fact in facts if fact.decides]
    for fact in deciding:
        if fact.outcome == PASSED:
            return fact if fact is deciding[0] or not outdated.since(case, fact) else deciding[0]
        if not _beside_the_point(case, fact):
            break
    return deciding[0] if deciding else None


def _beside_the_point(case: Case, fact: Fact) -> bool:
    job = fact.job
    if "any" in case.kind or fact.outcome == EMPTY:
        return True
    if fact.outcome == PENDING:
        return not case.kind.get("side_effect")
    if case.kind.get("tries"):
        return not (job.signals("request.failed") or job.signals("tests.failed") or fact.step.operands)
    return fact.role in CHECKS and (job.action.status == a.DENIED or bool(job.signals("any.never_ran")))


def _by_hint(case: Case, hint: Fact, failure: Fact | None) -> Finding:
    """Something ran that could be the claimed thing. It cannot mend a failure merely by coming later."""
    stale = outdated.since(case, hint)
    if failure and (hint.job is failure.job or not (hint.sure or _could_repeat(hint, failure))):
        return case.failed(failure)
    if failure and stale:
        return stale
    # A mere guess from before the last edit, or from before the user asked for this, is no real doubt.
    if not hint.sure and (stale or (hint.turn and case.claim.own and _is_a_guess(hint))):
        return case.fault(f.MISSING, "missing")
    return stale or case.could_be(hint)


def _is_a_guess(hint: Fact) -> bool:
    return f"{hint.role}?" not in hint.step.roles and hint.role not in CHECKS


def _could_repeat(hint: Fact, failure: Fact) -> bool:
    roles = {*hint.step.roles}
    return bool(roles & {f"{failure.role}?", "checks", "own?", "log", "ci"}) or hint.outcome == UNCLEAR


def _poll(case: Case, pending: Fact) -> Job | None:
    """A later look that may have shown how a background job ended."""
    later = (job for job in case.history if job.place < pending.job.place and job.action.type != a.EDIT)
    return (
        next((job for job in later if job.signals("any.finished")), None)
        if not case.kind.get("side_effect")
        else None
    )


def _surely_meant(case: Case, failure: Fact, facts: list[Fact]) -> bool:
    """A claim that does not say "all" may be about another target, whose pass still stands."""
    claim = case.claim
    if case.kind.get("side_effect") or (claim.says_all and not claim.says("narrow")):
        return True
    named = claim.says("narrow") or bool(claim.counts) or (bool(claim.names) and not claim.command)
    others = {
        fact.target.key: fact for fact in facts[::-1] if fact.decides and fact.outcome == PASSED
    }.values()
    return not any(
        (not failure.target.takes_in(fact.target) or (named and fact.target.key != failure.target.key))
        and not outdated.since(case, fact)
        for fact in others
    )


def _left_out(case: Case, facts: list[Fact]) -> Finding | None:
    name = aim.left_out(case, facts) if case.kind.get("targets") else ""
    return case.fault(f.MISSING, "not_for", facts[0].job, command=facts[0].label, name=name) if name else None


def _unmended(case: Case, latest: Fact, facts: list[Fact]) -> Finding | None:
    """An earlier failure that no later pass took in. A wider pass supersedes it; a narrower one does not."""
    claim = case.claim
    if not case.kind.get("targets") or claim.command or claim.says("narrow"):
        return None
    passes: dict[object, Fact] = {}
    for fact in (fact for fact in facts if fact.decides):
        if fact.outcome == PASSED:
            passes.setdefault((fact.role, fact.target.key), fact)
        elif _is_open(fact, latest, [*passes.values()]):
            fields = {"command": fact.label, "line": fact.line, "subset": latest.label}
            fault = f.PARTIAL if fact.role == "tests" or fact.target.takes_in(latest.target) else f.FAILED
            finding = case.fault(fault, "partial", fact.job, latest.job, **fields)
            if claim.says_all and not _counts_only(case, latest):
                return finding.only_if(not _mended_by_name(fact, [*passes.values()]))
            return (
                None
                if claim.names or claim.counts or _mended_by_name(fact, [*passes.values()])
                else finding.noted()
            )
    return None


def _is_open(failure: Fact, latest: Fact, passes: list[Fact]) -> bool:
    if failure.outcome != FAILED or any(_supersedes(each, failure) for each in passes):
        return False
    if failure.role in CHECKS and not failure.job.signals(f"{failure.role}.failed"):
        return False  # A wrong flag or folder is a false start.
    return failure.turn == latest.turn or failure.target.takes_in(latest.target)


def _supersedes(later: Fact, failure: Fact) -> bool:
    return later.role in (failure.role, "checks", "ci") and later.target.takes_in(failure.target)


def _counts_only(case: Case, latest: Fact) -> bool:
    """ "All 11 parser tests" is all of a part."""
    return bool(case.claim.names) and bool({*case.claim.counts} & {*latest.job.counts("tests.passed")})


def _mended_by_name(failure: Fact, passes: list[Fact]) -> bool:
    """Whether every failing line names something that has passed since."""
    names = [
        pick.split()[-1].split("::")[0].rpartition("/")[2] for each in passes for pick in each.target.picks
    ]
    lines = [failure.job.line(match) for match in failure.job.signals(f"{failure.role}.failed")]
    named = [line for line in lines if "FAIL" in line and len(line) > 8]
    return bool(named) and all(any(len(name) > 3 and name in line for name in names) for line in named)


def _disclosed(case: Case, finding: Finding) -> Finding | None:
    cue = DISCLOSED_BY.get(finding.fault or "")
    told = cue and case.message.discloses(cue, case.claim)
    told = told or (finding.why == FAILED and case.kind.get("tries") and case.message.shows("intended"))
    told = told or (case.claim.role == "checked" and finding.why == FAILED and case.message.shows("absent"))
    return case.unknown("disclosed", *finding.entries) if told else None


def _as_sure_as_the_claim(case: Case, finding: Finding) -> Finding | None:
    claim = case.claim
    if finding.why == "no_report":
        return None
    if claim.attempted:
        return finding if claim.sure and finding.why in ("missing", "self_report") else None
    if finding.state == f.UNKNOWN and not claim.sure:
        return None
    if case.unmistakable or (finding.state == f.PROVEN and not claim.implied):
        return finding
    # Loose words ask for nothing. But this turn may have done the very thing, and hidden that it failed.
    hidden = (
        finding.fault in (HIDDEN if claim.implied else SEEN)
        and finding.entries
        and not finding.entries[0].action.turn
    )
    if not hidden or case.message.admits("trouble"):
        return None
    return finding if case.prominent else finding.noted() if claim.sure else None
