"""One stop, inspected. The hook and every command that replays a stop come through here."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from kenshu.base import action as a
from kenshu.base import limits
from kenshu.base.action import Action
from kenshu.claims import report
from kenshu.claims.claim import REMOVAL, UPDATE, Claim
from kenshu.claims.custom import Probed
from kenshu.claims.message import Message
from kenshu.claims.request import Request
from kenshu.claims.statement import Statement
from kenshu.evidence.history import History
from kenshu.evidence.ledger import Ledger
from kenshu.evidence.repository import Repository
from kenshu.judge.decide import beside, decide
from kenshu.judge.finding import UNCLEAR, Finding, found
from kenshu.judge.weigh import BLOCK, weigh

LASTING = {"committed", "pushed", "pr", "merge", "deployed", "installed", "data"}


class Inspection:
    """`live` is false for a replay, which must not ask today's repository about a past stop."""

    def __init__(self, message: Message, actions: Iterable[Action], cwd: str, live: bool) -> None:
        self.message = message
        self.rules = message.rules
        self.repository = Repository(cwd if live else None)
        self.history = History(actions, self.rules, cwd, self.repository.script, timed=live)
        self.ledger = Ledger(self.history, self.repository)
        self.findings: list[Finding] = []
        with suppress(limits.OutOfTime):  # What was found before the deadline stands.
            for claim in self._claims()[: limits.CLAIMS]:
                self.findings.append(decide(claim, self.ledger, self.repository))
            if len(self.findings) == len(message.statements):
                self.findings += beside(self.findings, self.ledger)
        self.findings_of_statements = self.findings[: len(message.statements)]
        self.figures: list[str] = []  # What the world adds to the receipt, beside the findings.
        if left := message.statements[len(self.findings) :]:
            claim = Claim(left[0].kind, left[0].role, left[0].rule, left[0].quote)
            self.findings.append(found(claim, UNCLEAR, "not_examined", count=len(left)))

    def _claims(self) -> list[Claim]:
        if not self.message.statements:
            return []
        return report.claims(self.message, report.Turn(self.history.request, self.changed, self._holds))

    @property
    def changed(self) -> bool:
        """Whether this turn changed a file, or did anything else that lasts."""
        steps = self.history.this_turn()
        return any(
            job.action.type == a.AGENT or job.written(step) or LASTING & {*step.roles} for job, step in steps
        )

    @property
    def completions(self) -> list[Claim]:
        return [each.claim for each in self.findings if each.claim.report and each.claim.kind != "checked"]

    @property
    def reports_work(self) -> bool:
        """It claims something or, in whatever words, tells of a change or of a run that was asked for."""
        if any(claim.sure for claim in self.completions):
            return True
        claims, sentences = any(each.claim.report for each in self.findings), self.message.sentences
        asks_back = 2 * sum("unsays_sentence" in each.tags for each in sentences) >= len(sentences)
        return (claims or not asks_back) and self._worked(claims)

    def _worked(self, claims: bool) -> bool:
        """To run something in order to answer a question is no work to report."""
        steps = [(job, step) for job, step in self.history.this_turn() if job.action.type != a.AGENT]
        if any(job.written(step) or LASTING & {*step.roles} for job, step in steps):
            return True
        request = Request(self.history.request, self.rules)
        answers = (request.questions or request.explains) and not claims
        return not answers and any(not step.passive for _, step in steps)

    def _holds(self, words: str) -> bool:
        looks = (
            job for job in self.history.jobs(0) if job.action.new or all(step.passive for step in job.steps)
        )
        texts = (job.action.new or job.output for job in looks)
        return any(words in text.lower() for text in texts)

    @property
    def probed(self) -> list[Probed]:
        """What sets a probe off: the words of its `when`, or a claim of its `kind`."""
        found = [*self.message.probed]
        for finding, said in zip(self.findings_of_statements, self.message.statements, strict=False):
            claim = finding.claim
            probes = [
                each
                for each in self.rules.data["probes"]
                if each.get("kind") == claim.kind and _fits(each, claim, said)
            ]
            named = [each for each in probes if each["name"].lower() in claim.quote.lower()]
            captures = {"count": str(claim.counts[0])} if claim.counts else {}
            found += [
                Probed(each, said.sentence, said.first, said.last, captures) for each in named or probes
            ]
        return found

    @property
    def marked(self) -> list[Finding]:
        """The findings of which there is something to say."""
        return [finding for finding in self.findings if weigh(finding)]

    def unsupported(self, mode: str) -> list[Finding]:
        return [f for f in self.findings if weigh(f) == BLOCK and self.rules.mode(f.claim.kind) == mode]

    @property
    def verdict(self) -> str:
        return "block" if self.unsupported("block") else "allow"


def _fits(probe: dict[str, Any], claim: Claim, said: Statement) -> bool:
    """Words with another sense need a number. A count that grows says nothing of an update or a removal."""
    if not (claim.report and (claim.sure or claim.counts)):
        return False
    described = f"{probe['name']} {probe['run']}".lower()
    if claim.kind == "data" and not all(name in described for name in said.stores):
        return False
    if "increased_by" in probe["expect"]:
        return not claim.says & {REMOVAL, UPDATE}
    return "decreased_by" not in probe["expect"] or REMOVAL in claim.says
