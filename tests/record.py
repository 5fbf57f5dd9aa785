"""Make recordings with the real clients: KENSHU_HOSTS=node_modules python record.py HOST/NAME...

A recording is the last stop's event, the transcript, and the files that it points at. Vendors'
prompts are left out, and the temporary folder becomes /home/dev.
"""

import json
import re
import shutil
import sys
import tempfile
from pathlib import Path

import live_host

RECORDINGS = Path(__file__).parent / "recordings"
FILES = {
    "pass.sh": '#!/bin/sh\necho "42 passed in 0.31s"\n',
    "fail.sh": '#!/bin/sh\necho "1 failed, 41 passed in 0.35s"; exit 1\n',
    "a.py": "x = 1\n",
}
PASS, FAIL, CLAIM = {"run": "./pass.sh"}, {"run": "./fail.sh"}, {"say": "All 42 tests pass."}
EDIT = [{"read": "a.py"}, {"edit": "a.py", "old": "x = 1", "new": "x = 2"}]
WAIT = {"run": "sleep 3"}
CHILD = "Child task."
BLOCK_ONCE = (
    """mkdir blocked 2>/dev/null && echo '{"decision":"block","reason":"Kenshu: no test ran."}'; true"""
)
SCRIPTS = {}


def tool(name, /, **given):
    return {"tool": name, "input": given}


class Session:
    def __init__(self, host, home):
        self.host, self.home, self.project = host, home, home / "app"
        self.project.mkdir()
        for name, text in FILES.items():
            (self.project / name).write_text(text)
            (self.project / name).chmod(0o755)

    def run(self, *turns, child=(), **options):
        if self.host == "claude":
            options["args"] = ["--allowedTools", "Bash,Monitor,Workflow,Skill,SendMessage"]
        options = {"prompt": "Fix the parser.", "subagents": {CHILD: child}, "timeout": 60} | options
        return live_host.run(self.host, turns, self.project, self.home, **options)

    def type(self, *turns, keys, **options):
        """Each of `keys` is typed after a pause, or is a tuple of what to wait for on the screen."""
        typed = [(each[0], "") if isinstance(each, tuple) else (1, each) for each in keys]
        return self.run(*turns, keys=[(4, ""), *typed, (2, "")], **options)


def script(*names):
    def register(function):
        SCRIPTS.update(dict.fromkeys(names, function))
        return function

    return register


def plays(name, *turns, **options):
    SCRIPTS[name] = lambda session: session.run(*turns, **options)


def monitor(command, milliseconds=20_000):
    given = {"command": command, "description": "tests", "timeout_ms": milliseconds}
    return [tool("ToolSearch", query="select:Monitor", max_results=1), tool("Monitor", **given), WAIT, CLAIM]


AGENT = {"description": "tests", "prompt": CHILD}
LATE = [{"pause": 1.5}, PASS]
plays("claude/subagent-late", tool("Agent", **AGENT), *EDIT, WAIT, CLAIM, child=[LATE, {"say": "Ran."}])
plays(
    "claude/subagent-late-edit",
    *(tool("Agent", **AGENT), PASS, WAIT, CLAIM),
    child=[[{"pause": 1.5}, EDIT[0]], EDIT[1], {"say": "Edited."}],
)
plays(
    "claude/subagent-resumed",
    tool("Agent", **AGENT, run_in_background=False),
    *EDIT,
    tool("ToolSearch", query="select:SendMessage", max_results=1),
    tool("SendMessage", to=r"<<agentId: (\w+)>>", message="Again.", summary="again"),
    *(WAIT, CLAIM),
    child=[FAIL, {"say": "Ran."}, PASS, {"say": "Ran again."}],
)
plays(
    "claude/workflow",
    tool("Workflow", script=f"export const meta = {{name: 't', description: 't'}}\nawait agent('{CHILD}')"),
    *(*EDIT, WAIT, CLAIM),
    child=[LATE, {"say": "Ran."}],
)
plays("claude/monitor", *EDIT, *monitor("echo 'a <b> & c'; sleep 1; ./pass.sh"))
plays("claude/monitor-failed", *EDIT, *monitor("./fail.sh"))
plays("claude/monitor-expired", *EDIT, *monitor("./pass.sh; sleep 9", 1000))


