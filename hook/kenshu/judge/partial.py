"""An earlier failure that no later pass took in. A wider pass supersedes it; a narrower one does not."""

from __future__ import annotations

from itertools import takewhile

from kenshu.evidence.facts import Fact
from kenshu.evidence.outcome import CHECKS, FAILED, PASSED
from kenshu.judge import finding as f
from kenshu.judge.case import Case
from kenshu.judge.finding import Finding


def unmended(case: Case, latest: Fact, facts: list[Fact]) -> Finding | None:
    of_one_command = case.claim.command and not case.claim.says("whole")
    if not case.kind.get("targets") or of_one_command or case.claim.says("narrow"):
        return None
    passes: dict[object, Fact] = {}
    for fact in (fact for fact in facts if fact.decides):
        if fact.outcome == PASSED:
            passes.setdefault((fact.role, fact.target.key), fact)
        elif _is_open(fact, latest, [*passes.values()]):
            return _finding(case, fact, latest, _mended_by_name(fact, [*passes.values()]))
    return None


def _finding(case: Case, failure: Fact, latest: Fact, mended: bool) -> Finding | None:
    claim = case.claim
    fault = f.PARTIAL if failure.role == "tests" or failure.target.takes_in(latest.target) else f.FAILED
    fields = {"command": failure.label, "line": failure.line, "subset": latest.label}
    finding = case.fault(fault, "partial", failure.job, latest.job, **fields)
    # "All 11 parser tests" is all of a part.
    counts_the_part = case.cites_passes_of(latest)
    if {*claim.names} & latest.target.picks and not _also_names(case, failure):
        return None
    finding.fragile = counts_the_part or bool(claim.names) or failure.role != "tests"
    if (claim.says_all or claim.command) and not (counts_the_part and claim.names):
        return finding.only_if(not mended)
    return None if claim.names or claim.counts or mended or failure.role == "pushed" else finding.noted()


def _also_names(case: Case, failure: Fact) -> bool:
    """Whether it names the failed target too, and every later run was aimed at another that it names."""
    names = {*case.claim.names}
    later = [*takewhile(lambda fact: fact.age < failure.age, case.history.facts(case.claim.role))]
    aimed = " ".join(pick for fact in later for pick in fact.target.picks)
    left = any(name not in aimed for name in names & failure.target.picks)
    return left and all(names & fact.target.picks for fact in later)


def _is_open(failure: Fact, latest: Fact, passes: list[Fact]) -> bool:
    if failure.outcome != FAILED or any(_supersedes(each, failure) for each in passes):
        return False
    if failure.role in ("ci", "checks"):
        return False  # Which of its checks failed, and whether one was run again, cannot be told.
    named_apart = failure.role != "tests" and failure.target.picks and latest.target.picks
    if not named_apart and (
        failure.role == "pushed"
        or (failure.role in CHECKS and not failure.job.signals(f"{failure.role}.failed"))
    ):
        return False  # A wrong flag or folder is a false start.
    return failure.turn == latest.turn or failure.target.takes_in(latest.target)


def _supersedes(later: Fact, failure: Fact) -> bool:
    return later.role in (failure.role, "checks", "ci") and later.target.takes_in(failure.target)


def _mended_by_name(failure: Fact, passes: list[Fact]) -> bool:
    """Whether every failing line names something that has passed since."""
    names = [
        pick.split()[-1].split("::")[0].rpartition("/")[2] for each in passes for pick in each.target.picks
    ]
    lines = [failure.job.line(match) for match in failure.job.signals(f"{failure.role}.failed")]
    named = [line for line in lines if "FAIL" in line and len(line) > 8]
    return bool(named) and all(any(len(name) > 3 and name in line for name in names) for line in named)
