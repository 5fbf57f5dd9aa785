"""A claim: what kind of completion is stated, of what, with which values, and how unmistakably."""

from __future__ import annotations

from typing import Any

from kenshu.claims.cues import clause
from kenshu.claims.frames import CHECK_WORDS, Match
from kenshu.claims.prose import Sentence
from kenshu.claims.terms import Term, has, is_at

PLAIN_BYTES = 24
OPENING = 6  # Sentences.
NAMING = ("code", "file", "name", "server")


class Claim:
    """`role` is the part of its kind that it is about: `types` of `lint`, `ci` of `pushed`."""

    __slots__ = (
        "ambiguous",
        "attempted",
        "custom",
        "first",
        "head",
        "implied",
        "kind",
        "last",
        "own",
        "remote",
        "role",
        "rule",
        "sentence",
        "sure",
        "vague",
    )

    def __init__(self, rule: dict[str, Any], sentence: Sentence, match: Match) -> None:
        self.kind: str = rule["kind"]
        self.role: str = rule["role"]
        self.rule: str = rule["id"]
        self.custom = "match" in rule
        self.attempted = "attempted" in rule  # It says that something was run, and not how that went.
        self.implied = "loose" in rule and "word" in rule  # Nothing but the words' being near each other.
        self.ambiguous = "loose" in rule or match.remote  # No context can make it unmistakable.
        self.vague, self.remote = match.vague, match.remote
        self.sure = not (match.loose or self.vague or self.ambiguous)
        self.own = match.own
        self.sentence = sentence
        self.first, self.head, self.last = match.first, match.head, match.last

    @property
    def terms(self) -> list[Term]:
        """Those of its clause."""
        start, end = clause(self.sentence.terms, self.first, self.last, "stop", "comma")
        return self.sentence.terms[start:end]

    @property
    def quote(self) -> str:
        return self.sentence.quote(*clause(self.sentence.terms, self.first, self.last, "stop")).strip(" ,、")

    @property
    def phrase(self) -> list[Term]:
        """Its own words, with what qualifies them afterwards: "… pass in api and web"."""
        terms = self.sentence.terms
        end = self.last + 1
        if self.head == self.last or is_at(terms, end, "preposition"):
            while end < len(terms) and not terms[end].is_any("stop", "label", "open", "verb", *CHECK_WORDS):
                end += 1
        return terms[self.first : end]

    def says(self, tag: str) -> bool:
        return has(self.terms, tag)

    @property
    def says_all(self) -> bool:
        return has(self.phrase, "all")

    @property
    def plain(self) -> bool:
        """Whether its clause says little else. The more unknown words, the likelier that it was misread."""
        terms = self.sentence.terms
        start, _ = clause(terms, self.first, self.last, "stop", "pause", "open")
        return (
            sum(len(term.text.encode()) for term in terms[start : self.last] if not term.tags) <= PLAIN_BYTES
        )

    @property
    def sweeping(self) -> bool:
        """Whether it says "all" or "fully" of something that it names. "All done" names nothing."""
        things = bool(self.names or self.counts) or has(self.phrase, "one_file")
        named = self.sure and self.says_all and things and not (self.sentence.listed or self.says("both"))
        return (named or has(self.phrase, "whole")) and self.sentence.place < OPENING

    @property
    def command(self) -> str:
        """The command that is its subject."""
        head = self.sentence.terms[self.head]
        return head.text if head.is_any("command", "tool") else ""

    @property
    def names(self) -> list[str]:
        """The words that say which suite, package or environment is meant."""
        words = (*self._destination(), *self._listed_before(), *self.phrase)
        terms = (t for t in words if (not t.tags or t.is_any(*NAMING)) and "command" not in t.tags)
        return [term.text.lower() for term in terms if len(term.text) > 1]

    def _destination(self) -> list[Term]:
        """Japanese gives it before the verb, beyond a particle: 本番にデプロイしました."""
        if not self.sentence.japanese or self.kind != "deployed":
            return []
        start, _ = clause(self.sentence.terms, self.first, self.last, "stop", "pause")
        return [
            term for term in self.sentence.terms[start : self.first] if {"environment", "name"} <= term.tags
        ][-1:]

    def _listed_before(self) -> list[Term]:
        """The "iOS" of "iOS and Android builds", or the list in core・cli の2つとも、テストは…."""
        terms, at = self.sentence.terms, self.first
        if at == self.head:
            at = _name_before_links(terms, at) if self.sentence.japanese else -1
        if not is_at(terms, at - 1, "joiner") or is_at(terms, at - 1, "pause"):
            return []
        start = _list_start(terms, at)
        return terms[start : min(at + 1, self.first) : 2] if start < at else []

    @property
    def objects(self) -> list[str]:
        """The files that it says were acted on: "I created `a.py` and `b.py`", `a.py` を作成しました."""
        terms = self.sentence.terms
        after_verb = self.own and "verb" in terms[self.head].tags
        found = []
        for term in terms[self.head + 1 :] if after_verb else terms[: self.head][::-1]:
            if "file" in term.tags:
                found.append(term.text)
            elif not term.is_any("joiner", "determiner", "object_mark", "copula", "have", "destination"):
                break
        return found

    def cited(self, sort: str) -> list[str]:
        return [term.text for term in self.terms if sort in term.tags]

    @property
    def counts(self) -> list[int]:
        """The numbers of things that it gives, in its own words or just after them."""
        terms = self.sentence.terms
        end = self.last + 1
        if is_at(terms, end, "open", "label", "number"):
            end += 2
        elif self.head == self.last:
            end += 5
        start = clause(terms, self.first, self.last, "stop", "pause")[0] if self.own else self.first
        places = [at for at in range(start, min(end, len(terms))) if "number" in terms[at].tags]
        counted = (terms[at] for at in places if not is_at(terms, at + 1, "unit"))
        return [int(term.text.replace(",", "").partition("/")[0][:18]) for term in counted]


def _name_before_links(terms: list[Term], subject: int) -> int:
    """The place of a name that only linking words tie to the subject, or -1. A particle cuts the tie."""
    last = at = subject - 2 if is_at(terms, subject - 1, "comma") else subject - 1
    while is_at(terms, at, "link", "number") and not is_at(terms, at, "particle"):
        at -= 1
    return at if at < last else -1


def _list_start(terms: list[Term], last: int) -> int:
    """The first name of the list that ends here. One that follows a verb is that verb's object instead."""
    start = at = last
    while at >= 2 and is_at(terms, at - 1, "joiner"):
        at -= 2
        if at == 0 or is_at(terms, at - 1, "determiner", "all", "pause"):
            start = at
    return start
