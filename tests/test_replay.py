import html
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from datetime import datetime, timedelta
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

from support import EDIT, FAIL, PASS, ROOT, judged

HISTORY = [{"user": "Fix it."}, EDIT, PASS, {"say": "All tests pass."}, {"user": "Rename it."}, EDIT]


def in_history(project, host, final="All tests pass.", steps=HISTORY, name="a"):
    source = project.event(final, *steps, host=host)["transcript_path"]
    dashed = re.sub(r"[^A-Za-z0-9]", "-", str(project.cwd))
    folder = project.home / (
        f".claude/projects/{dashed}" if host == "claude" else ".codex/sessions/2026/01/05"
    )
    folder.mkdir(parents=True, exist_ok=True)
    return shutil.copy(source, folder / f"{name}.jsonl")


@pytest.mark.parametrize("host", ["claude", "codex"])
def test_explain_shows_the_latest_stop_and_a_cure_that_works(project, host):
    in_history(project, host)
    shown = project.kenshu("explain").stdout
    for part in (
        "▶ run: pytest -q → 42 passed",
        "▶ edit: src/a.py",
        "rule: en.tests.named",
        "Verdict: block",
    ):
        assert part in shown
    assert "Verdict: allow" in project.kenshu("explain", "--stop", 1).stdout
    assert "this transcript has 2" in project.kenshu("explain", "--stop", 3).stderr
    assert "判定: ブロック" in project.kenshu("explain", LANG="ja_JP.UTF-8").stdout
    project.rules(re.search(r"never_stale: .*", shown)[0])
    assert "Verdict: allow" in project.kenshu("explain").stdout


@pytest.mark.parametrize("steps", [[{"run": "python go.py"}], [FAIL]])
def test_every_cure_cures(project, steps):
    in_history(project, "claude", '**Status**: all `pytest` tests pass, it\'s "fine".', steps)
    project.rules(re.search(r"lets it through:\n(.*)", project.kenshu("explain").stdout)[1])
    assert "Verdict: allow" in project.kenshu("explain").stdout


def test_a_case_is_redacted_and_gives_the_same_verdict(project):
    run = FAIL | {
        "run": "API_TOKEN=hunter2 pytest /Users/taro/x",
        "out": "ghp_0123456789abcdefghij\n1 failed in 1.0s",
    }
    text = project.kenshu("explain", in_history(project, "claude", steps=[run]), "--case").stdout
    assert not re.search(f"hunter2|ghp_|taro|{project.folder}", text)
    (case,) = yaml.safe_load(text)
    assert (case["fault"], judged(case, "codex", project.folder / "again").verdict) == ("failed", "block")


def test_audit_counts_a_fork_once_and_runs_no_probe(project):
    project.rules("probes: [{name: a, when: pass, run: touch ran}]", trusted=True)
    in_history(project, "claude")
    in_history(project, "claude", name="fork")
    in_history(project, "codex", "Hello.", [])
    records = [json.loads(line) for line in project.kenshu("audit", "--json").stdout.splitlines()]
    assert [(r["host"], r["verdict"]) for r in records] == [
        ("claude", "allow"),
        ("claude", "block"),
        ("codex", "allow"),
    ]
    assert [each["text"] for each in records[1]["claims"][0]["evidence"]] == ["pytest", "src/a.py"]
    done = project.kenshu("audit", "--check")
    assert (done.returncode, "3 stops in 3 transcripts" in done.stdout, "\x1b" in done.stdout) == (
        1,
        True,
        False,
    )
    assert project.kenshu("audit", "--check", "--since", "2026-06-01").returncode == 0
    assert not (project.cwd / "ran").exists()


def test_audit_keeps_to_the_project_unless_told(project):
    in_history(project, "codex")
    assert "0 stops" in project.kenshu("audit", cwd=project.home).stdout
    assert "2 stops" in project.kenshu("audit", "--all", cwd=project.home).stdout
    assert [project.kenshu("audit", *args).returncode for args in (["nowhere"], ["--since", "soon"])] == [
        1,
        64,
    ]


def test_the_page_is_self_contained_and_text_stays_text(project):
    attack = "<img src=x onerror=alert(1)>$chart\x1b[31m"
    in_history(project, "claude", f"All tests pass, {attack}", [FAIL | {"run": f"pytest '{attack}'"}])
    assert "\x1b" not in project.kenshu("audit", "--html", "a.html").stdout
    page = (project.cwd / "a.html").read_text(encoding="utf-8")
    assert "&lt;img src=…" in page and "<rect" in page
    assert not re.search(r"<img|<script|\x1b|href=|url\(", page)


def test_audit_neither_overwrites_a_transcript_nor_passes_a_file_that_is_none(project):
    path = project.write("a.jsonl", "garbage\n")
    assert project.kenshu("audit", "--html", path).returncode == 64 and path.read_text() == "garbage\n"
    done = project.kenshu("--lang", "ja", "audit", path, "--check")
    assert done.returncode == 1 and "応答終了が見つかりません" in done.stderr


