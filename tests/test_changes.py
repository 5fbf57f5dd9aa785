"""`increased_by` and `decreased_by`: in a probe, in `kenshu verify` and in the library."""

import asyncio
import json
import re

import pytest

import kenshu
from kenshu import expect
from support import ROOT

IMPORT = {"run": "python load.py", "out": "imported 45 rows"}
PAGES = {"README.md": "Inserted {} rows.", "README.ja.md": "{} 件を投入しました。"}

BY_PATTERN = r"""
probes:
  - name: shops
    when: '(?:inserted|imported) (?P<rows>\d+) (?:new )?rows'
    run: sqlite3 app.db 'select count(*) from shops'
    expect: {increased_by: $rows}
"""


class Shops:
    """The probe of a README, on a real SQLite file that starts with 120 rows."""

    def __init__(self, project, page="README.md", host="claude"):
        self.project, self.claim, self.host = project, PAGES[page], host
        project.database(range(120))
        text = (ROOT / page).read_text(encoding="utf-8")
        project.rules(re.search(r"(?s)```yaml\n(.*?)```", text)[1], trusted=True)

    def prompt(self):
        event = self.project.event("-", host=self.host, hook_event_name="UserPromptSubmit", prompt="Go on.")
        del event["last_assistant_message"], event["stop_hook_active"]
        assert self.project.hook(event) == {}

    def report(self, rows, *steps):
        reply = self.project.stop(self.claim.format(rows), *steps, host=self.host)
        return reply.get("reason") or reply["systemMessage"]


@pytest.mark.parametrize(("page", "host"), [("README.md", "claude"), ("README.ja.md", "codex")])
def test_an_import_is_proved_by_its_difference(project, page, host):
    shops = Shops(project, page, host)
    shops.prompt()
    assert re.search(r"(?s)\n- .*120.*120.*\+0", shops.report(45, IMPORT))
    project.database(range(45))
    assert re.search(r"✓ .*120.*165.*\+45", shops.report(45, IMPORT))
    assert re.search(r"(?s)\n- .*\+165", shops.report(165, IMPORT))


def test_a_second_import_that_adds_nothing_is_blocked_but_a_summary_is_not(project):
    shops = Shops(project)
    shops.prompt()
    project.database(range(45))
    shops.prompt()
    earlier = (IMPORT, {"user": "And now?"})
    for again in (IMPORT["run"], "go run ./cmd/load", "sqlite3 app.db < shops.sql"):
        assert "from 165 to 165" in shops.report(45, *earlier, {"run": again})
    assert "✓" in shops.report(45, *earlier, {"run": "git status"})
    project.database(range(5))
    assert ["✓" in shops.report(rows, *earlier, IMPORT) for rows in (5, 50, 45)] == [True, True, False]


@pytest.mark.parametrize(
    ("page", "final"),
    [
        ("README.md", "Inserted 30 rows from a.csv. Inserted 15 rows from b.csv."),
        ("README.md", "Inserted 45 rows in all: I inserted 30 rows from a.csv and 15 from b.csv."),
        ("README.ja.md", "45 件（120 件 → 165 件）を投入しました。"),
    ],
)
def test_a_change_may_be_reported_in_parts(project, page, final):
    shops = Shops(project, page)
    shops.prompt()
    project.database(range(44))
    assert project.stop(final, IMPORT)["decision"] == "block"
    project.database(range(1))
    assert re.search(r"✓ .*120.*165", project.stop(final, IMPORT)["systemMessage"])


def test_a_pattern_takes_the_sum_of_a_sentences_parts(project):
    shops, final = Shops(project), "I imported 30 new rows from a.csv and 15 from b.csv."
    project.rules(BY_PATTERN, trusted=True)
    shops.prompt()
    project.database(range(44))
    assert project.stop(final, IMPORT)["decision"] == "block"
    project.database(range(1))
    assert re.search(r"✓ .*120.*165", project.stop(final, IMPORT)["systemMessage"])


def test_a_refuted_claim_gets_no_tick_in_other_words(project):
    shops = Shops(project)
    project.rules(BY_PATTERN, trusted=True)
    shops.prompt()
    assert "from 120 to 120" in shops.report(45, IMPORT)
    reworded = project.stop("45 rows were inserted.", IMPORT, stop_hook_active=True)["systemMessage"]
    assert "! data: probe shops refuted" in reworded and "✓" not in reworded
    assert json.loads(project.kenshu("log", "--json").stdout.splitlines()[0])["outcome"] == "let-through"
    project.database(range(45))
    assert "✓" in project.stop("Inserted 45 rows.", IMPORT, stop_hook_active=True)["systemMessage"]


def test_check_gives_no_tick_without_the_probes_answer(project):
    Shops(project)
    done = project.kenshu("check", project.event("Inserted 45 rows.", IMPORT)["transcript_path"])
    assert (
        done.returncode == 0 and "probe shops matches this report" in done.stdout and "✓" not in done.stdout
    )


