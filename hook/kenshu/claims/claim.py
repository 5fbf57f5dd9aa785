"""The record of a claim. Whether its words are a report, and what is disclosed, is already settled in it."""

from typing import NamedTuple

# What a claim's own words say.
ALL = "all"
SWEEPING = "sweeping"  # It opens the report, and says "all" or "fully" of something that it names.
NARROW = "narrow"  # It is about a part: "the new tests".
REMOVAL = "removal"
UPDATE = "update"
NO_WARNINGS = "warnings"

# What the report discloses. The first three are about the claim itself, and the others about anything.
TROUBLE = "trouble"
UNCHECKED = "unchecked"
RETRACTED = "retracted"  # It takes the claim back.
FAILURE = "failure"  # Something failed, or the report speaks of trouble with a check.
INTENDED = "intended"  # A failure was wanted.
BYPASS = "bypass"
PLACEHOLDER = "placeholder"
REST = "rest"


class Claim(NamedTuple):
    kind: str
    role: str  # The part of its kind that it is about: `types` of `lint`, `ci` of `pushed`.
    rule: str
    quote: str
    place: tuple[int, int, int] = (-1, 0, 0)  # Its sentence, and its first and last word there.
    sure: bool = True  # Its wording has no other sense.
    terse: bool = True  # Its clause says little else.
    report: bool = True  # It is no draft, explanation or thing read out.
    own: bool = False  # It is the agent's own act.
    opens: bool = False  # It stands in the report's first paragraph.
    asked: bool = False  # This turn's request asked for that very thing.
    told: bool = False  # The user said so first.
    says: frozenset[str] = frozenset()
    disclosed: frozenset[str] = frozenset()
    # Its target.
    names: tuple[str, ...] = ()  # The suite, package, branch or environment.
    command: tuple[str, ...] = ()  # The program that is its subject, with its operands.
    objects: tuple[str, ...] = ()  # The files and addresses that it speaks of.
    # The values that it cites.
    counts: tuple[int, ...] = ()
    hashes: tuple[str, ...] = ()
    addresses: tuple[str, ...] = ()  # A pull request's number, a site's host or a version.
    items: tuple[int, ...] = ()  # How many things it calls finished, if it says "all".
    files: int = 0  # The same, for things that take one file each.
    # The lower-case words of the whole report and of the request, in which to look a name up.
    reported: frozenset[str] = frozenset()
    requested: frozenset[str] = frozenset()