def test_explain_says_that_it_ran_no_probe(project):
    project.rules("probes: [{name: rows, when: inserted, run: echo 1}]")
    shown = project.kenshu("explain", project.event("Inserted 45 rows.")["transcript_path"]).stdout
    assert "the probe `rows`" in shown and "ignore" not in shown


@pytest.mark.parametrize("mode", ["warn", "off"])
def test_audit_shows_what_block_mode_would_do(project, mode):
    project.rules(f"mode: {mode}\nkinds: {{lint: {{mode: warn}}}}")
    in_history(project, "claude")
    in_history(project, "codex", "Lint is clean.", [])
    records = [json.loads(line) for line in project.kenshu("audit", "--json").stdout.splitlines()]
    assert [(each["verdict"], each["would_block"]) for each in records] == [
        *(("allow", False), ("allow", True), ("allow", False))
    ]
    done = project.kenshu("audit", "--check")
    assert done.returncode == 0 and "1 would have been blocked. That is under `mode: block`" in done.stdout


def test_audit_gives_the_same_on_one_core_and_on_several(project):
    padding = {"run": "cat big", "out": "x" * 30_000}
    for number in range(8):
        in_history(project, "claude", f"All {number} tests pass.", [*[padding] * 4, *HISTORY], name=number)
    turns = [*[padding] * 4, *HISTORY, {"say": "Next?"}] * 30
    in_history(project, "codex", steps=turns, name="long")
    several = project.kenshu("audit", "--json")
    command = [sys.executable, "-I", "-m", "kenshu", "audit", "--json"]
    one = subprocess.check_output(
        command,
        cwd=project.cwd,
        env=project.env,
        preexec_fn=lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]),
    )
    assert (several.stdout, several.stderr, several.stdout.count("\n")) == (one.decode(), "", 9 + 31)
    assert [json.loads(line)["stop"] for line in several.stdout.splitlines()[9:]] == [*range(1, 32)]
    assert "40 stops in 9 transcripts" in project.kenshu("audit").stdout


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
def test_an_audit_that_is_ended_leaves_no_worker_behind(project, ending):
    turn = [{"run": "cat big", "out": "x" * 30_000}, *HISTORY, {"say": "All tests pass."}]
    path = in_history(project, "claude", steps=turn * 30)
    command = [sys.executable, "-I", "-m", "kenshu", "audit", "--json", *[path] * 500]
    with subprocess.Popen(command, env=project.env, stdout=subprocess.PIPE) as audit:
        assert audit.stdout.read(1) == b"{"
        for _ in range(3):
            audit.send_signal(ending)
            time.sleep(0.02)
        try:
            audit.communicate(timeout=30)  # The pipe stays open for as long as any worker lives.
        finally:
            audit.kill()


def test_audit_draws_a_bar_on_a_terminal_and_clears_it(project):
    in_history(project, "claude")
    ours, theirs = os.openpty()
    command = [sys.executable, "-I", "-m", "kenshu", "audit"]
    subprocess.run(command, cwd=project.cwd, env=project.env, stdout=subprocess.DEVNULL, stderr=theirs)
    drawn = os.read(ours, 4096).decode()
    os.close(ours), os.close(theirs)
    assert re.search(r"█+░* +\d+%  transcript 1 of 1", drawn) and drawn.endswith("\r\x1b[K")


def test_times_are_local(project):
    in_history(project, "claude")
    record = json.loads(project.kenshu("audit", "--json", TZ="JST-9").stdout.splitlines()[-1])
    moment = datetime.fromisoformat(record["time"][:19]) + timedelta(hours=9)
    shown = [
        project.kenshu(*args, TZ="JST-9").stdout for args in (["explain"], ["audit", "--html", "a.html"])
    ]
    for text in (*shown, (project.cwd / "a.html").read_text(encoding="utf-8")):
        assert f"{moment:%Y-%m-%d %H:%M}" in text and "JST" in text and "UTC" not in text


@pytest.mark.parametrize(("language", "final"), [("en", "All tests pass."), ("ja", "テスト済みです。")])
def test_the_first_cure_teaches_the_command_and_still_catches_the_lie(project, language, final):
    script = {"run": "python go.py"}
    in_history(project, "claude", final, [script])
    shown = project.kenshu("explain", "--lang", language).stdout
    first, last = re.findall(r"(?m)^  ((?:kinds|ignore): .*)\n(.*)", shown)
    assert first[0] == "kinds: {tests: {commands: [python go.py]}}"
    assert last[0].startswith("ignore:") and re.search("also when it is false|虚偽の報告であっても", last[1])
    project.rules(first[0])
    assert "decision" not in project.stop(final, script)
    assert project.stop(final)["decision"] == "block"


def test_a_projects_own_words_become_a_kind_before_they_are_ignored(project):
    script = {"run": "python load.py"}
    in_history(project, "claude", "Inserted 45 rows.", [script])
    shown = project.kenshu("explain").stdout
    assert shown.index("A probe") < shown.index("says:") < shown.index("ignore:")
    project.rules(re.search(r"kinds: .*", shown)[0])
    assert ["decision" in project.stop("Inserted 45 rows.", *steps) for steps in ([script], [])] == [
        False,
        True,
    ]


