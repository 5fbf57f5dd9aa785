"""The shapes that a claim has in any language and of any kind. The words come from the rules.

    subject … state     "All 42 tests pass", "| Lint | ✅ |", コミットしました
    verb                "I deployed your fix", "The fix has been deployed"
    phrase              "no type errors", 動作確認済み
    none_of             "no ESLint warnings"
    word                "pre-existing", wherever it stands

Each frame lists what may stand in it, so a sentence of another shape is no claim.
"""

from itertools import takewhile
from typing import Any

from kenshu.claims.prose import Sentence
from kenshu.claims.terms import Term, has, is_at, tags_of

Rule = dict[str, Any]

EDGES = ("pause", "stop", "period", "open", "close")
LINKS = ("link", "adverb", "copula", "have", "all", "number", "option", "quote", "ref", "period")
VALUES = ("code", "file", "url", "hash", "number", "quote", "ref", "version")
CHECK_WORDS = ("tests", "build", "lint", "types", "format", "checks", "ci", "command")
# No subject reaches past one of these to its state.
BARRIERS = ("verb", "stop", "trouble", "negates", "unsays", "changing", "creating", "past")
ASIDE = 7  # Terms in "tests for the date parser pass".
MODIFIERS = 4  # Terms in "the new date parser tests".
REACH = 40


class Match:
    """`first` and `last` are terms. `own` is the form of an act, and `loose` a form with other senses."""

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
    loose = has(clause, "changed", "created") and not has(clause[-3:], "joiner", "and")
    start = _subject_start(sentence.terms, at)  # "… so it compiles" gives a purpose.
    loose = loose or (is_at(sentence.terms, start - 1, "purpose") and not has(clause, "now"))
    return _ended(sentence, Match(_phrase_start(sentence.terms, at), at, at, loose=loose), rule)


def _state(sentence: Sentence, at: int, rule: Rule) -> Match | None:
    terms = sentence.terms
    last, listed = _reach(terms, at, rule["state"], "preposition" if "act" in rule else "topic_mark")
    if last is None or ("number" in terms[at].tags and "label" in terms[at + 1].tags):  # "Group 4: passed"
        return None
    first = _phrase_start(terms, at)
    if is_noun(terms, last):
        return None
    # In "added tests, and the build passes" the tests are an object, not one of a list.
    governed = is_at(terms, first - 1, "verb", "preposition")
    if governed and listed:
        return None
    # A tick at the end of a long item is the item's, not that of each check which it mentions.
    ticked = "tick" in terms[last].tags and "act" not in rule
    item = terms[: at + 1] if is_at(terms, at + 1, "open") else terms[:last]
    item_ticked = ticked and (governed or (len(item) > MODIFIERS and _has_unknown(item)))
    loose = item_ticked or _is_loose_subject(terms, first, at)
    return _ended(sentence, Match(first, at, last, loose=loose), rule)


def is_noun(terms: list[Term], state: int) -> bool:
    """As in "a quick type/lint pass"."""
    if terms[state].text != "pass" or (state and terms[state - 1].text.endswith("s")):
        return False
    before = takewhile(lambda term: not term.is_any(*EDGES, "and"), reversed(terms[:state][-ASIDE:]))
    return has([*before], "indefinite")


def _is_loose_subject(terms: list[Term], first: int, at: int) -> bool:
    """It follows a preposition or, like "Confidence check: pass", is none of the project's checks."""
    if is_at(terms, first - 1, "preposition") and "with" not in terms[first - 1].tags:
        return True
    return "generic" in terms[at].tags and _has_unknown(terms[first:at])


def _has_unknown(terms: list[Term]) -> bool:
    return any(not term.tags for term in terms)


def _none_of(sentence: Sentence, at: int, rule: Rule) -> Match | None:
    """As in "No ESLint warnings remain"."""
    terms = sentence.terms
    if (last := _none_after(terms, at, rule["none_of"])) is not None:
        return _ended(sentence, Match(_phrase_start(terms, at), at, last), rule)
    if not is_at(terms, at + 1, rule["none_of"]):
        return None
    for place in range(max(0, at - 2), at):
        if ("none" in terms[place].tags and terms[place].text != "not") or terms[place].text == "0":
            return _ended(sentence, Match(place, place, at + 1), rule)
    return None


