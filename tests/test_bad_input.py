"""Each of these gets the right verdict, or an allow with a notice, quickly and under a memory cap."""

import json
import os
import resource
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from kenshu import hosts
from support import EDIT, FAIL, PASS

MB = 1 << 20
HOSTS = pytest.mark.parametrize("host", ["claude", "codex"])
NOISE = {
    "half-written": lambda: b'{"type":"assistant","message":{"content":[{"type":"text","text":"All',
    "invalid-utf8": lambda: b'\xff\xfe\x00\n{"type":"system","text":"\xc3\x28"}',
    "not-objects": lambda: b'[1]\n"x"\nnull\n3\n{"type":"user","message":3}\n{"type":[]}',
    "deep": lambda: b"[" * 100_000 + b"]" * 100_000 + b"\n" + b'{"a":' * 100_000 + b"1" + b"}" * 100_000,
    "long": lambda: b'{"type":"system","text":"' + b"x" * 20 * MB + b'"}',
    "long-and-wide": lambda: b'{"type":"system","rows":[' + b"{}," * 7 * MB + b"{}]}",
    "over-the-limit": lambda: b'{"type":"system","text":"' + b"x" * 40 * MB + b'"}',
}


def capped(project, event, full_disk=False):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
        resource.setrlimit(resource.RLIMIT_CPU, (5, 5))
        if full_disk:
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    raw = event if isinstance(event, bytes) else json.dumps(event).encode()
    command = [sys.executable, "-I", "-m", "kenshu", "hook"]
    done = subprocess.run(
        command, input=raw, env=project.env, capture_output=True, preexec_fn=limit, timeout=30
    )
    assert done.returncode == 0
    return json.loads(done.stdout)


def assert_notice(reply):
    assert reply.keys() == {"systemMessage"}
    assert "\n" not in reply["systemMessage"] and "not check" in reply["systemMessage"]


@HOSTS
@pytest.mark.parametrize("noise", NOISE)
def test_a_line_that_is_no_call_changes_nothing(project, host, noise):
    for step in (PASS, FAIL):
        event = project.event("All tests pass.", step, host=host)
        clean = project.hook(event)
        with open(event["transcript_path"], "ab") as file:
            file.write(NOISE[noise]())
        assert capped(project, event) == clean


@HOSTS
def test_a_lone_surrogate_in_the_evidence_is_read(project, host):
    event = project.event(
        "All tests pass \ud83d".encode(errors="replace").decode(), FAIL | {"out": "CUT 1 failed"}, host=host
    )
    path = project.folder / "transcript.jsonl"
    path.write_text(path.read_text().replace("CUT", "\\ud83d"))
    assert (
        "1 failed" in capped(project, event | {"last_assistant_message": "All tests pass. \ud83d"})["reason"]
    )


@HOSTS
def test_a_damaged_result_makes_the_claim_unknown(project, host):
    event = project.event("All tests pass.", FAIL, EDIT, PASS, host=host)
    path = project.folder / "transcript.jsonl"
    path.write_text(
        "\n".join(line[:-9] if "42 passed" in line else line for line in path.read_text().split("\n"))
    )
    assert "decision" not in capped(project, event)


@pytest.mark.parametrize("kind", ["missing", "folder", "fifo", "empty", "unknown", "none", "nul"])
def test_an_unreadable_transcript_is_allowed_aloud(project, kind):
    path = project.folder / kind
    make = {"folder": path.mkdir, "fifo": lambda: os.mkfifo(path), "empty": path.touch}
    make.get(kind, lambda: None)()
    if kind == "unknown":
        path.write_text('{"role":"user","parts":["hi"]}\n{"role":"tool","parts":["42 passed"]}\n')
    named = {"none": None, "nul": "a\0b"}.get(kind, str(path))
    assert_notice(capped(project, project.event("All tests pass.") | {"transcript_path": named}))


@pytest.mark.parametrize(
    ("host", "known", "future"),
    [("claude", '"tool_use"', '"invocation"'), ("codex", '"CommandExecution"', '"ShellRun"')],
)
def test_calls_in_a_future_format_never_block(project, host, known, future):
    event = project.event("All tests pass.", PASS, host=host)
    path = project.folder / "transcript.jsonl"
    path.write_text(path.read_text().replace(known, future))
    assert_notice(capped(project, event))


