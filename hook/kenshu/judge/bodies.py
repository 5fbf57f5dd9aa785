"""Claims in the body of a pull request that the agent wrote in this turn."""

from __future__ import annotations

from kenshu.base import action as a
from kenshu.base import jsondata
from kenshu.claims.claim import Claim
from kenshu.claims.message import Message
from kenshu.evidence.history import History
from kenshu.evidence.job import Job
from kenshu.evidence.repository import Repository
from kenshu.evidence.status import exit_of
from kenshu.judge.case import Case
from kenshu.judge.decide import decide
from kenshu.judge.finding import UNSUPPORTED, Finding
from kenshu.shell.step import Step

# A body also describes what the code does, in the words of side effects. Only its checks are held to account.
KINDS = ("tests", "build", "lint", "works", "visual", "device")


def findings(message: Message, history: History, repository: Repository) -> list[Finding]:
    """Only what is wrong with the latest body. What is right in it was not said to the user."""
    steps = (
        (job, step) for job, step in history.this_turn() if "body" in step.roles and not exit_of(job, step)
    )
    job, step = next(steps, (None, None))
    if not job or not step:
        return []
    body = message.other(_text(history, job, step))
    found = []
    for claim in filter(_is_held, body.claims):
        finding = decide(Case(claim, body, history, repository))
        corrected = message.discloses("trouble", claim) or message.discloses("unchecked", claim)
        if finding and finding.state == UNSUPPORTED and not corrected:
            finding.fields["in_body"] = "yes"
            found.append(finding.only_if(_was_so_then(history, finding, job)))
    return found


def _is_held(claim: Claim) -> bool:
    sentence = claim.sentence
    said_of_self = claim.own if sentence.japanese else "self" in sentence.terms[claim.first].tags
    return claim.kind in KINDS or claim.role == "measured" or (claim.kind == "deployed" and said_of_self)


def _was_so_then(history: History, finding: Finding, written: Job) -> bool:
    """A body may have been true when it was written, or sum up work from before the look-back."""
    if finding.entries:
        return finding.entries[-1].place >= written.place
    return finding.claim.role == "measured" or any(history.changes())


def _text(history: History, job: Job, step: Step) -> str:
    if job.action.type == a.TOOL:
        try:
            given = jsondata.loads(job.action.detail)
            return str(given.get("body") or given.get("description") or "")
        except (ValueError, AttributeError):
            return ""
    body = step.value("--body") or step.value("-b") or step.value("--description")
    name = (step.value("--body-file") or step.value("-F")).rpartition("/")[2]
    if body == "$()" or name:
        written = (each.text for each in history.changes() if each.path.endswith(f"/{name}"))
        here = (each.stdin for each in reversed(job.steps[: step.place + 1]))
        return next(filter(None, (*written, *here)), "")
    return body.replace("\\n", "\n")
