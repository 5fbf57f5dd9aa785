"""Claims of a kind that a project defined."""

from __future__ import annotations

from kenshu.evidence.entry import PASSED, UNCLEAR
from kenshu.judge.verifying import verified

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kenshu.judge.finding import Case, Finding


def own(case: Case) -> Finding:
    """One of the kind's commands succeeded."""
    for entry, step in case.history.steps():
        evidence = entry.evidence(step, case.claim.kind) or verified(case, entry, step)
        if evidence:
            return case.proven(evidence) if evidence.outcome in (PASSED, UNCLEAR) else case.failed(evidence)
    return case.missing()
