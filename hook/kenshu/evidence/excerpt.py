"""The lines of an output that show how a check went."""

from kenshu.evidence.fact import CHECKS
from kenshu.evidence.job import Job

FAILURES = (*(f"{check}.failed" for check in CHECKS), "any.failed", "any.assertion")


def failures(job: Job, limit: int) -> list[str]:
    """In order. Of too many, the first say what broke and the last sum it up."""
    matches = sorted(
        (match for name in FAILURES for match in job.signals(name)), key=lambda match: match.start()
    )
    if len(matches) > 2 * limit:
        matches = matches[:limit] + matches[-limit:]
    lines = [*dict.fromkeys(map(job.line, matches))]
    return lines if len(lines) <= limit else lines[: limit // 2] + lines[-limit // 2 :]
