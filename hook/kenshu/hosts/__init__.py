"""All that is particular to a host: its events, replies, transcripts and settings.

A host is a word in IDS and a folder of that name: its events, `transcript.py` and `setup.py`.
"""

import os
from collections.abc import Iterator
from itertools import chain

from kenshu.base import jsondata
from kenshu.base.action import Action
from kenshu.hosts.host import BadEvent, Event, Host, Row, load

IDS = ("claude", "codex", "gemini", "copilot")  # The first is the default.
TRAILING_ROWS = 200  # Rows after the last that shows whose transcript it is, kept for its reader.


def named(id: str) -> Host:
    host: Host = load(id).HOST
    return host


def every() -> Iterator[Host]:
    return map(named, IDS)


def event(given: bytes) -> Event:
    """What a host wrote to the hook. Raises BadEvent."""
    try:
        raw = jsondata.loads(given.decode(errors="replace"))
    except ValueError:
        raise BadEvent("the event is not JSON") from None
    for id in (*IDS, "unknown") if isinstance(raw, dict) else ():
        if found := named(id).event(raw):
            return found
    raise BadEvent("this is not a Stop event")


def in_agent_shell() -> bool:
    return any(os.environ.get(name) for host in every() for name in host.shell_variables)


def guards_hook(path: str) -> bool:
    """Whether an absolute path, written with slashes, is a host's file that can switch the hook off."""
    for host in every():
        endings = (*(f"{host.folder}/{name}" for name in host.own_files), *host.project_files)
        moved = (f"{host.home()}/{name}".replace(os.sep, "/") for name in host.own_files)
        if path.endswith(tuple(f"/{ending}" for ending in endings)) or path in moved:
            return True
    return False


def host_of(row: Row) -> Host | None:
    return next((host for host in every() if host.wrote(row)), None)


def read(path: str, start: int = 0, end: int | None = None) -> Iterator[Action]:
    """The actions between two byte offsets, newest first. Raises OSError if they cannot be read."""
    from kenshu.hosts import lines

    if not path:
        raise OSError("the host keeps no transcript")
    rows = lines.rows(path, start, end)
    seen: list[Row] = []
    for row in rows:
        if host := host_of(row):
            latest = "" if end is None else lines.stamp(row)
            yield from host.transcripts().read(chain(seen, [row], rows), path, not start, latest)
            return
        if len(seen) < TRAILING_ROWS:
            seen.append(row)
    if not start:
        raise OSError("the transcript is empty, or in an unknown format")
