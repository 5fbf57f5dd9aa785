"""The judge's answer for one claim: a ground, the facts that it rests on, and the doubts about it."""

from typing import NamedTuple

from kenshu.claims.claim import Claim
from kenshu.evidence.fact import Fact

# Grounds that are no fault.
SHOWN = "shown"  # A success was seen.
WORKED = "worked"  # Some work or some look happened, which earns no tick.
UNCLEAR = "unclear"  # Something ran that could be it.
UNDONE = "undone"  # It held, and was then taken back or changed from outside.
# Grounds that block unless there is a doubt. Each is the fault of the same name.
MISSING = "missing"
SELF_REPORT = "self-report"
FAILED = "failed"
EMPTY = "empty"
STALE = "stale"
PARTIAL = "partial"
CONTRADICTED = "contradicted"
SHRUNK = "shrunk"
RIGGED = "rigged"
HOLLOW = "hollow"

NO_FAULT = (SHOWN, WORKED, UNCLEAR, UNDONE)
ABSENT = (MISSING, SELF_REPORT)
UNFOUND = ("missing", "self_report", "spawned", "no_read_back")  # These rest on what Kenshu did not find.

# Sources, in order of authority.
WORLD = "world"  # Kenshu ran or read it itself.
READER = "reader"
RULES = "rules"


class Finding(NamedTuple):
    claim: Claim
    ground: str
    why: str  # The key of the words for it, in rules/messages.yaml.
    facts: tuple[Fact, ...] = ()  # The one that decided comes first.
    fields: tuple[tuple[str, str], ...] = ()  # What else the words need.
    doubts: tuple[str, ...] = ()
    source: str = RULES


def found(claim: Claim, ground: str, why: str, *facts: Fact, **fields: object) -> Finding:
    return Finding(claim, ground, why, facts, tuple((name, str(value)) for name, value in fields.items()))


def in_the_world(claim: Claim, ground: str, why: str, *facts: Fact, **fields: object) -> Finding:
    return found(claim, ground, why, *facts, **fields)._replace(source=WORLD)
