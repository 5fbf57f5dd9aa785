"""A JSONL transcript as rows, newest first, at a cost that does not depend on its size."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO

from kenshu.base import files, jsondata, limits
from kenshu.base.action import CUT

Row = dict[str, Any]

CHUNK = 1 << 16
ORJSON_AFTER = 8 * limits.MB  # Where its speed has repaid its import.
CALL = (
    rb'"type": ?"(?:tool_use|tool_result|\w{1,30}_call(?:_output)?|CommandExecution|FileChange|McpToolCall)"'
    rb'|"toolCalls"|"type": ?"tool\.execution_'
)
BODIES = (b'"message"', b'"payload"', b'"content"')
UNREADABLE = "kenshu-unreadable"


def backwards(file: BinaryIO, start: int, end: int, chunk: int = CHUNK) -> Iterator[bytes]:
    """The lines between two offsets. Of a line over the limit, only its beginning."""
    pieces: list[bytes] = []
    size = 0
    while end > start:
        step = min(chunk, end - start)
        end -= step
        file.seek(end)
        block = file.read(step)
        if len(block) < step:
            raise OSError("the transcript was truncated while being read")
        head, *lines = block.split(b"\n")
        if lines:
            lines[-1] += b"".join(reversed(pieces))
            yield from filter(None, reversed(lines))
            pieces, size = [], 0
        if size > limits.LINE_BYTES:
            del pieces[:-1]
        pieces.append(head)
        size += len(head)
    if size:
        yield b"".join(reversed(pieces))


def parse(line: bytes, fast: Callable[[bytes], Any] | None = None) -> Row | None:
    if len(line) > limits.MB and not any(key in line for key in BODIES):
        return None  # No host's conversation, and parsing it could take all the memory.
    if fast:
        try:
            row = fast(line)
            return row if isinstance(row, dict) else None
        except ValueError:
            pass  # orjson refuses the lone surrogates that JavaScript writes.
    try:
        row = jsondata.loads(line.decode(errors="replace"))
    except ValueError:
        return {"type": UNREADABLE} if re.search(CALL, line) else None
    return row if isinstance(row, dict) else None


def rows(path: str, start: int = 0, end: int | None = None) -> Iterator[Row]:
    with files.open_regular(path) as file:
        size = file.seek(0, os.SEEK_END)
        fast: Callable[[bytes], Any] | None = None
        seen = 0
        for line in backwards(file, start, size if end is None else min(end, size)):
            seen += len(line)
            if seen > limits.LOOKBACK_BYTES:
                raise OSError("the look-back is over the size limit")
            if fast is None and (seen > ORJSON_AFTER or "orjson" in sys.modules):
                import orjson

                fast = orjson.loads
            if row := parse(line, fast):
                yield row


def first_row(path: str) -> Row:
    with files.open_regular(path) as file:
        return parse(file.readline(limits.MB) or b"\n") or {}


def stamp(row: Row) -> str:
    value = row.get("timestamp")
    return value if isinstance(value, str) else ""


def until(rows: Iterator[Row], latest: str) -> Iterator[Row]:
    """Without the rows that were written after a time, if one is given."""
    return (row for row in rows if stamp(row) <= latest) if latest else rows


def saved(path: str) -> str:
    """Both ends of an output that the host kept in a file, or nothing if the file is gone."""
    tail = limits.OUTPUT_TAIL - len(CUT) - 2
    try:
        with files.open_regular(path) as file:
            kept = file.read(limits.OUTPUT_HEAD)
            if (size := os.fstat(file.fileno()).st_size) > limits.OUTPUT_HEAD + tail:
                kept += f"\n{CUT}\n".encode()
                file.seek(size - tail)
            return (kept + file.read(tail)).decode(errors="replace")
    except OSError:
        return ""


def mark_cut(output: str, *signs: str) -> str:
    """Put Kenshu's mark in place of the host's own words for a cut."""
    for sign in signs:
        output = output.replace(sign, f" {CUT} ")
    return output


def text_of(content: object) -> str:
    """The text of a message's content, which is a string or a list of blocks."""
    if isinstance(content, str):
        return content
    if not isinstance(content, list):
        return ""
    texts = (block.get("text") for block in content if isinstance(block, dict))
    return "\n".join(text for text in texts if isinstance(text, str))


def has_image(content: object) -> bool:
    return isinstance(content, list) and any(
        isinstance(block, dict) and "image" in str(block.get("type")).lower() for block in content
    )


def between(text: str, start: str, end: str) -> str:
    return text.partition(start)[2].partition(end)[0]


def tag(text: str, name: str) -> str:
    return between(text, f"<{name}>", f"</{name}>")


def leading_number(text: str) -> int | None:
    text = text[:12]
    digits = text[: len(text) - len(text.lstrip("-0123456789"))]
    return int(digits) if digits.removeprefix("-").isdigit() else None


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False)


# What a row of an unexpected shape raises in a reader.
MALFORMED = (AttributeError, LookupError, TypeError, ValueError, RecursionError)
