"""Run one event's probes side by side, within the time that the host gives the hook."""

from __future__ import annotations

import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from kenshu.base import limits, process
from kenshu.config.loading import Rules

DEFAULT_TIMEOUT = 5


class Job(NamedTuple):
    line: str
    timeout: float
    folder: str
    variables: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, probe: dict[str, Any], rules: Rules, cwd: str, captures: dict[str, str]) -> Job:
        timeout = probe.get("timeout", DEFAULT_TIMEOUT)
        return cls(probe["run"], timeout, rules.folder(probe["from"], cwd), tuple(captures.items()))


class NotRun(process.ProbeFailed):
    """The probes before it took all the time."""


def run_all(jobs: list[Job]) -> list[str | process.ProbeFailed]:
    """Each job's output, or why it has none. Jobs that are the same run once."""
    deadline = time.monotonic() + limits.PROBE_SECONDS

    def run(job: Job) -> str | process.ProbeFailed:
        left = round(deadline - time.monotonic(), 1)
        if left <= 0:
            return NotRun("not run")
        try:
            return process.run(job.line, min(job.timeout, left), job.folder, dict(job.variables))
        except process.ProbeFailed as failure:
            return failure

    distinct = list(dict.fromkeys(jobs))
    with ThreadPoolExecutor(limits.PROBES_AT_ONCE) as pool:
        outputs = dict(zip(distinct, pool.map(run, distinct), strict=True))
    return [outputs[job] for job in jobs]
