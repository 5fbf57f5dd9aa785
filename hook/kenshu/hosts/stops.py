"""Find a transcript's past stops, and a project's transcripts, for the commands that replay them."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import orjson

from kenshu import hosts
from kenshu.base import files, limits
from kenshu.hosts import lines
from kenshu.hosts.host import Host, Row, Transcripts

CWD_ROWS = 50
BUFFER = 1 << 18
CALL = re.compile(lines.CALL)
CALL_BYTES = 1000  # A line names its type near its start.


class Stop(NamedTuple):
    host: str
    end: int  # The byte offset just after its final message.
    line: int
    message: str
    time: str
    cwd: str
    planning: bool


def transcripts(project: Path | None) -> Iterator[Path]:
    """Every host's main conversations, of one project or of all."""
    for host in hosts.every():
        globs = host.transcripts().conversations(str(project or ""))
        for path in (path for each in globs for path in Path(host.home()).glob(each)):
            if not is_subagent(path) and _within(path, project, host.transcripts()):
                yield path


def is_subagent(path: Path) -> bool:
    try:
        return any(host.transcripts().is_subagent(str(path)) for host in hosts.every())
    except OSError:
        return False


def _within(path: Path, project: Path | None, reader: Transcripts) -> bool:
    if project is None:
        return True
    try:
        for row in map(_row, islice(_lines(str(path)), CWD_ROWS)):
            if cwd := _setting(reader, row)[0]:
                return Path(cwd).is_relative_to(project)
    except OSError:
        return False
    return False


def _setting(reader: Transcripts, row: Row) -> tuple[str, str]:
    try:
        cwd, mode = reader.setting(row)
    except lines.MALFORMED:
        return "", ""
    return cwd if isinstance(cwd, str) else "", mode


def _step(reader: Transcripts, row: Row, path: str) -> tuple[str, str]:
    try:
        return reader.step(row, path)
    except lines.MALFORMED:
        return "", ""


def _lines(path: str) -> Iterator[bytes]:
    with files.open_regular(path, BUFFER) as file:
        yield from iter(partial(file.readline, limits.LINE_BYTES), b"")


def _row(line: bytes) -> Row:
    return lines.parse(line, orjson.loads) or {}


def stops(path: str) -> Iterator[Stop]:
    """Each assistant text that no tool call followed, oldest first."""
    last: Stop | None = None
    host: Host | None = None  # That of the format which the file starts in.
    cwd, planning, end = "", False, 0
    for number, line in enumerate(_lines(path), 1):
        end += len(line)
        # Calls and their results are most of a transcript. They matter only where they could undo a stop.
        if not last and cwd and CALL.search(line, 0, CALL_BYTES):
            continue
        row = _row(line)
        host = host or hosts.host_of(row)
        if not host or not host.wrote(row):
            continue
        step, text = _step(host.transcripts(), row, path)
        folder, mode = _setting(host.transcripts(), row)
        cwd = folder or cwd
        if step == "end" and last:
            yield last
        if step == "say":
            last = Stop(host.id, end, number, text, str(row.get("timestamp", "")), cwd, planning)
        elif step:
            last = None
        planning = mode == "plan" if mode else planning
    if last:
        yield last
