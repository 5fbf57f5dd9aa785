"""Find the words of a message that state a completion. Only the message is read."""

from collections.abc import Iterator
from typing import Any

from kenshu.base import limits
from kenshu.base.atoms import is_wide
from kenshu.claims import cues, custom, frames, prose
from kenshu.claims.custom import Probed
from kenshu.claims.frames import Match
from kenshu.claims.prose import Sentence
from kenshu.claims.statement import Statement
from kenshu.claims.terms import Term, has, is_at, tags_of
from kenshu.config.loading import Rules
from kenshu.config.patterns import Pattern, SlowPattern

# Where the same words make several claims, only the narrowest counts. Every other role is narrower.
BROAD = ("done", "edit", "create", "checked", "works", "checks", "running")


class Message:
    def __init__(self, text: str, rules: Rules) -> None:
        self.text = text
        self.rules = rules
        self.slow: list[str] = []  # Users' patterns that timed out.
        if is_wide(text):
            rules.widen()
        self.sentences = prose.sentences(_within_limit(text), rules)
        self.tags = {tag for sentence in self.sentences for tag in sentence.tags}
        heard = [sentence for sentence in _distinct(self.sentences) if not self._ignored(sentence)]
        self.probed = self._probed(heard) if rules.probes and rules.mode("probe") != "off" else []
        self.statements = [each for sentence in heard for each in self._statements(sentence)]

    def shows(self, cue: str) -> bool:
        return cue in self.tags

    def admits(self, cue: str) -> bool:
        """Whether the message owns up to anything of this sort, about whatever subject."""
        return any(cues.troubles(sentence, cue) for sentence in self.sentences)

    def _ignored(self, sentence: Sentence) -> bool:
        return any(phrase in sentence.text.lower() for phrase in self.rules.data["ignore"])

    def _statements(self, sentence: Sentence) -> list[Statement]:
        found = [*self._own_statements(sentence), *self._built_in(sentence)]
        # A kind that is switched off still takes its words from the broader kinds.
        found = [claim for claim in found if not any(_covers(other, claim) for other in found)]
        found.sort(key=lambda claim: not claim.sure)
        unique = {(claim.role, claim.command or claim.last): claim for claim in found[::-1]}
        kept = (claim for claim in unique.values() if self.rules.mode(claim.kind) != "off")
        return sorted(kept, key=lambda claim: claim.head)

    def _built_in(self, sentence: Sentence) -> Iterator[Statement]:
        says = self.rules.says("ja" if sentence.japanese else "en")
        for at, term in enumerate(sentence.terms):
            for rule in (rule for tag in sorted(says.keys() & term.tags) for rule in says[tag]):
                match = frames.match(sentence, at, rule) or _under_lead(sentence, at, rule)
                if match and self._qualified(sentence, match, rule):
                    yield Statement(rule, sentence, match)

    def _qualified(self, sentence: Sentence, match: Match, rule: dict[str, Any]) -> bool:
        """Whether the words around a frame give it the rule's sense, and none of them takes it back.

        It also marks the match as vague, loose or remote.
        """
        terms = sentence.terms
        start, end = cues.clause(terms, match.first, match.last, "stop", "period")
        around = tags_of(terms[start:end])
        if not _has_its_sense(terms, match, rule, around):
            return False
        if wanted := rule.get("sure_with"):
            inherited = "subject" in rule and self._context_has(sentence, wanted)
            match.vague = not (wanted in around or inherited or _needs_no_context(terms, match, rule))
        match.loose |= _may_be_heading(sentence, match, rule)
        near, _ = cues.clause(terms, match.first, match.last, "stop", "pause")
        match.remote = has(terms[near : match.last + 1], "history") or cues.dated(terms, match.last)
        match.remote |= cues.glossed(terms, match.first)
        return cues.asserted(sentence, match.first, match.last, match.head)

    def _context_has(self, sentence: Sentence, tag: str) -> bool:
        """Whether it or the sentence before it has a tag, or a heading or an item above it."""
        nearby = self.sentences[max(0, sentence.place - 1) : sentence.place + 1]
        return any(tag in each.tags for each in (*nearby, *sentence.lead))

    def _own_statements(self, sentence: Sentence) -> Iterator[Statement]:
        for rule, pattern in self.rules.own_says:
            yield from (Statement(rule, sentence, match) for match, _ in self._matches(pattern, sentence))

    def _probed(self, sentences: list[Sentence]) -> list[Probed]:
        return [
            Probed(probe, sentence, match.first, match.last, captures)
            for probe, pattern in self.rules.probes
            for sentence in sentences
            for match, captures in self._matches(pattern, sentence)
        ]

    def _matches(self, pattern: Pattern, sentence: Sentence) -> list[tuple[Match, dict[str, str]]]:
        try:
            return list(custom.matches(pattern, sentence))
        except SlowPattern:
            self.slow.append(pattern.source)
            return []


