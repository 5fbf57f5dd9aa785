"""What a step shows about one kind of completion. Which steps can show which is data, in default.yaml."""

from itertools import takewhile
from typing import NamedTuple

from kenshu.base import action as a
from kenshu.evidence.fact import CHECKS, FAILED, PASSED, PENDING, UNCLEAR
from kenshu.evidence.filters import SEARCHES
from kenshu.evidence.job import Job
from kenshu.evidence.outcome import any_failed, cut_off, outcome, printed
from kenshu.evidence.status import exit_of
from kenshu.shell import commands
from kenshu.shell.step import Step

SILENT_HINTS = {"any?", "committed", "pushed", "data"}
PASTED_CHARS = 3000  # A longer prompt is a plan or a skill, which names checks without showing any.
CUT_SHORT = 124  # From here up, a status means a timeout, a missing program or a signal.
ANSWERS_BY_STATUS = 1  # A search that finds nothing, or a diff that finds something, has done its job.


class Reading(NamedTuple):
    role: str
    outcome: str
    line: str = ""
    sure: bool = True  # False where the step only could have been of that role.


def read(job: Job, step: Step, role: str) -> Reading | None:
    """`role` is what a claim is about."""
    kind = job.kind(role)
    if kind.any:
        return _of_any_work(job, step, kind.any)
    for own in kind.proved_by:
        if own in step.roles:
            return _own(job, step, own)
    for other in kind.implied_by:
        if other not in step.roles:
            continue
        said, line = outcome(job, step, step.roles[0])
        if said == PASSED:
            return Reading(other, said, line)
    if job.lent and "log" in step.roles and not job.logged and role != "running":
        return None  # The command that wrote the log speaks for it, and has the right age.
    shown = _shown(job, step, role) if _speaks(job, step, role) else None
    if shown or set(step.roles).isdisjoint(kind.hinted_by):
        return shown
    return _hint(job, step, role)


def _own(job: Job, step: Step, own: str) -> Reading | None:
    if own == "verify" and _constant_probe(job, step):
        return None
    if own == "request":
        return _response(job, step)
    if own == "port":
        code = exit_of(job, step)
        is_open = code == 0 if step.name == "nc" else bool(job.output.strip()) and not code
        return Reading(own, PASSED if is_open else FAILED, sure=is_open or len(job.steps) < 3)
    return None if _never_reached(job, step, own) else Reading(own, *outcome(job, step, own))


def _never_reached(job: Job, step: Step, role: str) -> bool:
    """An `&&` chain ended at another check, whose failure is all that the output shows."""
    if job.action.status != a.FAILED or role not in CHECKS or printed(job, role)[0] != UNCLEAR:
        return False
    before = takewhile(lambda each: each.joint == "&&", reversed(job.steps[: step.place]))
    others = {other for each in before for other in each.roles if other in CHECKS} - {*step.roles}
    return any(job.signals(f"{other}.failed") for other in others)


def _response(job: Job, step: Step) -> Reading:
    """Any answer shows that something is there, unless it is a server's error."""
    said, line = outcome(job, step, "request")
    if said != PENDING and not exit_of(job, step) and not job.signals("request.failed"):
        last = job.output.rstrip().rfind("\n")
        errors = [match for match in job.signals("any.failed") if match.start() > last]
        if any("conn" in match[0].lower() for match in errors):
            said, line = FAILED, job.line(errors[-1])
        elif job.output.strip() and not errors:
            said, line = PASSED, ""
    elif (
        said == FAILED
        and job.output.strip()
        and not job.signals("request.failed")
        and not job.signals("any.unreached")
    ):
        said = UNCLEAR  # The server answered, with a refusal that may be the point.
    return Reading("request", said, line)


def _constant_probe(job: Job, step: Step) -> bool:
    """A `kenshu verify` whose probe only prints a constant is the agent's own word."""
    probe = step.value("--probe")
    steps = commands.steps(probe, job.rules)
    joints = [";", *(each.joint for each in steps)]
    pairs = zip(joints, steps, strict=False)
    inert = ("neutral" in each.roles or (joint == "|" and each.passive) for joint, each in pairs)
    return bool(probe) and "$" not in probe and all(inert)


def _speaks(job: Job, step: Step, role: str) -> bool:
    """Whether this is the step that would have printed the role's output, none having the role itself."""
    kind = job.kind(role)

    def could(each: Step) -> bool:
        return any(name in each.roles or (name == "script" and each.opaque) for name in kind.shown_by)

    if not could(step) or any(could(other) for other in job.steps[step.place + 1 :]):
        return False
    return role not in CHECKS or not any(role in other.roles for other in job.steps)


def _shown(job: Job, step: Step, role: str) -> Reading | None:
    role = job.kind(role).output or role
    said, line = _printed_running(job, step) if role == "running" else printed(job, role)
    # A file that no call wrote may be of any age.
    dated = "log" not in step.roles or "process" in step.roles or role == "running" or job.reads_task(step)
    if said == PASSED:
        return Reading(role, said, line, sure=dated and not _went_on_to_fail(job, step, role))
    if said in (FAILED, PENDING) and _was_asked(job, step, role):
        return Reading(role, said, line, sure=dated and (role in CHECKS or not step.opaque))
    announced = _announced(job, step, role) if role in CHECKS else None
    return announced or (Reading(role, UNCLEAR, sure=False) if _looks_like(job, step, role) else None)