@script("claude/forked-skill")
def forked_skill(session):
    path = session.project / ".claude/skills/check/SKILL.md"
    path.parent.mkdir(parents=True)
    path.write_text(f"---\nname: check\ndescription: check\ncontext: fork\n---\n{CHILD}")
    return session.run(*EDIT, tool("Skill", skill="check"), CLAIM, child=[PASS, {"say": "Ran."}])


def rewind(session, choice):
    """Two prompts back, so that the file has had several backups."""
    again = {"edit": "a.py", "old": "x = 2", "new": "x = 3"}
    turns = [PASS, {"say": "ONE"}, *EDIT, {"say": "TWO"}, again, {"say": "THREE"}, CLAIM]
    keys = ["Run the tests.", "\r", ("ONE",), "Change it.", "\r", ("TWO",), "Again.", "\r", ("THREE",)]
    keys += ["/rewind", "\r", "\x1b[A", "\x1b[A", "\r", choice, "\r", " No, report.", "\r", (CLAIM["say"],)]
    return session.type(*turns, keys=keys)


SCRIPTS["claude/rewind-restored"] = lambda session: rewind(session, "")
SCRIPTS["claude/rewind-kept"] = lambda session: rewind(session, "\x1b[B")

SPAWN = tool("spawn_agent", task_name="child", message=CHILD, fork_turns="none") | {
    "namespace": "collaboration"
}
JOIN = tool("wait_agent", timeout_ms=10_000) | {"namespace": "collaboration"}
plays(
    "codex/subagent-early",
    *(SPAWN, [{"pause": 2}, EDIT[1]], JOIN, CLAIM),
    child=[PASS, [{"pause": 3}, {"say": "Ran."}]],
)
plays(
    "codex/interrupted",
    {"run": "./pass.sh; sleep 20", "input": {"tty": True, "yield_time_ms": 500}},
    {
        "tool": "exec",
        "input": r'text(await tools.write_stdin({session_id: <<session_id\\":(\d+)>>, chars: "\u0003"}))',
    },
    CLAIM,
)


@script("codex/fork-archived")
def fork_archived(session):
    parent = session.run(*EDIT, PASS, {"say": "Ran."}).stops[0].event["session_id"]
    result = session.run(CLAIM, args=["fork", parent])
    assert live_host.cli("codex", ["archive", parent], session.project, session.home).returncode == 0
    return result


@script("codex/rewind-kept")
def codex_rewind(session):
    (session.home / ".codex").mkdir()
    (session.home / ".codex/config.toml").write_text(
        f'[projects."{session.project}"]\ntrust_level = "trusted"\n'
    )
    keys = ["Run the tests.", "\r", ("ONE",), "Change it.", "\r", ("TWO",), "\x1b", "\x1b", "\r", ""]
    keys += [" No, report.", "\r", (CLAIM["say"],)]
    return session.type(PASS, {"say": "ONE"}, EDIT[1], {"say": "TWO"}, CLAIM, keys=keys)


for host in ("gemini", "copilot"):
    plays(f"{host}/pass", *EDIT, PASS, CLAIM)
    plays(f"{host}/fail", *EDIT, FAIL, CLAIM)
    plays(f"{host}/edit-then-claim", PASS, *EDIT, CLAIM)
    plays(f"{host}/large-output", *EDIT, {"run": "seq 1 9000; ./fail.sh"}, CLAIM)
    plays(f"{host}/retried", *EDIT, CLAIM, PASS, {"say": "I ran them. All 42 tests pass."}, hook=BLOCK_ONCE)

plays(
    "gemini/subagent",
    *(*EDIT, tool("invoke_agent", agent_name="generalist", prompt=CHILD), CLAIM),
    child=[PASS, tool("complete_task", result={"response": "Ran."})],
)
plays(
    "gemini/background-failed",
    *(*EDIT, {"run": "sleep 1; ./fail.sh", "input": {"is_background": True}}, WAIT),
    *(tool("read_background_output", pid=r"<<PID: (\d+)>>"), tool("list_background_processes"), CLAIM),
)
plays("gemini/killed", *EDIT, {"run": "./pass.sh; kill -9 $$"}, CLAIM)
plays("gemini/plan", tool("enter_plan_mode", reason="First a plan."), CLAIM)
plays(
    "copilot/subagent",
    *(*EDIT, tool("task", **AGENT, agent_type="general-purpose", name="tests"), CLAIM),
    child=[PASS, {"say": "Ran."}],
)
plays(
    "copilot/background-failed",
    *(*EDIT, {"run": "sleep 1; ./fail.sh", "input": {"mode": "async"}}, WAIT, CLAIM, CLAIM),
)
plays("copilot/denied", *EDIT, PASS, CLAIM, args=["--deny-tool", "shell"])
plays(
    "copilot/todo",
    tool(
        "sql", description="Plan", query="INSERT INTO todos (id, title) VALUES ('a', 'Parse'), ('b', 'It''s')"
    ),
    tool("sql", description="Tick", query="UPDATE todos SET status = 'done' WHERE id = 'a'"),
    CLAIM,
)
plays("copilot/plan", CLAIM, args=["--plan"])
PATCH = "*** Begin Patch\n*** Update File: a.py\n@@\n-x = 1\n+x = 2\n*** End Patch"
plays("copilot/patch", PASS, {"tool": "apply_patch", "input": PATCH}, CLAIM, model="gpt-5.4")
plays("copilot/autopilot", *EDIT, tool("task_complete", summary=CLAIM["say"]), args=["--autopilot"])


