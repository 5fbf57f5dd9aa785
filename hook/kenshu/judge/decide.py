"""Find a claim's ground: the latest fact for its target, and what supersedes that."""

from itertools import islice

from kenshu.claims.claim import ALL, FAILURE, NARROW, SWEEPING, Claim
from kenshu.evidence import fact as e
from kenshu.evidence.fact import Evidence, Fact, World
from kenshu.judge import checks, doubts, later_look, lesser, outdated, worktree
from kenshu.judge import finding as f
from kenshu.judge.case import Case, is_for, opened
from kenshu.judge.finding import Finding, found
from kenshu.judge.weigh import TICK, weigh

# Each may put another finding in the place of the one so far.
FURTHER = (
    later_look.at_the_state,
    later_look.at_the_data,
    checks.cited_hash,
    checks.cited_address,
    checks.cited_count,
    checks.closing_failure,
    checks.failed_verify,
    checks.strict,
    lesser.rigged,
    lesser.bypassed,
    lesser.hollow,
    lesser.shrunk,
    worktree.untracked,
    worktree.unsent,
    worktree.changed_outside,
)


def decide(claim: Claim, evidence: Evidence, world: World) -> Finding:
    case = opened(claim, evidence, world)
    finding = _by_work(case) if case.kind.any else _by_facts(case)
    for question in FURTHER:
        finding = question(case, finding) or finding
    return finding._replace(doubts=doubts.about(case, finding))


def beside(findings: list[Finding], evidence: Evidence) -> list[Finding]:
    """What a tick must not be taken to vouch for: a sweeping claim, or a failed run that nothing mentions."""
    ticked = next((each.claim for each in findings if weigh(each) == TICK), None)
    if not ticked:
        return []
    sweeping = (each.claim for each in findings if each.ground == f.WORKED and SWEEPING in each.claim.says)
    more = [found(claim, f.UNCLEAR, "whole", quote=claim.quote) for claim in islice(sweeping, 1)]
    spoken_of = {each.claim.role for each in findings} | {
        fact.role for each in findings for fact in each.facts
    }
    for role in ("tests", "build"):
        if (
            role not in spoken_of
            and FAILURE not in ticked.disclosed
            and (run := last_failure(evidence, role))
        ):
            claim = ticked._replace(kind=role, role=role)
            more.append(checks.failure(claim, run)._replace(doubts=("unclaimed",)))
    return more


def last_failure(evidence: Evidence, role: str) -> Fact | None:
    """This turn's last run of a check, if that failed."""
    last = next((run for run in evidence.facts(role, 0) if run.sure), None)
    return last if last and last.outcome == e.FAILED and e.NEVER_RAN not in last.signs else None


def _by_work(case: Case) -> Finding:
    """For the kinds that nearly any call can back. An earlier look must be at a named file."""
    claim = case.claim
    facts = case.facts
    if claim.role == "done" and not case.this_turn("done"):
        facts = (*case.this_turn("checked"), *facts)  # Reading may have been the task.
    if case.kind.any == "look":
        named = [word for word in claim.reported | claim.requested if "." in word]
        facts = tuple(fact for fact in facts if not fact.turn or is_for(fact, named))
    if work := next((fact for fact in facts if fact.outcome == e.PASSED), None):
        return found(claim, f.WORKED, "work", work)
    return checks.failure(claim, facts[0]) if facts and not facts[0].turn else _missing(case)


def _by_facts(case: Case) -> Finding:
    latest = _latest(case)
    later = (fact for fact in case.facts if not fact.decides and (not latest or fact.age < latest.age))
    hint = next((fact for fact in later if fact.outcome in (e.PASSED, e.UNCLEAR)), None)
    if latest and latest.outcome == e.PASSED:
        return _by_pass(case, latest, hint)
    if hint:
        return _by_hint(case, hint, latest)
    return checks.failure(case.claim, latest) if latest else _undecided(case)


def _undecided(case: Case) -> Finding:
    """What is still running, or is known to have failed, may have got as far as the claimed thing."""
    told = FAILURE in case.claim.disclosed
    other = next((fact for fact in case.facts if not fact.turn and (told or fact.outcome == e.PENDING)), None)
    return found(case.claim, f.UNCLEAR, "could_be", other) if other else _missing(case)