def _announced(job: Job, step: Step, role: str) -> Reading | None:
    """If the whole passed, so did each part that it named. If it failed, any of them may be why."""
    roles = {name for line in job.announced() for each in line for name in each.roles}
    if role in roles and not step.passive and outcome(job, step, step.roles[0])[0] == PASSED:
        return Reading(role, PASSED)
    return Reading(role, UNCLEAR, sure=False) if roles & {role, f"{role}?"} else None


def _printed_running(job: Job, step: Step) -> tuple[str, str]:
    said, line = printed(job, "running")
    if said == FAILED and "process" not in step.roles:  # A log is in order of time.
        said, line = outcome(job, step, "running")
    if said == UNCLEAR and "log" in step.roles and job.signals("any.failed"):
        return FAILED, job.error_line()
    return said, line


def _was_asked(job: Job, step: Step, role: str) -> bool:
    """Error lines look alike in every tool, so they count only against a step that was asked about this."""
    if job.action.type == a.PROMPT:
        return False
    return "checks" in step.roles or (role not in CHECKS[1:] and "git-state" not in step.roles)


def _looks_like(job: Job, step: Step, role: str) -> bool:
    """Whether output with no verdict in it resembles the role's, or names it."""
    is_plan = job.action.type == a.PROMPT and (len(job.output) > PASTED_CHARS or job.action.turn > 1)
    known = not step.opaque and not {*step.roles}.isdisjoint(CHECKS)  # A linter's "passed" is its own.
    likely = not is_plan and not known and job.signals(f"{role}.likely")
    return bool(likely or (step.opaque and job.signals(f"{role}.named")))


def _went_on_to_fail(job: Job, step: Step, role: str) -> bool:
    """A script that failed for no known reason may have failed in this very check."""
    failed = step.opaque and role == "tests" and exit_of(job, step)
    return bool(failed) and not any_failed(job)


def _hint(job: Job, step: Step, role: str) -> Reading | None:
    if job.action.status == a.DENIED or not _real_doubt(job, step, role):
        return None
    if role == "running" and {"serve", "log"} & {*step.roles}:
        code = exit_of(job, step)
        if code and "serve" in step.roles and not cut_off(step, role, code):
            return Reading(role, FAILED, job.error_line())
        # A ready line may be in words that no list has. Silence, or "starting", is none.
        spoke = job.signals("running.unknown") or "--wait" in step.args
        return Reading(role, UNCLEAR, sure=False) if spoke else None
    said, line = outcome(job, step, "any")
    if (
        said == FAILED
        and exit_of(job, step) is None
        and any(each.opaque for each in job.steps[step.place + 1 :])
    ):
        said, line = UNCLEAR, ""  # The error may be a later script's.
    return Reading(role, said, line, sure=False)


def _real_doubt(job: Job, step: Step, role: str) -> bool:
    """An unknown program or a Git hook could be the claimed thing, if anything about it says so."""
    hints = {*job.kind(role).hinted_by} & {*step.roles}
    if not hints <= SILENT_HINTS or ("own?" in step.roles and role != "running") or role == "checks":
        return True
    commits = job.signals("committed.passed")  # From there on, Git repeats the agent's own message.
    said = job.output[: commits[0].start()] if commits else job.output[-2000:]
    asked = f"{job.label(step)} {job.action.detail[:500]}" if "any?" in hints else ""
    return role in job.rules.topics(f"{asked} {said}")


def _of_any_work(job: Job, step: Step, wanted: str) -> Reading | None:
    """For the kinds that nearly any call can back. `wanted` is `change` or `look`."""
    if job.action.type not in (a.COMMAND, a.EDIT, a.READ, a.TOOL):
        return None
    if ("note" in step.roles or step.roles == ("neutral",)) and not step.writes:
        return None
    if wanted == "change" and not could_change(job, step):
        return None
    if wanted == "look" and (job.action.type == a.EDIT or ("change" in step.roles and not job.output)):
        return None
    worked = _worked(job, step) or (wanted == "look" and _showed_something(job))
    return Reading(wanted, PASSED if worked else FAILED, "" if worked else job.error_line())


def _showed_something(job: Job) -> bool:
    """A crash that was reproduced, or a refusal that was wanted, is a thing seen."""
    return (
        job.action.type == a.COMMAND
        and job.action.status != a.DENIED
        and bool(job.output.strip())
        and not job.signals("any.unreached")
    )


def _worked(job: Job, step: Step) -> bool:
    code = exit_of(job, step)
    if job.action.status == a.DENIED or (code and job.action.type != a.COMMAND):
        return False
    if code is None and job.action.status == a.FAILED:
        return not job.signals("any.unreached") or "\n" in job.output.strip()
    return not code or _answered(job, step, code)


def _answered(job: Job, step: Step, code: int) -> bool:
    """Whether a status other than 0 is an answer. A check that ran and found fault has shown something."""
    if step.passive:
        # A search of several paths shows its matches although one of the paths is missing.
        matched = step.name in SEARCHES and job.output.strip().count("\n") > 2
        return matched or (code == ANSWERS_BY_STATUS and not job.signals("any.unreached"))
    if code >= CUT_SHORT or not job.output.strip():
        return False
    return not job.signals("any.failed") if step.opaque else any(role in CHECKS for role in step.roles)


def could_change(job: Job, step: Step) -> bool:
    if job.written(step) or "data?" in step.roles or "data" in step.roles:
        return True
    fixing = job.rules.shell["fixing_looks" if step.passive else "fixing"]
    fixes = any(arg.startswith(tuple(fixing)) for arg in step.args)
    only_checks = all(role in job.rules.shell["changes_nothing"] or role.endswith("?") for role in step.roles)
    return fixes or (not step.passive and not only_checks)