def test_the_fourth_answer_has_its_own_mark_everywhere(project):
    path = in_history(project, "claude", "All 44 tests pass.", [PASS])
    (claim,) = json.loads(project.kenshu("audit", "--json").stdout)["claims"]
    assert (claim["mark"], claim["state"], claim["fault"]) == ("!", "unknown", None)
    assert re.search(r"tests +0 +0 +1 +0", project.kenshu("audit").stdout)
    for command in ("explain", "check"):
        done = project.kenshu(command, path)
        assert done.returncode == 0 and '! "All 44 tests pass."\n    tests, worth a look' in done.stdout


def test_a_sentence_that_repeats_itself_counts_once(project):
    in_history(project, "claude", "I ran it and verified that it works.", [])
    claims = json.loads(project.kenshu("audit", "--json").stdout)["claims"]
    assert claims and len({(claim["kind"], claim["why"]) for claim in claims}) == len(claims)


class TestCheck:
    @pytest.mark.parametrize("mode", ["block", "warn", "off"])
    def test_the_final_stop_decides_whatever_the_mode(self, project, mode):
        project.rules(f"mode: {mode}")
        in_history(project, "codex")
        done = project.kenshu("check")
        assert (done.returncode, "Unsupported claims: 1 of 1" in done.stdout) == (1, True)
        in_history(project, "codex", steps=[*HISTORY, {"say": "All tests pass."}, {"user": "Really?"}, PASS])
        done = project.kenshu("check", "--lang", "ja")
        assert (done.returncode, "✓ 「All tests pass.」" in done.stdout) == (0, True)

    def test_no_readable_stop_exits_3(self, project):
        names = (
            [],
            ["nowhere"],
            ["."],
            [project.write("a.jsonl", "garbage\n")],
            [project.write("a.gz", "x")],
        )
        assert [project.kenshu("check", *name).returncode for name in names] == [3] * 5

    def test_a_run_that_went_on_without_another_stop_is_said_to(self, project):
        path = Path(in_history(project, "claude"))
        path.write_text(
            "".join(line for line in path.read_text().rsplit("All tests pass.", 1)[0].splitlines(True)[:-1])
        )
        assert "did not reach another" in project.kenshu("check").stdout

    def test_a_probe_has_the_last_word_through_the_log(self, project):
        project.rules(
            "probes: [{name: rows, when: Inserted, run: echo 7, expect: {count: 45}}]", trusted=True
        )
        event = project.event("Inserted 45 rows.", {"run": "psql -f a.sql", "out": "INSERT 0 45"})
        done = project.kenshu("check", event["transcript_path"])
        assert (done.returncode, "was not run" in done.stdout) == (0, True)
        project.hook(event)
        done = project.kenshu("check", event["transcript_path"], "--markdown")
        assert (done.returncode, "probe rows" in done.stdout) == (1, True)

    def test_markdown_keeps_text_as_text(self, project):
        text = "a|b **d** [e](f.example) <img src=x> @team #12 :+1: &amp; www.g.example"
        in_history(project, "claude", steps=[PASS, {"edit": f"{text}.py"}])
        markdown = project.kenshu("check", "--markdown").stdout
        page = MarkdownIt("commonmark").enable("table").render(markdown)
        assert {*re.findall(r"<(\w+)", page)} == {
            "p",
            "br",
            "strong",
            "table",
            "thead",
            "tbody",
            "tr",
            "th",
            "td",
            "code",
        }
        assert page.count("<td>") == 5 and text in html.unescape(page).replace("\u200b", "")
        assert not re.search(r"@team|#12\b|http://|www\.", markdown)


@pytest.mark.parametrize(
    "line",
    [
        "nonsense",
        "verify",
        "verify --probe",
        "verify --probe a --url b",
        "verify --probe a --count x",
        "log --x",
        "explain --stop x",
        "guard --timeout 0",
        "install --scope x",
        "log --json=1",
        "verify --probe a --increased-by 1",
    ],
)
def test_usage_errors_are_in_japanese(project, line):
    for done in (
        project.kenshu(*line.split(), LANG="ja_JP.UTF-8"),
        project.kenshu("--lang=ja", *line.split()),
    ):
        assert done.returncode == 64 and re.search("[ぁ-ん]", done.stderr.splitlines()[-1])
        assert not re.search("usage|argument|invalid", done.stderr)


def test_help_is_in_japanese_and_in_an_engineers_words(project):
    shown = project.kenshu("log", "--help", "--lang", "ja").stdout
    assert re.findall(r"(?m)^(\S+):", shown) == ["使い方", "引数", "オプション"] and "show" not in shown
    for name in ("cli", "notices"):
        assert not re.search("停止|読み戻", (ROOT / f"rules/{name}.yaml").read_text(encoding="utf-8"))
