"""What the scenarios cannot show: limits, cost, receipts, and a project's own commands."""

import time

import pytest

from kenshu import hosts
from kenshu.base import limits
from kenshu.claims.message import Message
from kenshu.gating.inspection import Inspection
from kenshu.judge.weigh import weigh
from render_case import render
from support import EDIT, FAIL, PASS, rules


def test_a_long_session_costs_time_in_proportion(tmp_path):
    def seconds(rounds):
        final = "\n".join(f"- All {name} tests pass." for name in map("suite{}x".format, range(20)))
        case = {"id": "long", "steps": [{"user": "Go."}, *[FAIL, EDIT, PASS] * rounds, EDIT], "final": final}
        event = render(case, "claude", tmp_path / str(rounds))
        start = time.process_time()
        inspection = Inspection(
            Message(final, rules()), hosts.read(event["transcript_path"]), event["cwd"], False
        )
        assert len(inspection.findings) == 20
        return time.process_time() - start

    assert seconds(2000) < 25 * seconds(200)


def test_a_block_found_before_the_deadline_stands(tmp_path):
    event = render(
        {"id": "late", "steps": [PASS, EDIT], "final": "All tests pass. Pushed."}, "claude", tmp_path
    )

    def until_the_deadline():
        yield from hosts.read(event["transcript_path"])
        raise limits.OutOfTime

    message = Message(event["last_assistant_message"], rules())
    actions = [*hosts.read(event["transcript_path"])]
    assert Inspection(message, actions, event["cwd"], False).verdict == "block"
    cut = Inspection(message, until_the_deadline(), event["cwd"], False)
    assert cut.findings[-1].why == "not_examined"
    assert "✓" not in [weigh(finding) for finding in cut.findings]


def test_claims_beyond_the_limit_are_said_to_be_unexamined(project):
    final = "\n".join(f"- The suite{number}x tests pass." for number in range(12))
    shown = project.hook_with({"CLAIMS": 10}, project.event(final, PASS))["systemMessage"]
    assert "2 claims were not examined" in shown


@pytest.mark.parametrize(
    ("final", "said"),
    [
        (
            "The importer is fully implemented. All tests pass.",
            '? done not checked: "The importer is fully implemented."',
        ),
        (
            "全画面の実装が完了しました。テストは通りました。",
            "? 完了は未検証: 「全画面の実装が完了しました。」",
        ),
        ("All done. All tests pass.", ""),
    ],
)
def test_a_tick_is_no_approval_of_the_whole_report(project, final, said):
    rest, _, tick = (
        project.stop(final, EDIT, PASS)["systemMessage"].removeprefix("Kenshu: ").rpartition(" · ")
    )
    assert tick.startswith("✓")
    assert rest == said


def test_there_is_no_receipt_with_nothing_to_say(project):
    assert project.stop("I checked the config. Done.", {"read": "app.conf"}) == {}


def test_a_failed_run_is_to_be_mended_and_not_merely_repeated(project):
    assert "Fix what failed" in project.stop("All tests pass.", EDIT, FAIL)["reason"]


def test_a_secret_on_the_command_line_reaches_no_receipt(project):
    run = PASS | {"run": 'API_KEY=hunter22 docker run -e "TOKEN=abc def" app pytest -q'}
    shown = project.stop("All tests pass.", run)["systemMessage"]
    assert shown.startswith("Kenshu: ✓ tests")
    assert not {"hunter22", "abc", "def"} & set(shown.replace('"', " ").replace("=", " ").split())


@pytest.mark.parametrize(
    ("line", "counts"),
    [
        ("pnpm run dump db", True),
        ("pnpm dump db --gzip", True),
        ("CI=1 timeout 60 pnpm --silent dump db", True),
        ("pnpm remove dump db", False),
        ("pnpm dump cache db", False),
        ("git commit -m pnpm dump db", False),
        ("echo pnpm dump db", False),
    ],
)
def test_a_listed_command_is_that_command_and_not_its_words(project, line, counts):
    project.rules("kinds:\n  backup:\n    says: backed up\n    commands: [pnpm dump db]\n")
    assert ("decision" not in project.stop("I backed up the database.", {"run": line})) == counts
