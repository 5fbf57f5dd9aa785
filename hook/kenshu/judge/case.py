"""One claim before the judge, with the facts that bear on it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kenshu.claims.claim import ALL, Claim
from kenshu.evidence.fact import CHECKS, EDITED, PASSED, Evidence, Fact, Kind, World


class Case(NamedTuple):
    claim: Claim
    kind: Kind
    evidence: Evidence
    world: World
    facts: tuple[Fact, ...] = ()  # Those whose targets meet the claim's, newest first.

    def this_turn(self, role: str) -> Sequence[Fact]:
        return self.evidence.facts(role, 0)

    def ever(self, role: str) -> Iterator[Fact]:
        return (fact for turn in self.evidence.turns() for fact in self.evidence.facts(role, turn))

    def edited_names(self) -> set[str]:
        return {edit.name for edit in self.this_turn(EDITED)}

    def since(self, fact: Fact, role: str) -> list[Fact]:
        found = (each for turn in range(fact.turn + 1) for each in self.evidence.facts(role, turn))
        return [each for each in found if each.age < fact.age]


def opened(claim: Claim, evidence: Evidence, world: World) -> Case:
    case = Case(claim, evidence.kind(claim.role), evidence, world)
    return case._replace(facts=tuple(_covered(case)))


def _covered(case: Case) -> list[Fact]:
    """Evidence counts, for or against, only where the targets meet."""
    facts = [fact for fact in _recent(case) if not _is_elsewhere(case, fact)]
    own = _named(case, facts) if case.kind.targets else []
    if not own:
        return facts
    others = (fact for fact in facts if fact not in own and _counts_too(case, fact, own[0]))
    return sorted([*own, *others], key=lambda fact: fact.age)


def _named(case: Case, recent: list[Fact]) -> list[Fact]:
    """The runs of the command that the claim names, or else those for a target that it names."""
    claim = case.claim
    if not claim.command:
        return [fact for fact in recent if fact.sure and is_for(fact, claim.names)]
    same = [fact for fact in recent if runs(fact, claim.command)]
    return same or [fact for fact in case.ever(claim.role) if runs(fact, claim.command)]


def _is_elsewhere(case: Case, fact: Fact) -> bool:
    """A deploy to staging is none to production."""
    wanted, named = case.kind.places.keys() & case.claim.names, places_of(case, fact)
    return case.claim.role == "deployed" and bool(wanted and named) and not wanted & named


def places_of(case: Case, fact: Fact) -> set[str]:
    aimed = f"{fact.label} {fact.line}".lower()
    return {place for place, signs in case.kind.places.items() if any(sign in aimed for sign in signs)}


def _recent(case: Case) -> list[Fact]:
    """Back to the turn in which a fact settles all that the claim could mean."""
    facts: list[Fact] = []
    for turn in case.evidence.turns():
        of_turn = case.evidence.facts(case.claim.role, turn)
        facts += of_turn
        if any(_settles(case, fact) for fact in of_turn):
            break
    return facts


def _settles(case: Case, fact: Fact) -> bool:
    if case.kind.any:
        return fact.outcome == PASSED
    return fact.decides and not (fact.role in CHECKS and fact.target.picks and ALL in case.claim.says)


def _counts_too(case: Case, fact: Fact, named: Fact) -> bool:
    """A wider run takes in the named one. Its failure counts only if it is later and names that thing."""
    if not fact.decides:
        return True
    against = fact.age < named.age and blames(fact, case.claim.names)
    return fact.target.takes_in(named.target) and (fact.outcome == PASSED or against)


def blames(failure: Fact, names: Sequence[str]) -> bool:
    return is_for(failure, names) or any(name in each for name in names for each in failure.names)


def runs(fact: Fact, command: Sequence[str]) -> bool:
    return all(word.lower() in fact.label.lower() for word in command)


def is_for(fact: Fact, names: Sequence[str]) -> bool:
    aimed = f"{fact.label} {fact.target.folder if fact.target.folder.startswith('.') else ''}".lower()
    return any(name in aimed for name in names)
