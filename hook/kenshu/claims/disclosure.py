"""What a report owns up to. A disclosure excuses its own claim, and a caveat about something else nothing."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kenshu.claims import claim as c
from kenshu.claims import cues
from kenshu.claims.message import Message
from kenshu.claims.prose import Sentence
from kenshu.claims.statement import Statement

NEARBY = 2  # Sentences.
# With one of these, words of failure say how things stand, and not what the code does on failure.
STANDING = {"still", "negates", "self", "number", "excuse", "unchecked", "stop", "flaky", "ongoing"}
BARE = ("undid", "self", "determiner", "subject", "adverb", "particle", "link", "period")
# A report may quote the very marker.
QUOTED = {
    c.BYPASS: ("rigged.skips", "rigged.excludes", "rigged.silences", "rigged.narrows", "rigged.bypasses"),
    c.PLACEHOLDER: ("hollow.placeholder",),
    c.INTENDED: (),
}


class Admission(NamedTuple):
    cue: str
    place: int
    topics: set[str]
    of_a_run: bool  # It tells how something went, so it may be about the claim beside it.
    failing: bool = False  # It is more than that something was not run.


class Disclosures:
    def __init__(self, message: Message) -> None:
        self._text = message.text
        self._checks = {*message.rules.data["checks"]}
        self._admissions = [each for sentence in message.sentences for each in _admissions(sentence, message)]
        self._anywhere = {cue for cue in QUOTED if message.shows(cue) or _quotes(message, cue)}
        self._anywhere |= (
            {c.INTENDED} if message.rules.patterns("report.exit_status").search(message.text) else set()
        )
        self._anywhere |= {c.REST} if message.admits(c.REST) else set()
        self._anywhere |= {c.RETRACTED} if message.shows("retraction") else set()
        if message.shows("cross") or any(each.of_a_run or each.topics for each in self._admissions):
            self._anywhere.add(c.FAILURE)

    def about(self, statement: Statement) -> frozenset[str]:
        wide = statement.role in ("checks", "ci")
        own = {statement.role, *(self._checks if wide else ())}
        found = {*self._anywhere}
        for each in self._admissions:
            distance = abs(each.place - statement.sentence.place)
            beside = not distance or (each.of_a_run and distance <= NEARBY)
            if each.topics & own or (beside and not each.topics) or (wide and not distance):
                found.add(each.cue)
        if "contrast" in statement.sentence.tags:
            found.add(c.FAILURE)
        return frozenset(found)

    def tells_of_failure(self, role: str, lines: str) -> bool:
        """Whether it says that a check fails: naming the check, what its lines name, or nothing else."""
        names = {*re.findall(r"\b[Tt]est[_A-Z]\w+", lines)}
        failures = (each for each in self._admissions if each.cue == c.TROUBLE and each.failing)
        wide = self._checks if role == "checks" else {role}
        return any(name in self._text for name in names) or any(
            each.topics & wide or (each.of_a_run and not each.topics) for each in failures
        )


def _quotes(message: Message, cue: str) -> bool:
    return "`" in message.text and any(
        message.rules.patterns(name).search(message.text) for name in QUOTED[cue]
    )


def _admissions(sentence: Sentence, message: Message) -> Iterator[Admission]:
    terms = sentence.terms
    for cue in (c.TROUBLE, c.UNCHECKED):
        for at in cues.troubles(sentence, cue):
            clauses = [cues.clause(terms, at, at, *edges) for edges in (("stop", "comma"), ("stop",))]
            topics = next(
                filter(None, (message.rules.topics(sentence.quote(*each)) for each in clauses)), set()
            )
            went_wrong = "caveat" not in terms[at].tags and bool(sentence.tags & STANDING)
            of_a_run = (
                went_wrong or bool(sentence.tags & {"self", "test_name", "attempt"}) or cue == c.UNCHECKED
            )
            failing = not terms[at].is_any("unchecked", "negates", "undid") or bool(topics)
            yield Admission(
                cue,
                sentence.place,
                topics,
                of_a_run and "cross" not in terms[at].tags,
                failing and "unchecked" not in terms[at].tags,
            )
            # "I haven't run the tests" takes a claim back. "I haven't run the browser tests" does not.
            start, end = cues.clause(terms, at, at, "stop", "pause", "open")
            named = message.rules.topics(sentence.quote(start, end))
            if "undid" in terms[at].tags and named and all(term.is_any(*BARE) for term in terms[start:end]):
                yield Admission(c.RETRACTED, sentence.place, named, False)
