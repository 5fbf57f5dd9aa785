"""A step's own exit status. A shell line has only one, and a pipe or a later command can mask it."""

import re

from kenshu.base import action as a
from kenshu.evidence.filters import SEARCHES
from kenshu.evidence.job import Job
from kenshu.shell.step import Step

IMPLIED = {a.OK: 0, a.FAILED: 1, a.DENIED: 1}


def exit_of(job: Job, step: Step) -> int | None:
    """None where the line masks it."""
    action, steps = job.action, job.steps
    code = action.exit if action.exit is not None else IMPLIED.get(action.status)
    if action.type != a.COMMAND:
        return code
    end = step.place
    while "pipefail" in action.text and steps[end].joint == "|" and end + 1 < len(steps):
        end += 1
    joint, rest = steps[end].joint, steps[end + 1 :]
    if joint == "&" or (joint == "|" and rest):
        return _piped(job, step, rest)
    searched = any(other.name in SEARCHES for other in steps[step.place + 1 : end + 1])
    if step.looped or (searched and code == 1):  # A search that finds nothing exits 1 too.
        return None
    told = _told(job, joint, rest)
    return _of_line(job, step, end, code) if told is None else told


def _piped(job: Job, step: Step, rest: list[Step]) -> int | None:
    echo = next((other for other in rest if "PIPESTATUS" in " ".join(other.args)), None)
    first = not step.place or job.steps[step.place - 1].joint != "|"
    return _told(job, ";", [echo]) if echo and first else None


def _of_line(job: Job, step: Step, end: int, code: int | None) -> int | None:
    """The line's status is the step's if all after it depend on it, and for a failure, if none could fail.

    `set -e` makes nothing depend on it, because one host's shell ignores that.
    """
    steps = job.steps
    if any(other.joint not in ("&&", "|") for other in steps[end:-1]):
        return None
    if code:
        return code if all("neutral" in other.roles for other in steps[end + 1 :]) else None
    maybe_skipped = step.place and steps[step.place - 1].joint == "||" and not job.output
    return None if maybe_skipped else code


def _told(job: Job, joint: str, rest: list[Step]) -> int | None:
    """What `; echo "exit=$?"`, `&& echo ok` or `|| echo failed` printed of the exit status."""
    kept = re.fullmatch(r"(\w+)=\$\?", " ".join(rest[0].words)) if rest else None
    echo = next(iter(rest[1:] if kept else rest), None)
    if not echo or echo.name not in ("echo", "printf", "write-host", "write-output"):
        return None
    text, output = " ".join(echo.operands), job.action.output
    names = rf"\$\{{?{kept[1]}\b\}}?" if kept else r"\$LASTEXITCODE|\$\{PIPESTATUS\[0\]\}"
    before, asks, after = re.sub(names, "$?", text).partition("$?")
    if asks:
        found = re.findall(rf"(?m)^{re.escape(before)}(-?\d{{1,10}}){re.escape(after)}\s*$", output)
        return int(found[-1]) if found else None
    if joint in ("&&", "||") and text.strip("-= ") and "$" not in text and text in output:
        return 1 if joint == "||" else 0
    return None
