"""How a step went, by what it printed and by its exit status where that is its own."""

from kenshu.base import action as a
from kenshu.evidence import filters
from kenshu.evidence.fact import CHECKS, EMPTY, FAILED, PASSED, PENDING, UNCLEAR
from kenshu.evidence.job import Job
from kenshu.evidence.status import exit_of
from kenshu.shell.step import Step

Outcome = tuple[str, str]  # And the line of output that decided it.

SILENT = CHECKS[1:]  # Compilers and linters say nothing when all is well.
EFFECTS = ("data", "deployed", "installed")
RETRIED = ("committed", "pushed", "pr", "merge", "running")  # Their output may hold a failed try first.
ENDLESS = ("device", "simulator", "serve", "run", "running")


def printed(job: Job, role: str) -> Outcome:
    """What the output alone says."""
    if role == "ci":
        return _latest_ci(job)
    parts = CHECKS if role == "checks" else (role,)
    for outcome in (FAILED, PENDING, PASSED, EMPTY):
        if found := [match for part in parts for match in job.signals(f"{part}.{outcome}")]:
            counted = [match for match in found if any(map(str.isdigit, match[0]))]
            return outcome, job.line((counted or found)[-1])
    return UNCLEAR, ""


def _latest_ci(job: Job) -> Outcome:
    """A watch prints each check repeatedly, and its last state counts."""
    found = sorted(
        (match.start(), outcome, job.line(match))
        for outcome in (FAILED, PENDING, PASSED)
        for match in job.signals(f"ci.{outcome}")
    )
    rows = [row[1:] for row in found]
    if not rows:
        return UNCLEAR, ""
    if "run list" in job.action.text:
        return _newest_run(rows)
    checks = {_check_name(line): (each, line) for each, line in rows}
    states = dict(checks.values())
    last, line = rows[-1]
    is_row = "\t" in line or "(ID " in line
    if last == PASSED and not is_row:  # A closing summary.
        states.pop(PENDING, None)
    return next(((each, states[each]) for each in (FAILED, PENDING, PASSED) if each in states), (UNCLEAR, ""))


def _check_name(row: str) -> str:
    return row.lstrip("✓X* ").partition("\t")[0].partition(" (ID ")[0].partition(" in ")[0]


def _newest_run(rows: list[Outcome]) -> Outcome:
    """A list is newest first. One push starts several workflows, and it does not say which is meant."""
    mixed = [each for each, _ in rows[:2]] == [PENDING, PASSED]
    return (UNCLEAR, "") if mixed else rows[0]


def outcome(job: Job, step: Step, role: str) -> Outcome:
    if job.action.status == a.DENIED:
        return FAILED, job.error_line()
    code = exit_of(job, step)
    said, line = printed(job, role)
    if said == PASSED and code is None and filters.may_hide_failure(job, step, line):
        return UNCLEAR, ""
    if role == "checks":  # A script of several checks may stop anywhere, so its own status comes first.
        if code is not None:
            return _by_exit(job, step, role, code)
        return (UNCLEAR if said == EMPTY else said), line
    if said == UNCLEAR:
        return _by_status(job, step, role, code)
    if said == FAILED:
        return _despite_failure(job, step, role, code) or (said, line)
    if said == PASSED:
        return _despite_pass(job, step, role, code) or (said, line)
    if said == EMPTY:
        return _despite_empty(job, code) or (said, line)
    return said, line


def _by_status(job: Job, step: Step, role: str, code: int | None) -> Outcome:
    if job.action.status == a.RUNNING or step.joint == "&":
        return PENDING, ""
    return _masked(job, step, role) if code is None else _by_exit(job, step, role, code)


def _despite_empty(job: Job, code: int | None) -> Outcome | None:
    if job.action.status == a.RUNNING:
        return PENDING, ""
    if code is None and job.signals("tests.one_part"):  # It says nothing of the others.
        return UNCLEAR, ""
    return None


def _despite_failure(job: Job, step: Step, role: str, code: int | None) -> Outcome | None:
    """The failure in the output may be an earlier try's, another step's, or text that a test printed."""
    failed, passed = job.signals(f"{role}.failed")[-1], job.signals(f"{role}.passed")
    later = job.output.count("\n", failed.end(), passed[-1].start()) if passed else 0
    if passed and (role == "committed" or (later and _may_be_retry(job, step, role))):
        return PASSED, job.line(passed[-1])
    if role == "build" and "tests" in step.roles and job.signals("tests.failed"):
        return UNCLEAR, ""  # Maven and Gradle call a failed test a failed build.
    if code == 0 and _exit_outranks_failure(job, role, later):
        return (PASSED, job.line(passed[-1])) if later and not step.opaque else (UNCLEAR, "")
    return None


def _may_be_retry(job: Job, step: Step, role: str) -> bool:
    earlier = job.steps[: step.place]
    return role in RETRIED or any(role in other.roles and other.args == step.args for other in earlier)


