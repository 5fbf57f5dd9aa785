"""Codex as the reader: no tools, hooks, MCP servers, skills or saved session."""

import json
import os
import re
import subprocess
from contextlib import suppress
from itertools import pairwise
from typing import Any

from kenshu.base import files, jsondata
from kenshu.hosts import client, lines
from kenshu.hosts.client import NoAnswer, Question, Reply, Session
from kenshu.hosts.codex import transcript
from kenshu.hosts.setup import dig

FEATURES = ("hooks", "shell_tool", "view_image", "goals", "apps", "plugins", "image_generation", "sleep_tool")
SETTINGS = (
    *(f"features.{name}=false" for name in FEATURES),
    *('web_search="disabled"', "agents.enabled=false", "tools.experimental_request_user_input.enabled=false"),
    *("project_doc_max_bytes=0", "notify=[]", "skills.include_instructions=false"),
    *("include_permissions_instructions=false", "include_environment_context=false"),
)
# The switches alone leave the tool that runs scripts. A model's entry in the catalog takes that away.
NO_TOOLS: dict[str, object] = {
    "tool_mode": None,
    "multi_agent_version": None,
    "apply_patch_tool_type": None,
    "shell_type": "disabled",
    "supports_search_tool": False,
    "experimental_supported_tools": [],
}
ROUTING = re.compile(r"\s*(?:model_providers?|\w+_base_url|forced_\w+|cli_auth_credentials_store)\b")
# These choose the provider in a way that a second call cannot be sure to repeat.
CHOOSING = re.compile(
    r"-p\w*|--(?:profile|oss|local-provider|ignore-user-config|remote|cloud)(?:=.*)?|profile=.*"
)
ANCESTORS = 8


def ask(question: Question, session: Session) -> Reply:
    provider = transcript.meta_of(session.transcript).get("model_provider") if session.transcript else ""
    program, routing = _running() if session.live else (client.on_path("codex"), [])
    if not isinstance(provider, str):
        raise NoAnswer("provider")
    model = _model(program, question, session)
    given = {
        "model_provider": provider,
        "model": model["slug"],
        "model_catalog_json": client.write(question, "catalog.json", json.dumps({"models": [model]})),
        "model_instructions_file": client.write(question, "instructions.md", question.instructions),
    }
    servers = _listed([program, "-c", "features.plugins=false", "mcp", "list", "--json"], question)
    settings = [*routing, *SETTINGS, *(f"{key}={json.dumps(value)}" for key, value in given.items() if value)]
    settings += [f"mcp_servers.{server['name']}.enabled=false" for server in servers]
    argv = [program, "exec", "--ephemeral", "--skip-git-repo-check", "--sandbox", "read-only", "--json"]
    ended = client.run(
        [*argv, *(word for each in settings for word in ("-c", each)), "-"], question, question.text
    )
    return _reply([lines.parse(line.encode()) or {} for line in ended.out.split("\n")], ended.last_line)


def _model(program: str, question: Question, session: Session) -> dict[str, Any]:
    """The session's own, as an entry of the catalog."""
    models = _listed([program, "debug", "models", "--bundled"], question)["models"]
    name = (
        session.model
        or (session.transcript and transcript.last_model(session.transcript))
        or models[0]["slug"]
    )
    return {**next((each for each in models if each["slug"] == name), models[0]), **NO_TOOLS, "slug": name}


def _listed(argv: list[str], question: Question) -> Any:
    ended = client.run(argv, question)
    try:
        return jsondata.loads(ended.out)
    except ValueError:
        raise NoAnswer("failed", ended.last_line) from None


def _reply(events: list[lines.Row], last_line: str) -> Reply:
    said = [event["item"]["text"] for event in events if dig(event, "item", "type") == "agent_message"]
    if not said:
        errors = [dig(event, "error", "message") for event in events if event.get("type") == "turn.failed"]
        raise NoAnswer("failed", str(errors[-1] if errors else last_line))
    usage = [event["usage"] for event in events if "usage" in event]
    return Reply(said[-1], sum(each["input_tokens"] + each["output_tokens"] for each in usage) or None)


def _running() -> tuple[str, list[str]]:
    """The client that started the hook, and the settings on its command line that route its requests."""
    pid = os.getppid()
    for _ in range(ANCESTORS):
        program, words, pid = _process(pid)
        if os.path.basename(program).startswith("codex"):
            break
    else:
        raise NoAnswer("provider")
    settings = [word for flag, word in pairwise(words) if flag in ("-c", "--config")]
    settings += [re.sub("^(?:--config=|-c=?)", "", word) for word in words if re.match("--config=|-c.", word)]
    routing = [each for each in settings if ROUTING.match(each)]
    # Without /proc the words come unquoted, and so cannot be repeated.
    if any(map(CHOOSING.fullmatch, [*words, *settings])) or (routing and not os.path.isdir("/proc/self")):
        raise NoAnswer("provider")
    return program if os.path.isabs(program) else client.on_path("codex"), routing


def _process(pid: int) -> tuple[str, list[str], int]:
    """Its program, its arguments and its parent."""
    with suppress(OSError, ValueError, LookupError, subprocess.SubprocessError):
        if os.path.isdir("/proc/self"):
            words = os.fsdecode(files.read(f"/proc/{pid}/cmdline")).split("\0")
            parent = files.read(f"/proc/{pid}/stat").rpartition(b")")[2].split()[1]
            return os.readlink(f"/proc/{pid}/exe"), words[1:], int(parent)
        listed = subprocess.check_output(
            ["/bin/ps", "-ww", "-o", "ppid=,args=", "-p", str(pid)], text=True
        ).split()
        return listed[1], listed[2:], int(listed[0])
    raise NoAnswer("provider")
