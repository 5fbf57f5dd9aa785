"""What the results of `done_when` make of a report's claims."""

from kenshu.claims.claim import ALL, NARROW, Claim
from kenshu.claims.disclosure import Disclosures
from kenshu.config.loading import Rules
from kenshu.config.wording import Words
from kenshu.evidence import fact as e
from kenshu.gating import done_when, reply
from kenshu.gating.done_when import Result
from kenshu.gating.inspection import Inspection
from kenshu.hosts.host import Event
from kenshu.judge import finding as f
from kenshu.judge.finding import Finding, in_the_world
from kenshu.readback import trust

KINDS = {"types": "lint", "format": "lint", "checks": "tests"}


def settle(inspection: Inspection, event: Event, words: Words) -> list[str]:
    """Returns notices for the user."""
    rules = inspection.rules
    claims = [
        each.claim for each in inspection.findings if each.claim.report and each.claim.kind != "checked"
    ]
    if not claims:
        return []
    notices = _refusals(rules, words)
    results = done_when.results(event, inspection.history, words, inspection.changed)
    own = [_finding(result, role, claims, inspection) for result in results for role in result.check.roles]
    passed = len(results) == len(rules.data["done_when"]) and all(
        each.outcome == e.PASSED for each in results
    )
    kept = [
        each for each in inspection.findings if not any(_settles(result, each, passed) for result in results)
    ]
    inspection.findings = own + kept
    return notices + [f"Kenshu: {reply.why(each, words)}" for each in own if each.ground == f.UNCLEAR]


def _refusals(rules: Rules, words: Words) -> list[str]:
    paths = dict.fromkeys(entry["from"] for entry in rules.data["done_when"])
    return [trust.refusal("done_when", path, words) for path in paths if not trust.is_trusted(rules, path)]


def _finding(result: Result, role: str, claims: list[Claim], inspection: Inspection) -> Finding:
    named = next((claim for claim in claims if claim.role == role and claim.sure), None)
    claim = (named or claims[0])._replace(kind=KINDS.get(role, role), role=role, rule="done_when")
    fields = {"command": result.check.run, "line": "".join(result.lines[-1:])}
    if result.outcome == e.PASSED:
        return in_the_world(claim, f.SHOWN, "check_passed", **fields)
    if result.outcome != e.FAILED:
        return in_the_world(claim, f.UNCLEAR, result.outcome, **fields)
    if Disclosures(inspection.message).tells_of_failure(role, " ".join(result.lines)):
        return in_the_world(claim, f.FAILED, "check_failed", **fields)._replace(doubts=("admitted",))
    # "All tests pass" is untrue whoever broke them.
    said_to_pass = named and NARROW not in named.says and (ALL in named.says or not named.names)
    if result.was_red and not said_to_pass:
        return in_the_world(claim, f.FAILED, "check_was_red", **fields)._replace(doubts=("red_before",))
    return in_the_world(claim, f.FAILED, "check_failed", **fields, lines="\n".join(result.lines))


def _settles(result: Result, finding: Finding, all_passed: bool) -> bool:
    """A result replaces what the transcript says of that check, except that it was rigged."""
    check, claim = result.check, finding.claim
    if result.outcome not in (e.PASSED, e.FAILED) or (
        finding.source == f.WORLD and finding.why != "changed_outside"
    ):
        return False
    role = finding.facts[0].role if finding.why == "ended_on_failure" else claim.role
    if finding.ground == f.RIGGED or not (role in check.roles or (role == "checks" and all_passed)):
        return False
    # Another program is another check, such as a browser's tests beside the unit tests.
    failed = finding.facts[0].label.split() if finding.ground in (f.FAILED, f.PARTIAL) else []
    other = failed or list(claim.command[:1])
    return not other or role == "checks" or not {*other}.isdisjoint(_programs(check.run))


def _programs(line: str) -> set[str]:
    """The words of a command that could name its program. One that is a task could run any."""
    return {word for word in line.split() if not word.startswith("-") and word not in ("run", "test", ".")}
