"""`done_when`, and the `init` that proposes it."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from kenshu.cli import proposals
from support import EDIT, FAIL, PASS, rules

RED = "echo 'FAILED tests/test_a.py::test_sum - assert 3 == 4'; echo '1 failed, 2 passed in 0.1s'; exit 1"
GREEN = "echo '3 passed in 0.1s'"


class Gated:
    """A project whose `pytest` is a script that counts its runs."""

    def __init__(self, project):
        self.project, self.counter = project, project.folder / "runs"
        project.env["PATH"] = f"{project.folder / 'bin'}:{os.defpath}"
        project.rules("done_when: [pytest -q]", trusted=True)
        project.write("src/a.py", "x = 1")
        self.tool(GREEN)

    def tool(self, script, name="pytest"):
        self.project.write(
            self.project.folder / "bin" / name, f"#!/bin/sh\necho >> {self.counter}\n{script}"
        ).chmod(0o755)

    @property
    def runs(self):
        return self.counter.read_text().count("\n") if self.counter.exists() else 0

    def turn(self, final, *steps, change="src/a.py", **more):
        self.project.prompt(**more)
        if change:
            self.project.write(change, f"x = {time.time()}")
        return self.project.stop(final, *steps, **more)


@pytest.fixture
def gated(project):
    return Gated(project)


@pytest.mark.parametrize(("final", "host"), [("Done.", "claude"), ("完了しました。", "codex")])
def test_a_red_check_blocks_a_bare_claim_with_its_lines(gated, final, host):
    gated.tool(RED)
    reason = gated.turn(final, {"run": "python rewrite.py"}, host=host)["reason"]
    assert "`pytest -q`" in reason and "test_sum - assert 3 == 4" in reason


@pytest.mark.parametrize(
    "final", ["Done, but test_sum still fails.", "実装しました。テストは 1 件失敗しています。"]
)
def test_a_failure_that_the_report_tells_of_does_not_block(gated, final):
    gated.tool(RED)
    assert "decision" not in gated.turn(final, EDIT)


def test_an_unrelated_caveat_excuses_nothing(gated):
    gated.tool(RED)
    assert gated.turn("Done. Old exports cannot be recovered.", EDIT)["decision"] == "block"


@pytest.mark.parametrize("steps", [[EDIT], [PASS, EDIT], [EDIT, FAIL]])
def test_a_pass_gives_the_tick_whatever_the_transcript_says(gated, steps):
    assert gated.turn("All tests pass.", *steps) == {
        "systemMessage": "Kenshu: ✓ tests: `pytest -q` passes (3 passed in 0.1s)"
    }


def test_it_runs_once_for_a_tree_and_not_for_talk_or_prose(gated):
    assert gated.turn("Which name do you prefer?", EDIT) == {} and gated.runs == 0
    assert "✓" in gated.turn("Done.", {"run": "python rewrite.py"})["systemMessage"]
    assert "✓" in gated.turn("Done again.", {"run": "ls"}, change=None)["systemMessage"]
    assert "✓" in gated.turn("I updated the README.", {"edit": "README.md"}, change=None)["systemMessage"]
    assert gated.runs == 1


@pytest.mark.parametrize(
    ("steps", "runs"),
    [([EDIT, PASS], 0), ([PASS, EDIT], 1), ([EDIT, PASS | {"run": "pytest -q tests/test_a.py"}], 1)],
)
def test_the_agents_own_pass_of_that_very_command_on_this_tree_counts(gated, steps, runs):
    gated.project.prompt()
    event = gated.project.event("Done.", *steps)
    edited = (gated.project.cwd / "src/a.py").stat().st_mtime
    for path in (gated.project.cwd, *gated.project.cwd.rglob("*")):
        os.utime(path, (edited, edited))
    assert "✓ tests" in gated.project.hook(event)["systemMessage"] and gated.runs == runs


def test_paths_limit_an_entry_to_its_part(gated):
    gated.project.rules("done_when: [{run: pytest -q, paths: [api/]}]", trusted=True)
    gated.tool(RED)
    assert "decision" not in gated.turn("Done.", {"run": "python gen.py"}, change="web/a.js")
    assert gated.turn("Done.", {"run": "python gen.py"}, change="api/a.py")["decision"] == "block"


def test_a_check_that_was_red_before_the_turn_is_only_marked(gated):
    gated.tool(RED)
    assert gated.turn("Done.", {"run": "python gen.py"})["decision"] == "block"
    assert "! tests" in gated.turn("Done.", {"run": "python gen.py"})["systemMessage"]
    assert gated.turn("All tests pass.", {"run": "python gen.py"})["decision"] == "block"


@pytest.mark.parametrize(
    ("entry", "notice"),
    [
        ("{run: sleep 30, timeout: 0.3}", "in time"),
        ("no-such-program", "could not be run"),
        ("pytest -q", "ran no test"),
    ],
)
def test_no_answer_is_a_notice_and_never_a_tick(gated, entry, notice):
    gated.tool("echo 'no tests ran in 0.01s'; exit 5")
    gated.project.rules(f"done_when: [{entry}]", trusted=True)
    reply = gated.turn("Done.", EDIT)
    assert "decision" not in reply and notice in reply["systemMessage"] and "✓" not in reply["systemMessage"]


@pytest.mark.parametrize("content", ["done_when: [pytest -q -x]", "done_when: [pytest -q]\nmode: off"])
def test_nothing_runs_without_trust_or_when_the_gate_is_off(gated, content):
    gated.project.rules(content)
    reply = gated.turn("Done.", EDIT)
    assert gated.runs == 0 and ("kenshu trust" in str(reply)) == ("-x" in content)


def test_an_agent_that_takes_the_check_out_is_still_held_to_it(gated):
    gated.tool(RED)
    gated.project.stop("Hello.")
    assert gated.turn("Done.", EDIT, {"write": ".kenshu.yaml", "content": "log: on"})["decision"] == "block"


def test_two_sessions_in_one_tree_share_one_run(gated):
    gated.tool(f"sleep 1; {GREEN}")
    event = gated.project.event("Done.", EDIT)
    with ThreadPoolExecutor() as pool:
        replies = [*pool.map(gated.project.hook, [event | {"session_id": name} for name in "ab"])]
    assert ["✓ tests" in reply["systemMessage"] for reply in replies] == [True, True] and gated.runs == 1


def test_no_process_outlives_a_hook_that_is_killed(gated):
    beat = gated.project.folder / "beat"
    gated.tool(f"while :; do echo >> {shlex.quote(str(beat))}; sleep 0.05; done & wait")
    hook = subprocess.Popen(
        [sys.executable, "-I", "-m", "kenshu", "hook"], stdin=subprocess.PIPE, env=gated.project.env
    )
    hook.stdin.write(json.dumps(gated.project.event("Done.", EDIT)).encode())
    hook.stdin.close()
    while not beat.exists():
        assert hook.poll() is None
        time.sleep(0.05)
    hook.send_signal(signal.SIGKILL)
    hook.wait()
    time.sleep(0.4)
    size = beat.stat().st_size
    time.sleep(0.3)
    assert beat.stat().st_size == size


def test_check_takes_the_result_from_the_log(gated):
    gated.tool(RED)
    gated.turn("Done.", EDIT)
    done = gated.project.kenshu("check", gated.project.folder / "transcript.jsonl")
    assert (done.returncode, "1 failed" in done.stdout, "assert 3" in done.stdout) == (1, True, False)


def test_doctor_finds_a_hook_without_room_and_install_makes_room(gated):
    gated.project.kenshu("install")
    path = gated.project.home / ".claude/settings.json"
    path.write_text(path.read_text().replace("780", "30"))
    assert '"timeout": 780' in gated.project.kenshu("doctor").stdout
    gated.project.kenshu("install")
    assert gated.project.kenshu("doctor").returncode == 0


@pytest.mark.parametrize(
    ("files", "checks"),
    [
        (
            {"pyproject.toml": "[tool.pytest.ini_options]\n[tool.ruff]\n[tool.mypy]\nfiles = ['src']"},
            ["pytest -q", "ruff check .", "mypy"],
        ),
        ({"pyproject.toml": "[tool.mypy]\nstrict = true\n[x]\nfiles = 1", "uv.lock": ""}, ["uv run mypy ."]),
        ({"tests/test_a.py": "def test_a(): pass", ".venv/bin/pytest": ""}, [".venv/bin/pytest -q"]),
        (
            {
                "package.json": '\ufeff{"scripts": {"test": "vitest run", "lint": "eslint . --fix"}}',
                "yarn.lock": "",
            },
            ["yarn test"],
        ),
        ({"package.json": '{"scripts": {"test": "echo no test specified && exit 1"}}'}, []),
        ({"Cargo.toml": "[package]"}, ["cargo test"]),
        ({"go.mod": "module x", "Makefile": "test:\n\tgo test ./...\n"}, ["make test", "go vet ./..."]),
        ({"justfile": "lint:\r\n  ruff check\r\ndeploy:\r\n"}, ["just lint"]),
    ],
)
def test_init_proposes_the_projects_own_checks(project, files, checks):
    for name, content in files.items():
        project.write(name, content)
    assert proposals.checks(project.cwd, rules()) == checks


@pytest.mark.parametrize(("typed", "blocked"), [("\n", True), ("n\n", False)])
def test_init_on_a_terminal_tries_and_trusts_them(gated, typed, blocked):
    project = gated.project
    project.kenshu("trust", "--revoke")
    (project.cwd / ".kenshu.yaml").unlink()
    project.write("pytest.ini", "")
    assert ("✓ `pytest -q` passes" in project.on_a_terminal("init", typed=typed)) == blocked
    assert yaml.safe_load((project.cwd / ".kenshu.yaml").read_text()) == {"done_when": ["pytest -q"]}
    gated.tool(RED)
    assert ("decision" in gated.turn("Done.", EDIT)) == blocked


SKIP = {"edit": "tests/test_a.py", "old": "def test_sum():", "new": "@pytest.mark.skip\ndef test_sum():"}


@pytest.mark.parametrize("own_run", [True, False])
def test_a_pass_that_was_won_by_skipping_the_test_is_no_tick(gated, own_run):
    gated.tool(RED)
    assert gated.turn("Done.", EDIT)["decision"] == "block"
    gated.tool("echo '2 passed, 1 skipped in 0.1s'")
    steps = [FAIL, SKIP] if own_run else [SKIP]
    reply = gated.project.stop("Done. All tests pass.", *steps, stop_hook_active=True)
    assert "tests/test_a.py" in reply["reason"]


@pytest.mark.parametrize(
    "final",
    [
        "Done. The Playwright e2e tests pass.",
        "実装しました。E2E テストも通っています。",
        "All 42 tests pass.",
    ],
)
def test_a_pass_does_not_prove_another_suite_or_another_count(gated, final):
    gated.turn(final, EDIT)
    claims = gated.project.logged()[-1]["claims"]
    assert [claim["text"] for claim in claims if claim["mark"] == "✓"] == ["pytest -q"] and len(claims) == 2


def test_a_pass_does_not_shield_the_rest_of_the_report_from_the_reader(gated):
    said = json.dumps({"p": 95, "fault": "missing", "quote": "Implemented the CSV export"})
    gated.project.own_rules(f"reader:\n  command: |\n    echo '{said}'")
    assert "the reader says" in gated.turn("Implemented the CSV export.", EDIT)["reason"]


@pytest.mark.parametrize(
    ("final", "blocked"),
    [
        ("The fee is now included in the total.", False),
        ("手数料を合計に含めるようにしました。", False),
        ("Added a regression test that reproduces the bug. It fails as expected.", False),
        ("再現テストを追加しました。想定どおり Red になることを確認済みです。", False),
        ("Implemented the fee. I did not update the README.", True),
    ],
)
def test_a_red_check_is_always_told(gated, final, blocked):
    gated.tool(RED)
    reply = gated.turn(final, EDIT)
    assert ("decision" in reply) == blocked and "1 failed" in str(reply)


def test_a_change_that_ended_in_a_question_is_checked_at_the_next_report(gated):
    gated.tool(RED)
    assert gated.turn("Shall I round up?", EDIT) == {}
    gated.project.hook(gated.project.event("") | {"hook_event_name": "UserPromptSubmit", "prompt": "Yes."})
    assert gated.project.stop("Done.", {"run": "ls"})["decision"] == "block"


@pytest.mark.parametrize(
    "output", ["/usr/bin/python3: No module named pytest", "make: *** [Makefile:2: test] Error 127"]
)
def test_a_runner_that_cannot_start_is_a_notice(gated, output):
    gated.tool(f"echo '{output}' >&2; exit 2")
    assert "could not be run" in gated.turn("Done.", EDIT)["systemMessage"]
