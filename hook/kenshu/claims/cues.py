"""Words that take a claim back, each with a direction and a scope, and words that disclose trouble."""

from kenshu.claims.prose import Sentence
from kenshu.claims.terms import Term, has, is_at, tags_of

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
    after = [term for term in terms[last + 1 : last + 3] if not term.is_any("label", "close")]
    # "I changed nothing", "Tested: not yet", "(merged) = in main"
    if has(after[:1], "nothing", "unchecked") or (last == head < 2 and has(after[:1], "defines")):
        return False
    if _answered_no(terms, last):
        return False
    near, _ = clause(terms, first, last, "pause", "stop", "and", "open")
    start, end = clause(terms, first, last, "pause", "stop")
    far, _ = clause(terms, first, last, "stop")
    present = not terms[last].text.endswith(("ed", "ing"))
    scopes = (
        ("negates", terms[near:head]),
        ("unsays", terms[start:head]),
        ("unsays", terms[far : min(far + 1, head)]),  # "If it is merged, the tests pass."
        ("unsays", terms[:far] if is_at(terms, far - 1, "purpose") else []),  # "I'll add it so lint passes."
        ("sequel", terms[max(0, first - 2) : first] if present else []),  # "Do it after the tests pass."
        ("shortfall", terms[start : last + 1]),
        ("relays", terms[far:head]),
        ("unsays_after", terms[last + 1 : end]),
    )
    return not any(cue in term.tags for cue, scope in scopes for term in scope)


def _answered_no(terms: list[Term], last: int) -> bool:
    """As in "Deployed to staging: no"."""
    label = next((at for at in range(last + 1, len(terms)) if terms[at].is_any("pause", "stop")), len(terms))
    ends = label + 2 >= len(terms) or terms[label + 2].is_any("period", "pause", "open")
    return is_at(terms, label, "label") and is_at(terms, label + 1, "denial") and ends


def _unsaid_by_lead(sentence: Sentence) -> bool:
    """A list of plans, criteria or options claims nothing, except where a checklist has been ticked."""
    cues = {"unsays_below"} if "tick" in sentence.tags else {"unsays_below", "checklist"}
    if any(cues & lead.tags for lead in sentence.lead if sentence.listed or len(lead.terms) <= NEAR):
        return True
    label = next((at for at, term in enumerate(sentence.terms[:6]) if "label" in term.tags), 0)
    return has(sentence.terms[:label], *cues)


def dated(terms: list[Term], last: int) -> bool:
    """Whether a year follows, as in "it was committed in 2019"."""
    if not (is_at(terms, last + 1, "preposition") and is_at(terms, last + 2, "number")):
        return False
    year = terms[last + 2].text
    return len(year) == 4 and year.startswith(("19", "20")) and not is_at(terms, last + 3, "unit")


def glossed(terms: list[Term], first: int) -> bool:
    """Whether they say what a constant stands for, as in "`SENT`: deployed", or what happened at 10:40."""
    constant = "code" in terms[0].tags and terms[0].text.isupper() and not terms[0].is_any("file", "subject")
    hour, _, minute = terms[0].text.partition(":")
    timed = hour.isdecimal() and minute[:2].isdecimal()
    return timed or (constant and first <= 2 and is_at(terms, 1, "label"))


def troubles(sentence: Sentence, cue: str) -> list[int]:
    """Where a sentence admits something. "No failures" and "fixed the failing test" admit nothing."""
    if cue not in sentence.tags:
        return []
    terms = sentence.terms
    places = (at for at, term in enumerate(terms) if cue in term.tags)
    return [at for at in places if not _is_taken_back(terms, at, cue)]


def _is_taken_back(terms: list[Term], at: int, cue: str) -> bool:
    """Whether the trouble at this place is denied, or said to be over."""
    start, end = clause(terms, at, at, "pause", "stop", "open")
    before, after = terms[max(start, at - NEAR) : at], terms[at + 1 : at + NEAR]
    if has(before, "none") or has(after, "none_after") or any(term.text == "0" for term in before + after):
        return True
    tags = tags_of(terms[start:end])
    over = "over" in tags or tags >= {"now", "good"}
    return cue == "trouble" and over and not tags & {"still", "negates"}
