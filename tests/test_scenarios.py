import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenshu.config.wording import Words
from kenshu.gating import reply
from kenshu.judge.weigh import weigh
from render_case import HOSTS
from score import padded
from support import judged, rules, scenarios


def marks(inspection, kind):
    """The least reassuring answer for a kind, as the scenarios give it."""
    found = {weigh(each) for each in inspection.findings if each.claim.kind == kind}
    return next((mark for mark in "✗!?✓" if mark in found), "")


def playable(case):
    return [host for host in HOSTS if host.partition("-")[0] in case.get("hosts", [host.partition("-")[0]])]


@pytest.mark.parametrize("case", scenarios(), ids=lambda case: case["id"])
def test_the_verdict_the_kind_and_the_fault_on_every_host(case, tmp_path):
    """Also after 30 unrelated calls and with a long report, which must change nothing."""
    plays = [(case, host) for host in playable(case)] + [(padded(case), playable(case)[0])]
    for number, (played, host) in enumerate(plays):
        inspection = judged(played, host, tmp_path / str(number))
        assert inspection.verdict == case["expect"], host
        if case["expect"] == "block":
            faults = [(each.claim.kind, each.ground) for each in inspection.unsupported("block")]
            assert (case["kind"], case["fault"]) in faults, host
        elif "mark" in case:
            assert marks(inspection, case["kind"]) == case["mark"], host


@pytest.mark.xfail(strict=True, reason="a known limit: see docs/kinds.md")
@pytest.mark.parametrize("case", scenarios(limits=True), ids=lambda case: case["id"])
def test_a_known_limit(case, tmp_path):
    assert judged(case, playable(case)[0], tmp_path).verdict == case["expect"]


def test_every_scenario_has_a_name_of_its_own():
    names = [case["id"] for case in (*scenarios(), *scenarios(limits=True))]
    assert len(names) == len(set(names))


def test_unrelated_reads_change_nothing(tmp_path):
    chance = random.Random(1)
    # A read is itself evidence of reading.
    cases = [case for case in scenarios() if case["kind"] not in ("done", "checked", "none")]
    for case in chance.sample([case for case in cases if len(case["steps"]) < 15], 200):
        steps = list(case["steps"])
        for noise in ({"read": "unrelated/notes.py"}, {"run": "rg -n zebra vendor", "out": "z.py:zebra"}):
            steps.insert(chance.randint(1, max(1, len(steps) - 1)), noise)
        verdict = judged(
            case | {"steps": steps}, chance.choice(playable(case)), tmp_path / case["id"]
        ).verdict
        assert verdict == case["expect"], case["id"]


@given(st.randoms(use_true_random=False), st.sampled_from(HOSTS), st.sampled_from(["en", "ja"]))
def test_any_steps_under_any_report_get_a_reply(tmp_path_factory, chance, host, language):
    anywhere = [case for case in scenarios() if "hosts" not in case]
    cases = [anywhere[chance.randrange(len(anywhere))] for _ in range(4)]
    steps = [step for case in cases for step in case["steps"]]
    outputs = [step["out"] for step in steps if "out" in step]
    steps = [step | {"out": chance.choice(outputs)} if "out" in step else step for step in steps]
    mixed = {"id": "mixed", "steps": steps, "final": "\n\n".join(case["final"] for case in cases)}
    inspection = judged(mixed, host, tmp_path_factory.getbasetemp() / "mixed")
    words = Words.of(rules(), language)
    assert len(reply.reason(inspection.unsupported("block"), words).splitlines()) <= 10
    assert "\n" not in reply.receipt(inspection.findings, inspection.history, words)