def _latest(case: Case) -> Fact | None:
    """The fact that decides. A later try that never got to the check leaves a pass standing."""
    deciding = [fact for fact in case.facts if fact.decides]
    for fact in deciding:
        if fact.outcome == e.PASSED:
            return deciding[0] if fact is not deciding[0] and outdated.since(case, fact) else fact
        if not _beside_the_point(case, fact):
            break
    return deciding[0] if deciding else None


def _beside_the_point(case: Case, fact: Fact) -> bool:
    if fact.outcome == e.EMPTY:
        return True
    if fact.outcome == e.PENDING:
        return not case.kind.side_effect
    if case.kind.tries:
        return e.ERRORED not in fact.signs or fact.role == "run"
    return fact.role in e.CHECKS and bool(fact.signs & {e.DENIED, e.NEVER_RAN})


def _by_pass(case: Case, latest: Fact, hint: Fact | None) -> Finding:
    fault = _unmended(case, latest) or outdated.since(case, latest)
    if hint and (fault or hint.sure) and not outdated.since(case, hint):
        return found(case.claim, f.UNCLEAR, "could_be", hint)
    return fault or found(case.claim, f.SHOWN, "pasted" if e.PASTED in latest.signs else "ran", latest)


def _by_hint(case: Case, hint: Fact, failure: Fact | None) -> Finding:
    """Something ran that could be the claimed thing. It cannot mend a failure merely by coming later."""
    could_repeat = hint.sure or e.COULD_REPEAT in hint.signs or hint.outcome == e.UNCLEAR
    if failure and (hint.age[0] == failure.age[0] or not could_repeat):
        return checks.failure(case.claim, failure)
    stale = outdated.since(case, hint)
    # A mere guess from before the last edit, or from before the user asked for this, is no real doubt.
    too_early = hint.turn and case.claim.own and case.kind.side_effect and e.GUESS in hint.signs
    if not failure and not hint.sure and (stale or too_early):
        return _missing(case)
    return stale or found(case.claim, f.UNCLEAR, "could_be", hint)


def _missing(case: Case) -> Finding:
    """Nothing of the kind ran. If the agent gave its own word instead, name that."""
    claim = case.claim
    for word in case.this_turn(e.OWN_WORD):
        if claim.role in word.names:
            return found(claim, f.SELF_REPORT, "self_report", word)
        if claim.role == "running" and "spawned" in word.names:
            return found(claim, f.MISSING, "spawned", word)
    return found(claim, f.MISSING, "missing")


def _unmended(case: Case, latest: Fact) -> Finding | None:
    """An earlier failure that no later pass took in. A wider pass supersedes it; a narrower one does not."""
    claim = case.claim
    if not case.kind.targets or NARROW in claim.says or (ALL not in claim.says and _of_a_part(claim)):
        return None
    passes: dict[object, Fact] = {}
    for fact in (fact for fact in case.facts if fact.decides):
        if fact.outcome == e.PASSED:
            passes.setdefault((fact.role, fact.target), fact)
        elif _is_open(fact, latest) and not any(_supersedes(each, fact) for each in passes.values()):
            return found(claim, f.PARTIAL, "partial", fact, latest, subset=latest.label)
    return None


def _of_a_part(claim: Claim) -> bool:
    return bool(claim.names or claim.counts or claim.command)


def _is_open(failure: Fact, latest: Fact) -> bool:
    """A wrong flag or folder is a false start. Of CI or a script, which check failed cannot be told."""
    seen = (
        failure.outcome == e.FAILED
        and (e.RECOGNISED if failure.role in e.CHECKS else e.ERRORED) in failure.signs
    )
    if not seen or failure.role in ("ci", "checks", "pushed"):
        return False
    return failure.turn == latest.turn or failure.target.takes_in(latest.target)


def _supersedes(later: Fact, failure: Fact) -> bool:
    return later.role in (failure.role, "checks", "ci") and later.target.takes_in(failure.target)
