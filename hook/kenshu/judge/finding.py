"""The judge's answer for one claim."""

from __future__ import annotations

from kenshu.claims.claim import Claim
from kenshu.evidence.job import Job

PROVEN = "proven"
UNSUPPORTED = "unsupported"
UNKNOWN = "unknown"
MARKS = {PROVEN: "✓", UNKNOWN: "?", UNSUPPORTED: "✗"}
NOTED = "!"

MISSING = "missing"
FAILED = "failed"
EMPTY = "empty"
STALE = "stale"
PARTIAL = "partial"
CONTRADICTED = "contradicted"
SELF_REPORT = "self-report"
SHRUNK = "shrunk"
RIGGED = "rigged"
HOLLOW = "hollow"
EXCUSED = "excused"


class Finding:
    """`why` is a key of messages.yaml, `fields` fill it in, and `entries` are the jobs that decided it."""

    __slots__ = ("claim", "entries", "fault", "fields", "fragile", "mark", "state", "why")

    def __init__(self, claim: Claim, state: str, why: str, *entries: Job, **fields: object) -> None:
        self.claim, self.state, self.why = claim, state, why
        self.entries = entries
        self.fields = {name: str(value) for name, value in fields.items()}
        self.fault = self.fields.pop("fault", None)
        self.mark = MARKS[state]
        self.fragile = False  # It rests on a reading that a busy session could upset.

    def noted(self) -> Finding:
        """The same thing seen, but not surely misleading: the user is told, and nothing is blocked."""
        if self.state == UNSUPPORTED:
            self.state, self.mark, self.fault = UNKNOWN, NOTED, None
        return self

    def only_if(self, certain: object) -> Finding:
        return self if certain else self.noted()