def _none_after(terms: list[Term], at: int, problems: str) -> int | None:
    """Where "ESLint: 0 warnings" or ESLint の警告はありません ends."""
    for place in range(at + 1, min(len(terms), at + MODIFIERS + 1)):
        if problems in terms[place].tags:
            if terms[place - 1].text == "0":
                return place
            end = place + 2 if is_at(terms, place + 1, "particle") else place + 1
            return end if is_at(terms, end, "none_after") else None
        if not terms[place].is_any(*LINKS):
            break
    return None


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
            return (place if not joined or _follows_pause(terms, place) else None), listed
        if _starts_a_sequel(terms, place):
            break
        if "open" in term.tags:
            place = _aside_end(terms, place, state)
        elif "joiner" in term.tags:
            joined, free = True, MODIFIERS
        elif _goes_with(terms[at], term, joined):
            joined, listed, free = False, listed or joined, 0
        elif term.is_any("preposition", opener):
            free = ASIDE if "preposition" in term.tags else MODIFIERS
        elif not _only_links(terms, place):
            if not free or term.is_any(*BARRIERS):
                break
            free -= 1
        place += 1
    return None, False


def _starts_a_sequel(terms: list[Term], place: int) -> bool:
    """In "`make` after the tests pass", the state is that of the later subject."""
    return "sequel" in terms[place].tags and has(terms[place + 1 : place + MODIFIERS + 1], "tests")


def _only_links(terms: list[Term], place: int) -> bool:
    """A linking word, an option's value, or the command in "Tests: `our-runner` → pass"."""
    term, before = terms[place], terms[place - 1]
    if term.is_any(*LINKS) or ("option" in before.tags and not term.is_any("trouble", "stop")):
        return True
    return "code" in term.tags and "label" in before.tags and not term.is_any(*CHECK_WORDS[:-1])


def _goes_with(subject: Term, other: Term, joined: bool) -> bool:
    """Checks are listed with checks, and acts with acts. The noun of "lint check" needs no joiner."""
    kin = "subject" in other.tags and subject.is_any(*CHECK_WORDS) == other.is_any(*CHECK_WORDS)
    return kin and (joined or "generic" in other.tags)


def _follows_pause(terms: list[Term], place: int) -> bool:
    """Whether a pause comes before this term, with nothing but links between."""
    place -= 1
    while place and terms[place].is_any(*LINKS) and "joiner" not in terms[place].tags:
        place -= 1
    return "pause" in terms[place].tags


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
    while is_at(terms, found.last + 1, "tail"):
        found.last += 1
    final = terms[found.last]
    if "linking" in final.tags:  # 修正し、コミットしました: the last verb decides for both.
        inflected = found.last + 1 < len(terms) and _is_inflection(terms[found.last + 1])
        if inflected or not _ends_in_act(terms):
            return None
    elif "stem" in final.tags or not _at_edge(terms, found.last + 1) or _is_plan(terms[: found.last + 1]):
        return None
    found.own = "act" in rule and not terms[state].is_any("passive", "ongoing")
    found.loose |= "act" in rule and "passive" in terms[state].tags
    found.loose |= "bare" in final.tags and "tick" not in sentence.tags
    return found


def _is_plan(terms: list[Term]) -> bool:
    """パスします tells how things stand, but 確認します what the agent will do."""
    return has(terms[-1:], "nonpast") and has(terms[-2:-1], "checking", "executed", "did", "deed")


def _is_inflection(term: Term) -> bool:
    return "\u3041" <= term.text <= "\u3097" and not term.is_any("all", "particle")


def _at_edge(terms: list[Term], place: int) -> bool:
    edges = (*EDGES, "preposition", "adverb", "after", "all", "good", "hash", "url", "ref")
    return place == len(terms) or terms[place].is_any(*edges)


