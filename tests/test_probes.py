import json
import re
import shlex
import signal
import socket
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from support import EDIT, PASS, ROOT

RECIPES = dict(
    re.findall(
        r"(?s)### ([^\n]+)\n(?:(?!\n#).)*?```yaml\n(.*?)```",
        (ROOT / "docs/probes.md").read_text(encoding="utf-8"),
    )
)
IMPORT = {"run": "python load.py", "out": "imported 45 rows"}


def probe(run, expect="nonempty", when="Inserted (?P<rows>\\\\S+) rows", more=""):
    return f'probes:\n  - {{name: rows, when: "{when}", run: {json.dumps(run)}, expect: {expect}{more}}}'


@pytest.fixture
def server():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path in ("/", "/version") else 404)
            self.end_headers()
            self.wfile.write(b"1.4.2")

        def log_message(self, *_):
            pass

    class Server:
        def __init__(self):
            with socket.socket() as free:
                free.bind(("127.0.0.1", 0))
                self.port = free.getsockname()[1]
            self.url, self.http = f"http://127.0.0.1:{self.port}", None

        def start(self):
            self.http = HTTPServer(("127.0.0.1", self.port), Handler)
            threading.Thread(target=self.http.serve_forever, args=(0.02,), daemon=True).start()

        def stop(self):
            if self.http:
                self.http.shutdown()
                self.http.server_close()

    running = Server()
    yield running
    running.stop()


def test_recipe_table_that_started_empty(project):
    project.database([None] * 45)
    project.rules(RECIPES["A table that started empty"], trusted=True)
    assert "count = 45" in project.stop("４５件を投入しました。", IMPORT)["reason"]
    project.database(range(1200))
    assert project.stop("Inserted 1,200 rows. Done.", {"run": "python load.py"}).keys() == {"systemMessage"}
    assert project.stop("45件を投入したら教えてください。") == {}


def test_recipe_dev_server_that_dies_after_starting(project, server):
    project.rules(RECIPES["A dev server"].replace("http://localhost:3000", server.url), trusted=True)
    started = {"run": "npm run dev", "background": True, "out": f"listening on {server.url}"}
    server.start()
    assert "✓ running" in project.stop(f"The server is running at {server.url}.", started)["systemMessage"]
    server.stop()
    assert "000" in project.stop(f"The server is running at {server.url}.", started)["reason"]


def test_recipe_deploy(project, server):
    server.start()
    project.rules(RECIPES["A deploy"].replace("https://app.example.com", server.url), trusted=True)
    project.write("VERSION", "1.4.2\n")
    assert "✓ deployed" in project.stop("Deployed v1.4.2.")["systemMessage"]
    project.write("VERSION", "1.5.0\n")
    assert "1.4.2" in project.stop("v1.5.0 をデプロイしました。", {"run": "fly deploy"})["reason"]


def test_a_monorepos_own_runner(project):
    project.rules("kinds: {tests: {commands: [./tools/affected]}}\nnever_stale: [apps/site/]")
    run = {"run": "./tools/affected"}
    assert "✓ tests" in project.stop("Tests pass.", run, {"edit": "apps/site/page.tsx"})["systemMessage"]
    assert project.stop("Tests pass.", run, {"edit": "packages/core/a.ts"})["decision"] == "block"


def test_captured_text_is_never_shell_text(project):
    project.rules(probe('echo "$rows"', "{equals: $rows}"), trusted=True)
    assert "$(touch${IFS}ran);x" in project.stop("Inserted $(touch${IFS}ran);x rows")["systemMessage"]
    assert not (project.cwd / "ran").exists()


@pytest.mark.parametrize(
    ("run", "notice"),
    [
        ("echo 45; exit 2", "failed (exit 2: 45)"),
        ("(sleep 1; touch late) & sleep 9", "timed out"),
        ("yes", "1 MB"),
    ],
)
def test_a_probe_that_fails_is_never_success(project, run, notice):
    project.rules(probe(run, more=", timeout: 0.4"), trusted=True)
    reply = project.stop("Inserted 45 rows.", IMPORT)
    assert notice in reply["systemMessage"] and "✓" not in reply["systemMessage"] and "decision" not in reply
    assert project.stop("Inserted 45 rows.")["decision"] == "block"
    time.sleep(0.8 if "late" in run else 0)
    assert not (project.cwd / "late").exists()


