"""The one decision, for every kind alike. What is particular to a kind is listed in default.yaml."""

from __future__ import annotations

from importlib import import_module
from itertools import takewhile

from kenshu.base import action as a
from kenshu.evidence.facts import Fact
from kenshu.evidence.job import Job
from kenshu.evidence.outcome import CHECKS, EMPTY, FAILED, PASSED, PENDING, UNCLEAR
from kenshu.judge import aim, certainty, outdated, partial
from kenshu.judge import finding as f
from kenshu.judge.case import Case
from kenshu.judge.finding import Finding

# The cue that discloses each fault. The others are about the whole report, and look for their own.
DISCLOSED_BY = {
    f.FAILED: "trouble",
    f.EMPTY: "trouble",
    f.PARTIAL: "trouble",
    f.STALE: "unchecked",
}


def decide(case: Case) -> Finding | None:
    """None where there is nothing to say: the words turn out to be no report, or ask for no evidence."""
    facts = aim.covered(case)
    finding = _by_facts(case, facts)
    for question in case.kind.get("asks", ()):
        finding = _ask(question, case, facts, finding) or finding
    if finding.state == f.UNSUPPORTED:
        from kenshu.judge import unseen

        finding = _disclosed(case, facts, finding) or unseen.instead(case, finding) or finding
    return certainty.weighed(case, finding)


def _ask(question: str, case: Case, facts: list[Fact], finding: Finding) -> Finding | None:
    """Put one of a kind's `asks`, which is `module.function` in this package.

    The function gets the case, the facts and the finding so far. It returns a finding to take that
    one's place, or None to leave it. Most only look for a further fault, so they are skipped once there
    is one. A function whose name starts with `instead` is always asked: it goes by other evidence, such
    as a read-back or the repository, which can clear a fault as well as find one.
    """
    module, _, function = question.partition(".")
    if finding.state == f.UNSUPPORTED and not function.startswith("instead"):
        return None
    # By name, so that a stop imports only what its own claims need.
    ask = getattr(import_module(f"kenshu.judge.{module}"), function)
    answer: Finding | None = ask(case, facts, finding)
    return answer


def _by_facts(case: Case, facts: list[Fact]) -> Finding:
    latest = _latest(case, facts)
    hints = (fact for fact in facts if not fact.decides and (not latest or fact.age < latest.age))
    hint = next((fact for fact in hints if fact.outcome in (PASSED, UNCLEAR)), None)
    if latest and latest.outcome == PASSED:
        return _by_pass(case, latest, facts, hint)
    if hint:
        return _by_hint(case, hint, latest)
    if latest:
        return _by_failure(case, latest, facts)
    # With another command of the kind in sight, it is not certain that the named one never ran.
    other = next((fact for fact in facts if fact.role in fact.step.roles), None)
    return case.could_be(other) if other else case.fault(f.MISSING, "missing")


def _by_pass(case: Case, latest: Fact, facts: list[Fact], hint: Fact | None) -> Finding:
    finding = _left_out(case, facts) or partial.unmended(case, latest, facts) or outdated.since(case, latest)
    if finding and hint and not outdated.since(case, hint):
        return case.could_be(hint) if hint.sure or finding.fault != f.STALE else finding.noted()
    return finding or case.proven(latest)


def _by_failure(case: Case, latest: Fact, facts: list[Fact]) -> Finding:
    if latest.outcome == PENDING and (poll := _poll(case, latest)):
        return case.unknown("could_be", poll, command=poll.action.text)
    finding = case.failed(latest)
    claim = case.claim
    # The claim may be about a part of the run, or the run about more than the claim.
    names_a_part = (claim.names or claim.says("narrow")) and not claim.command
    of_a_part = names_a_part or case.cites_passes_of(latest)
    finding.fragile = latest.role in CHECKS and bool(
        of_a_part or "checks" in latest.step.roles or _moved_on(case, latest)
    )
    return finding.only_if(_surely_meant(case, latest, facts))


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
    if (
        not hint.sure
        and hint.role not in hint.step.roles
        and (stale or (hint.turn and case.claim.own and _is_a_guess(hint)))
    ):
        return case.fault(f.MISSING, "missing")
    return stale or case.could_be(hint)


def _is_a_guess(hint: Fact) -> bool:
    return f"{hint.role}?" not in hint.step.roles and hint.role not in CHECKS


def _could_repeat(hint: Fact, failure: Fact) -> bool:
    roles = {*hint.step.roles}
    return bool(roles & {f"{failure.role}?", "checks", "own?", "log", "ci"}) or hint.outcome == UNCLEAR


def _moved_on(case: Case, failure: Fact) -> bool:
    """After it, the code was edited and then something ran well, which may be the check that is meant."""
    last_edit = next(case.history.code_changes(failure), None)
    since = takewhile(lambda job: last_edit and job.place < last_edit.age[0], case.history)
    ran = (fact for job in since for fact in case.history.facts_of(job, "works"))
    return any(fact.sure and fact.outcome != FAILED for fact in ran)


def _poll(case: Case, pending: Fact) -> Job | None:
    """A later look that may have shown how a background job ended."""
    if case.kind.get("side_effect"):
        return None
    later = (job for job in case.history if job.place < pending.job.place and job.action.type != a.EDIT)
    return next((job for job in later if job.signals("any.finished")), None)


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
    if not (case.kind.get("targets") and (case.claim.names or case.kind.get("side_effect"))):
        return None
    from kenshu.judge import omitted

    name = omitted.target(case, facts)
    return case.fault(f.MISSING, "not_for", facts[0].job, command=facts[0].label, name=name) if name else None


def _disclosed(case: Case, facts: list[Fact], finding: Finding) -> Finding | None:
    cue = DISCLOSED_BY.get(finding.fault or "")
    told = cue and case.message.discloses(cue, case.claim)
    told = told or (finding.why == FAILED and case.kind.get("tries") and case.intends(finding.entries[0]))
    told = told or (case.claim.role == "checked" and finding.why == FAILED and case.message.shows("absent"))
    told = told or (finding.why == FAILED and _one_of_several(case, facts))
    return case.unknown("disclosed", *finding.entries) if told else None


def _one_of_several(case: Case, facts: list[Fact]) -> bool:
    """Another deploy or install of this turn went through, and the message owns up to some failure."""
    passed = any(fact.decides and fact.outcome == PASSED and not fact.turn for fact in facts)
    return bool(case.kind.get("side_effect")) and passed and case.message.admits("trouble")
