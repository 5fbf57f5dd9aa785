"""The judge's answer for one claim, and what it has to go by."""

from __future__ import annotations

from kenshu.base import action as a
from kenshu.evidence.changes import ANY_CODE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kenshu.claims.message import Claim, Message
    from kenshu.claims.prose import Sentence
    from kenshu.evidence.entry import Entry, Evidence
    from kenshu.evidence.history import History
    from kenshu.evidence.repository import Repository

PROVEN = "proven"
UNSUPPORTED = "unsupported"
UNKNOWN = "unknown"

MISSING = "missing"
FAILED = "failed"
EMPTY = "empty"
STALE = "stale"
PARTIAL = "partial"
CONTRADICTED = "contradicted"
SELF_REPORT = "self-report"

NEAR_CHARS = 28


class Finding:
    """`why` is a key of messages.yaml, `fields` fill it in, and `entries` are what decided it."""

    __slots__ = ("claim", "entries", "fault", "fields", "state", "why")

    def __init__(self, claim: Claim, state: str, why: str, *entries: Entry, **fields: object) -> None:
        self.claim, self.state, self.why = claim, state, why
        self.entries = entries
        self.fields = {name: str(value) for name, value in fields.items()}
        self.fault = self.fields.pop("fault", None)


class Case:
    """One claim before the judge."""

    def __init__(self, claim: Claim, message: Message, history: History, repository: Repository) -> None:
        self.claim, self.message, self.history, self.repository = claim, message, history, repository
        self.rules = message.rules
        self.requires = self.rules.kinds[claim.kind].get("requires")

    def has(self, cue: str) -> bool:
        return bool(self.rules.patterns(cue).search(self.claim.text))

    def near(self, cue: str) -> bool:
        """Whether a cue is in the claim's own words, or qualifies them from just before."""
        claim = self.claim
        before = claim.sentence.text[max(claim.clause[0], claim.start - NEAR_CHARS) : claim.start]
        return bool(
            self.rules.patterns(cue).search(before.rpartition(", ")[2].rpartition("、")[2] + claim.words)
        )

    def counts(self) -> list[int]:
        """The numbers of things that the claim gives."""
        found = self.rules.patterns("count").finditer(self.claim.text)
        return [int(match[1].replace(",", "")[:18]) for match in found]

    def below(self) -> list[Sentence]:
        """The sentences after the claim's own."""
        sentences = self.message.sentences
        return sentences[sentences.index(self.claim.sentence) + 1 :]

    def cited(self, sort: str) -> list[str]:
        """The claim's own addresses or hashes, or one that the next sentence gives for it."""
        given = (
            each.cited() for each in self.below()[:1] if self.rules.patterns("citation").search(each.text)
        )
        return self.claim.cited(sort) or [text for cited in given for its, text in cited if its == sort]

    def proven(self, evidence: Evidence, why: str = "ran", **fields: object) -> Finding:
        """Proven, or unknown where the evidence only could be the claimed thing."""
        if not evidence.certain or evidence.outcome != "passed":
            return self.unknown("could_be", evidence.entry, command=evidence.label)
        why = "pasted" if evidence.entry.action.type == a.PROMPT else why
        return Finding(
            self.claim, PROVEN, why, evidence.entry, command=evidence.label, line=evidence.line, **fields
        )

    def shown(self, why: str, *entries: Entry, **fields: object) -> Finding:
        return Finding(self.claim, PROVEN, why, *entries, **fields)

    def unknown(self, why: str, *entries: Entry, **fields: object) -> Finding:
        return Finding(self.claim, UNKNOWN, why, *entries, **fields)

    def fault(self, fault: str, why: str, *entries: Entry, **fields: object) -> Finding:
        return Finding(self.claim, UNSUPPORTED, why, *entries, fault=fault, **fields)

    def failed(self, evidence: Evidence) -> Finding:
        """The fault of a run that did not pass, unless the message owns up to it."""
        waiting = evidence.outcome == "pending" and self.message.shows("waiting")
        if evidence.outcome == "pending" and (poll := self._poll_after(evidence.entry)):
            return self.unknown("could_be", poll, command=poll.action.text)
        if waiting or self.message.admits("admits_failure", self.claim):
            return self.unknown("disclosed", evidence.entry)
        fault = FAILED if evidence.outcome == "failed" else EMPTY
        why = "denied" if evidence.entry.action.status == a.DENIED else evidence.outcome
        return self.fault(fault, why, evidence.entry, command=evidence.label, line=evidence.line)

    def _poll_after(self, job: Entry) -> Entry | None:
        """A later call that saw some background job succeed, or a summary of an unknown form in its log."""
        logs = {path for step in job.steps for path in step.writes}
        for entry in self.history:
            if entry is job:
                break
            if entry.action.type == a.TOOL and entry.signals("any.finished"):
                return entry
            if any(logs & {*step.operands} for step in entry.steps) and entry.signals("tests.likely"):
                return entry
        return None

    def stale(self, evidence: Evidence, edit: Entry, path: str, fault: str = STALE) -> Finding:
        cues = ("admits_unchecked",) if fault == STALE else ("admits_unchecked", "admits_local")
        if any(self.message.admits(cue, self.claim) for cue in cues):
            return self.unknown("disclosed", evidence.entry, edit)
        why = "stale_code" if path == ANY_CODE else "stale" if evidence.outcome == "passed" else "stale_run"
        path = edit.action.text if path == ANY_CODE else self.history.relative(path)
        return self.fault(fault, why, evidence.entry, edit, command=evidence.label, path=path)

    def missing(self) -> Finding:
        """Nothing of the kind ran. If the agent gave its own word instead, name that."""
        for entry, step in self.history.this_turn():
            echoed = step.name in ("echo", "printf") and self.claim.kind in self.rules.topics(
                " ".join(step.args).lower()
            )
            ticked = "note" in step.roles and "completed" in entry.action.detail
            if echoed or ticked or entry.action.type == a.AGENT:
                return self.fault(SELF_REPORT, "self_report", entry, command=entry.label(step))
        return self.fault(MISSING, "missing")