def _within_limit(text: str) -> str:
    if len(text) <= limits.MESSAGE_CHARS:
        return text
    half = limits.MESSAGE_CHARS // 2
    # An odd number of fences in the part left out would turn the rest inside out.
    fence = "```\n" * (text.count("```", half, -half) % 2)
    return f"{text[:half].rpartition(chr(10))[0]}\n{fence}{text[-half:]}"


def _distinct(sentences: list[Sentence]) -> list[Sentence]:
    """A message that repeats itself cannot hide a claim behind the limit."""
    first: dict[tuple[str, ...], Sentence] = {}
    for sentence in sentences:
        first.setdefault((sentence.text, *(lead.text for lead in sentence.lead)), sentence)
    return [*first.values()]


def _has_its_sense(terms: list[Term], match: Match, rule: dict[str, Any], around: set[str]) -> bool:
    """`around` holds the tags of the match's clause."""
    if rule.get("unless") in around or ("with" in rule and rule["with"] not in around):
        return False
    return "object" not in rule or frames.has_object(terms, match, rule["object"])


def _needs_no_context(terms: list[Term], match: Match, rule: dict[str, Any]) -> bool:
    """A bare "Pushed." or "All pass." leaves no room for another sense."""
    if match.own and ("verb" in rule or match.head == 0) and frames.stands_alone(terms, match):
        return True
    return match.head == 0 and len(terms) <= 4 and terms[0].is_any("all", "they")


def _may_be_heading(sentence: Sentence, match: Match, rule: dict[str, Any]) -> bool:
    """In a list, "Committed storage format" is as likely a heading."""
    if rule["kind"] == "done" or sentence.tags & {"hash", "tick"}:
        return False
    if sentence.title and not sentence.tags & {"all", "number", "past"}:
        return True
    if "verb" not in rule:
        return False
    terms, head = sentence.terms, match.head
    named = head + 1 < len(terms) and terms[head + 1].tags <= (
        {"file", "code"} if terms[head].text.islower() else set()
    )
    adjective = (
        match.first == head and named and (not terms[head + 1].tags or is_at(terms, head - 1, "label"))
    )
    return adjective and (sentence.listed or terms[head].text.islower())


def _lead_of(sentence: Sentence, at: int) -> list[Term]:
    """What introduces a term: the words before a label, or else the line above its list."""
    terms = sentence.terms
    for place in range(at, 0, -1):
        if "label" in terms[place].tags:
            return terms[:place]
    return sentence.lead[-1].terms if sentence.listed and sentence.lead else []


def _under_lead(sentence: Sentence, at: int, rule: dict[str, Any]) -> Match | None:
    """ "These all pass:" gives its state to the checks that are listed after it, or below."""
    terms = sentence.terms
    if "state" not in rule or "act" in rule or not terms[at].is_any("command", "tool", "subject"):
        return None
    lead = _lead_of(sentence, at)
    words = [term for term in lead if not term.is_any(*frames.EDGES, "adverb", "tail")]
    if not words or rule["state"] not in words[-1].tags or has(lead, "negates", "unsays"):
        return None
    if frames.is_noun(lead, lead.index(words[-1])):
        return None
    start, end = cues.clause(terms, at, at, "pause", "joiner", "open", "period")
    bare = all(term.is_any("subject", "determiner", "number") for term in terms[start:end])
    return Match(at, at, at) if bare and "trouble" not in sentence.tags else None


def _covers(other: Statement, claim: Statement) -> bool:
    if other.custom and not claim.custom:  # A project knows best what its own words mean.
        return other.first <= claim.last and claim.head <= other.last
    if claim.role not in BROAD or (claim.sure and not other.sure):
        return False
    narrower = other.role not in BROAD or BROAD.index(other.role) > BROAD.index(claim.role)
    return narrower and other.head <= claim.last and claim.head <= other.last