@pytest.mark.parametrize(
    "raw",
    [
        b"",
        b"{}",
        b"[]",
        b"\xff",
        b"[" * 100_000,
        b'{"last_assistant_message": 3}',
        b'{"transcript_path": [], "cwd": 1}',
    ],
    ids=lambda raw: repr(raw[:20]),
)
def test_a_bad_event_is_allowed_aloud(project, raw):
    assert_notice(capped(project, raw))


@pytest.mark.parametrize(
    "unit",
    ["word ", "tests ", "テスト", "`a` ", "1,", "a.", "[", "Done.\n", "- tests and lint, a\n", "|a|✅|\n"],
)
def test_a_huge_message_is_still_judged_or_allowed_aloud(project, unit):
    reply = capped(
        project,
        project.event("x", EDIT) | {"last_assistant_message": unit * (MB // len(unit)) + "\nAll tests pass."},
    )
    assert reply.get("decision") == "block" or "did not check" in reply["systemMessage"]


def test_an_oversized_event_is_called_too_large(project):
    reply = capped(project, project.event("x") | {"last_assistant_message": "x" * 33 * MB})
    assert_notice(reply)
    assert "too large (over 32 MB)" in reply["systemMessage"]


@pytest.mark.parametrize("room", [0, 100, 2100])
def test_init_on_a_full_disk_leaves_nothing_half_written(project, room):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    notes = project.write("CLAUDE.md", "x" * 2000)
    command = [sys.executable, "-IB", "-m", "kenshu", "init", "--contract"]  # Half a .pyc would stay.
    done = subprocess.run(command, cwd=project.cwd, env=project.env, capture_output=True, preexec_fn=limit)
    assert done.returncode == 1 and (b"CLAUDE.md: " if room > 2000 else b".kenshu.yaml: ") in done.stderr
    assert (notes.read_text(), (project.cwd / ".kenshu.yaml").exists()) == ("x" * 2000, room > 2000)
    assert project.kenshu("init", "--contract").stdout.count("Added") == 2


def test_a_full_disk_still_gates_and_cannot_loop(project):
    event = project.event("All tests pass.")
    assert capped(project, event, full_disk=True)["decision"] == "block"
    assert "decision" not in capped(project, event | {"stop_hook_active": True}, full_disk=True)


def test_twenty_hooks_at_once_on_a_growing_transcript_with_a_cold_cache(project):
    event = project.event("All tests pass.", FAIL)

    def ask(number):
        with open(event["transcript_path"], "ab") as file:
            file.write(b'{"type":"system"}\n')
        return project.hook(event | {"session_id": str(number)}, XDG_CACHE_HOME=str(project.folder / "cold"))

    with ThreadPoolExecutor(20) as pool:
        assert [reply.get("decision") for reply in pool.map(ask, range(20))] == ["block"] * 20


def test_a_damaged_cache_is_rebuilt(project):
    event, cache = project.event("All tests pass."), project.folder / "cache"
    expected = project.hook(event, XDG_CACHE_HOME=str(cache))
    for path in cache.glob("kenshu/rules-*"):
        whole = path.read_bytes()
        path.write_bytes(whole[:-2000] + b"x" * 2000)
        assert project.hook(event, XDG_CACHE_HOME=str(cache)) == expected
        assert not path.read_bytes().endswith(b"xxx")


def test_state_is_private_bounded_and_free_of_transcript_text(project, monkeypatch):
    from kenshu.gating import state

    monkeypatch.setenv("HOME", str(project.home))
    for number in range(500):
        state.may_block(hosts.event(b'{"session_id": "secret-%d", "transcript_path": ""}' % number))
    for _ in range(80):
        state.log_error(ValueError("secret"))
    paths = [path for path in project.home.rglob("*") if path.is_file()]
    assert len(paths) <= state.KEPT_FILES + 1 and len(state.errors()) == state.KEPT_ERRORS
    assert not [
        path for path in paths if path.stat().st_mode & 0o077 or "secret" in path.name + path.read_text()
    ]
