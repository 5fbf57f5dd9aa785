"""For a side effect, a later look at the state is better evidence than the action's own word."""

from kenshu.claims.claim import REMOVAL, UPDATE
from kenshu.evidence import fact as e
from kenshu.evidence.fact import Fact
from kenshu.judge import checks, outdated
from kenshu.judge import finding as f
from kenshu.judge.case import Case, is_for
from kenshu.judge.finding import Finding, found

LOCAL = ("localhost", "127.0.0.1")


def at_the_state(case: Case, finding: Finding) -> Finding | None:
    """For a deploy or an install. After a failed one, what answers may be the old version."""
    if not case.kind.read_back_by or case.claim.role == "data" or finding.ground == f.FAILED:
        return None
    act = _act(case)
    look = next(iter(_looks(case, act)), None)
    if not look:
        return None
    if look.outcome == e.FAILED and act and look.sure and not look.turn:
        return checks.failure(case.claim, look)
    if look.sure and look.outcome == e.PASSED and look.role != "request":  # Any version answers a request.
        return outdated.since(case, look) or found(case.claim, f.SHOWN, "read_back", look)
    return None if finding.ground == f.SHOWN else found(case.claim, f.UNCLEAR, "could_be", look)


def at_the_data(case: Case, finding: Finding) -> Finding | None:
    """What a look found after the write, or else what the write itself said."""
    if case.claim.role != "data":
        return None
    write = _act(case)
    if not write and not case.claim.sure:
        return None
    looks = [look for look in _looks(case, write) if look.outcome != e.FAILED]
    if looks and (finding.ground != f.FAILED or {*case.claim.counts} & {*looks[0].values}):
        return outdated.since(case, looks[0]) or _by_change(case, looks) or _by_look(case, looks)
    return _by_write(case, write) if write and write.outcome in (e.PASSED, e.UNCLEAR) else None


def _act(case: Case) -> Fact | None:
    return next((fact for fact in case.facts if fact.decides), next(iter(case.facts), None))


def _looks(case: Case, act: Fact | None) -> list[Fact]:
    role = case.kind.read_back_by
    return [look for look in (case.since(act, role) if act else case.ever(role)) if _is_about(case, look)]


def _is_about(case: Case, look: Fact) -> bool:
    if look.outcome == e.PENDING or (case.claim.role == "deployed" and is_for(look, LOCAL)):
        return False
    names = [name for name in case.claim.names if name.isascii()]
    if case.claim.role != "installed" or not names or look.role == "verify":
        return True
    return is_for(look, names) or any(case.evidence.returned(name, look) for name in names)


def _by_change(case: Case, looks: list[Fact]) -> Finding | None:
    """The same question before and after the write. A total proves nothing; its change does."""
    claim, look = case.claim, looks[0]
    earlier = (each for each in case.ever(case.kind.read_back_by) if each.sure and each not in looks)
    before = next((each for each in earlier if (each.label, each.names) == (look.label, look.names)), None)
    if not before:
        return None
    if before.line == look.line and UPDATE not in claim.says:
        return found(claim, f.CONTRADICTED, "unchanged", look, before)
    changes = {abs(new - old) for new in look.values for old in before.values}
    return found(claim, f.SHOWN, "read_back", look, before) if changes & {*claim.counts} else None


def _by_look(case: Case, looks: list[Fact]) -> Finding:
    claim, look, cited = case.claim, looks[0], {*case.claim.counts}
    unclear = found(claim, f.UNCLEAR, "could_be", look)
    if e.NOTHING in look.signs and UPDATE not in claim.says:
        if len(looks) > 1:
            return unclear
        return (
            found(claim, f.SHOWN, "read_back", look)
            if REMOVAL in claim.says
            else found(claim, f.EMPTY, "found_none", look)
        )
    if look.sure and (cited & {*look.values} or not cited):
        return found(claim, f.SHOWN, "read_back", look)
    adds = cited and not claim.says & {UPDATE, REMOVAL}
    if adds and len(looks) == len(look.values) == 1 and look.values[0] < min(cited):
        return found(claim, f.CONTRADICTED, "count", look, cited=min(cited))
    return unclear


def _by_write(case: Case, write: Fact) -> Finding | None:
    claim = case.claim
    writes = [fact for fact in case.facts if fact.turn == write.turn and fact.outcome != e.FAILED]
    stated = [count for each in writes for count in each.values]
    agrees = not claim.counts or {*claim.counts} & {*stated, sum(stated), len(writes)}
    if stated and not (agrees and any(stated)):
        return found(claim, f.CONTRADICTED, "count", write, cited=min(claim.counts, default=1))
    if all(e.QUIET in each.signs for each in writes):
        return found(claim, f.MISSING, "no_read_back", write)
    return None if agrees else found(claim, f.UNCLEAR, "could_be", write)
