"""The hook's log: one line for each stop, in two files of bounded size that only the user can read."""

import os
import time
from contextlib import suppress
from typing import Any

from kenshu.base import files, jsondata, limits
from kenshu.gating import state
from kenshu.hosts.host import Event

ALLOW, WARN, BLOCK = "allow", "warn", "block"
ID_CHARS = 200
PATH_CHARS = 4096


def paths() -> tuple[str, str]:
    """The older file, and the one being written."""
    return files.state_path("log", "older.jsonl"), files.state_path("log", "latest.jsonl")


def digest(message: str) -> str:
    """Enough to find a stop in its transcript again, without keeping the message."""
    return state.key(message.strip())


def write(event: Event, message: str, verdict: str, judged: dict[str, Any]) -> None:
    """`judged` holds the claims and what else is known of a stop that made any."""
    now = time.time()
    record: dict[str, Any] = {
        "time": f"{time.strftime('%Y-%m-%dT%H:%M:%S', time.gmtime(now))}.{int(now % 1 * 1000):03}Z",
        "host": event.host.id,
        "cwd": event.cwd[:PATH_CHARS],
        "session": event.session[:ID_CHARS],
        "agent": event.agent[:ID_CHARS],
        "verdict": verdict,
        "follows": BLOCK if event.retry() else "",
    }
    if judged:
        size = os.path.getsize(event.transcript) if os.path.isfile(event.transcript) else 0
        record |= {"transcript": event.transcript[:PATH_CHARS], "offset": size, "message": digest(message)}
    with suppress(OSError):  # A full disk must not cost the verdict. `kenshu doctor` reports one.
        _append(jsondata.line(record | judged))


def _append(line: bytes) -> None:
    older, latest = paths()
    with files.lock(files.state_path("log", "lock")):
        with files.create(latest, os.O_APPEND) as file:
            file.write(line)
            full = file.seek(0, os.SEEK_END) > limits.LOG_BYTES
        if full:
            os.replace(latest, older)