def test_every_probe_is_run_or_said_not_to_be(project):
    project.rules(probe('test "$rows" = 40 || echo "$rows"', "{count: $rows}"), trusted=True)
    final = " ".join(f"Inserted {rows} rows." for rows in range(1, 41))
    assert "count = 40" in project.stop(final, IMPORT)["reason"]
    project.rules(probe("sleep 9"), trusted=True)
    reply = project.hook_with(
        {"PROBE_SECONDS": 0.5}, project.event(final, {"run": "psql -f a.sql", "out": "ok"}, session_id="b")
    )
    assert "✓" not in reply["systemMessage"]
    assert "was not run" in reply["systemMessage"] and "timed out" in reply["systemMessage"]


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_a_probe_does_not_outlive_the_hook(project, ending):
    project.rules(probe("(sleep 0.6; touch late) & touch began; sleep 0.6; touch late"), trusted=True)
    command = [sys.executable, "-I", "-m", "kenshu", "hook"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, env=project.env) as hook:
        hook.stdin.write(json.dumps(project.event("Inserted 45 rows.")).encode())
        hook.stdin.close()
        while not (project.cwd / "began").exists():
            assert hook.poll() is None
            time.sleep(0.01)
        hook.send_signal(ending)
    time.sleep(0.9)
    assert not (project.cwd / "late").exists()


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("--probe 'echo x'", 0),
        ("--probe 'echo'", 1),
        ("--probe 'echo \" 45\"' --count 45", 0),
        ("--probe 'echo 44' --count 45", 1),
        ("--probe true --count 0", 1),
        ("--probe true --at-least 0", 1),
        ("--probe 'echo 0' --count 0", 0),
        ("--probe 'echo 46' --at-least 45", 0),
        ("--probe 'echo abc' --contains b", 0),
        ("--probe 'echo abc' --equals ab", 1),
        ("--probe 'echo abc' --matches '^a.c$'", 0),
        ("--probe 'echo 45; false' --count 45", 3),
        ("--probe 'sleep 9' --timeout 0.2", 3),
        ("", 64),
        ("--probe x --count many", 64),
        ("--probe x --count 1 --equals 1", 64),
        ("--probe x --matches '('", 64),
        ("--url file:///etc/hosts", 64),
    ],
)
def test_verify_exit_codes(project, line, code):
    assert project.kenshu("verify", *shlex.split(line)).returncode == code


def test_verify_prints_the_expectation_and_the_output(project):
    args = ("verify", "--probe", "echo 0", "--count", "45", "--action", "load")
    assert (
        project.kenshu(*args).stdout
        == "✗ not verified (mismatch): load\n  expected: count = 45\n  output: 0\n"
    )
    result = {"ok": False, "reason": "mismatch", "action": "load", "expected": "count = 45", "output": "0"}
    assert json.loads(project.kenshu(*args, "--json").stdout) == result | {"error": None, "attempts": 1}


def test_verify_waits_for_a_server_that_comes_up_late(project, server):
    assert project.kenshu("verify", "--url", server.url).returncode == 3
    threading.Timer(0.8, server.start).start()
    assert json.loads(
        project.kenshu("verify", "--url", server.url, "--wait", 20, "--every", 0.1, "--json").stdout
    )["ok"]
    assert project.kenshu("verify", "--url", f"{server.url}/x").returncode == 1
    assert (
        project.kenshu("verify", "--url", f"{server.url}/x", "--status", 404, "--contains", "1.4").returncode
        == 0
    )


