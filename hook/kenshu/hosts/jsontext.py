"""Add to and take from a JSON document in place, so that every other byte stays as its owner wrote it."""

import json
import re
from typing import NamedTuple

SPACE = " \t\r\n"
COMMENT = re.compile(r'"(?:[^"\\]|\\.)*"|(//[^\r\n]*|/\*.*?\*/)', re.DOTALL)


class Member(NamedTuple):
    key: str | int
    start: int  # Of the key, in an object.
    value: int
    end: int


def without_comments(text: str) -> str:
    """With spaces in their place, so that every offset and line number stays."""
    return COMMENT.sub(lambda found: re.sub(r"[^\r\n]", " ", found[0]) if found[1] else found[0], text)


def _skip(text: str, at: int, more: str = "") -> int:
    while text[at] in SPACE + more:
        at += 1
    return at


def _members(text: str, opening: int) -> tuple[list[Member], int]:
    """The members of the object or array that opens at an offset, and where it closes."""
    text, decode = without_comments(text), json.JSONDecoder().raw_decode
    found: list[Member] = []
    at = _skip(text, opening + 1)
    while text[at] not in "]}":
        key, value = len(found), at
        if text[opening] == "{":
            key, after = decode(text, at)
            value = _skip(text, after, ":")
        found.append(Member(key, at, value, decode(text, value)[1]))
        at = _skip(text, found[-1].end, ",")
    return found, at


def _find(text: str, path: tuple[str | int, ...]) -> int:
    at = _skip(without_comments(text), 0)
    for key in path:
        at = [member for member in _members(text, at)[0] if member.key == key][-1].value
    return at


def _indent_at(text: str, at: int) -> str:
    line = text[text.rfind("\n", 0, at) + 1 : at]
    return line[: len(line) - len(line.lstrip())]


def add(text: str, path: tuple[str | int, ...], key: str | None, value: object) -> str:
    """Append a member to the object (with a key) or the array at a path."""
    opening = _find(text, path)
    members, closing = _members(text, opening)
    newline = "\r\n" if "\r\n" in text else "\n"
    indented = re.search(r"\n([ \t]+)\S", text)
    unit = indented[1] if indented else "  "
    label = f"{json.dumps(key)}: " if key else ""
    if members and "\n" not in text[opening : members[0].start]:
        end = members[-1].end
        return f"{text[:end]}, {label}{json.dumps(value, ensure_ascii=False)}{text[end:]}"
    outer = _indent_at(text, opening)
    indent = newline + (_indent_at(text, members[0].start) if members else outer + unit)
    new = indent + label + json.dumps(value, ensure_ascii=False, indent=unit).replace("\n", indent)
    if members:
        return f"{text[: members[-1].end]},{new}{text[members[-1].end :]}"
    if text[opening + 1 : closing].strip():  # Only comments.
        return f"{text[: opening + 1]}{new}{text[opening + 1 :]}"
    return f"{text[: opening + 1]}{new}{newline}{outer}{text[closing:]}"


def put(text: str, path: tuple[str | int, ...], value: object) -> str:
    start = _find(text, path)
    end = json.JSONDecoder().raw_decode(text, start)[1]
    return text[:start] + json.dumps(value, ensure_ascii=False) + text[end:]


def remove(text: str, path: tuple[str | int, ...]) -> str:
    opening = _find(text, path[:-1])
    members, closing = _members(text, opening)
    index = [at for at, member in enumerate(members) if member.key == path[-1]][-1]
    if len(members) == 1:
        before = text[opening + 1 : members[0].start]
        rest = (before if before.strip() else "") + text[members[0].end : closing]
        return text[: opening + 1] + (rest if rest.strip() else "") + text[closing:]
    if index:
        return text[: members[index - 1].end] + text[members[index].end :]
    return text[: members[0].start] + text[members[1].start :]