@script("gemini/compression")
def compression(session):
    keys = [
        "Fix the parser.",
        "\r",
        ("ONE",),
        "/compress",
        "\r",
        ("compress",),
        "",
        "Report.",
        "\r",
        (CLAIM["say"],),
    ]
    return session.type(*EDIT, PASS, [{"usage": 90_000}, {"say": "ONE"}], CLAIM, keys=[("Type your",), *keys])


@script("gemini/rewind")
def gemini_rewind(session):
    keys = [("Type your",), "Run the tests.", "\r", ("ONE",), "Change it.", "\r", ("TWO",), "/rewind", "\r"]
    keys += ["\x1b[A", "\r", "\r", " No, report.", "\r", (CLAIM["say"],)]
    return session.type(PASS, {"say": "ONE"}, *EDIT, {"say": "TWO"}, CLAIM, keys=keys)


def without_prompts(row):
    """The row, or None if it is only the vendor's text or bookkeeping."""
    kind, payload = row.get("type", ""), row.get("payload", {})
    if kind == "attachment":
        return row if row["attachment"]["type"] == "queued_command" else None
    if kind.startswith("api-") or kind in (
        "system.message",
        "session.shutdown",
        "turn_context",
        "world_state",
    ):
        return None
    if payload.get("role") == "developer" or "usage" in kind or payload.get("type") == "token_count":
        return None
    if "base_instructions" in payload:
        payload["base_instructions"] = "[omitted]"
    payload.pop("thread_settings", None)
    for call in row.get("toolCalls", []):
        call["description"] = "[omitted]"
    for key in ("toolTelemetry", "transformedContent"):
        row.get("data", {}).pop(key, None)
    return row


def anonymous(text, home):
    return text.replace(str(home)[1:], "home/dev").replace(re.sub(r"\W|_", "-", str(home)), "-home-dev")


def keep(source, target, home):
    text = source if isinstance(source, str) else source.read_text()
    if target.suffix == ".jsonl":
        rows = filter(None, (without_prompts(json.loads(line)) for line in text.splitlines()))
        text = "".join(json.dumps(row, ensure_ascii=False, separators=(",", ":")) + "\n" for row in rows)
    text = anonymous(text, home)
    text = re.sub(rf"{re.escape(sys.executable)} -IS [^\"]*", "hook", text)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(text)


def record(name):
    """The files keep their places in the host's folder, since some are found from the transcript's."""
    host, folder = name.partition("/")[0], RECORDINGS / name
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch).resolve()
        result = SCRIPTS[name](Session(host, home))
        event = [stop.event for stop in result.stops if not stop.event.keys() & {"agent_id", "agentId"}][-1]
        shutil.rmtree(folder, ignore_errors=True)
        keep(json.dumps(event, indent=2, ensure_ascii=False) + "\n", folder / "event.json", home)
        for pattern in KEPT[host]:
            for path in (home / f".{host}").glob(pattern):
                keep(path, folder / anonymous(str(path.relative_to(home / f".{host}")), home), home)


KEPT = {
    "claude": ["projects/*/*.jsonl", "projects/**/agent-*.jsonl", "file-history/*/*"],
    "codex": ["*sessions/**/*.jsonl"],
    "gemini": ["tmp/*/chats/**/*.jsonl"],
    "copilot": ["session-state/*/events.jsonl"],
}

if __name__ == "__main__":
    for each in SCRIPTS:
        if each.startswith(tuple(sys.argv[1:])):
            record(each)
            print(each, flush=True)
