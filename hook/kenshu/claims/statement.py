"""Words that state a completion: of what kind, of what, with which values, and how unmistakably."""

from typing import Any

from kenshu.claims.cues import clause
from kenshu.claims.frames import CHECK_WORDS, Match
from kenshu.claims.prose import Sentence
from kenshu.claims.terms import Term, has, is_at

PLAIN_BYTES = 24
NAMING = ("code", "file", "name", "server")


class Statement:
    """`role` is the part of its kind that it is about: `types` of `lint`, `ci` of `pushed`."""

    def __init__(self, rule: dict[str, Any], sentence: Sentence, match: Match) -> None:
        self.kind: str = rule["kind"]
        self.role: str = rule["role"]
        self.rule: str = rule["id"]
        self.custom = "match" in rule
        self.vague, self.remote = match.vague, match.remote
        self.sure = not (match.loose or self.vague or self.remote)
        self.own = match.own or has(sentence.terms[match.head + 1 : match.last + 1], "checking")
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
        return _unknown_bytes(terms[start : self.last]) <= PLAIN_BYTES

    @property
    def terse(self) -> bool:
        """The same of all of its clause, and not only of what leads up to it."""
        start, end = clause(self.sentence.terms, self.first, self.last, "stop", "pause", "open", "and")
        if self.own and is_at(self.sentence.terms, start - 1, "open"):
            start = 0  # An act in parentheses is an aside to what comes before.
        return _unknown_bytes(self.sentence.terms[start:end]) <= PLAIN_BYTES

    @property
    def sweeping(self) -> bool:
        """ "All done" names nothing."""
        nouns = [term for term in self.phrase if "all" not in term.tags]
        things = bool(self.names or self.counts) or has(nouns, "one_file", "work")
        return has(self.phrase, "whole") or (self.sure and self.says_all and things and not self.says("both"))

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
        if not self.sentence.japanese or self.role not in ("deployed", "pushed", "data"):
            return []
        start, _ = clause(self.sentence.terms, self.first, self.last, "stop", "pause")
        before = self.sentence.terms[start : self.first]
        places = [term for term in before if "name" in term.tags and term.is_any("environment", "forge")]
        branches = [term for term in before if "/" in term.text]
        return places[-1:] + (branches if self.role == "pushed" else [])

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
    def place(self) -> tuple[int, int, int]:
        return self.sentence.place, self.first, self.last

    @property
    def objects(self) -> list[str]:
        """The files and the addresses in its clause, as a command would give them."""
        named = (
            term.text.lower()
            for term in self.terms
            if term.is_any("file", "url") or term.text.startswith("/")
        )
        return [name.rpartition("/")[2].partition(":")[0] or name for name in named if len(name) > 1]

    @property
    def tally(self) -> list[int]:
        """The numbers in its clause, also those in words and those of files, less times and the like."""
        terms = self.terms
        counted = (
            term
            for at, term in enumerate(terms)
            if not is_at(terms, at + 1, "unit") or is_at(terms, at + 1, "one_file")
        )
        labels = {terms[at + 1] for at in range(len(terms) - 1) if "numbered" in terms[at].tags}
        return [term.value for term in counted if term.value and term not in labels]

    @property
    def stores(self) -> list[str]:
        """The tables that it names, and its words for data that goes to no table."""
        terms = self.terms
        before = (terms[at - 1] for at in range(1, len(terms)) if "table" in terms[at].tags)
        named = [term for term in before if term.text.isascii() and term.is_any("name", "records")]
        return [term.text.lower() for term in (*named, *(term for term in terms if "no_rows" in term.tags))]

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


def _unknown_bytes(terms: list[Term]) -> int:
    return sum(len(term.text.encode()) for term in terms if not term.tags)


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
