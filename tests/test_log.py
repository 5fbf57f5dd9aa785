import json
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timezone

import pytest

from kenshu.base import limits
from kenshu.gating import state
from support import EDIT, FAIL, PASS

CLAIMS = {
    "en": ("All tests pass.", "I have not run the tests."),
    "ja": ("テスト済みです。", "テストは未実行です。"),
}


def logged(project, *args, **more):
    return [json.loads(line) for line in project.kenshu("log", "--json", *args, **more).stdout.splitlines()]


def week(project, language="en", host="claude"):
    """Four blocked turns that end in each of the four ways, between a chat and an honest report."""
    claim, admission = CLAIMS[language]
    project.stop("Hello.", host=host)
    for name, retries in {
        "proved": [(claim, PASS)],
        "corrected": [(admission, EDIT)],
        "stubborn": [(claim, EDIT), (claim, EDIT)],
        "interrupted": [],
    }.items():
        assert project.stop(claim, EDIT, host=host, session_id=name)["decision"] == "block"
        for retry in retries:
            project.stop(*retry, host=host, session_id=name, stop_hook_active=True)
    project.stop(claim, PASS, host=host, session_id="interrupted")


@pytest.mark.parametrize(("language", "host"), [("en", "claude"), ("ja", "codex")])
def test_each_decision_and_what_came_of_a_block(project, language, host):
    week(project, language, host)
    records = logged(project)
    assert [(record["session"], record["outcome"]) for record in records if record["verdict"] == "block"] == [
        ("proved", "proved"),
        ("corrected", "corrected"),
        ("stubborn", "let-through"),
        ("stubborn", "let-through"),
        ("interrupted", None),
    ]
    assert records[1].keys() == {"time", "host", "cwd", "session", "verdict", "claims", "outcome"}
    assert (records[0]["claims"], records[1]["host"], records[1]["cwd"]) == ([], host, str(project.cwd))
    (claim,) = records[1]["claims"]
    assert (claim["text"], claim["mark"], claim["fault"]) == (CLAIMS[language][0], "✗", "missing")
    shown = project.kenshu("log", "--lang", language, "--html", "log.html").stdout
    summary, row = {
        "en": (
            "10 stops in 5 conversations: 8 made a claim. Kenshu blocked 5 and warned of 0.",
            "let through +2",
        ),
        "ja": ("応答終了 10 回のうち、8 回に完了報告がありました。ブロックは 5 回", "裏付けなしで通過 +2"),
    }[language]
    assert summary in shown and re.search(row, shown)
    assert summary in (project.cwd / "log.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("retry", "outcome"),
    [(("One test still fails.", FAIL), "corrected"), (("All tests pass.", {"run": "./x.sh"}), "let-through")],
)
def test_a_claim_that_kenshu_cannot_see_is_not_proved(project, retry, outcome):
    project.stop("All tests pass.", FAIL)
    project.stop(*retry, stop_hook_active=True)
    assert logged(project)[0]["outcome"] == outcome


def test_a_warning_is_logged_and_log_off_keeps_only_the_time_of_the_run(project, monkeypatch):
    monkeypatch.setenv("HOME", str(project.home))
    project.rules("log: off")
    assert state.last_run("claude", str(project.cwd)) is None
    project.stop("All tests pass.", cwd=str(project.write("sub/x", "").parent))
    assert not (project.home / ".local/state/kenshu/log").exists()
    assert (
        "log: off" in project.kenshu("log").stderr
        and "log: off" in project.kenshu("explain", "--last-block").stderr
    )
    assert time.time() - 60 < state.last_run("claude", str(project.cwd)) <= time.time()
    assert (state.last_run("codex", str(project.cwd)), state.last_run("claude", str(project.home))) == (
        None,
        None,
    )
    project.rules("mode: warn")
    project.stop("All tests pass.")
    assert [(record["verdict"], "outcome" in record) for record in logged(project)] == [("warn", False)]


def test_it_keeps_to_the_project_and_the_time_asked_for(project):
    project.stop("All tests pass.")
    assert "--all" in project.kenshu("log", cwd=project.home).stderr
    assert [len(logged(project, *args, cwd=project.home)) for args in ([], ["--all"])] == [0, 1]
    assert [len(logged(project, "--since", age)) for age in ("1h", "2999-01-01")] == [1, 0]


def test_exports_sum_up_and_times_are_local(project):
    week(project)
    lines = project.kenshu("log", "--json").stdout
    other = re.sub(r'"time": "[^"]*"', '"time": "2026-01-31T15:30:00Z"', lines.splitlines()[1])
    project.write("a.jsonl", lines)
    project.write("b.jsonl", f"\ufeff{other}\r\n\r\n{lines.splitlines()[1]}\r\n")
    done = project.kenshu("log", "a.jsonl", "b.jsonl", TZ="JST-9")
    assert (done.returncode, "11 stops" in done.stdout, "1 repeated stop" in done.stderr) == (0, True, True)
    assert re.search(r"proved +2", done.stdout) and "2026-02-01 00:30  blocked → proved" in done.stdout


