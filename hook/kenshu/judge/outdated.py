"""Whether something happened after a fact that makes it no longer the whole story."""

from kenshu.evidence import fact as e
from kenshu.evidence.fact import Fact
from kenshu.judge import finding as f
from kenshu.judge.case import Case
from kenshu.judge.finding import Finding, found

READ_TESTS = ("tests", "checks", "lint", "types", "format")


def since(case: Case, fact: Fact) -> Finding | None:
    for cause in case.kind.outdated_by:
        if cause == "code":
            finding = _by_code(case, fact)
        elif cause == "new-work":
            finding = _by_new_work(case, fact)
        else:
            finding = _by_step(case, fact, cause)
        if finding:
            return finding
    return _undone(case, fact)


def edits_since(case: Case, fact: Fact) -> list[Fact]:
    """The edits of code that a run depends on, newest first."""
    return [edit for edit in case.since(fact, e.EDITED) if e.CODE in edit.signs and covers(case, fact, edit)]


def is_current(case: Case, fact: Fact) -> bool:
    return "code" not in case.kind.outdated_by or not edits_since(case, fact)


def covers(case: Case, run: Fact, edit: Fact) -> bool:
    role, path = case.claim.role, edit.target.folder
    if e.ANY_FILE in edit.signs:
        return True
    in_a_package = run.target.folder.startswith("./") and role in e.CHECKS
    if not run.target.holds(path) and (in_a_package or not path.startswith("./")):
        return False
    if e.TEST in edit.signs and role not in READ_TESTS:
        return False
    if role not in (*e.CHECKS, "checks"):
        return True
    ours, theirs = run.target.ecosystem, edit.target.ecosystem
    if ours and theirs and theirs not in (ours, "native"):
        return False
    if role in ("lint", "types", "format"):
        return bool(theirs)
    return role == "build" or e.STYLE not in edit.signs


def _by_code(case: Case, run: Fact) -> Finding | None:
    edits = edits_since(case, run)
    return _edited(case, f.STALE, run, edits) if edits else None


def _by_new_work(case: Case, act: Fact) -> Finding | None:
    """A side effect from an earlier turn cannot hold this turn's edits."""
    edits = [edit for edit in edits_since(case, act) if act.turn and not edit.turn]
    return _edited(case, f.MISSING, act, edits) if edits else None


def _edited(case: Case, ground: str, fact: Fact, edits: list[Fact]) -> Finding:
    edit = next((each for each in edits if e.ASIDE not in each.signs), edits[0])
    why = "stale_code" if e.ANY_FILE in edit.signs else "stale" if fact.outcome == e.PASSED else "stale_run"
    return found(case.claim, ground, why, fact, edit, path=edit.label)


def _by_step(case: Case, fact: Fact, role: str) -> Finding | None:
    """A commit after the push, or a push after the CI run."""
    for later in case.since(fact, role):
        same_place = later.target.folder == fact.target.folder
        if same_place and not later.turn and e.DIRECT in later.signs and later.outcome == e.PASSED:
            return found(case.claim, f.MISSING, "stale_code", fact, later, path=later.label)
    return None


def _undone(case: Case, fact: Fact) -> Finding | None:
    undoings = [each for each in case.since(fact, e.UNDOING) if {*each.names} & {*case.kind.undone_by}]
    if undoings:
        return found(case.claim, f.UNDONE, "undone", fact, undoings[0], path=undoings[0].label)
    if "code" not in case.kind.outdated_by:
        return None
    gone = [
        edit for edit in case.since(fact, e.EDITED) if e.DELETED in edit.signs and covers(case, fact, edit)
    ]
    return found(case.claim, f.UNDONE, "removed", fact, gone[0], path=gone[0].label) if gone else None
