"""The shapes that a claim has in any language and of any kind. The words come from the rules.

    subject … state     "All 42 tests pass", "| Lint | ✅ |", コミットしました
    verb                "I deployed your fix", "The fix has been deployed"
    phrase              "no type errors", 動作確認済み
    none_of             "no ESLint warnings"
    word                "pre-existing", wherever it stands

Each frame lists what may stand in it, so a sentence of another shape is no claim.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from kenshu.claims.prose import Sentence
    from kenshu.claims.terms import Term

    Rule = dict[str, Any]

EDGES = ("pause", "stop", "period", "open", "close")
LINKS = ("link", "adverb", "copula", "have", "all", "number", "option", "quote", "ref", "period")
VALUES = ("code", "file", "url", "hash", "number", "quote", "ref", "version")
CHECKS = ("tests", "build", "lint", "types", "format", "checks", "ci", "command")
ASIDE = 7  # Terms in "tests for the date parser pass".
MODIFIERS = 4  # Terms in "the new date parser tests".
REACH = 40


class Match:
    """`first` and `last` are terms. `own` is the form of an act, and `loose` a form with other senses."""

    __slots__ = ("first", "head", "last", "loose", "own", "remote", "vague")

    def __init__(self, first: int, head: int, last: int, *, own: bool = False, loose: bool = False) -> None:
        self.first, self.head, self.last = first, head, last
        self.own, self.loose = own, loose
        self.vague = False  # It lacks the word that would say which sense is meant.
        self.remote = False  # It tells of the past, or of what always happens.


def match(sentence: Sentence, at: int, rule: Rule) -> Match | None:
    if "none_of" in rule:
        return _none_of(sentence, at, rule)
    if "subject" in rule:
        return _state(sentence, at, rule)
    if "word" in rule:
        return Match(at, at, at)
    if "verb" in rule:
        return _verb(sentence.terms, at, rule)
    # In "added a test that it renders correctly" the phrase describes what was added.
    clause = sentence.terms[_subject_start(sentence.terms, at) : at]
    loose = any(term.is_any("changed", "created") for term in clause) and not any(
        "joiner" in t.tags for t in clause[-3:]
    )
    return _ended(sentence, Match(_phrase_start(sentence.terms, at), at, at, loose=loose), rule)


def _state(sentence: Sentence, at: int, rule: Rule) -> Match | None:
    terms = sentence.terms
    last, listed = _reach(terms, at, rule["state"], "preposition" if "act" in rule else "topic_mark")
    if last is None or ("number" in terms[at].tags and "label" in terms[at + 1].tags):  # "Group 4: passed"
        return None
    first = _phrase_start(terms, at)
    if terms[last].text == "pass" and any("indefinite" in term.tags for term in terms[first:last]):
        return None  # "A quick lint pass."
    before = terms[first - 1 : first]
    # In "added tests, and the build passes" the tests are an object, not one of a list.
    governed = any(term.is_any("verb", "preposition") for term in before)
    if governed and listed:
        return None
    unknown = any(not term.tags for term in terms[:last])
    loose = any("preposition" in term.tags and "with" not in term.tags for term in before)
    # "Confidence check: pass" is none of the project's checks.
    loose = loose or ("generic" in terms[at].tags and any(not term.tags for term in terms[first:at]))
    # A tick at the end of a long item is the item's, not that of each check which it mentions.
    ticked = "tick" in terms[last].tags and "act" not in rule
    loose = loose or (ticked and (governed or (unknown and last > MODIFIERS)))
    return _ended(sentence, Match(first, at, last, loose=loose), rule)


def _none_of(sentence: Sentence, at: int, rule: Rule) -> Match | None:
    """ "No ESLint warnings remain." """
    terms = sentence.terms
    nones = [
        place
        for place in range(max(0, at - 2), at)
        if "none" in terms[place].tags or terms[place].text == "0"
    ]
    if not nones or not any(rule["none_of"] in term.tags for term in terms[at + 1 : at + 2]):
        return None
    return _ended(sentence, Match(nones[0], nones[0], at + 1), rule)


def _phrase_start(terms: list[Term], at: int) -> int:
    first = at
    while first and at - first < MODIFIERS:
        if terms[first - 1].is_any(*EDGES, "joiner", "verb", "preposition", "particle", "self"):
            break
        first -= 1
    return first


def _reach(terms: list[Term], at: int, state: str, opener: str) -> tuple[int | None, bool]:
    """Where the subject's state is, and whether other subjects were listed on the way."""
    free = 0  # How many more unlisted words may be passed.
    joined = listed = False
    place = at + 1
    while place < min(len(terms), at + REACH):
        term = terms[place]
        if state in term.tags:
            return (None if joined and "pause" not in terms[_skip_back(terms, place)].tags else place), listed
        if "open" in term.tags:
            place = _aside_end(terms, place, state)
        elif "joiner" in term.tags:
            joined, free = True, MODIFIERS
        elif _is_kin(terms[at], term) and (joined or "generic" in term.tags):
            joined, listed, free = False, listed or joined, 0
        elif term.is_any("preposition", opener):
            free = ASIDE if "preposition" in term.tags else MODIFIERS
        elif not term.is_any(*LINKS) and not _is_given(terms, place):
            if not free or term.is_any(
                "verb", "stop", "trouble", "negates", "unsays", "changing", "creating", "past"
            ):
                break
            free -= 1
        place += 1
    return None, False