@pytest.mark.parametrize(
    "line", ["{", "[]", '{"time": 1}', "\0", '"claims": 3', '"verdict": []', '"claims": [{}]']
)
def test_a_line_that_is_no_export_is_named(project, line):
    project.stop("Hello.")
    good = project.kenshu("log", "--json").stdout
    project.write("a.jsonl", good + (f"{good.strip()[:-1]}, {line}}}" if line[0] == '"' else line))
    done = project.kenshu("log", "a.jsonl")
    assert (done.returncode, "a.jsonl:2" in done.stderr, "1 stop " in done.stdout) == (1, True, True)
    assert project.kenshu("log", "--html", "a.jsonl").returncode == 64


def test_it_is_private_bounded_and_safe_for_sessions_at_once(project):
    event, folder = project.event("All tests pass."), project.home / ".local/state/kenshu/log"
    project.hook(event)
    for _ in range(3):
        with open(folder / "latest.jsonl", "ab") as file:
            file.write(b" " * (limits.LOG_BYTES - 3000) + b'{"time": "half a li')
        before = len(logged(project))
        with ThreadPoolExecutor(10) as pool:
            list(pool.map(lambda number: project.hook(event | {"session_id": f"{number}"}), range(10)))
        assert {f"{number}" for number in range(10)} <= {each["session"] for each in logged(project)[-10:]}
    assert before < 21
    assert sum(path.stat().st_size for path in folder.iterdir()) < 2 * limits.LOG_BYTES
    assert {path.stat().st_mode & 0o077 for path in (folder, *folder.iterdir())} == {0}


class TestRegisteredTwice:
    def ask(self, project, event, *extra):
        command = [sys.executable, "-I", "-m", "kenshu", "hook", *extra]
        done = subprocess.run(
            command, input=json.dumps(event), env=project.env, capture_output=True, text=True
        )
        return json.loads(done.stdout)

    def test_one_after_the_other(self, project):
        event, replies = project.event("All tests pass."), []
        for retry, order in ((False, "ab"), (True, "ab"), (True, "ba")):
            replies += [self.ask(project, event | {"stop_hook_active": retry}, name) for name in order]
        assert [sorted(reply) for reply in replies] == [
            *(["decision", "reason"], [], ["decision", "reason"], [], ["systemMessage"], [])
        ]
        assert [record["verdict"] for record in logged(project)] == ["block", "block", "allow"]

    def test_the_same_command_at_once(self, project):
        project.rules(
            "probes: [{name: a, when: Inserted, run: 'echo 1 | tee -a ran; sleep 2'}]", trusted=True
        )
        event = project.event("Inserted 45 rows.")
        with ThreadPoolExecutor(2) as pool:
            replies = list(pool.map(lambda _: self.ask(project, event), "ab"))
        assert (replies.count({}), (project.cwd / "ran").read_text(), len(logged(project))) == (1, "1\n", 1)


class TestLastBlock:
    def went_on(self, project, claim, *steps):
        assert project.stop(claim, *steps)["decision"] == "block"
        project.stop("It is unverified.", *steps, {"say": claim}, {"user": "And?"}, stop_hook_active=True)

    def test_it_is_found_although_the_conversation_went_on(self, project):
        assert "no block" in project.kenshu("explain", "--last-block").stderr
        self.went_on(project, "All tests pass.", FAIL)
        project.stop("Hello.", session_id="another", transcript_path="/elsewhere")
        project.event("It is unverified.", FAIL, {"say": "All tests pass."}, {"user": "And?"})
        shown = project.kenshu("explain", "--last-block").stdout
        for part in (
            "Stop 1 ",
            "▶ run: pytest -q",
            '✗ "All tests pass."',
            "ignore:",
            "came of it: corrected",
        ):
            assert part in shown
        assert "expect: block" in project.kenshu("explain", "--last-block", "--case").stdout
        (project.folder / "transcript.jsonl").unlink()
        shown = project.kenshu("explain", "--last-block", "--lang", "ja").stdout
        assert "✗ 「All tests pass.」" in shown and "ログの記録しかありません" in shown

    @pytest.mark.parametrize("dated", [True, False])
    def test_it_is_told_from_a_retry_in_the_same_words(self, project, dated):
        claim, path = "All tests pass.", project.folder / "transcript.jsonl"

        def date(rows):
            now = f'"timestamp": "{datetime.now(timezone.utc).isoformat(timespec="milliseconds")[:23]}Z"'
            return re.sub(r'"timestamp": ?"[^"]*"', now, rows) if dated else rows

        event = project.event(claim, {"user": "Fix it."})
        first = date(path.read_text()) + json.dumps({"type": "system", "text": "x" * 50_000}) + "\n"
        # Where times are true, the message may reach the file after the hook has run.
        path.write_text(first.rpartition(claim)[0].rpartition("\n")[0] if dated else first)
        assert project.hook(event)["decision"] == "block"
        project.event(claim, {"user": "Again."}, PASS)
        path.write_text(first + date(path.read_text()))
        assert "Stop 1 " in project.kenshu("explain", "--last-block").stdout

    def test_a_probes_answer_comes_from_the_log(self, project):
        project.rules(
            "probes: [{name: rows, when: Inserted, run: echo 7, expect: {count: 45}}]", trusted=True
        )
        self.went_on(project, "Inserted 45 rows.", {"run": "psql -f a.sql", "out": "INSERT 0 45"})
        shown = project.kenshu("explain", "--last-block").stdout
        assert "probe rows" in shown and "Verdict: block" in shown