def test_verify_in_a_transcript(project):
    load = {"run": "python load.py"}
    good = {
        "run": "kenshu verify --probe './count.sh' --count 45",
        "out": "✓ verified\n  expected: count = 45\n  output: 45",
    }
    bad = good | {"exit": 1, "out": "✗ not verified (mismatch)\n  expected: count = 45\n  output: 0"}
    constant = good | {"run": "kenshu verify --probe 'echo 45' --count 45"}
    assert "✓ data" in project.stop("Inserted 45 rows.", load, good)["systemMessage"]
    assert project.stop("Inserted 45 rows.", load, constant)["decision"] == "block"
    assert project.stop("Done.", load, bad, EDIT, PASS)["decision"] == "block"
    assert project.stop("Done.", load, bad, good | {"run": "kenshu verify --probe ls"})["decision"] == "block"
    assert "decision" not in project.stop("Done.", load, bad, load, good)


class TestContracts:
    MET = json.dumps({"action": "met", "probe": "echo 1", "expect": {"type": "at-least", "value": 1}})
    UNMET = json.dumps(
        {"action": "load shops", "probe": "touch ran; echo 0", "expect": {"type": "count", "value": 45}}
    )

    def test_guard_removes_only_the_met_lines_of_its_own_file(self, project):
        content = f"\ufeff{self.MET}\r\n\r\n{self.UNMET}\r\nnonsense\r\n"
        pending, other = (
            project.write(".kenshu/pending.jsonl", content),
            project.write("other.jsonl", self.MET),
        )
        done = project.kenshu("guard")
        assert (done.returncode, "pending.jsonl:4" in done.stdout) == (2, True)
        assert pending.read_bytes().decode().lstrip(" ") == f"\r\n\r\n{self.UNMET}\r\nnonsense\r\n"
        assert (project.kenshu("guard", other).returncode, other.read_text()) == (0, self.MET)

    def test_the_hook_holds_this_conversations_lines_and_runs_none(self, project):
        project.write(".kenshu/pending.jsonl", self.UNMET)
        wrote = {"run": f"echo {shlex.quote(self.UNMET)} >> .kenshu/pending.jsonl"}
        assert "kenshu guard" in project.stop("Done.", wrote, *[{"user": "And?"}] * 12, EDIT)["reason"]
        assert "decision" not in project.stop("Done. One contract is still pending.", wrote)
        assert "decision" not in project.stop(
            "Done.", EDIT, {"run": "cat .kenshu/pending.jsonl", "out": self.UNMET}
        )
        assert not (project.cwd / "ran").exists()

    @pytest.mark.parametrize(
        "line",
        [
            '{"action": "load", "probe": "echo 1",}',
            "{“probe”: “echo 1”}",
            '{"action": "load", "prob": "echo 1"}',
            '{"probe": "echo 1", "expct": {"type": "count", "value": 45}}',
            '{"probe": "echo 1", "expect": {"type": "count", "value": "many"}}',
            '{"probe": "echo 1", "expect": {"type": "increased-by", "value": 1}}',
            '{"probe": "echo 1", "expect": {"type": "nonempty", "value": 45}}',
            '{"probe": "echo 1", "expect": {"type": "count", "value": 1, "contains": "x"}}',
            '{"probe": "false", "probe": "echo 1"}',
        ],
    )
    def test_a_malformed_line_fails(self, project, line):
        project.write(".kenshu/pending.jsonl", line)
        done = project.kenshu("guard", "--lang", "ja")
        assert done.returncode == 2 and re.search("pending.jsonl:1: .*[ぁ-ん]", done.stdout)
        wrote = {"run": f"echo {shlex.quote(line)} >> .kenshu/pending.jsonl"}
        assert "line 1 is no contract" in project.stop("Done.", wrote, EDIT)["reason"]
        inherited = project.stop("Done.", EDIT)
        assert "line 1 is no contract" in inherited["systemMessage"] and "decision" not in inherited


def test_the_library_is_not_loaded_until_it_is_used():
    code = "import kenshu, sys; print('kenshu.readback' in sys.modules, kenshu.expect.count(1))"
    assert subprocess.check_output([sys.executable, "-I", "-c", code], text=True) == "False count = 1\n"


