"""The built-in patterns, the literals that decide whether one is compiled, and the messages."""

import random
import re
import string
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenshu.config import builtin, literals
from kenshu.config.patterns import Pattern, Patterns, compile_custom
from support import rules
from tool_outputs import SAMPLES

FLAGS = re.ASCII | re.MULTILINE
EXAMPLES = list(builtin.examples())
EACH = pytest.mark.parametrize(("name", "entry"), EXAMPLES, ids=[name for name, _ in EXAMPLES])
TEXTS = {sample["out"] for sample in SAMPLES} | {
    entry[key] for _, entry in EXAMPLES for key in ("catches", "leaves")
}
FROM_THE_START = ("hollow.idle",)
LONGEST = {"task.reads": 60}  # The hook gives these no more characters.


def _as_the_hook_has(entry):
    return Patterns(builtin.spec(branch) for branch in literals.branches(entry["match"]))


@EACH
def test_a_pattern_catches_one_text_and_leaves_another(name, entry):
    patterns = _as_the_hook_has(entry)
    assert {each.source for each in patterns.all} <= {each.source for each in rules().patterns(name).all}
    find = patterns.match if name in FROM_THE_START else patterns.search
    assert find(entry["catches"])
    assert not find(entry["leaves"])


@EACH
def test_the_literals_hide_no_match_of_a_built_in_pattern(name, entry):
    for pattern in _as_the_hook_has(entry).all:
        plain = re.compile(pattern.source, FLAGS)
        assert [text for text in TEXTS if not pattern.possible(text) and plain.search(text)] == []


def test_the_patterns_of_checks_are_compiled_only_for_output_that_holds_their_literals():
    checks = [name for name in rules().part("patterns") if name.split(".")[0] in rules().data["checks"]]
    assert checks
    assert [each.source for name in checks for each in rules().patterns(name).all if not each.needs] == []


def _either(pairs):
    return "|".join(source for source, _ in pairs), pairs[-1][1]


def _joined(pairs):
    return "".join(source for source, _ in pairs), "".join(text for _, text in pairs)


def _grouped(parts):
    opening, (source, text) = parts
    return f"{opening}{source})", "" if opening in ("(?!", "(?=", "(?<!") else text


def _repeated(parts):
    (source, text), (repeat, times) = parts
    return f"{source}{repeat}", text * times


# Each is a pattern with a text that it is likely to match, since a random text would seldom test anything.
ATOMS = [
    *((each, each) for each in "abZ1 -]}済"),
    *((f"\\{each}", each) for each in ".()[|?\\"),
    *[("A", "a"), ("é", "É"), (".", "x"), (r"\d", "7"), (r"\w", "了"), (r"\s", " "), (r"\n", "\n")],
    *[("[ab]", "b"), ("[^a]", "c"), ("[]|(]", "("), (r"[\])]", ")"), ("[[:alpha:]]", "q")],
    *[(r"\x41", "A"), (r"\u6e08", "済"), (r"\p{Han}", "済")],
]
OPENINGS = ["(", "(?:", "(?P<n>", "(?<n>", "(?i:", "(?>", "(?!", "(?=", "(?<!"]
REPEATS = [
    ("?", 0),
    ("*", 0),
    ("*?", 2),
    ("+", 2),
    ("++", 1),
    ("{2}", 2),
    ("{0,2}", 0),
    ("{,2}", 0),
    ("{1,}", 3),
]


def _sequences(inner):
    item = st.sampled_from(ATOMS) | st.tuples(st.sampled_from(OPENINGS), inner).map(_grouped)
    repeated = st.tuples(item, st.sampled_from(REPEATS)).map(_repeated)
    sequence = st.lists(item | repeated, min_size=1, max_size=4).map(_joined)
    return st.lists(sequence, min_size=1, max_size=3).map(_either)


def _hidden(source, text):
    found = Pattern(*builtin.spec(source, custom=True)).finditer(text)
    return {match.span() for match in compile_custom(source).finditer(text)} - {m.span() for m in found}


@given(st.recursive(st.sampled_from(ATOMS), _sequences, max_leaves=8), st.sampled_from([str, str.upper]))
def test_the_literals_hide_no_match_of_a_users_pattern(pair, case):
    assert not _hidden(pair[0], case(pair[1]))


@pytest.mark.parametrize("repeat", REPEATS, ids=str)
def test_the_literals_hide_no_match_of_any_repeated_item(repeat):
    items = [*ATOMS, *(_grouped((opening, ("cd|ef", "ef"))) for opening in OPENINGS)]
    pairs = [_joined([("x", "x"), _repeated((item, repeat)), ("y", "y")]) for item in items]
    assert [pair for pair in pairs if _hidden(*pair)] == []


def test_the_literals_hide_no_match_of_an_octal_escape():
    assert not _hidden(r"\101", "A")


def _pumped(source, length):
    """Texts that make a pattern backtrack: its own words and characters, repeated, then a mismatch."""
    chance = random.Random(source)
    words = re.findall(r"[^\W\d_]+", re.sub(r"\\.", " ", source))
    units = [*"a1 ,.-/:(\n", "1,", "a ", "a.", "1 ", " \n", "‹code› ", "a, ", "  at a:1:1\n"]
    units += [word + gap for word in chance.sample(words, min(12, len(words))) for gap in ("", " ")]
    for unit in units:
        yield (unit * length)[:length] + "\0"
        yield chance.choice(words or ["a"]) + " " + (unit * length)[:length] + "\0"


@pytest.mark.parametrize("name", rules().part("patterns"))
def test_no_built_in_pattern_backtracks_badly(name):
    slow = {}
    for pattern in rules().patterns(name).all:
        compiled = re.compile(pattern.source, FLAGS)
        for text in _pumped(pattern.source, LONGEST.get(name, 8000)):
            start = time.process_time()
            (compiled.match if name in FROM_THE_START else compiled.search)(text)
            if time.process_time() - start > 0.5:
                slow[pattern.source] = text[:30]
                break
    assert slow == {}


@pytest.mark.parametrize("name", ["messages", "notices", "cli", "setup"])
def test_every_message_has_both_languages_with_the_same_fields(name):
    for key, texts in builtin.built_in(name).items():
        assert texts.keys() == {"en", "ja"}, key
        if key != "init.file":
            en, ja = (
                {field for _, field, _, _ in string.Formatter().parse(text) if field}
                for text in texts.values()
            )
            assert en == ja, key
