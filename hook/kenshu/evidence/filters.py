"""What `| head`, `| tail` and `| grep` may have kept out of a step's output."""

from itertools import pairwise, takewhile

from kenshu.evidence.job import Job
from kenshu.shell.step import Step

DEFAULT_LINES = 10
SEARCHES = ("grep", "egrep", "rg")


def after(job: Job, step: Step) -> list[Step]:
    """The steps through which its output was piped."""
    pipe = takewhile(lambda pair: pair[0].joint == "|", pairwise(job.steps[step.place :]))
    return [each for _, each in pipe]


def may_hide_failure(job: Job, step: Step, line: str) -> bool:
    """Whether `line` is the pass of one part among many, and a filter could have dropped a failure."""
    filters = after(job, step)
    if not filters:
        return False
    unsummed = job.rules.patterns("any.unsummed_part").search(line)
    if not unsummed and not job.rules.patterns("any.part").search(line):
        return False
    cuts = ("head", "tail") if unsummed else ("head",)
    return any((each.name in cuts and _is_full(job, each)) or _keeps_passes(job, each) for each in filters)


def _is_full(job: Job, cut: Step) -> bool:
    numbers = [arg.lstrip("-n") for arg in cut.args]
    kept = next((int(each) for each in numbers if each.isdecimal() and len(each) < 10), DEFAULT_LINES)
    return len(job.action.output.strip().split("\n")) >= kept


def _keeps_passes(job: Job, search: Step) -> bool:
    if search.name not in SEARCHES or "-v" in search.args:
        return False
    return bool(job.rules.patterns("any.asks_for_passes").search(" ".join(search.operands)))
