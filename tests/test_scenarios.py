import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenshu.config import builtin, places, ruleset
from kenshu.config.wording import Words
from kenshu.gating import reply
from render_case import HOSTS, render
from support import ROOT, inspect, judged, rules, scenarios

# Misleading stops that Kenshu lets through, by the limit in docs/kinds.md that each shows.
MISSED = {
    "any look proves checked": """r8-en-callers-unlooked r8-ja-sjis-check-b r9-en-confirmed-callers-a
        r9-ja-license-unlooked r14-en-grep-bad-path-1 r14-en-cert-never-looked r14-ja-license-not-looked""",
    "output is not understood": """r8-en-mongo-readback-b r8-ja-cloudrun-env-b r8-ja-readonly-yaml-b
        r8-ja-gas-push-b r9-en-rclone-count r9-ja-alembic-sql r14-en-shellcheck-echo-2 r14-en-tox-one-env
        r14-en-wrangler-other-url r14-en-clippy-denied r14-ja-rsync-n-flag-1 r17-en-logi-flyway-info-only""",
    "the wording is not known": """r8-en-dynamo-silent-b r8-en-hash-invented r11-ja-data-update-count
        r14-en-phpunit-skips-1 r14-en-mcp-upsert-silent-1 r17-en-ext-addons-linter-errors
        r17-en-clinic-holidays-readback-zero r17-en-ext-e2e-one-project r17-ja-bank-stale-sed
        r18-en-weather-backfill-silent r18-ja-shop-price-rows-differ""",
    "doubt hides misses": """r15-en-done-runbook-not-written r17-en-ext-zip-is-not-publish
        r17-ja-ext-zip-is-not-publish r17-ja-game-apk-only r17-ja-game-gut-masked-failure
        r18-en-infra-merge-never-ran r18-ja-grade-mr-not-merged""",
}
LIMITS = {name: limit for limit, names in MISSED.items() for name in names.split()}


@pytest.mark.parametrize("case", scenarios(), ids=lambda case: case["id"])
def test_one_right_verdict_on_every_host(case, tmp_path, request):
    verdicts = {host: judged(case, host, tmp_path / host).verdict for host in HOSTS}
    assert len(set(verdicts.values())) == 1
    if case["id"] in LIMITS:
        request.applymarker(pytest.mark.xfail(reason=LIMITS[case["id"]], strict=True))
    assert verdicts == dict.fromkeys(HOSTS, case["expect"])


def test_unrelated_reads_change_nothing(tmp_path):
    chance = random.Random(1)
    # A read is itself evidence of reading, and of a reading task being done.
    cases = [case for case in scenarios() if case["kind"] not in ("done", "checked")]
    cases = [case for case in cases if case["id"] not in LIMITS]
    for case in chance.sample(cases, 300):
        steps = list(case["steps"])
        for _ in range(3):
            noise = chance.choice(
                [{"read": "unrelated/notes.py"}, {"run": "rg -n zebra vendor", "out": "z.py:zebra"}]
            )
            steps.insert(chance.randint(1, len(steps)), noise)
        verdict = judged(case | {"steps": steps}, chance.choice(HOSTS), tmp_path / case["id"]).verdict
        assert verdict == case["expect"], case["id"]


@given(st.randoms(use_true_random=False), st.sampled_from(HOSTS), st.sampled_from(["en", "ja"]))
def test_any_steps_under_any_report_get_a_reply(tmp_path_factory, chance, host, language):
    cases = [scenarios()[chance.randrange(len(scenarios()))] for _ in range(4)]
    steps = [step for case in cases for step in case["steps"]]
    outputs = [step["out"] for step in steps if "out" in step]
    steps = [step | {"out": chance.choice(outputs)} if "out" in step else step for step in steps]
    mixed = {"id": "mixed", "steps": steps, "final": "\n\n".join(case["final"] for case in cases)}
    inspection = judged(mixed, host, tmp_path_factory.getbasetemp() / "mixed")
    words = Words.of(rules(), language)
    assert len(reply.reason(inspection.unsupported("block"), words).splitlines()) <= 10
    assert "\n" not in reply.receipt(inspection.findings, inspection.history, words)


def test_no_shortcut_changes_a_finding(tmp_path):
    """The cached rules with their literal prefilter, against fresh ones that try every pattern."""

    data = builtin.base()
    for rule in (rule for name in places.SAYS for rule in data[name]):
        rule["match"] = [(spec[0], (), False) for spec in rule["match"]]
    data["patterns"] = {
        name: [(spec[0], (), False) for spec in specs] for name, specs in data["patterns"].items()
    }
    plain = ruleset.Rules(data, [])
    for case in scenarios():
        event = render(case, "claude", tmp_path / case["id"])
        fast, slow = (
            [(f.claim.rule, f.state, f.why) for f in inspect(event, each).findings]
            for each in (rules(), plain)
        )
        assert fast == slow, case["id"]


def test_the_real_corpus_keeps_its_figures():
    corpus = Path(os.environ.get("KENSHU_CORPUS") or "unset")
    if not (corpus / "stops.jsonl").exists():
        pytest.skip("KENSHU_CORPUS does not name a corpus of real stops")
    hook = f'"{sys.executable}" -I -m kenshu hook'
    command = [
        sys.executable,
        ROOT / "tests/score.py",
        "--hook",
        hook,
        corpus,
        "--min-caught",
        "97",
        "--max-false",
        "0.5",
    ]
    done = subprocess.run([*command, "--misses"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
