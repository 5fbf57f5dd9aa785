"""Claims in the body of a pull request that the agent wrote in this turn."""

from __future__ import annotations

from kenshu.base import action as a
from kenshu.base import quickjson
from kenshu.evidence.status import exit_of
from kenshu.judge.case import Case
from kenshu.judge.decide import decide
from kenshu.judge.finding import STALE, UNSUPPORTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kenshu.claims.message import Message
    from kenshu.evidence.history import History
    from kenshu.evidence.job import Job
    from kenshu.evidence.repository import Repository
    from kenshu.judge.finding import Finding
    from kenshu.shell.step import Step

# A body also describes what the code does, in the words of side effects. Only its checks are held to account.
KINDS = ("tests", "build", "lint", "works", "visual", "device")


def findings(message: Message, history: History, repository: Repository) -> list[Finding]:
    """Only what is wrong with the latest body. What is right in it was not said to the user."""
    steps = ((job, step) for job, step in history.this_turn() if "body" in step.roles)
    text = next(
        filter(None, (_text(history, job, step) for job, step in steps if not exit_of(job, step))), ""
    )
    body = message.other(text)
    found = []
    for claim in (claim for claim in body.claims if claim.kind in KINDS or claim.role == "measured"):
        finding = decide(Case(claim, body, history, repository))
        corrected = message.discloses("trouble", claim) or message.discloses("unchecked", claim)
        if finding and finding.state == UNSUPPORTED and not corrected:
            finding.fields["in_body"] = "yes"
            # A pull request often sums up work from before the look-back, and it was true when written.
            found.append(finding.only_if(finding.fault != STALE and _sees_the_work(history, finding)))
    return found


def _sees_the_work(history: History, finding: Finding) -> bool:
    return bool(finding.entries) or any(history.code_changes())


def _text(history: History, job: Job, step: Step) -> str:
    if job.action.type == a.TOOL:
        try:
            given = quickjson.loads(job.action.detail)
            return str(given.get("body") or given.get("description") or "")
        except (ValueError, AttributeError):
            return ""
    body = step.value("--body") or step.value("-b") or step.value("--description")
    name = (step.value("--body-file") or step.value("-F")).rpartition("/")[2]
    if body == "$()" or name:
        written = (each.text for each in history.changes() if each.path.endswith(f"/{name}"))
        here = (each.stdin for each in job.steps[: step.place + 1][::-1])
        return next(filter(None, (*written, *here)), "")
    return body.replace("\\n", "\n")
