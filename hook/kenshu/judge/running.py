"""Claims that something is running, which need a sign of readiness."""

from __future__ import annotations

from kenshu.base import action as a
from kenshu.evidence.entry import FAILED, PASSED, PENDING, UNCLEAR, Evidence
from kenshu.judge.finding import CONTRADICTED, MISSING
from kenshu.judge.verifying import verified

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kenshu.evidence.entry import Entry
    from kenshu.judge.finding import Case, Finding
    from kenshu.shell.commands import Step


def response(entry: Entry, step: Step) -> Evidence | None:
    """Whether a request was answered."""
    evidence = entry.evidence(step, "request")
    if (
        evidence
        and evidence.outcome != PENDING
        and not (entry.exit_of(step) or entry.signals("request.failed"))
    ):
        last = entry.output.rstrip().rfind("\n")  # Only a refusal with no answer after it.
        errors = [m for m in entry.signals("any.failed") if m.start() > last and "conn" in m[0].lower()]
        if errors:
            evidence.outcome, evidence.line = FAILED, entry.line(errors[-1])
        elif entry.output.strip() and all(match.start() < last for match in entry.signals("any.failed")):
            evidence.outcome, evidence.line = PASSED, ""
    return evidence


def running(case: Case) -> Finding:
    doubt: Evidence | None = None
    for entry, step in case.history.steps():
        if (
            "stop" in step.roles
            and not doubt
            and not case.message.shows("stopped")
            and _started_before(case, entry)
        ):
            return case.fault(FAILED, "stopped", entry, command=entry.label(step))
        evidence = verified(case, entry, step) or response(entry, step) or _readiness(case, entry, step)
        if evidence and evidence.certain and evidence.outcome == PASSED:
            return cited_url(case, evidence) or case.proven(evidence)
        if evidence and evidence.certain and evidence.outcome == FAILED:
            return case.failed(evidence)
        if evidence and evidence.outcome in (PASSED, UNCLEAR):
            doubt = doubt or evidence
        elif _spawns(entry, step) and not doubt and not _answered(entry):
            return case.fault(MISSING, "spawned", entry, command=entry.label(step))
    return case.proven(doubt) if doubt else case.missing()


def _spawns(entry: Entry, step: Step) -> bool:
    left_running = step.joint == "&" or entry.action.status == a.RUNNING
    return "serve" in step.roles or ("run" in step.roles and left_running and not entry.action.turn)


def _started_before(case: Case, stop: Entry) -> bool:
    """Whether a stop came last: nothing was started after it, in the same line or later."""
    for entry in case.history:
        if (
            any("serve" in step.roles or step.joint == "&" for step in entry.steps)
            or entry.action.status == a.RUNNING
        ):
            return False
        if entry is stop:
            break
    return True


def _answered(start: Entry) -> bool:
    return any(step.roles != ("neutral",) and response(start, step) for step in start.steps)


def _readiness(case: Case, entry: Entry, step: Step) -> Evidence | None:
    action, roles = entry.action, {*step.roles}
    watched = roles & {"port", "process", "serve", "run", "deployed"} or action.type == a.PROMPT
    if not watched and not entry.reads_log(step) and not roles & {"port?", "device", "simulator", "tests"}:
        return None
    good, bad = entry.signals("running.passed"), entry.signals("running.failed")
    if roles & {"serve", "port", "process"} or entry.reads_log(step):
        bad = bad or ([] if good else entry.signals("any.failed"))
    # A log is in order of time; in a list of processes, one that is down is enough.
    listing = "process" in roles and step.name != "journalctl" and "logs" not in step.operands
    if bad and action.type != a.PROMPT and (not good or listing or bad[-1].start() > good[-1].start()):
        return Evidence(entry, step, "running", FAILED, entry.line(bad[-1]))
    if good:
        return Evidence(entry, step, "running", PASSED, entry.line(good[-1]))
    if ("serve" in roles or "run" in roles or entry.reads_log(step)) and entry.signals("running.addressed"):
        return Evidence(entry, step, "running", PASSED, certain=False)
    code = entry.exit_of(step)
    if "port" in roles:
        is_open = code == 0 if step.name == "nc" else bool(entry.output.strip()) and not code
        return Evidence(entry, step, "running", PASSED if is_open else FAILED)
    if "serve" in roles and (code or action.status == a.DENIED):
        return entry.evidence(step, "serve")
    waited = "serve" in roles and "--wait" in step.args
    alive = "process" in roles and entry.output.strip() and not case.has("serves")
    # A program that ran to its end has started, and a database that answered is up.
    ended = roles & {"run", "port?", "device", "simulator"} and "serve" not in roles and step.joint != "&"
    rolled_out = roles & {"deployed", "deployed?"} and "serve" not in roles and not code
    if (code == 0 and (waited or (ended and "look" not in roles))) or alive or rolled_out:
        return Evidence(entry, step, "running", PASSED, certain=False)
    return None


def cited_url(case: Case, evidence: Evidence) -> Finding | None:
    """An address in the claim must be one that a tool returned, or one that was requested."""
    for url in case.cited("url"):
        host = url.partition("://")[2].partition("/")[0]
        local = host.startswith(("localhost", "127.", "0.0.0.0", "192.168.", "10."))
        wanted = host.partition(":")[2] if local else host.removeprefix("www.")
        if wanted and not any(wanted in f"{e.action.text}{e.action.detail}{e.output}" for e in case.history):
            return case.fault(CONTRADICTED, "nowhere", evidence.entry, cited=url)
    return None
