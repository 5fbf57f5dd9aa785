"""Doubts about a success: a tick needs one that was recognised, for the claimed target."""

from kenshu.claims import claim as c
from kenshu.evidence import fact as e
from kenshu.evidence.fact import Fact
from kenshu.judge.case import Case, is_for, places_of, runs
from kenshu.judge.finding import Finding


def unrecognised(case: Case, finding: Finding) -> bool:
    """It went well by its exit status or by its own word, and showed no success that Kenshu knows."""
    if finding.why in ("commit", "level"):
        return False
    run = finding.facts[0]
    return e.RECOGNISED not in run.signs or (e.WARNED in run.signs and c.NO_WARNINGS in case.claim.says)


def not_the_target(case: Case, finding: Finding) -> bool:
    """What passed is less than the claim speaks of, or something else."""
    if finding.why not in ("ran", "read_back"):
        return False
    run, passes = (
        finding.facts[0],
        [each for each in (*case.facts, *finding.facts) if each.outcome == e.PASSED],
    )
    passes = [*dict.fromkeys(passes)]
    if case.kind.tries and run.role != "tests":
        return _tried_something_else(case, run, passes)
    return _another_tool(case, run, passes) or _a_few_for_all(case, passes) or _leaves_out(case, passes)


def _tried_something_else(case: Case, run: Fact, passes: list[Fact]) -> bool:
    """Running one script proves no other, and one address no other."""
    claim = case.claim
    if max(claim.items, default=0) > len(passes) and not any(e.BULK in each.signs for each in passes):
        return True
    if claim.objects:
        tried = " ".join(text for each in passes for text in (each.label, *each.names)).lower()
        return not any(name in tried for name in claim.objects)
    files = [word for word in case.edited_names() | claim.requested | claim.reported if "." in word]
    return run.role == "run" and not is_for(run, files)


def _another_tool(case: Case, run: Fact, passes: list[Fact]) -> bool:
    tool = case.claim.command[:1]
    if e.DIRECT not in run.signs or run.role != case.claim.role:
        return False
    return not any(runs(each, tool) or e.SCRIPT in each.signs for each in passes)


def _a_few_for_all(case: Case, passes: list[Fact]) -> bool:
    claim = case.claim
    whole = c.ALL in claim.says and not (
        claim.names or claim.counts or claim.command or c.NARROW in claim.says
    )
    return whole and all(e.SELECTED in each.signs for each in passes)


def _leaves_out(case: Case, passes: list[Fact]) -> bool:
    """The claim names a place, or one more package or service, beside those that the runs were for."""
    names = {*filter(str.isascii, case.claim.names)}
    if wanted := case.kind.places.keys() & names:
        return not wanted <= {place for each in passes for place in places_of(case, each)}
    left = {name for name in names if not _is_named(name, passes)}
    if case.claim.kind == "pushed":
        return any(
            "/" in name and not case.evidence.returned(name.removeprefix("origin/"), passes[0])
            for name in left
        )
    return _is_confined(passes) and _matters(case, left, names, passes)


def _is_confined(passes: list[Fact]) -> bool:
    return all(each.target.picks or each.target.folder != "." for each in passes)


def _matters(case: Case, left: set[str], names: set[str], passes: list[Fact]) -> bool:
    """A word that no run had may be no name at all."""
    if case.claim.role != "deployed":
        return bool(left & _folders(case))
    one_for_all = c.ALL in case.claim.says and len(passes) == 1
    return bool(left) and (left != names or one_for_all)


def _is_named(name: str, passes: list[Fact]) -> bool:
    return any(is_for(each, [name]) or name in each.line.lower() for each in passes)


def _folders(case: Case) -> set[str]:
    return {part for edit in case.this_turn(e.EDITED) for part in edit.label.lower().split("/")[:-1]}


def done_before(case: Case, finding: Finding) -> bool:
    """The report tells of an act, and the evidence is of one from before this request."""
    claim = case.claim
    return case.kind.side_effect and claim.own and finding.why == "ran" and finding.facts[0].turn > 0