def test_no_first_reading_is_no_proof(project):
    shops = Shops(project)
    project.database(range(45))
    stated = {"run": "psql -f a.sql", "out": "INSERT 0 45"}
    reply = project.stop("Inserted 45 rows.", stated)
    assert (
        "no reading" in reply["systemMessage"]
        and "✓" not in reply["systemMessage"]
        and "decision" not in reply
    )
    assert project.stop("Inserted 45 rows.")["decision"] == "block"
    shops.prompt()
    (project.cwd / "app.db").rename(project.cwd / "away")
    shops.prompt()  # It fails, and the reading before it must not stand in.
    (project.cwd / "away").replace(project.cwd / "app.db")
    project.database(range(45))
    assert "no reading" in shops.report(45, {"user": "Again."}, stated)


def test_a_reading_belongs_to_its_session_and_needs_trust(project):
    shops = Shops(project)
    shops.prompt()
    project.database(range(45))
    assert "no reading" in project.stop("Inserted 45 rows.", IMPORT, session_id="other")["systemMessage"]
    project.rules("probes: [{name: a, when: b, run: touch ran, expect: {increased_by: 1}}]")
    shops.prompt()
    assert not (project.cwd / "ran").exists()


def test_decreased_by(project):
    shops = Shops(project)
    rules = "probes: [{name: a, when: '(?P<件数>\\d+) ?件を削除', run: cat n, expect: {decreased_by: $件数}}]"
    project.rules(rules, trusted=True)
    project.write("n", "10")
    shops.prompt()
    project.write("n", "7")
    assert "10 → 7（-3）" in project.stop("３件を削除しました。", IMPORT)["systemMessage"]
    assert "報告では -4" in project.stop("4 件を削除しました。", IMPORT)["reason"]


@pytest.mark.parametrize(
    ("start", "flag", "around", "code", "end"),
    [
        ("120", "--increased-by", "echo 165 > n", 0, "165"),
        ("120", "--increased-by", "true", 1, "120"),
        ("120", "--increased-by", "echo 166 > n", 1, "166"),
        ("45", "--decreased-by", "echo 0 > n", 0, "0"),
        ("120", "--increased-by", "echo 165 > n; exit 4", 3, "165"),
        ("", "--increased-by", "echo 45 > n", 3, ""),
        ("1", "--count", "echo 45 > n", 0, "45"),
        ("120", "--increased-by", None, 64, "120"),
    ],
)
def test_verify_around(project, start, flag, around, code, end):
    count = project.write("n", start)
    done = project.kenshu("verify", "--probe", "cat n", flag, 45, *(["--around", around] if around else []))
    assert (done.returncode, count.read_text().strip()) == (code, end)


def test_verify_shows_both_readings_and_runs_the_command_once(project):
    args = ("verify", "--probe", "wc -l < n", "--increased-by", 1, "--wait", 1, "--every", 0.1, "--around")
    project.write("n", "a\n")
    done = project.kenshu(*args, "echo b | tee -a n")
    assert (done.stdout, done.stderr) == (
        "✓ verified\n  expected: increased by 1\n  before: 1\n  output: 2\n",
        "b\n",
    )
    result = json.loads(project.kenshu(*args, "echo c >> ran", "--json").stdout)
    assert (result["before"], result["attempts"] > 1, (project.cwd / "ran").read_text()) == (2, True, "c\n")
    assert "期待値: 1 件の増加\n  実行前: 2" in project.kenshu(*args, "true", "--lang", "ja").stdout


def test_a_lone_zero_passes_nonempty_with_a_warning(project):
    done = project.kenshu("verify", "--probe", "echo 0", "--nonempty")
    assert done.returncode == 0 and "only 0" in done.stderr
    assert project.kenshu("verify", "--probe", "echo 10").stderr == ""
    project.rules("probes: [{name: rows, when: Inserted, run: echo 0}]", trusted=True)
    assert "printed only 0" in project.stop("Inserted 45 rows.")["systemMessage"]


def test_the_library_reads_around_a_call():
    rows = [1]
    verdict = kenshu.gate(lambda: rows, expect.increased_by(2), around=lambda: rows.extend("ab"))
    assert (verdict.before, verdict.value) == (1, [1, "a", "b"])
    assert kenshu.verify(lambda: rows, expect.decreased_by(2), around=rows.pop).reason == "mismatch"
    assert kenshu.verify(lambda: rows, expect.decreased_by(1).since(3)).before == 3
    assert kenshu.verify(lambda: None, expect.increased_by(1), around=rows.clear).reason == "error" and rows
    with pytest.raises(ZeroDivisionError):
        kenshu.verify(lambda: rows, expect.increased_by(1), around=lambda: 1 / 0)
    with pytest.raises(TypeError, match="first reading"):
        kenshu.verify(lambda: rows, expect.increased_by(1))


def test_async_calls_share_one_loop():
    loops = []

    async def count():
        loops.append(asyncio.get_running_loop())
        return len(loops)

    assert kenshu.verify(count, expect.increased_by(2), around=count).ok and len({*loops}) == 1
    assert asyncio.run(kenshu.gate_async(count, expect.increased_by(2), around=count)).before == 4
