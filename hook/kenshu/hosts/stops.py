"""Find a transcript's past stops, and a project's transcripts, for `explain` and `audit`."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import orjson

from kenshu.base import files, limits
from kenshu.hosts import claude, codex, host_of, lines
from kenshu.hosts.lines import TYPE_CHECKING, text_of

if TYPE_CHECKING:
    from kenshu.hosts.lines import Row

HOMES = {"claude": "CLAUDE_CONFIG_DIR", "codex": "CODEX_HOME"}
CWD_ROWS = 50


class Stop(NamedTuple):
    host: str
    end: int  # The byte offset just after its final message.
    line: int
    message: str
    time: str
    cwd: str
    planning: bool


def home(host: str) -> Path:
    return Path(os.environ.get(HOMES[host]) or f"~/.{host}").expanduser().absolute()


def transcripts(project: Path | None) -> Iterator[Path]:
    """Both hosts' main conversations, of one project or of all."""
    prefix = re.sub(r"[^A-Za-z0-9]", "-", str(project or ""))[:200]
    for path in home("claude").glob(f"projects/{prefix}*/*.jsonl"):
        if not is_subagent(path) and _within(path, project):
            yield path
    for folder in ("sessions", "archived_sessions"):
        for path in (home("codex") / folder).rglob("*.jsonl"):
            if not is_subagent(path) and _within(path, project):
                yield path


def is_subagent(path: Path) -> bool:
    try:
        return path.name.startswith("agent-") or codex.meta_of(str(path)).get("thread_source") == "subagent"
    except OSError:
        return False


def _within(path: Path, project: Path | None) -> bool:
    if project is None:
        return True
    try:
        for (_, row), _ in zip(_rows(str(path)), range(CWD_ROWS), strict=False):
            if cwd := _cwd(row):
                return Path(cwd).is_relative_to(project)
    except OSError:
        return False
    return False


def _cwd(row: Row) -> str:
    payload = row.get("payload")
    cwd = (payload if isinstance(payload, dict) else row).get("cwd")
    return cwd if isinstance(cwd, str) else ""


def _rows(path: str) -> Iterator[tuple[int, Row]]:
    with files.open_regular(path) as file:
        end = 0
        while line := file.readline(limits.LINE_BYTES):
            end += len(line)
            yield end, lines.parse(line, orjson.loads) or {}


def stops(path: str) -> Iterator[Stop]:
    """Each assistant text that no tool call followed, oldest first."""
    last: Stop | None = None
    cwd, planning = "", False
    own_file = os.path.basename(path).startswith("agent-")
    for number, (end, row) in enumerate(_rows(path), 1):
        host = host_of(row)
        if not host or (row.get("isSidechain") and not own_file):
            continue
        try:
            step, text = (_claude_step if host == "claude" else _codex_step)(row)
            mode = row.get("permissionMode") or row.get("payload", {}).get("collaboration_mode_kind")
        except lines.MALFORMED:
            continue
        cwd = _cwd(row) or cwd
        if step == "end" and last:
            yield last
        if step == "say":
            last = Stop(host, end, number, text, str(row.get("timestamp", "")), cwd, planning)
        elif step:
            last = None
        planning = mode == "plan" if mode else planning
    if last:
        yield last


def _claude_step(row: Row) -> tuple[str, str]:
    """ "say" may be a stop, "end" confirms it, and "go" shows that the turn went on."""
    message = row["message"]
    text = text_of(message["content"])
    if row["type"] == "assistant":
        calls = any(block["type"] == "tool_use" for block in message["content"])
        if calls or message.get("stop_reason") == "tool_use":
            return "go", ""
        return ("say", text) if text and message.get("model") != "<synthetic>" else ("", "")
    if text.startswith("[Request interrupted"):
        return "go", ""
    ends = claude.is_prompt(row) or text.startswith(
        ("Stop hook feedback", "<task-notification>", "<bash-input>")
    )
    return ("end" if ends else ""), ""


def _codex_step(row: Row) -> tuple[str, str]:
    payload = row["payload"]
    kind = payload.get("type", "")
    if kind == "message" and payload["role"] == "assistant":
        return ("go", "") if payload.get("phase") == "commentary" else ("say", text_of(payload["content"]))
    if kind in ("task_complete", "task_started") or (kind == "message" and payload["role"] == "user"):
        return "end", ""
    return ("go" if kind == "turn_aborted" or kind.endswith("_call") else ""), ""