def _is_given(terms: list[Term], place: int) -> bool:
    """An option's value, or the command in "Tests: `our-runner` → pass"."""
    if "option" in terms[place - 1].tags and not terms[place].is_any("trouble", "stop"):
        return True
    return (
        "code" in terms[place].tags
        and "label" in terms[place - 1].tags
        and not terms[place].is_any(*CHECKS[:-1])
    )


def _is_kin(subject: Term, other: Term) -> bool:
    """Checks are listed with checks, and acts with acts."""
    return "subject" in other.tags and subject.is_any(*CHECKS) == other.is_any(*CHECKS)


def _skip_back(terms: list[Term], place: int) -> int:
    """The nearest term before this one that does more than link."""
    place -= 1
    while place and terms[place].is_any(*LINKS) and "joiner" not in terms[place].tags:
        place -= 1
    return place


def _aside_end(terms: list[Term], opening: int, state: str) -> int:
    """Parentheses are passed over, unless they hold the state itself: "`make check` (passed)"."""
    inside = range(opening + 1, min(len(terms), opening + REACH))
    word = next((at for at in inside if state in terms[at].tags or not terms[at].is_any(*LINKS)), opening)
    if state in terms[word].tags:
        return opening
    return next((at for at in inside if "close" in terms[at].tags), len(terms))


def _ended(sentence: Sentence, found: Match, rule: Rule) -> Match | None:
    """The state must end its clause: not "tests pass an argument", not ビルド成功時 or 完了しましたら."""
    terms, state = sentence.terms, found.last
    if "tick" in terms[state].tags:
        return found
    while found.last + 1 < len(terms) and "tail" in terms[found.last + 1].tags:
        found.last += 1
    final, ending = terms[found.last], terms[state : found.last + 1]
    if "linking" in final.tags:  # 修正し、コミットしました: the last verb decides for both.
        inflected = any(
            "\u3041" <= term.text <= "\u3097" and not term.is_any("all", "particle")
            for term in terms[found.last + 1 :][:1]
        )
        if inflected or not _ends_in_act(terms):
            return None
    elif "stem" in final.tags or not _at_edge(terms, found.last + 1):
        return None
    found.own = "act" in rule and not ending[0].is_any("passive", "ongoing")
    found.loose |= "act" in rule and "passive" in ending[0].tags
    found.loose |= "bare" in final.tags and "tick" not in sentence.tags
    return found


def _at_edge(terms: list[Term], place: int) -> bool:
    edges = (*EDGES, "preposition", "adverb", "after", "all", "good", "hash", "url", "ref")
    return place == len(terms) or terms[place].is_any(*edges)


def _ends_in_act(terms: list[Term]) -> bool:
    last = len(terms)
    if "open" in {tag for term in terms for tag in term.tags} and terms[-1].is_any("close", "period"):
        closes = any("close" in term.tags for term in terms[-2:])
        last = max(at for at, term in enumerate(terms) if "open" in term.tags) if closes else last
    words = [term for term in terms[:last] if not term.is_any(*EDGES, "tick", *VALUES)]
    return (
        bool(words)
        and "past" in words[-1].tags
        and any(t.is_any("did", "good", "executed", "became") for t in words[-2:])
    )


