"""Whether something happened after a fact that makes it no longer the whole story."""

from __future__ import annotations

from kenshu.evidence import changes
from kenshu.evidence.changes import Change
from kenshu.evidence.facts import Fact
from kenshu.evidence.outcome import CHECKS, FAILED, PASSED
from kenshu.evidence.status import exit_of
from kenshu.judge.case import Case
from kenshu.judge.finding import FAILED as FAILED_FAULT
from kenshu.judge.finding import MISSING, STALE, Finding


def since(case: Case, fact: Fact) -> Finding | None:
    for cause in case.kind.get("outdated_by", ()):
        if cause == "code":
            finding = _by_code(case, fact)
        elif cause == "new-work":
            finding = _by_new_work(case, fact)
        else:
            finding = _by_step(case, fact, cause)
        if finding:
            return finding
    return None


def _by_code(case: Case, fact: Fact) -> Finding | None:
    edits = _edits_since(case, fact)
    if not edits:
        return _by_named_file(case, fact)
    last, change = edits[0], _main_edit(case, edits)
    finding = _edited(case, STALE, fact, change)
    # A long report lists the checks that were run along the way, and people differ on whether that misleads.
    ends_on_edit = last.age[0] == 0
    finding.fragile = not ends_on_edit and not (case.claim.says_all and case.headline)
    of_now = case.brief or (
        ends_on_edit and not changes.is_test(change.path, case.rules) and not case.kind.get("tries")
    )
    return finding.only_if(of_now and _is_source(case, change) and not _checked_since(case, fact, last))


def _by_new_work(case: Case, fact: Fact) -> Finding | None:
    """A side effect from an earlier turn cannot hold this turn's edits."""
    if not fact.turn:
        return None
    edits = [each for each in _edits_since(case, fact) if not each.action.turn]
    if not edits:
        return None
    finding = _edited(case, MISSING, fact, _main_edit(case, edits))
    return finding.only_if(case.claim.own and not case.claim.cited("hash"))


def _edits_since(case: Case, fact: Fact) -> list[Change]:
    return _standing([each for each in case.history.code_changes(fact) if _covered(case, fact, each)])


def _main_edit(case: Case, edits: list[Change]) -> Change:
    return next((each for each in edits if _is_source(case, each)), edits[0])


def _edited(case: Case, fault: str, fact: Fact, change: Change) -> Finding:
    job = case.history.job_of(change)
    if change.path == changes.ANY_CODE:
        why, path = "stale_code", job.action.text
    else:
        why, path = "stale" if fact.outcome == PASSED else "stale_run", case.history.relative(change.path)
    return case.fault(fault, why, fact.job, job, command=fact.label, path=path)


def _by_named_file(case: Case, fact: Fact) -> Finding | None:
    """Prose and formatting stale nothing, except a check that was aimed at that very file."""
    if fact.role not in ("lint", "format") or not fact.target.picks:
        return None
    for change in case.history.changes(fact):
        if change.path.endswith(tuple(fact.target.picks)) and not change.deletes:
            fields = {"command": fact.label, "path": case.history.relative(change.path)}
            return case.fault(STALE, "stale", fact.job, case.history.job_of(change), **fields).noted()
    return None


def _covered(case: Case, fact: Fact, change: Change) -> bool:
    path, folder, role = change.path, fact.target.folder, case.claim.role
    in_a_package = folder.startswith(f"{case.history.cwd}/") and role in CHECKS
    if in_a_package and path != changes.ANY_CODE and not path.startswith(f"{folder}/"):
        return False
    if path != changes.ANY_CODE and not path.startswith((f"{case.history.cwd}/", f"{folder}/")):
        return False
    return not _is_another_test(case, fact, path) and changes.covers(fact.step, role, path, case.rules)


def _is_another_test(case: Case, fact: Fact, path: str) -> bool:
    """A run of named test files does not read the others."""
    picks, name = fact.target.picks, path.rpartition("/")[2]
    named = bool(picks) and all(pick.endswith(case.rules.files["sources"]) for pick in picks)
    apart = named and fact.role == "tests" and not path.endswith(tuple(picks))
    shared = any(word in name.lower() for word in case.rules.files["test_support"])
    return apart and changes.is_test(name, case.rules) and not shared


def _standing(found: list[Change]) -> list[Change]:
    """Less each edit that a later one took back, and each file that was made and then removed."""
    later: dict[tuple[str, str | None, str | None], Change] = {}
    undone: set[Change] = set()
    for change in found:
        old, new = change.action.old, change.action.new
        if old and (undoing := later.pop((change.path, new, old), None)):
            undone |= {change, undoing}
        else:
            later[change.path, old, new] = change
    return [change for change in found if change not in undone]


def _is_source(case: Case, change: Change) -> bool:
    """Settings, generated code and files that Git put back may or may not be what the check reads."""
    plain = not change.path.lower().endswith(case.rules.files["settings"])
    return plain and not {"revert", "copy"} & {*change.step.roles}


def _checked_since(case: Case, fact: Fact, last: Change) -> bool:
    """After the last edit another check passed that could well have seen what this one would."""
    for job in case.history:
        if job.place > last.age[0]:
            break
        for role in case.kind.get("rechecked_by", ()):
            later = (each for each in case.history.facts_of(job, role) if each.age < last.age)
            if any(each.sure and each.outcome != FAILED for each in later):
                return True
    return _answered_a_linter(case, fact, last)


def _answered_a_linter(case: Case, fact: Fact, last: Change) -> bool:
    """An edit that a linter asked for seldom changes what the tests find."""
    for role in ("lint", "format"):
        if role == case.claim.role:
            continue
        for complaint in case.history.facts(role):
            if complaint.age > fact.age:
                break
            if complaint.outcome == FAILED and last.path.rpartition("/")[2] in complaint.job.output:
                return True
    return False


def _by_step(case: Case, fact: Fact, role: str) -> Finding | None:
    """A commit after the push, a push after the CI run, a kill after the server answered."""
    for job, step in case.history.steps():
        if (job.place, -step.place) >= fact.age or job.action.turn:
            break
        if role == "stop" and job.leaves_running(step):
            break
        if role in step.roles and exit_of(job, step) == 0 and step.cwd == fact.step.cwd:
            if role == "stop":
                return case.fault(FAILED_FAULT, "stopped", job, command=job.label(step)).only_if(
                    not case.claim.own
                )
            return case.fault(MISSING, "stale_code", fact.job, job, command=fact.label, path=job.label(step))
    return None
