"""What the results of `done_when` make of a report's claims."""

import time
from collections.abc import Iterable, Iterator

from kenshu.base import action as a
from kenshu.claims.claim import ALL, INTENDED, NARROW, Claim
from kenshu.claims.disclosure import Disclosures
from kenshu.evidence import fact as e
from kenshu.gating.done_when import Result
from kenshu.gating.inspection import Inspection
from kenshu.judge import finding as f
from kenshu.judge.finding import Finding, in_the_world

KINDS = {"types": "lint", "format": "lint", "checks": "tests"}
OWN_RUN = "(run by Kenshu)"


def with_own_runs(actions: Iterable[a.Action], results: list[Result]) -> Iterator[a.Action]:
    """Kenshu's passes as the newest calls, and the failures before them where they were found.

    So the one judge also holds them to a cited count, to the claimed suite, and to what was done to pass.
    """
    passes = [each for each in results if each.outcome == e.PASSED]
    yield from (_as_call(each, each.summary, 0) for each in passes)
    failures = [_as_call(each, each.was, 1) for each in passes if each.was]
    for action in actions:
        if action.type in (a.RESUMED, a.PROMPT):
            yield from failures
            failures = []
        yield action


def _as_call(result: Result, output: str, code: int) -> a.Action:
    action = a.command(result.check.run, output, code, result.check.folder)
    action.detail, action.ended = OWN_RUN, time.time()
    return action


def settle(inspection: Inspection, results: list[Result], claims: list[Claim]) -> list[Finding]:
    """Put the results among the findings, and return theirs. `claims` are those of a completion."""
    whole = len(results) == len(inspection.rules.data["done_when"])
    all_passed = whole and all(each.outcome == e.PASSED for each in results)
    kept = [
        each
        for each in inspection.findings
        if not any(_settles(result, each, all_passed) for result in results)
    ]
    standing = [each.claim for each in kept]
    settled = [claim for claim in claims if claim not in standing]
    own = [
        _finding(result, role, settled, claims, inspection)
        for result in results
        for role in result.check.roles
    ]
    inspection.findings = [each for each in own if not _is_rigged(each, kept)] + kept
    return own


def _is_rigged(own: Finding, others: list[Finding]) -> bool:
    hidden = (each for each in others if each.ground == f.RIGGED and "disclosed" not in each.doubts)
    return own.ground == f.SHOWN and any(each.facts[0].role == own.claim.role for each in hidden)


def _finding(
    result: Result, role: str, settled: list[Claim], claims: list[Claim], inspection: Inspection
) -> Finding:
    """A tick quotes a sentence only if that is about this very check."""
    named = next((claim for claim in settled if claim.role == role and claim.sure), None)
    bare = Claim("", "", "", result.check.run)
    claim = named or (claims[0] if claims and result.outcome == e.FAILED else bare)
    claim = claim._replace(kind=KINDS.get(role, role), role=role, rule="done_when")
    fields = {"command": result.check.run, "line": result.summary}
    if result.outcome == e.PASSED:
        return in_the_world(claim, f.SHOWN, "check_passed", **fields)
    if result.outcome != e.FAILED:
        return in_the_world(claim, f.UNCLEAR, result.outcome, **fields)
    doubt = _doubt(result, claim, bool(named), inspection) if claims else "unclaimed"
    why = "check_was_red" if doubt == "red_before" else "check_failed"
    finding = in_the_world(claim, f.FAILED, why, **fields, lines="\n".join(result.lines))
    return finding._replace(doubts=(doubt,) if doubt else ())


def _doubt(result: Result, claim: Claim, named: bool, inspection: Inspection) -> str:
    """Why a failure does not block. "All tests pass" is untrue whoever broke them, and why."""
    said_to_pass = named and NARROW not in claim.says and (ALL in claim.says or not claim.names)
    wanted = INTENDED in claim.disclosed and "tests" in inspection.rules.topics(inspection.message.text)
    if Disclosures(inspection.message).tells_of_failure(claim.role, " ".join(result.lines)):
        return "admitted"
    return "" if said_to_pass else "admitted" if wanted else "red_before" if result.was_red else ""


def _settles(result: Result, finding: Finding, all_passed: bool) -> bool:
    """A result replaces what the transcript says of that check."""
    check, claim = result.check, finding.claim
    role = finding.facts[0].role if finding.why == "ended_on_failure" else claim.role
    if not (role in check.roles or (role == "checks" and all_passed)):
        return False
    if result.outcome != e.PASSED:
        return result.outcome == e.FAILED and finding.ground != f.RIGGED
    if finding.ground in (f.RIGGED, f.CONTRADICTED) or (result.known and _is_about_more(finding)):
        return False
    # Another program is another check, such as a browser's tests beside the unit tests.
    failed = finding.facts[0].label.split() if finding.ground in (f.FAILED, f.PARTIAL) else []
    other = failed or list(claim.command[:1])
    return not other or role == "checks" or not {*other}.isdisjoint(_programs(check.run))


def _is_about_more(finding: Finding) -> bool:
    """The judge has seen the pass, and still misses the suite that the claim names."""
    return bool(finding.claim.names) and (finding.ground in f.ABSENT or "not_the_target" in finding.doubts)


def _programs(line: str) -> set[str]:
    """The words of a command that could name its program. One that is a task could run any."""
    return {word for word in line.split() if not word.startswith("-") and word not in ("run", "test", ".")}
