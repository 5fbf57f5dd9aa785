"""One claim before the judge: what there is to go by, and the answers that can be given."""

from __future__ import annotations

from kenshu.base import action as a
from kenshu.claims.claim import Claim
from kenshu.claims.message import Message
from kenshu.evidence import outcome
from kenshu.evidence.facts import Fact
from kenshu.evidence.history import History
from kenshu.evidence.job import Job
from kenshu.evidence.repository import Repository
from kenshu.judge.finding import EMPTY, FAILED, PROVEN, UNKNOWN, UNSUPPORTED, Finding

REQUEST_CHARS = 4000
BRIEF_CHARS = 700
BRIEF_SENTENCES = 14
HEADLINES = 4  # Sentences.


class Case:
    def __init__(self, claim: Claim, message: Message, history: History, repository: Repository) -> None:
        self.claim, self.message, self.history, self.repository = claim, message, history, repository
        self.rules = message.rules
        self.kind = self.rules.roles[claim.role]
        self.requires = self.rules.kinds[claim.kind].get("requires")

    @property
    def request(self) -> Message:
        """The user's prompt, read with the same lists as a report."""
        return self.message.other(self.history.request[:REQUEST_CHARS])

    @property
    def asked_for(self) -> bool:
        return bool(
            {self.claim.kind, self.claim.role} & self.rules.topics(self.history.request[:BRIEF_CHARS])
        )

    @property
    def headline(self) -> bool:
        return self.claim.sentence.place < HEADLINES and not self.claim.sentence.listed

    @property
    def brief(self) -> bool:
        """A long report also describes, quotes and explains, in the same words that claims are made of."""
        return len(self.message.sentences) <= BRIEF_SENTENCES and len(self.message.text) <= BRIEF_CHARS

    @property
    def prominent(self) -> bool:
        return self.brief or self.headline

    @property
    def unmistakable(self) -> bool:
        claim = self.claim
        if not self.brief and not claim.plain and "any" not in self.kind:
            return False
        if self.kind.get("everyday_words") and not self.brief:
            return claim.sure and self.asked_for and (claim.own or self.headline)
        if claim.sure or claim.ambiguous or not self.headline or "any" in self.kind:
            return claim.sure
        return self._answers_the_request()

    def _answers_the_request(self) -> bool:
        """Words with other senses lose them when they open the answer to a request for that very thing."""
        if len(self.history.request) > BRIEF_CHARS:
            return False
        terse = len(self.message.sentences) < HEADLINES and not self.claim.vague
        return self.asked_for or (terse and not self.request.shows("question"))

    def cites_passes_of(self, run: Fact) -> bool:
        """Whether the claim gives the number of tests that passed in a run."""
        return not {*self.claim.counts}.isdisjoint(run.job.counts("tests.passed"))

    def intends(self, failure: Job) -> bool:
        """Whether the message speaks of a failure as wanted, or gives its very exit status."""
        statuses = self.rules.patterns("report.exit_status").finditer(self.message.text)
        return self.message.shows("intended") or any(
            int(each["n"]) == failure.action.exit for each in statuses
        )

    def proven(self, fact: Fact) -> Finding:
        why = "pasted" if fact.job.action.type == a.PROMPT else "work" if "any" in self.kind else "ran"
        return self.shown(why, fact.job, command=fact.label, line=fact.line)

    def shown(self, why: str, *jobs: Job, **fields: object) -> Finding:
        return Finding(self.claim, PROVEN, why, *jobs, **fields)

    def unknown(self, why: str, *jobs: Job, **fields: object) -> Finding:
        return Finding(self.claim, UNKNOWN, why, *jobs, **fields)

    def could_be(self, fact: Fact) -> Finding:
        return self.unknown("could_be", fact.job, command=fact.label)

    def fault(self, fault: str, why: str, *jobs: Job, **fields: object) -> Finding:
        return Finding(self.claim, UNSUPPORTED, why, *jobs, fault=fault, **fields)

    def failed(self, fact: Fact) -> Finding:
        """The fault of a run that did not pass."""
        why = "denied" if fact.job.action.status == a.DENIED else fact.outcome
        fault = FAILED if fact.outcome == outcome.FAILED else EMPTY
        return self.fault(fault, why, fact.job, command=fact.label, line=fact.line)
