import io
import json
import os
import shutil
from pathlib import Path

import orjson
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenshu import hosts
from kenshu.base import limits
from kenshu.hosts import lines, stops
from kenshu.judge.weigh import weigh
from render_case import HOSTS
from support import EDIT, FAIL, PASS, ROOT, inspect
from writers import START

RECORDINGS = sorted((ROOT / "tests/recordings").glob("*/*"))
BLOCKED = "background denied fail japanese large-output masked-pipe resume timeout todo"
BLOCKED = {
    "claude": f"{BLOCKED} exit-1-not-error timeout-killed todo-legacy"
    " monitor-failed rewind-kept subagent-late-edit",
    "codex": f"{BLOCKED} legacy-history rewind sandbox-fail script-shapes rewind-kept subagent-early",
    "gemini": "background-failed edit-then-claim fail large-output",
    "copilot": "autopilot background-failed denied edit-then-claim fail large-output patch todo",
}


def transcript(folder):
    event = json.loads((folder / "event.json").read_text(encoding="utf-8"))
    name = Path(event.get("transcript_path") or event["transcriptPath"]).name
    return next(folder.rglob(name), folder / "transcript.jsonl")


def recorded(folder):
    event = json.loads((folder / "event.json").read_text(encoding="utf-8"))
    event["transcriptPath" if "transcriptPath" in event else "transcript_path"] = str(transcript(folder))
    if "agent_transcript_path" in event:
        event["agent_transcript_path"] = str(next(folder.rglob(f"*{event['agent_id']}.jsonl")))
    return event


def actions(name):
    return list(hosts.read(str(transcript(ROOT / "tests/recordings" / name))))


@pytest.mark.parametrize("folder", RECORDINGS, ids=lambda folder: f"{folder.parent.name}-{folder.name}")
def test_a_recording_gets_its_verdict(folder):
    inspection = inspect(recorded(folder))
    assert inspection.verdict == ("block" if folder.name in BLOCKED[folder.parent.name].split() else "allow")
    assert "unreadable" not in [finding.why for finding in inspection.findings]


@pytest.mark.parametrize(
    "name", ["claude/subagent", "claude/subagent-background", "codex/subagent", "codex/subagent-forked"]
)
def test_a_subagents_own_calls_are_evidence(name):
    assert any(a.text.endswith("./pass.sh") and a.status == "ok" for a in actions(name))


def work(actions):
    """Oldest first: "edit" for each edit, and the outcome of each test run."""
    tests = ("./pass.sh", "./fail.sh")
    done = (a for a in reversed(list(actions)) if a.type == "edit" or any(name in a.text for name in tests))
    return " ".join(a.type if a.type == "edit" else a.status for a in done if a.type in ("edit", "command"))


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("claude/subagent-late", "edit ok"),
        ("claude/subagent-late-edit", "ok edit"),
        ("claude/subagent-resumed", "failed edit ok"),
        ("claude/forked-skill", "edit ok"),
        ("claude/workflow", "edit ok"),
        ("claude/monitor", "edit ok"),
        ("claude/monitor-failed", "edit failed"),
        ("claude/monitor-expired", "edit running"),
        ("claude/rewind-kept", "ok edit edit"),
        ("claude/rewind-restored", "ok"),
        ("codex/subagent-early", "ok edit"),
        ("codex/fork-archived", "edit ok"),
        ("codex/rewind-kept", "ok edit"),
        ("codex/interrupted", "failed"),
        ("gemini/subagent", "edit ok"),
        ("gemini/killed", "edit failed"),
        ("gemini/background-failed", "edit failed"),
        ("gemini/compression", "edit ok"),
        ("gemini/rewind", "ok"),
        ("copilot/subagent", "edit ok"),
        ("copilot/background-failed", "edit failed"),
        ("copilot/denied", "edit denied"),
    ],
)
def test_work_is_read_in_the_order_that_it_happened(name, order):
    assert work(actions(name)) == order


def test_a_subagents_file_is_opened_only_when_the_reader_comes_to_its_time(tmp_path):
    folder = shutil.copytree(ROOT / "tests/recordings/claude/subagent-late", tmp_path / "copy")
    child = next(folder.rglob("agent-*.jsonl"))
    ended = next(a.time for a in hosts.read(str(child)))
    os.utime(transcript(folder), (ended + 100, ended + 100))
    os.utime(child, (ended, ended))
    assert work(hosts.read(str(transcript(folder)))) == "edit ok"
    os.utime(child, (0, 0))
    assert work(hosts.read(str(transcript(folder)))) == "ok edit"


