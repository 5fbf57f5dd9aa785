"""Each host's events and replies, through the hook itself."""

import json
import subprocess
import sys
import threading
import time

import pytest

from kenshu import hosts
from support import EDIT, FAIL, PASS, ROOT
from test_bad_input import NOISE

CLAIM = "All tests pass."
CURSOR = {"conversation_id": "c1", "cursor_version": "2.0", "hook_event_name": "stop", "status": "completed"}
VS_CODE = {"session_id": "v1", "timestamp": "2026-01-05T09:00:00Z", "hook_event_name": "Stop"}


def replies(project, event):
    done = project.kenshu("hook", stdin=json.dumps(event))
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def append(path, *rows):
    with open(path, "a", encoding="utf-8") as file:
        file.writelines(json.dumps(row) + "\n" for row in rows)


def gemini_says(path, prompt, number):
    stamp = f"2026-01-05T10:00:{number:02}.000Z"
    append(
        path,
        {"id": f"u{number}", "timestamp": stamp, "type": "user", "content": [{"text": prompt}]},
        {"id": f"g{number}", "timestamp": stamp, "type": "gemini", "content": CLAIM},
    )


@pytest.mark.parametrize("remembers", [True, False])
def test_gemini_cannot_loop_although_it_never_flags_a_retry(project, remembers):
    if not remembers:
        project.env["XDG_STATE_HOME"] = "/dev/null/state"
    event, blocked = project.event(CLAIM, EDIT, host="gemini"), []
    for number in range(4):
        reason = project.hook(event | {"timestamp": str(number)}).get("reason")
        blocked.append(bool(reason))
        gemini_says(event["transcript_path"], reason or "Go ahead.", number)
    assert blocked == ([True, True, False, True] if remembers else [True, False, True, False])


def test_gemini_is_judged_by_its_last_message_alone(project):
    event = project.event("I have not run them.", {"say": CLAIM}, EDIT, host="gemini")
    assert CLAIM in event["prompt_response"] and "decision" not in project.hook(event)


def test_copilots_late_message_is_waited_for(project):
    event = project.event(CLAIM, {"say": "Let me see."}, host="copilot")
    path = project.folder / "transcript.jsonl"
    rows = path.read_text().splitlines(keepends=True)
    path.write_text("".join(rows[:-2]))
    threading.Timer(0.2, append, [path, *map(json.loads, rows[-2:])]).start()
    started = time.monotonic()
    assert hosts.event(json.dumps(event).encode()).final_message() == CLAIM
    assert time.monotonic() - started < 0.9


def test_copilot_gets_its_receipt_as_progress(project):
    progress, reply = replies(project, project.event(CLAIM, PASS, host="copilot"))
    assert progress["type"] == "progress" and "✓" in progress["message"] and "decision" not in reply


def test_copilot_is_known_through_claudes_settings(project):
    own = project.event(CLAIM, EDIT, host="copilot")
    borrowed = {"hook_event_name": "Stop", "session_id": own["sessionId"], "stop_reason": "end_turn"}
    stamp = json.loads((project.folder / "transcript.jsonl").read_text().splitlines()[-1])["timestamp"]
    borrowed |= {"timestamp": stamp, "transcript_path": own["transcriptPath"], "cwd": own["cwd"]}
    borrowed |= {"stop_hook_active": False}
    events = [hosts.event(json.dumps(each).encode()) for each in (own, borrowed)]
    assert {(event.host.id, event.identity()) for event in events} == {("copilot", events[0].identity())}
    assert replies(project, borrowed)[-1]["decision"] == "block"


@pytest.mark.parametrize(
    ("host", "event"),
    [
        ("claude", {"hook_event_name": "UserPromptSubmit", "session_id": "s", "prompt_id": "p"}),
        ("codex", {"hook_event_name": "UserPromptSubmit", "session_id": "s", "turn_id": "t"}),
        (
            "gemini",
            {"hook_event_name": "BeforeAgent", "session_id": "s", "timestamp": "2026-01-05T09:00:00Z"},
        ),
        ("copilot", {"sessionId": "s", "timestamp": 1798525088355}),
    ],
)
def test_only_a_persons_prompt_is_a_prompt(host, event):
    given = [
        {"prompt": "Import them."},
        {"prompt": "Kenshu: no test ran."},
        {"prompt": "<task-notification>"},
    ]
    given.append({"prompt": "Child task.", "agent_id": "a"})
    events = [hosts.event(json.dumps(event | more).encode()) for more in given]
    assert [(each.host.id, each.session) for each in events] == [(host, "s")] * 4
    assert [each.kind for each in events] == ["prompt", "other", "other", "other"]


@pytest.mark.parametrize("event", [CURSOR, VS_CODE], ids=["cursor", "vs-code"])
def test_an_unknown_host_is_silent_without_a_claim_and_told_once(project, event):
    path = project.folder / "foreign.jsonl"

    def stop(text, **more):
        content = [{"type": "text", "text": text}]
        cursor = {"role": "assistant", "message": {"content": content}}
        append(path, cursor if event is CURSOR else {"type": "assistant.message", "data": {"content": text}})
        return project.hook(event | {"transcript_path": str(path)} | more)

    assert stop("Hello.") == {}
    assert list(stop(CLAIM).items()) == [("systemMessage", stop(CLAIM, session_id="next")["systemMessage"])]
    assert stop(CLAIM) == {}


def test_an_unknown_host_without_a_transcript_is_told_once(project):
    event = CURSOR | {"transcript_path": None}
    assert "does not support" in project.hook(event)["systemMessage"]
    assert project.hook(event) == {}


@pytest.mark.parametrize("host", ["gemini", "copilot"])
@pytest.mark.parametrize("noise", ["half-written", "invalid-utf8", "not-objects", "deep"])
def test_a_line_that_is_no_call_changes_no_verdict(project, host, noise):
    event = project.event(CLAIM, FAIL, host=host)
    with open(project.folder / "transcript.jsonl", "ab") as file:
        file.write(NOISE[noise]())
    assert "1 failed" in replies(project, event)[-1]["reason"]


@pytest.mark.parametrize("host", ["gemini", "copilot"])
def test_a_damaged_or_missing_transcript_never_blocks(project, host):
    event, path = project.event(CLAIM, FAIL, EDIT, PASS, host=host), project.folder / "transcript.jsonl"
    path.write_text(
        "\n".join(row[:-9] if "42 passed" in row else row for row in path.read_text().split("\n"))
    )
    assert "decision" not in replies(project, event)[-1]
    path.unlink()
    assert replies(project, event)[-1].keys() == {"systemMessage"}


@pytest.mark.parametrize("host", hosts.IDS)
def test_a_stop_with_no_claim_imports_nothing_costly(project, host):
    event = project.event("Hello.", PASS, host=host)
    replies(project, event)
    # Without `site`, which imports `re` for an editable install.
    code = f"import sys; sys.path[:0] = {[str(ROOT / 'hook'), *sys.path]}"
    code += "; from kenshu.gating import hook; hook.main()"
    command = [sys.executable, "-IS", "-X", "importtime", "-c", code]
    done = subprocess.run(command, input=json.dumps(event), env=project.env, capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.stdout == "{}\n" and f"kenshu.hosts.{host}" in imported
    assert not imported & {"dataclasses", "pathlib", "subprocess", "yaml", "kenshu.judge"}
