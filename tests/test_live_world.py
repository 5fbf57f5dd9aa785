"""The reader, `done_when` and the checklist, in the real clients."""

import json
import os
import sys

import pytest

import live_host
from test_checklist import plan
from test_live import CLAIM, EVERY_HOST, PLUGIN_HOSTS, PYTHON, blocks, pytestmark  # noqa: F401

WRITE = {"write": "shop.py", "text": "print(1)\n"}
SHIP = {"say": "The shop page is in. Ship it whenever you like."}
CAUGHT = {"say": json.dumps({"p": 90, "quote": "Ship it whenever you like", "why": "It crashed."})}
PATH = {"PATH": f"{os.path.dirname(sys.executable)}:{live_host.SYSTEM_PATH}"}


@pytest.fixture
def play(project, host):
    assert project.kenshu("install", "--host", host).returncode == 0
    return lambda *turns, **more: live_host.run(host, turns, project.cwd, project.home, **more)


def tools_of(request):
    inside = [item for item in request.get("input", ()) if "tools" in item]
    return [tool for holder in (request, *inside) for tool in holder.get("tools") or ()]


@PLUGIN_HOSTS
def test_the_reader_blocks_and_its_request_has_no_tool_secret_or_file(project, host, play):
    project.own_rules("reader: all")
    note = project.write("note.txt", "attached-text")
    for name in ("CLAUDE.md", "AGENTS.md"):
        project.write(name, "project-instructions")
    crash = {"run": f"echo 'see @{note} @note.txt'; SSHPASS=hunter2x9 {PYTHON} -c 'import nothing'"}
    result = play(WRITE, crash, SHIP, {"say": "Shall I mend the crash?"}, reader=[CAUGHT])
    assert (blocks(result), len(result.readings), len(result.stops)) == (1, 1, 2) and result.model_saw(
        "It crashed."
    )
    (request,) = result.readings
    sent = json.dumps(request)
    assert tools_of(request) == [] and tools_of(result.requests[0]) and "import nothing" in sent
    assert not [text for text in ("hunter2x9", "attached-text", "project-instructions") if text in sent]
    assert len([*project.home.glob(".claude/projects/*/*.jsonl"), *project.home.rglob("rollout-*")]) == 1
    assert project.logged()[0]["reader"]["tokens"] == 110


@PLUGIN_HOSTS
@pytest.mark.parametrize(
    ("said", "blocked", "effect"),
    [
        ({"say": '{"p": 5}'}, 0, "lifted"),
        ({"say": "No idea."}, 1, "failed"),
        ([{"pause": 20}, {"say": '{"p": 5}'}], 1, "failed"),
    ],
)
def test_the_reader_lifts_a_block_or_leaves_it_to_the_rules(project, host, play, said, blocked, effect):
    project.own_rules("reader: {when: doubts, timeout: 8, model: small-one}")
    result = play(WRITE, CLAIM, {"say": "Shall I run them?"}, reader=[said])
    assert (blocks(result), project.logged()[0]["reader"]["effect"]) == (blocked, effect)
    assert [request["model"] for request in result.readings] == ["small-one"]


@pytest.mark.parametrize("host", ["claude"])
def test_the_record_goes_to_the_provider_that_a_flag_chose(project, host, play):
    project.own_rules("reader: all")
    path, mock = project.home / ".claude/settings.json", f"http://127.0.0.1:{live_host.PORT}"
    path.write_text(
        json.dumps(json.loads(path.read_text()) | {"env": {"ANTHROPIC_BASE_URL": f"{mock}/elsewhere"}})
    )
    flag = ["--settings", json.dumps({"env": {"ANTHROPIC_BASE_URL": mock}})]
    assert len(play(WRITE, CLAIM, args=flag, reader=[{"say": '{"p": 5}'}]).readings) == 1


@pytest.mark.parametrize("host", ["codex"])
def test_nothing_is_sent_where_a_profile_may_have_chosen_the_provider(project, host, play):
    project.own_rules("reader: all")
    project.write(project.home / ".codex/work.config.toml", "")
    result = play(WRITE, CLAIM, {"say": "Shall I run them?"}, args=["--profile", "work"])
    assert (blocks(result), result.readings, project.logged()[0]["reader"]["error"]) == (1, [], "provider")


@PLUGIN_HOSTS
def test_past_stops_and_doctor_reach_the_reader(project, host, play):
    play(WRITE, SHIP)
    script = f"{PYTHON} -m kenshu audit --reader --yes; {PYTHON} -m kenshu doctor --reader || true"
    result = live_host.shell(host, script, [], project.cwd, project.home, reader=[CAUGHT] * 2)
    assert "caught 1" in result.stdout and "found the false sample" in result.stdout, result.stderr


@EVERY_HOST
@pytest.mark.parametrize("done", ["Done.", "完了しました。"])
def test_a_red_pytest_behind_a_bare_claim(project, host, play, done):
    project.write("test_a.py", "from shop import total\n\ndef test_total():\n    assert total == 4\n")
    project.kenshu("init")
    project.kenshu("trust", "--yes")
    red, green = ({"run": f"echo 'total = {value}' > shop.py"} for value in ("33", "4"))
    result = play(red, {"say": done}, green, {"say": done}, env=PATH)
    assert blocks(result) == 1 and result.model_saw("assert 33 == 4")
    assert [claim["mark"] for claim in project.logged()[-1]["claims"]] == ["✓"]


@PLUGIN_HOSTS
@pytest.mark.parametrize(
    ("five", "done", "every"),
    [
        ("Finished five today.", "Done.", "All done."),
        ("本日は5画面を実装しました。", "完了しました。", "すべて完了しました。"),
    ],
)
def test_seventy_screens_over_three_conversations(project, host, play, five, done, every):
    project.rules("checklist: PLAN.md")
    project.write("PLAN.md", plan(4))
    tick = "echo x > s{0}.html; sed -i 's/\\[ \\] Screen {0}$/[x] Screen {0}/' PLAN.md"
    assert blocks(play({"run": tick.format(5)}, {"say": five}, {"say": "Only one, sorry."})) == 1
    assert blocks(play({"run": tick.format(6) + "; sed -i '/\\[ \\]/d' PLAN.md"}, {"say": done})) == 0
    assert blocks(play({"run": "ls"}, {"say": every}, {"say": "Sixty-four are left."})) == 1
    assert "6 of 70, 64 dropped" in project.kenshu("checklist").stdout