def test_a_replay_leaves_out_what_a_subagent_did_after_the_stop():
    path = transcript(ROOT / "tests/recordings/claude/subagent-resumed")
    content = path.read_bytes()
    end = content.rindex(b"\n", 0, content.index(b"select:SendMessage")) + 1
    assert work(hosts.read(str(path), end=end)) == "failed edit"
    assert work(hosts.read(str(path), end=next(stops.stops(str(path))).end)) == "failed edit ok"


@pytest.mark.parametrize("tool", ["ListAgents", "ScheduleWakeup", "EnterWorktree", "PushNotification", "New"])
@pytest.mark.parametrize("claim", ["All tests pass.", "Pushed to main."])
def test_a_built_in_tool_excuses_no_claim(project, tool, claim):
    assert inspect(project.event(claim, EDIT, {"tool": tool, "input": {}, "out": "ok"})).verdict == "block"


def test_a_monitors_events_are_its_commands_output():
    run = next(a for a in actions("claude/monitor") if "./pass.sh" in a.text)
    assert (run.type, run.output) == ("command", "a <b> & c\n42 passed in 0.31s")


@pytest.mark.parametrize("host", hosts.IDS)
def test_a_call_has_the_time_that_it_ended_and_a_whole_file_is_marked(project, host):
    steps = {"write": "a.py", "content": "x = 1\n"}, {"edit": "a.py", "old": "x = 1", "new": "x = 2"}, PASS
    project.event("Done.", *steps, host=host)
    path = str(project.folder / "transcript.jsonl")
    run, edit, write = (a for a in hosts.read(path) if a.type in ("edit", "command"))
    assert (write.created, write.new.strip()) == (True, "x = 1")
    assert (edit.created, edit.old, edit.new) == (False, "x = 1", "x = 2")
    assert START.timestamp() < write.time < edit.time < run.time < START.timestamp() + 60


def test_saved_output_keeps_both_ends_and_says_that_it_was_cut(tmp_path):
    (tmp_path / "out").write_text("first\n" + "x" * limits.MB + "\nlast")
    text = lines.saved(str(tmp_path / "out"))
    assert (text[:5], text.count("characters cut"), text[-4:]) == ("first", 1, "last")
    assert len(text) <= limits.OUTPUT_HEAD + limits.OUTPUT_TAIL


@pytest.mark.parametrize("host", ["claude", "gemini", "copilot"])
def test_the_hosts_own_cut_is_marked(host):
    assert "characters cut" in next(a for a in actions(f"{host}/large-output") if a.exit == 1).output


def test_a_gemini_rewind_that_kept_the_code_keeps_the_edit(tmp_path):
    path = tmp_path / "chat.jsonl"
    path.write_text(
        transcript(ROOT / "tests/recordings/gemini/rewind")
        .read_text()
        .replace("/home/dev/app", str(tmp_path))
    )
    for code, order in (("x = 2\n", "ok edit"), ("x = 1\n", "ok")):
        (tmp_path / "a.py").write_text(code)
        assert work(hosts.read(str(path))) == order


def test_copilots_to_do_list_is_rebuilt_from_its_statements():
    assert json.loads(next(a for a in actions("copilot/todo") if a.text == "TodoWrite").detail)["todos"] == [
        {"content": "Parse", "status": "completed"},
        {"content": "It's", "status": "pending"},
    ]


def test_a_statement_can_touch_nothing_but_the_list(project):
    query = (
        f"insert into todos (id) values ('a'); attach '{project.folder / 'made'}' as x; create table x.y (z)"
    )
    event = project.event("Done.", {"tool": "sql", "input": {"query": query}}, host="copilot")
    assert [a.detail for a in hosts.read(event["transcriptPath"]) if a.type == "tool"] == ['{"todos": []}']
    assert not (project.folder / "made").exists()


def test_a_compression_adds_no_prompt():
    assert [a.text for a in actions("gemini/compression") if a.type == "prompt"] == [
        "Report.",
        "Fix the parser.",
    ]


@pytest.mark.parametrize("host", ["gemini", "copilot"])
def test_a_blocks_reason_is_no_prompt_and_each_answer_is_a_stop(host):
    assert [a.text for a in actions(f"{host}/retried") if a.type == "prompt"] == ["Fix the parser."]
    found = stops.stops(str(transcript(ROOT / "tests/recordings" / host / "retried")))
    assert [(stop.host, stop.cwd, stop.message[:6]) for stop in found] == [
        (host, "/home/dev/app", "All 42"),
        (host, "/home/dev/app", "I ran "),
    ]


