"""Users' own patterns, for their kinds and their probes, under the same cues as the built-in words."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from kenshu.claims import cues
from kenshu.claims.frames import Match
from kenshu.claims.prose import Sentence
from kenshu.claims.terms import has
from kenshu.config.patterns import Pattern


class Probed(NamedTuple):
    """Words that set a probe off."""

    probe: dict[str, Any]
    sentence: Sentence
    first: int
    last: int
    captures: dict[str, str]

    def overlaps(self, place: tuple[int, int, int]) -> bool:
        sentence, first, last = place
        return sentence == self.sentence.place and first <= self.last and self.first <= last


def matches(pattern: Pattern, sentence: Sentence) -> Iterator[tuple[Match, dict[str, str]]]:
    """Each asserted match, with its named groups. Raises SlowPattern."""
    terms = sentence.terms
    ends: list[int] = []
    for found in pattern.finditer(sentence.for_users()):
        if not found[0] or any(found[0] in term.text for term in terms if "code" in term.tags):
            continue
        ends = ends or sentence.user_ends()
        first = next((at for at, end in enumerate(ends) if end > found.start()), 0)
        last = next((at for at, end in enumerate(ends) if end >= found.end()), len(terms) - 1)
        last = max(first, last)
        unfinished = has(terms[last + 1 : last + 3], "unfinished")
        if not unfinished and cues.asserted(sentence, first, last, first):
            yield Match(first, first, last, own=True), found.groupdict("")
