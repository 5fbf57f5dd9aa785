import random
import re
import string
import time

import pytest
import yaml
from kenshu.evidence.entry import Entry

from kenshu.base.action import command
from kenshu.claims.message import Message
from kenshu.config import builtin, places, ruleset
from kenshu.config.patterns import Pattern
from support import ROOT, rules

SAYS = [
    pytest.param(f"{language}.{kind}.{name}", rule, id=f"{language}.{kind}.{name}")
    for language in builtin.languages()
    for kind, group in builtin.built_in(language)["says"].items()
    for name, rule in group.items()
]
OTHERS = [*builtin.examples(), *(("redact", entry) for entry in builtin.built_in("redact")["redact"])]
OUTPUTS = yaml.safe_load((ROOT / "tests/data/tool_outputs.yaml").read_text(encoding="utf-8"))
ROLES = {
    "lint": ("lint", "types", "format"),
    "pushed": ("pushed", "pr", "merge", "ci"),
    "data": ("data", "query"),
    "running": ("serve", "run"),
}


@pytest.mark.parametrize(("name", "rule"), SAYS)
def test_a_phrase_catches_one_sentence_and_leaves_another(name, rule):
    only = {part: [rule for rule in rules().part(part) if rule["id"] == name] for part in places.SAYS}
    alone = ruleset.Rules(rules().data | only, [])
    assert Message(rule["catches"], alone).claims
    assert not Message(rule["leaves"], alone).claims


@pytest.mark.parametrize(("name", "entry"), OTHERS, ids=[name for name, _ in OTHERS])
def test_a_pattern_catches_one_text_and_leaves_another(name, entry):
    pattern = Pattern(*builtin.spec(entry["match"]))
    find = pattern.match if name in ("passes", "did", "succeeded") else pattern.search
    assert find(entry["catches"])
    assert not find(entry["leaves"])


@pytest.mark.parametrize("sample", OUTPUTS, ids=lambda sample: f"{sample['tool']}-{sample['outcome']}")
def test_real_output_behind_a_pipe_is_never_read_the_wrong_way(sample):
    entry = Entry(command(f"{sample['command']} 2>&1 | tail -8", sample["out"], 0), rules(), "/app", None)
    roles = ROLES.get(sample["kind"], (sample["kind"],))
    read_as = {"serve": "running", "run": "running", "query": "data"}
    outcomes = {
        entry.outcome(step, read_as.get(role, role))[0]
        for step in entry.steps
        for role in roles
        if role in step.roles
    }
    if sample["outcome"] == "passed":
        assert outcomes <= {"passed", "unclear"}
    else:
        assert "passed" not in outcomes
    if sample["kind"] == "tests" and sample.get("count"):
        assert outcomes == {"passed"}


def _pumped(source, length):
    """Texts that make a pattern backtrack: its own words and characters, repeated, then a mismatch."""
    chance = random.Random(source)
    words = re.findall(r"[^\W\d_]+", re.sub(r"\\.", " ", source))
    units = [*"a1 ,.-/:(\n", "1,", "a ", "a.", "1 ", " \n", "‹code› ", "a, ", "  at a:1:1\n"]
    units += [word + gap for word in chance.sample(words, min(12, len(words))) for gap in ("", " ")]
    for unit in units:
        yield (unit * length)[:length] + "\0"
        yield chance.choice(words or ["a"]) + " " + (unit * length)[:length] + "\0"


def test_no_built_in_pattern_backtracks_badly():
    data = builtin.base()
    on_prose = [pattern.source for _, pattern in rules().says(latin=False)]
    on_prose += [spec[0] for name, specs in data["patterns"].items() if "." not in name for spec in specs]
    on_output = [spec[0] for name, specs in data["patterns"].items() if "." in name for spec in specs]
    slow = {}
    for sources, length in ((on_prose, 600), (on_output, 8000)):
        for source in sources:
            compiled = re.compile(source, re.ASCII | re.MULTILINE)
            for text in _pumped(source, length):
                start = time.process_time()
                compiled.search(text)
                if time.process_time() - start > 0.5:
                    slow[source] = text[:30]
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