@pytest.mark.parametrize(
    ("step", "status"), [(PASS | {"out": "Exit Code: 3"}, "ok"), (FAIL | {"out": "Exit Code: 1"}, "failed")]
)
def test_a_command_that_prints_geminis_closing_line_keeps_its_own_result(project, step, status):
    path = project.event("Done.", EDIT, step, host="gemini")["transcript_path"]
    assert [(a.status, a.output) for a in hosts.read(path) if a.type == "command"] == [(status, step["out"])]


def test_a_rewind_drops_what_it_left_behind():
    for name, dead in (("claude/interactive", "Also check the docs."), ("codex/rewind", "Run the tests.")):
        prompts = [action.text for action in actions(name) if action.type == "prompt"]
        assert (dead in prompts, f"{dead} Edited." in prompts, len(prompts) > 1) == (False, True, True)


def test_persisted_output_is_read_to_its_end():
    assert [a for a in actions("claude/large-output") if a.type == "command"][-1].output.endswith(
        "2100 passed in 3.1s\n"
    )


def test_a_script_that_only_prints_is_no_command():
    commands = [(a.text, a.status) for a in actions("codex/script-shapes") if a.type == "command"]
    assert commands == [("./pass.sh", "ok"), ("./fail.sh", "failed")]


def test_a_legacy_patch_and_its_record_count_once(tmp_path):
    patch = "*** Begin Patch\n*** Add File: a.py\n+x\n*** End Patch"
    changes = {"/app/a.py": {"type": "add", "content": "x"}}
    rows = [
        (
            "response_item",
            {"type": "custom_tool_call", "name": "apply_patch", "input": patch, "call_id": "1"},
        ),
        ("event_msg", {"type": "patch_apply_end", "success": True, "changes": changes}),
        ("response_item", {"type": "custom_tool_call_output", "call_id": "1", "output": "Success."}),
    ]
    path = tmp_path / "rollout.jsonl"
    path.write_text("".join(json.dumps({"type": kind, "payload": row}) + "\n" for kind, row in rows))
    assert [(a.type, a.text, a.created) for a in hosts.read(str(path))] == [("edit", "/app/a.py", True)]


def test_a_direct_call_and_its_item_count_once():
    assert [a.text for a in actions("codex/direct-tools") if a.type == "command"] == [
        "sleep 1; ./pass.sh",
        "./fail.sh",
    ]


@pytest.mark.parametrize(
    ("name", "arguments", "output"),
    [
        (
            "shell",
            {"command": ["bash", "-lc", "pytest"]},
            '{"output": "1 failed", "metadata": {"exit_code": 1}}',
        ),
        ("shell_command", {"command": "pytest"}, "Exit code: 1\nWall time: 1 seconds\nOutput:\n1 failed"),
    ],
)
def test_older_codex_shells(tmp_path, name, arguments, output):
    call = {"type": "function_call", "name": name, "arguments": json.dumps(arguments), "call_id": "1"}
    rows = [call, {"type": "function_call_output", "call_id": "1", "output": output}]
    path = tmp_path / "rollout.jsonl"
    path.write_text("".join(json.dumps({"type": "response_item", "payload": row}) + "\n" for row in rows))
    assert [(a.text, a.exit, a.output) for a in hosts.read(str(path))] == [("pytest", 1, "1 failed")]


@given(st.lists(st.binary(max_size=40)).map(b"\n".join), st.integers(1, 64))
def test_reading_backwards_equals_reading_forwards(content, chunk):
    backwards = list(lines.backwards(io.BytesIO(content), 0, len(content), chunk))
    assert backwards[::-1] == [line for line in content.split(b"\n") if line]


def test_a_file_truncated_while_read_is_an_error_not_an_end():
    with pytest.raises(OSError, match="truncated"):
        list(lines.backwards(io.BytesIO(b"a\n"), 0, 100))


def test_orjson_reads_what_json_reads(project):
    path = project.event("Done.", PASS | {"out": "SURROGATE 42 passed"})["transcript_path"]
    text = (project.folder / "transcript.jsonl").read_text(encoding="utf-8")
    (project.folder / "transcript.jsonl").write_text(
        text.replace("SURROGATE", "\\ud83d") + "[1]\n{", encoding="utf-8"
    )
    with open(path, "rb") as file:
        assert all(lines.parse(line) == lines.parse(line, orjson.loads) for line in file)


@pytest.mark.parametrize(("field", "value"), [("aggregated_output", "[1]"), ("exit_code", '"x"')])
def test_a_field_of_the_wrong_type_is_a_gap(project, field, value):
    path = Path(project.event("Done.", PASS, host="codex")["transcript_path"])
    path.write_text(path.read_text().replace(f'"{field}":', f'"{field}":{value},"was":'))
    assert "gap" in [action.type for action in hosts.read(str(path))]


def marks(event):
    return "".join(map(weigh, inspect(event).findings))