def _verb(terms: list[Term], at: int, rule: Rule) -> Match | None:
    place = at
    while place and terms[place - 1].is_any("adverb", "have", "copula"):
        place -= 1
    helpers = {tag for term in terms[place:at] for tag in term.tags}
    before = terms[place - 1] if place else None
    if "transitive" in rule:  # "It passes lint": the object decides.
        return Match(place, at, at, own=True, loose=not any("work" in term.tags for term in terms[:place]))
    if before and "self" in before.tags and "copula" not in helpers:
        # In "the baselines we tested" the verb only says which ones.
        which = place > 1 and not terms[place - 2].is_any(*EDGES, "joiner", "adverb", "tick", "preposition")
        return Match(place - 1, at, at, own=True, loose=which)
    if "copula" not in helpers and (not before or before.is_any(*EDGES, "joiner")):
        return _without_subject(terms, place, at)
    first = _subject_start(terms, place)

    relative = before and "relative" in before.tags and place - first > 1
    if not _at_edge(terms, at + 1) or "active" in rule or relative:
        return None
    # "Uploads are stored in S3" explains; "the changes are pushed" and "has been pushed" report.
    about_work = any(term.is_any("work", "hash", rule.get("with", "work")) for term in terms[first:place])
    reports = about_work or bool(helpers & {"have", "now"}) or any("tick" in term.tags for term in terms)
    short = place - first <= MODIFIERS or "copula" in helpers
    return Match(first, at, at, loose=not (reports and short))


def _subject_start(terms: list[Term], place: int) -> int:
    while place and not terms[place - 1].is_any(*EDGES):
        place -= 1
    return place


def _without_subject(terms: list[Term], place: int, at: int) -> Match:
    """ "Committed as …" is the agent's act. So is "… and pushed", if what comes before is one."""
    earlier = [term for term in terms[:place] if not term.is_any(*EDGES, "adverb", "tick")]
    labelled = place <= MODIFIERS and any("label" in term.tags for term in terms[place - 1 : place])
    labelled = labelled and not any(term.is_any("file", "code") for term in earlier)  # What a file now does.
    opens = not earlier or labelled or "stop" in terms[place - 1].tags
    goes_on = any(term.is_any("self", "good", "finished") for term in earlier) or any(
        map(_is_past, earlier[:1])
    )
    goes_on = goes_on or {"work", "verb"} <= {tag for term in earlier[-MODIFIERS:] for tag in term.tags}
    goes_on = goes_on and not any(term.is_any("unsays", "relative") for term in earlier[-ASIDE:])
    return Match(place, at, at, own=True, loose=not (opens or goes_on) or _is_adjective(terms, at))


def _is_adjective(terms: list[Term], at: int) -> bool:
    """ "Installed plugins appear in the sidebar." """
    if _at_edge(terms, at + 1) or terms[at + 1].is_any("determiner", "all", "work", *VALUES):
        return False
    plural = not terms[at + 1].tags and terms[at + 1].text.endswith("s")
    return plural or any(term.is_any("copula", "have", "unsays") for term in terms[at + 1 : at + MODIFIERS])


def _is_past(term: Term) -> bool:
    return (
        term.text.endswith("ed")
        or "irregular" in term.tags
        or ("verb" in term.tags and "base" not in term.tags)
    )


def has_object(terms: list[Term], found: Match, tag: str) -> bool:
    """Whether the thing acted on is of a list: "opened a draft PR", "PR created", PR を作成しました."""
    if "verb" in terms[found.head].tags and found.own:
        near = range(found.head + 1, min(len(terms), found.head + 2 + MODIFIERS))
    else:
        near = range(found.head - 1, max(-1, found.head - 3 - MODIFIERS), -1)
    for at in near:
        # In "a commit message" the commit is not the object.
        if tag in terms[at].tags and _ends_noun(terms, at + 1):
            return True
        if terms[at].is_any("stop", "comma", "open", "preposition", "verb") and "with" not in terms[at].tags:
            break
    return False


def _ends_noun(terms: list[Term], place: int) -> bool:
    return _at_edge(terms, place) or terms[place].is_any(
        *LINKS, *VALUES, "verb", "subject", "did", "particle"
    )


def stands_alone(terms: list[Term], found: Match) -> bool:
    """ "Pushed." and "Pushed to `x`" have no object that could give them another sense."""
    after = [term for term in terms[found.last + 1 :][:2] if "destination" not in term.tags]
    return all(term.is_any(*EDGES, *VALUES, "joiner", "tick", "adverb") for term in after[:1])