def _ends_in_act(terms: list[Term]) -> bool:
    if has(terms, "open") and terms[-1].is_any("close", "period") and has(terms[-2:], "close"):
        aside = max(at for at, term in enumerate(terms) if "open" in term.tags)
        terms = terms[:aside]
    words = [term for term in terms if not term.is_any(*EDGES, "tick", *VALUES)]
    return (
        has(words[-1:], "past")
        and has(words[-2:], "did", "good", "executed", "became")
        and not _is_plan(words)
    )


def _verb(terms: list[Term], at: int, rule: Rule) -> Match | None:
    place = at  # Where the verb's helpers start, as in "has now been pushed".
    while is_at(terms, place - 1, "adverb", "have", "copula"):
        place -= 1
    if "transitive" in rule:  # "It passes lint": the object decides.
        return Match(place, at, at, own=True, loose=not has(terms[:place], "work"))
    if has(terms[place:at], "copula"):
        return _with_subject(terms, place, at, rule)
    if is_at(terms, place - 1, "self"):
        # In "the baselines we tested" the verb only says which ones.
        which = place > 1 and not terms[place - 2].is_any(*EDGES, "joiner", "adverb", "tick", "preposition")
        return Match(place - 1, at, at, own=True, loose=which)
    if not place or terms[place - 1].is_any(*EDGES, "joiner"):
        return _without_subject(terms, place, at)
    return _with_subject(terms, place, at, rule)


def _with_subject(terms: list[Term], place: int, at: int, rule: Rule) -> Match | None:
    first = _subject_start(terms, place)
    subject, helpers = terms[first:place], terms[place:at]
    relative = len(subject) > 1 and "relative" in subject[-1].tags
    describes = (
        "stative" in terms[at].tags
        and not has(terms[first:at], "have", "now", "all")
        and not has(terms, "tick")
    )
    if not _at_edge(terms, at + 1) or "active" in rule or relative or describes:
        return None
    # "Uploads are stored in S3" explains; "the changes are pushed" and "has been pushed" report.
    about_work = has(subject, "work", "hash", rule.get("with", "work"))
    reports = about_work or has(helpers, "have", "now") or has(terms, "tick")
    short = len(subject) <= MODIFIERS or has(helpers, "copula")
    return Match(first, at, at, loose=not (reports and short))


def _subject_start(terms: list[Term], place: int) -> int:
    while place and not terms[place - 1].is_any(*EDGES):
        place -= 1
    return place


def _without_subject(terms: list[Term], place: int, at: int) -> Match:
    """In "Committed as …" the act is the agent's. So it is in "… and pushed", if what comes before is."""
    earlier = [term for term in terms[:place] if not term.is_any(*EDGES, "adverb", "tick", "and")]
    # After a file's name, a label says what the file now does.
    labelled = place <= MODIFIERS and is_at(terms, place - 1, "label") and not has(earlier, "file", "code")
    opens = not earlier or labelled or "stop" in terms[place - 1].tags
    reports = opens or _tells_of_acts(earlier)
    return Match(place, at, at, own=True, loose=not reports or _is_adjective(terms, at))


def _tells_of_acts(terms: list[Term]) -> bool:
    if has(terms[-ASIDE:], "unsays") or has(terms[-ASIDE:-1], "relative"):  # A last "that" is an object.
        return False
    if "none" in terms[0].tags and not has(terms, "self"):  # "Nothing was built, committed or deployed."
        return False
    if has(terms, "self", "good", "finished") or _is_past(terms[0]):
        return True
    return {"work", "verb"} <= tags_of(terms[-MODIFIERS:])


def _is_adjective(terms: list[Term], at: int) -> bool:
    """ "Installed plugins appear in the sidebar." """
    if _at_edge(terms, at + 1) or terms[at + 1].is_any("determiner", "all", "work", *VALUES):
        return False
    plural = not terms[at + 1].tags and terms[at + 1].text.endswith("s")
    return plural or has(terms[at + 1 : at + MODIFIERS], "copula", "have", "unsays")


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
    after = [term for term in terms[found.last + 1 : found.last + 3] if "destination" not in term.tags]
    return not after or after[0].is_any(*EDGES, *VALUES, "joiner", "tick", "adverb")