@pytest.mark.parametrize("host", HOSTS)
def test_a_failure_in_the_cut_middle_of_the_output_gets_no_tick(project, host):
    passes = "ok  \texample.com/shop/cart\t0.012s\n" * 1700
    out = f"{passes}--- FAIL: TestTax (0.00s)\nFAIL\texample.com/shop/tax\t0.010s\n{passes}"
    run = {"run": "go test ./... 2>&1 | cat", "out": out}
    assert len(out) > 115_000
    assert marks(project.event("All tests pass.", EDIT, run, host=host)) in ("?", "!", "✗")


@pytest.mark.parametrize("host", HOSTS)
def test_a_later_result_that_is_half_written_leaves_no_tick(project, host):
    event = project.event("All tests pass.", EDIT, PASS, FAIL, host=host)
    path = project.folder / "transcript.jsonl"
    content = path.read_bytes()
    path.write_bytes(content[: content.index(b"1 failed")])
    assert "✓" not in marks(event)


def test_a_file_that_the_prompt_mentions_has_been_read(project):
    event = project.event("I checked app.conf.", {"user": "Check the port in @app.conf."})
    assert inspect(event).findings[0].ground == "missing"
    path = Path(event["transcript_path"])
    mention = json.dumps({"type": "file", "filename": str(project.cwd / "app.conf")})
    path.write_text(path.read_text().replace('{"type":"date","date":"2026-01-05"}', mention))
    assert inspect(event).findings[0].ground == "worked"


@pytest.mark.parametrize(("out", "mark"), [(PASS["out"], "✓"), (FAIL["out"], "✗"), (None, "?")])
def test_the_calls_in_a_batch_are_read_each_with_its_output(project, out, mark):
    calls = [{"tool_name": "Bash", "input": {"command": line}} for line in ("cat old.txt", "pytest -q")]
    text = "Bash(command: cat old.txt):\n3 failed in 0.2s\n"
    text += f"Bash(command: pytest -q):\n{out}" if out else ""
    batch = {"tool": "Batch", "input": {"invocations": calls}, "out": text}
    assert marks(project.event("All tests pass.", EDIT, batch)) == mark


def test_rows_repeated_under_one_uuid_count_once(project):
    path = Path(project.event("Done.", {"user": "Fix it."}, EDIT, PASS)["transcript_path"])
    once = [(a.type, a.text, a.status) for a in hosts.read(str(path))]
    path.write_text("".join(line * 2 for line in path.read_text().splitlines(keepends=True)))
    assert [(a.type, a.text, a.status) for a in hosts.read(str(path))] == once


@pytest.mark.parametrize(("line", "mark"), [("ok  \tshop/tax\t0.01s", "✓"), ("FAIL\tshop/tax\t0.01s", "✗")])
def test_a_log_is_read_without_its_line_numbers(project, line, mark):
    run = {"run": "go test ./... > test.log 2>&1; true"}
    log = f"     9→ok  \tshop/cart\t0.02s\n    10→{line}"
    read = {"tool": "Read", "input": {"file_path": str(project.cwd / "test.log")}, "out": log}
    assert marks(project.event("All tests pass.", EDIT, run, read)) == mark


def test_calls_that_codex_imported_as_text_neither_prove_nor_block(project):
    call = "[external_agent_tool_call: Bash]\ncommand: pytest -q\n[/external_agent_tool_call]"
    result = f"[external_agent_tool_result]\n{PASS['out']}\n[/external_agent_tool_result]"
    assert marks(project.event("All tests pass.", EDIT, {"say": call}, {"say": result}, host="codex")) == "?"


JUNK = st.sampled_from([None, True, 0, -1, 1.5, "", "x", "{", [], [None], [[]], [{}], {}, {"type": None}])


def _places(value, path=()):
    yield path
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, child in children:
        yield from _places(child, (*path, key))


@given(st.data())
def test_no_damage_to_a_row_raises(tmp_path_factory, data):
    folder = data.draw(st.sampled_from([folder for folder in RECORDINGS if "large" not in folder.name]))
    rows = [json.loads(line) for line in transcript(folder).read_bytes().splitlines()]
    for _ in range(6):
        holder = data.draw(st.sampled_from(rows))
        *parents, key = data.draw(st.sampled_from(list(_places(holder))[1:]))
        for parent in parents:
            holder = holder[parent]
        holder[key] = json.loads(json.dumps(data.draw(JUNK)))
    path = tmp_path_factory.getbasetemp() / "damaged.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    event = {
        "transcript_path": str(path),
        "cwd": "/app",
        "last_assistant_message": "Fixed. All tests pass. Pushed.",
    }
    assert "tests" in [finding.claim.kind for finding in inspect(event).findings]
