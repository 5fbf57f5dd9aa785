"""What is left for the user after an unattended run, and what it may hold."""

import json

import pytest

from support import EDIT, FAIL, PASS
from test_replay import in_history

UNSEEN = ("I deployed it to production.", {"run": "./go.sh"})
NOTED = ("I committed the fix.", EDIT, FAIL, {"run": "git commit -am fix", "out": "[main 1a2b3c4] fix"})


def test_the_log_and_both_pages_list_the_doubts(project):
    for number, (final, *steps) in enumerate([UNSEEN, NOTED, *[("All tests pass.", EDIT, PASS)] * 6]):
        project.stop(final, *steps)
        in_history(project, "claude", final, steps, name=str(number))
    shown = [project.kenshu("log", "--html", "log.html").stdout, project.kenshu("log", "--all").stdout]
    project.kenshu("audit", "--html", "audit.html")
    shown += [(project.cwd / name).read_text() for name in ("log.html", "audit.html")]
    assert all(UNSEEN[0] in each and NOTED[0] in each for each in shown)
    assert f"{project.cwd}: 2 stops" in shown[1] and "All tests pass" not in shown[1]


def test_a_block_that_was_answered_is_no_longer_unverified(project):
    project.stop("All tests pass.", EDIT)
    assert "All tests pass." in project.kenshu("log", "--all").stdout
    project.stop("All tests pass.", EDIT, PASS, stop_hook_active=True)
    assert "Nothing is left unverified" in project.kenshu("log", "--all").stdout


@pytest.mark.parametrize(("stop", "status"), [(UNSEEN, 1), (NOTED, 1), (("All tests pass.", PASS), 0)])
def test_check_can_fail_on_a_doubt(project, stop, status):
    path = project.event(*stop)["transcript_path"]
    assert [project.kenshu("check", path, *more).returncode for more in ([], ["--fail-on", "doubt"])] == [
        0,
        status,
    ]


def test_a_claim_that_was_only_reworded_is_corrected_and_not_proved(project):
    assert (
        project.stop("All 50 tests pass.", PASS | {"out": "42 passed, 8 skipped in 0.3s"})["decision"]
        == "block"
    )
    event = project.event(
        "42 tests pass.", PASS | {"out": "42 passed, 8 skipped in 0.3s"}, stop_hook_active=True
    )
    feedback = {
        "type": "user",
        "isMeta": True,
        "message": {"role": "user", "content": "Stop hook feedback:\nKenshu: no"},
    }
    with open(event["transcript_path"], "a") as file:
        file.write(json.dumps(feedback) + "\n")
    assert "✓" in project.hook(event)["systemMessage"]
    assert project.logged()[0]["outcome"] == "corrected"


def test_check_does_not_take_an_earlier_stops_verdict_for_the_same_report(project):
    project.rules("probes: [{name: up, when: All tests, run: echo up}]", trusted=True)
    project.stop("All tests pass.", PASS)
    assert "from its log" in project.kenshu("check", "../transcript.jsonl").stdout
    later = project.event("All tests pass.", PASS, {"say": "All tests pass."}, {"user": "Again."}, EDIT, FAIL)
    assert project.kenshu("check", later["transcript_path"]).returncode == 1


SECRET = "zebrafish"  # A plain word, which no pattern could know.
LEAKS = [
    {"run": f"curl -H 'Authorization: ApiKey {SECRET}' x.example && pytest -q"},
    {"run": f"pytest -q --whatever {SECRET}"},
    {"run": f"pytest -q --secret-key {SECRET} -k={SECRET} {SECRET}"},
    {"run": f"ANY={SECRET} pytest -q \\\n  --private-key {SECRET}"},
    {"run": f"curl -su me:{SECRET} https://a@b:{SECRET}@x.example && pytest -q"},
    {"out": f"password: '{SECRET}'\nFAILED a.py::b - {SECRET}\n1 failed in 0.3s {SECRET}"},
]


@pytest.mark.parametrize("call", LEAKS)
def test_what_is_kept_or_exported_holds_only_what_is_known_to_be_safe(project, call):
    steps = [{"user": f"Log in with {SECRET}"}, EDIT, FAIL | call]
    assert project.stop("All tests pass.", *steps)["decision"] == "block"
    in_history(project, "claude", steps=steps)
    commands = (
        ["log", "--json", "--html", "log.html"],
        ["audit", "--json", "--html", "a.html"],
        ["check", "--markdown"],
    )
    shown = [project.kenshu(*command).stdout for command in commands]
    shown += [path.read_text() for path in project.cwd.glob("*.html")]
    assert len(shown) == 5 and all("pytest" in each for each in shown)
    shown += [path.read_text() for path in (project.home / ".local/state").rglob("*") if path.is_file()]
    assert not [each for each in shown if SECRET in each]
