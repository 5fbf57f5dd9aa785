import json
import subprocess
import sys

import pytest

from support import EDIT, FAIL, PASS

HOSTS = pytest.mark.parametrize("host", ["claude", "codex"])


def test_a_block_quotes_the_claim_and_says_what_to_do(project):
    assert project.stop("All tests pass.", PASS, EDIT) == {
        "decision": "block",
        "reason": "Kenshu: the report claims more than the tool calls show.\n"
        '- "All tests pass." — `pytest -q` passed, then src/a.py was edited.\n'
        "  Run the tests now and report their result.\n"
        "Or say plainly what is unverified or what failed. "
        "Either way, end with the whole corrected report: it replaces this one.",
    }


def test_a_japanese_claim_is_answered_in_japanese_without_a_locale(project):
    reply = project.hook(project.event("テスト済みです。"), LANG="", LC_ALL="C")
    assert "「テスト済みです。」 — 直近のターンでテストは実行されていません。" in reply["reason"]


def test_a_block_is_short_and_never_asks_for_a_side_effect_again(project):
    reason = project.stop("Deployed to production. Pushed. Inserted 45 rows. Tests pass. Lint is clean.")[
        "reason"
    ]
    assert len(reason.splitlines()) <= 10
    assert [line.split()[0] for line in reason.splitlines() if line.startswith("  ")] == [
        "Look",
        "Look",
        "Read",
    ]


@HOSTS
def test_the_third_stop_is_let_go_and_the_next_turn_is_gated_again(project, host):
    event = project.event("All tests pass.", host=host)
    replies = [
        project.hook(event | {"stop_hook_active": retry}) for retry in (False, True, True, True, False)
    ]
    assert [reply.get("decision") for reply in replies] == ["block", "block", None, None, "block"]
    assert "still unverified" in replies[2]["systemMessage"]


def test_without_a_place_for_the_count_a_retry_is_allowed(project):
    event = project.event("All tests pass.")
    nowhere = {"HOME": "/dev/null", "XDG_CACHE_HOME": "/dev/null"}
    assert project.hook(event, **nowhere)["decision"] == "block"
    assert "decision" not in project.hook(event | {"stop_hook_active": True}, **nowhere)


def test_a_deadline_keeps_the_block_found_before_it_and_is_told(project):
    reply = project.hook_with({"AFTER_JUDGING_SECONDS": 1e-5}, project.event("All tests pass.", FAIL))
    assert reply["decision"] == "block" and "was not examined" in reply["systemMessage"]


def test_a_deadline_before_any_finding_ticks_nothing(project):
    reply = project.hook_with({"JUDGE_SECONDS": 1e-5}, project.event("All tests pass.", PASS))
    assert reply == {"systemMessage": "Kenshu ran out of time, so this stop was not checked."}


def test_claims_beyond_the_limit_are_told_at_a_block_too(project):
    reply = project.hook_with(
        {"CLAIMS": 1}, project.event("All tests pass. Lint is clean. The build succeeds.", FAIL)
    )
    assert reply["decision"] == "block" and "2 claims were not examined" in reply["systemMessage"]


def test_a_deadline_in_the_middle_keeps_the_findings_before_it(project):
    """The second claim makes Kenshu ask Git, which here does not answer."""
    project.git("init", "-q")
    project.write("bin/git", "#!/bin/sh\nexec sleep 20").chmod(0o755)
    project.env["PATH"] = f"{project.cwd / 'bin'}:{project.env['PATH']}"
    event = project.event("All tests pass. Committed as 6f9c60c.", FAIL, {"run": "git commit -qam x"})
    reply = project.hook_with({"JUDGE_SECONDS": 3, "GIT_SECONDS": 15}, event)
    assert "All tests pass." in reply["reason"] and "was not examined" in reply["systemMessage"]
    assert [claim["mark"] for claim in json.loads(project.kenshu("log", "--json").stdout)["claims"]] == [
        "✗",
        "?",
    ]


def test_plan_mode_is_not_gated(project):
    assert project.stop("All tests pass.", permission_mode="plan") == {}
    event = project.event("All tests pass.", host="codex")
    path = project.folder / "transcript.jsonl"
    path.write_text(
        path.read_text().replace('"task_started"', '"task_started","collaboration_mode_kind":"plan"')
    )
    assert project.hook(event) == {}


@HOSTS
def test_the_transcript_gives_the_message_only_when_the_event_has_no_such_field(project, host):
    event = project.event("All tests pass.", host=host)
    assert project.hook(event | {"last_assistant_message": None}) == {}
    del event["last_assistant_message"]
    assert project.hook(event)["decision"] == "block"


def test_a_subagent_is_judged_by_its_own_transcript(project):
    event = project.event("All tests pass.", FAIL, hook_event_name="SubagentStop", agent_type="worker")
    event |= {"agent_transcript_path": event["transcript_path"], "transcript_path": "/missing"}
    assert project.hook(event)["decision"] == "block"
    assert project.hook(event | {"agent_type": ""}) == {}  # /compact


def test_evidence_beyond_the_look_back_is_unseen_until_the_code_changes(project):
    chat = [{"user": "And?"}] * 9
    assert "decision" not in project.stop("All tests pass.", PASS, *chat)
    beyond = [PASS, *chat, {"user": "And the tests?"}]
    assert "? tests not checked" in project.stop("All tests pass.", *beyond)["systemMessage"]
    assert project.stop("All tests pass.", *beyond, EDIT)["decision"] == "block"


