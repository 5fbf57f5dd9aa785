"""Claude Code as the reader: no tools, hooks, MCP servers, attachments or saved session."""

import json
import os
import re
from contextlib import suppress
from itertools import islice
from pathlib import Path

from kenshu.hosts import client, lines, named
from kenshu.hosts.client import NoAnswer, Question, Reply, Session
from kenshu.hosts.setup import dig, peek

ISOLATED = (
    "--safe-mode",
    "--tools",
    "",
    "--strict-mcp-config",
    "--disable-slash-commands",
    "--no-session-persistence",
)
# Without the first, "@notes.txt" in the text would send that file.
SWITCHES = {"CLAUDE_CODE_DISABLE_ATTACHMENTS": "1", "CLAUDE_CODE_MAX_RETRIES": "0"}
PROVIDER = re.compile(r"ANTHROPIC_\w+|CLAUDE_CODE_(?:USE|SKIP)_\w+|AWS_\w+|CLOUD_ML_REGION")
ROUTE = re.compile(r"ANTHROPIC_\w*BASE_URL|CLAUDE_CODE_USE_(?:BEDROCK|VERTEX|FOUNDRY)")
CLOUDS = {"BEDROCK": "msg_bdrk_", "VERTEX": "msg_vrtx_"}  # How each begins the id of a message.
ROUTE_ROWS = 2000


def ask(question: Question, session: Session) -> Reply:
    settings = client.write(question, "settings.json", json.dumps({"env": _pinned(session) | SWITCHES}))
    instructions = client.write(question, "instructions.md", question.instructions)
    argv = [_program(session), "-p", *ISOLATED, "--settings", settings, "--system-prompt-file", instructions]
    argv += ["--output-format", "json", *([f"--model={session.model}"] if session.model else [])]
    ended = client.run(argv, question, question.text, **SWITCHES)
    result = lines.parse(ended.out.strip().rpartition("\n")[2].encode()) or {}
    if ended.code or result.get("is_error") or "result" not in result:
        raise NoAnswer("failed", str(result.get("result") or ended.last_line))
    usage = result.get("usage") or {}
    return Reply(str(result["result"]), sum(usage[name] for name in usage if name.endswith("put_tokens")))


def _pinned(session: Session) -> dict[str, str]:
    """A hook inherits the session's provider, and the user's settings must not choose another."""
    own = _variables(Path(named("claude").home(), "settings.json"))
    inherited = {name: value for name, value in os.environ.items() if PROVIDER.fullmatch(name)}
    provider = dict.fromkeys(own, "") | inherited if session.live else inherited | own
    if session.transcript and not session.live and not _was_used(provider, session):
        raise NoAnswer("provider")
    # A key that the client would use anyway is not written to a file.
    return {
        name: value
        for name, value in provider.items()
        if own.get(name, value) != value or ROUTE.fullmatch(name)
    }


def _variables(settings: Path) -> dict[str, str]:
    given = peek(settings, "env")
    return (
        {name: str(given[name]) for name in given if PROVIDER.fullmatch(name)}
        if isinstance(given, dict)
        else {}
    )


def _program(session: Session) -> str:
    """The client does not put itself on the PATH, but it names its process."""
    with suppress(OSError):
        running = os.readlink(f"/proc/{os.environ.get('CLAUDE_PID')}/exe")
        if session.live and "claude" in running and os.path.exists(running) and not running.endswith("node"):
            return running
    return client.on_path("claude")


def _was_used(provider: dict[str, str], session: Session) -> bool:
    """Whether a past session went the way that a call would go now, by its settings and its rows."""
    route = {name: value for name, value in provider.items() if value and ROUTE.fullmatch(name)}
    for name in ("settings.json", "settings.local.json"):
        chosen = _variables(Path(session.cwd, ".claude", name))
        if any(ROUTE.fullmatch(key) and route.get(key, "") != value for key, value in chosen.items()):
            return False
    rows = [*islice(lines.rows(session.transcript), ROUTE_ROWS)]
    said: lines.Row = next(
        (row["message"] for row in rows if dig(row, "message", "model") not in (None, "<synthetic>")), {}
    )
    noted = next((row.get("provider") for row in rows if row.get("type") == "api-request-route"), None)
    custom = noted == "customEndpoint" if noted else "claude" not in str(said.get("model", "claude"))
    clouds = (
        str(said.get("id")).startswith(start) == (f"CLAUDE_CODE_USE_{cloud}" in route)
        for cloud, start in CLOUDS.items()
    )
    return all(clouds) and custom == ("ANTHROPIC_BASE_URL" in route)
