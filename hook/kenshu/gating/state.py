"""What Kenshu remembers between stops. It is small and private."""

import json
import os
import time
import zlib
from contextlib import suppress
from typing import Any

from kenshu.base import files, limits
from kenshu.hosts.host import Event

KEPT_FILES = 200
KEPT_ERRORS = 50


def key(*parts: object) -> str:
    return f"{zlib.crc32(ascii(parts).encode()):08x}"


def load(folder: str, name: object) -> dict[str, Any]:
    """What was saved under a name, or nothing."""
    try:
        stored = json.loads(files.read(files.state_path(folder, key(name))) or b"{}")
        return dict(stored["value"]) if stored.get("name") == ascii(name) else {}
    except (ValueError, LookupError, TypeError, AttributeError):
        return {}


def save(folder: str, name: object, value: dict[str, Any], keep: int | None = KEPT_FILES) -> bool:
    """Where it cannot be saved, the earlier value goes too if it can: it must not pass for the new one."""
    path = files.state_path(folder, key(name))
    try:
        files.replace(path, json.dumps({"name": ascii(name), "value": value}).encode())
    except OSError:
        with suppress(OSError):
            if keep:
                os.unlink(path)
        return False
    if keep:
        files.prune(os.path.dirname(path), keep)
    return True


def may_block(event: Event) -> bool:
    """Count one more block in this turn, and say whether it is still within the cap."""
    path = files.state_path("blocks", key(event.session, event.agent, event.turn()))
    try:
        # One byte a block: appending is atomic, so hooks that run at once cannot lose a count.
        with files.create(path, os.O_TRUNC if event.opens_turn() else os.O_APPEND) as file:
            file.write(b".")
        count = os.path.getsize(path)
    except OSError:
        return not event.retry()
    files.prune(os.path.dirname(path), KEPT_FILES)
    return event.opens_turn() or 0 < count <= limits.BLOCKS_PER_TURN


def first_time(*parts: object) -> bool:
    """True once for the same parts. Where nothing can be remembered, every time is the first."""
    path = files.state_path("said", key(*parts))
    try:
        files.create(path, os.O_EXCL).close()
    except OSError:
        return not os.path.exists(path)
    files.prune(os.path.dirname(path), KEPT_FILES)
    return True


def note_run(event: Event) -> None:
    """The time of a file for each host and folder says when the hook last ran there."""
    path = files.state_path("ran", key(event.host.id, event.cwd))
    try:
        if os.path.isfile(path) and os.path.getsize(path):
            os.utime(path)
        else:
            files.replace(path, os.fsencode(f"{event.host.id}\n{os.path.realpath(event.cwd)}"))
            files.prune(os.path.dirname(path), KEPT_FILES)
    except (OSError, ValueError):
        return


def last_run(host_id: str, project: str) -> float | None:
    """When the hook last answered a stop of that host, in a project's folder or below it."""
    folder, times = files.state_path("ran"), []
    for name in os.listdir(folder) if os.path.isdir(folder) else ():
        path = os.path.join(folder, name)
        host, _, cwd = os.fsdecode(files.read(path)).partition("\n")
        if host == host_id and os.path.realpath(project) in files.ancestors(cwd):
            times.append(os.path.getmtime(path))
    return max(times, default=None)


def log_error(error: BaseException) -> None:
    """Record where it broke. The exception's text may quote a transcript, so it is left out."""
    places, trace = [], error.__traceback__
    while trace:
        places.append(f"{os.path.basename(trace.tb_frame.f_code.co_filename)}:{trace.tb_lineno}")
        trace = trace.tb_next
    rows = [
        *errors()[1 - KEPT_ERRORS :],
        {"time": int(time.time()), "error": type(error).__name__, "at": places[-6:]},
    ]
    files.replace(files.state_path("errors.json"), json.dumps(rows).encode())


def errors() -> list[dict[str, Any]]:
    try:
        return [row for row in json.loads(files.read(files.state_path("errors.json"))) if row["time"] > 0]
    except (ValueError, LookupError, TypeError):
        return []
