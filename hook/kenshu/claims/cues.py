"""Words that take a claim back, each with a direction and a scope, and words that disclose trouble."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kenshu.claims.prose import Sentence
    from kenshu.claims.terms import Term

NEAR = 3  # Terms.


def clause(terms: list[Term], first: int, last: int, *edges: str) -> tuple[int, int]:
    """The stretch around some terms that no edge interrupts."""
    while first and not terms[first - 1].is_any(*edges):
        first -= 1
    end = last + 1
    while end < len(terms) and not terms[end].is_any(*edges):
        end += 1
    return first, end


def asserted(sentence: Sentence, first: int, last: int, head: int) -> bool:
    """Whether the terms from `first` to `last` are stated as fact, in the agent's own voice."""
    terms = sentence.terms
    if sentence.tags & {"unticked", "cross", "unsays_sentence"} or _unsaid_by_lead(sentence):
        return False
    after = [term for term in terms[last + 1 :][:2] if "label" not in term.tags][:1]
    if any(term.is_any("nothing", "unchecked") for term in after):  # "I changed nothing", "Tested: not yet"
        return False
    near, _ = clause(terms, first, last, "pause", "stop", "and", "open")
    start, end = clause(terms, first, last, "pause", "stop")
    far, _ = clause(terms, first, last, "stop")
    scopes = (
        ("negates", terms[near:head]),
        ("unsays", terms[start:head]),
        ("unsays", terms[far : min(far + 1, head)]),  # "If it is merged, the tests pass."
        ("shortfall", terms[start : last + 1]),
        ("relays", terms[far:head]),
        ("unsays_after", terms[last + 1 : end]),
    )
    return not any(cue in term.tags for cue, scope in scopes for term in scope)


def _unsaid_by_lead(sentence: Sentence) -> bool:
    """A list of plans, criteria or options claims nothing, except where a checklist has been ticked."""
    cues = {"unsays_below"} if "tick" in sentence.tags else {"unsays_below", "checklist"}
    if any(cues & lead.tags for lead in sentence.lead if sentence.listed or len(lead.terms) <= NEAR):
        return True
    label = next((at for at, term in enumerate(sentence.terms[:6]) if "label" in term.tags), 0)
    return any(cues.intersection(term.tags) for term in sentence.terms[:label])


def troubles(sentence: Sentence, cue: str) -> list[int]:
    """Where a sentence admits something. "No failures" and "fixed the failing test" admit nothing."""
    if cue not in sentence.tags:
        return []
    terms, found = sentence.terms, []
    for at in (at for at, term in enumerate(terms) if cue in term.tags):
        start, end = clause(terms, at, at, "pause", "stop", "open")
        denied = any(term.text == "0" or "none" in term.tags for term in terms[max(start, at - NEAR) : at])
        denied = denied or any(t.text == "0" or "none_after" in t.tags for t in terms[at + 1 : at + NEAR])
        tags = {tag for term in terms[start:end] for tag in term.tags}
        over = (
            cue == "trouble"
            and ("over" in tags or tags >= {"now", "good"})
            and not tags & {"still", "negates"}
        )
        if not denied and not over:
            found.append(at)
    return found
