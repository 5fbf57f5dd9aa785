"""Find a transcript's past stops, and a project's transcripts, for the commands that replay them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import orjson

from kenshu import hosts
from kenshu.base import files, limits
from kenshu.hosts import lines

if TYPE_CHECKING:
    from kenshu.hosts.host import Host, Reader, Row

CWD_ROWS = 50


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
        for path in host.reader().conversations(Path(host.home()), project):
            if not is_subagent(path) and _within(path, project, host.reader()):
                yield path


def is_subagent(path: Path) -> bool:
    try:
        return any(host.reader().is_subagent(path) for host in hosts.every())
    except OSError:
        return False


def _within(path: Path, project: Path | None, reader: Reader) -> bool:
    if project is None:
        return True
    try:
        for _, row in islice(_rows(str(path)), CWD_ROWS):
            if cwd := _setting(reader, row)[0]:
                return Path(cwd).is_relative_to(project)
    except OSError:
        return False
    return False


def _setting(reader: Reader, row: Row) -> tuple[str, str]:
    try:
        cwd, mode = reader.setting(row)
    except lines.MALFORMED:
        return "", ""
    return cwd if isinstance(cwd, str) else "", mode


def _rows(path: str) -> Iterator[tuple[int, Row]]:
    with files.open_regular(path) as file:
        end = 0
        while line := file.readline(limits.LINE_BYTES):
            end += len(line)
            yield end, lines.parse(line, orjson.loads) or {}


def _conversation(path: str) -> Iterator[tuple[Host, Reader, int, int, Row]]:
    """The rows in the format that the file starts in, each with its line and the offset of its end."""
    rows = enumerate(_rows(path), 1)
    for number, (end, row) in rows:
        if host := hosts.host_of(row):
            reader = host.reader()
            yield host, reader, number, end, row
            yield from ((host, reader, number, end, row) for number, (end, row) in rows if host.wrote(row))


def stops(path: str) -> Iterator[Stop]:
    """Each assistant text that no tool call followed, oldest first."""
    last: Stop | None = None
    cwd, planning = "", False
    for host, reader, number, end, row in _conversation(path):
        try:
            step, text = reader.step(row, path)
        except lines.MALFORMED:
            continue
        folder, mode = _setting(reader, row)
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