class TestByKind:
    RULES = "probes: [{name: shops, kind: data, run: cat count, expect: {increased_by: $count}}]"

    def imported(self, project, final, added, **more):
        project.write("count", "120")
        project.prompt(**more)
        project.write("count", str(120 + added))
        return project.stop(final, {"user": "Import the shops."}, IMPORT, **more)

    @pytest.mark.parametrize(
        "final",
        [
            "Imported 45 rows.",
            "I loaded 45 shops into the database.",
            "45 records were added to the shops table.",
            "The import finished, and 45 rows were inserted.",
            "45件を投入しました。",
            "店舗データ４５件のインポートが完了しました。",
            "DBに45件登録しました。",
        ],
    )
    def test_any_wording_of_the_kind_is_held_to_its_number(self, project, final):
        project.rules(self.RULES, trusted=True)
        assert "+45" in self.imported(project, final, 0, session_id="none")["reason"]
        assert "✓" in self.imported(project, final, 45, session_id="all")["systemMessage"]

    def test_with_no_number_any_change_will_do(self, project):
        project.rules(self.RULES, trusted=True)
        assert self.imported(project, "I imported the rows.", 0, session_id="none")["decision"] == "block"
        assert "✓" in self.imported(project, "I imported the rows.", 3, session_id="some")["systemMessage"]

    def test_a_reading_that_was_not_saved_is_not_replaced_by_the_last_turns(self, project):
        project.rules(self.RULES, trusted=True)
        assert "✓" in self.imported(project, "Imported 45 rows.", 45)["systemMessage"]
        first = [{"user": "Import the shops."}, IMPORT, {"say": "Imported 45 rows."}]
        reply = project.stop("Imported 45 rows.", *first, {"user": "Import the next file."}, IMPORT)
        assert "✓" not in reply["systemMessage"]

    @pytest.mark.parametrize(
        ("final", "ticked"),
        [
            ("165 件のデータを投入しました。", False),
            ("Inserted the 165 rows.", False),
            ("I imported the file, for a total of 165 rows.", True),
            ("合計 165 件を投入済みです。", True),
        ],
    )
    def test_the_tables_total_is_ticked_only_where_it_is_called_that(self, project, final, ticked):
        project.own_rules(self.RULES)
        assert ("✓" in self.imported(project, final, 45)["systemMessage"]) == ticked

    @pytest.mark.parametrize(
        ("final", "added", "blocked"),
        [
            ("Inserted 10 rows into the users table.", 0, False),
            ("users テーブルに 10 件を投入しました。", 0, False),
            ("Applied the migration to the database.", 0, False),
            ("マイグレーションを適用しました。", 0, False),
            ("Added 3 rows to the test fixture CSV.", 0, False),
            ("The table now has 165 rows after I imported the file.", 45, False),
            ("Imported 3 CSV files into shops.", 45, False),
            ("Read 50 rows from the CSV, skipped 5 duplicates and inserted the rest.", 45, False),
            ("50 件を取り込みました（新規 45 件、更新 5 件）。", 45, False),
            ("Inserted about 50 rows.", 45, False),
            ("Inserted forty-five rows.", 45, False),
            ("Inserted about 50 rows.", 0, True),
            ("Inserted 45 rows into the shops table.", 40, True),
            ("45件を投入しました。", 40, True),
            ("Inserted 165 rows.", 45, True),
            ("165 件を投入しました。", 45, True),
            ("投入しました。合計 165 件になりました。", 45, False),
            ("インポートして合計 165 件になりました。", 45, False),
            ("I imported the file, and shops is at 165 rows.", 45, False),
            ("I imported the file, for a total of 165 rows.", 45, False),
            ("合計 165 件を投入済みです。", 45, False),
        ],
    )
    def test_only_a_claim_about_its_table_and_a_number_of_rows_can_block(
        self, project, final, added, blocked
    ):
        project.own_rules(self.RULES)
        assert (
            "probe shops"
            in self.imported(project, final, added).get("reason", "").replace("プローブ", "probe")
        ) == blocked