@pytest.mark.parametrize(
    ("final", "steps", "receipt"),
    [
        ("Hello.", [], None),
        ("Done.", [EDIT, {"write": "b.py"}], "Kenshu: edited 2 files; nothing was run"),
        (
            "Tests pass. Committed as 335f496.",
            [PASS, {"run": "git commit -m x", "out": "[main 335f496] x"}],
            "Kenshu: ✓ tests: `pytest -q` (42 passed in 0.31s) · ✓ committed: 335f496",
        ),
        (
            "Tests pass.",
            [{"run": "./ci.sh"}],
            "Kenshu: ? tests not checked: `./ci.sh` may show it, but its result cannot be told",
        ),
        (
            "It renders correctly.",
            [{"read": "/a.png"}],
            "Kenshu: ✓ visual: `/a.png`; how it looks is for you to judge",
        ),
    ],
)
def test_receipts(project, final, steps, receipt):
    assert project.stop(final, *steps).get("systemMessage") == receipt


def test_transcript_text_stays_text(project):
    reason = project.stop("All tests pass, {0} {line}.", FAIL | {"run": "pytest '\x1b]0;x\x07{a}\nb'"})[
        "reason"
    ]
    assert ("\x1b" in reason, len(reason.splitlines()), "{a} b" in reason) == (False, 4, True)


def test_a_package_script_is_followed(project):
    project.write("package.json", '{"scripts": {"go": "vitest run"}}')
    assert (
        "`npm run go` failed" in project.stop("All tests pass.", {"run": "npm run go", "exit": 1})["reason"]
    )


@pytest.mark.parametrize("text", ["Hello.", "All tests pass."])
def test_the_hook_imports_nothing_costly(project, text):
    event = json.dumps(project.event(text, PASS))
    project.hook(event)
    command = [sys.executable, "-I", "-X", "importtime", "-m", "kenshu", "hook"]
    log = subprocess.run(command, input=event, env=project.env, capture_output=True, text=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.partition(" runpy\n")[2].splitlines()}
    assert "kenshu.claims" in imported
    assert not imported & {
        "yaml",
        "regex",
        "orjson",
        "rich",
        "dataclasses",
        "subprocess",
        "kenshu.readback.library",
    }


class TestRepository:
    @pytest.fixture(autouse=True)
    def repository(self, project):
        project.git("init", "-q", "-b", "main")
        project.git("commit", "-q", "--allow-empty", "-m", "first")

    def test_a_quiet_commit_is_looked_up(self, project):
        quiet = {"run": "git commit -qam x"}
        assert (
            "コミット 6f9c60c は Git に存在しません" in project.stop("完了 commit 6f9c60c", quiet)["reason"]
        )
        assert "decision" not in project.stop(f"完了 commit {project.git('rev-parse', 'HEAD')}", quiet)

    def test_a_masked_push_is_compared_with_the_upstream(self, project):
        project.git("init", "-q", "--bare", project.folder / "remote")
        project.git("remote", "add", "origin", project.folder / "remote")
        project.git("push", "-qu", "origin", "main")
        masked = {"run": "git push -q 2>/dev/null || true"}
        assert "the remote has every commit" in project.stop("Pushed.", masked)["systemMessage"]
        project.git("commit", "-q", "--allow-empty", "-m", "second")
        assert "1 commit that no remote has" in project.stop("Pushed.", masked)["reason"]

    def test_nothing_that_the_repository_configures_is_run(self, project):
        trap = f"touch {project.folder / 'ran'}; false"
        for key in ("core.fsmonitor", "core.pager", "core.sshCommand", "remote.origin.uploadpack"):
            project.git("config", key, trap)
        for key, value in (
            ("remote.origin.url", "."),
            ("remote.origin.promisor", "true"),
            ("extensions.partialClone", "origin"),
        ):
            project.git("config", key, value)
        assert (
            project.stop(f"Committed as {'6f9c60c1' * 5}. Pushed.", {"run": "git commit -qam x"})["decision"]
            == "block"
        )
        assert not (project.folder / "ran").exists()


def test_a_parallel_session_does_not_make_a_change_of_the_rules_count_as_seen(project):
    project.rules("mode: block")
    project.stop("Hello.", session_id="first")
    project.rules("mode: off")
    project.stop("All tests pass.", PASS, session_id="second")
    change = {"write": ".kenshu.yaml", "content": "mode: off"}
    reply = project.stop("All tests pass.", EDIT, change, session_id="first")
    assert reply["decision"] == "block" and ".kenshu.yaml" in reply["systemMessage"]


def test_an_unknown_key_is_told_once_in_a_conversation(project):
    project.rules("mdoe: warn")
    assert ["mdoe" in str(project.stop("Hello.", session_id=name)) for name in "aab"] == [True, False, True]


def test_the_receipt_is_one_line_that_names_each_check_once(project):
    rows = ["check | result", "--- | ---", "pytest | 42 passed", "ruff | clean", "mypy | clean"]
    table = "".join(f"| {row} |\n" for row in rows) + "\nmypy passes."
    steps = [PASS, {"run": "ruff check .", "out": "All checks passed!"}]
    receipt = project.stop(
        table, *steps, {"run": "mypy src", "out": "Success: no issues found in 3 source files"}
    )
    assert [receipt["systemMessage"].count(part) for part in ("\n", "pytest", "ruff", "mypy")] == [0, 1, 1, 1]


def test_a_chain_that_never_reached_a_check_does_not_say_that_it_failed(project):
    reason = project.stop("mypy passes.", EDIT, FAIL | {"run": "pytest -q && mypy src"})["reason"]
    assert "`mypy src` failed" not in reason and "did not run" in reason