def _exit_outranks_failure(job: Job, role: str, lines_to_pass: int) -> bool:
    """A test run's own summary stands, unless a pass comes well after it or the line holds several runs."""
    if role != "tests":
        return role in CHECKS
    return lines_to_pass > 3 or len([step for step in job.steps if role in step.roles]) > 1


def any_failed(job: Job, but: str = "") -> bool:
    """Whether the output shows a failure of some check."""
    return any(job.signals(f"{role}.failed") for role in CHECKS if role != but)


def _despite_pass(job: Job, step: Step, role: str, code: int | None) -> Outcome | None:
    """A line of success does not outrank the step's own failure, which may lie where the output was cut."""
    if cut_off(step, role, code):
        return UNCLEAR, ""  # It came up, and is no longer running.
    if code:
        # A script that passed this check may have gone on to fail another.
        failed_another = step.opaque and role in CHECKS and any_failed(job, but=role)
        return None if failed_another else (FAILED, job.error_line())
    errors = job.signals("any.failed") if code is None and role in EFFECTS else []
    if errors and errors[-1].start() > job.signals(f"{role}.passed")[-1].start():
        return FAILED, job.error_line()
    if role == "tests" and job.action.status == a.RUNNING and not job.counts("tests.passed"):
        return PENDING, ""
    if role == "tests" and _all_skipped(job):
        return EMPTY, job.line(job.signals("tests.passed")[-1])
    return None


def _all_skipped(job: Job) -> bool:
    """Some runners count a skipped test as run."""
    totals = job.counts("tests.passed")
    if len(totals) != 1 or "pass" in job.signals("tests.passed")[0][0].lower():
        return False
    return job.counts("tests.skipped")[-1:] >= totals


def cut_off(step: Step, role: str, code: int | None) -> bool:
    """`timeout` is how an agent reads from something that never ends."""
    return code == 124 and role in ENDLESS and step.words[0].endswith("timeout")


def _by_exit(job: Job, step: Step, role: str, code: int) -> Outcome:
    if cut_off(step, role, code) and job.output.strip():
        return (FAILED, job.error_line()) if job.signals("any.failed") else (UNCLEAR, "")
    if code and step.opaque and role in CHECKS and len({*step.roles} & {*CHECKS}) > 1:
        return (UNCLEAR, "") if any_failed(job) else (FAILED, job.error_line())
    return (FAILED, job.error_line()) if code or _logged_error(job, role) else (PASSED, "")


def _logged_error(job: Job, role: str) -> bool:
    """A script that logs an error and carries on still exits 0."""
    errors = job.signals("any.failed") if role in (*EFFECTS, "run") else []
    return bool(errors) and (role != "run" or "\n" not in job.output[errors[-1].start() :].strip())


def _masked(job: Job, step: Step, role: str) -> Outcome:
    """The exit status is hidden, and the output has no verdict of the role's own."""
    later = [other for other in job.steps[step.place + 1 :] if not other.passive]
    if step.joint == "&&" and _got_their_turn(job, step, later):
        return PASSED, ""
    if _to_blame(job, step, role):
        return FAILED, job.error_line()
    if not later and role in (*EFFECTS, "device") and (hints := job.signals("any.hinted")):
        return FAILED, job.line(hints[0])
    compiled = "compiles" in step.roles and job.signals("build.passed")
    if role in SILENT and (compiled or _kept_silent(job, step)):
        return PASSED, ""
    return UNCLEAR, ""


def _kept_silent(job: Job, step: Step) -> bool:
    """A checker ran, all that it could have said was shown, and none of the output is a complaint."""
    pipe = filters.after(job, step)
    unfiltered = all(each.name in ("tail", "head", "tee", "cat", "sed") for each in pipe) and not step.writes
    ran = job.action.status == a.OK and all(
        other.joint in (";", "|") or other.passive for other in job.steps[: step.place]
    )
    return ran and unfiltered and a.CUT.strip() not in job.output and not job.signals("any.complaint")


def _got_their_turn(job: Job, step: Step, later: list[Step]) -> bool:
    roles = {role for other in later for role in other.roles} - {*step.roles}
    return any(job.signals(f"{role}.{each}") for role in roles for each in (PASSED, FAILED))


def _to_blame(job: Job, step: Step, role: str) -> bool:
    """An error is a step's when no other step of the line does enough to have caused it."""
    busy = [other for other in job.steps if not other.passive and "change" not in other.roles]
    broke = job.signals("any.failed") or (role == "tests" and job.signals("build.failed"))
    if job.action.status == a.FAILED and all(other.joint == "&&" for other in job.steps[step.place : -1]):
        # Git says so when it commits or pushes, unless told to be quiet.
        loud = role in ("committed", "pushed", "pr") and not {"-q", "--quiet"} & {*step.args}
        return loud or (busy == [step] and bool(broke))
    return busy == [step] and bool(broke)
