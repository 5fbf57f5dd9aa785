"""What a probe's answer should be. Any predicate will do; these also describe themselves."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Sequence, Sized
from typing import Any

from kenshu.config.patterns import compile_custom

__all__ = ["Expectation", "at_least", "contains", "count", "equals", "matches", "named", "nonempty"]

MATCH_SECONDS = 2


class Expectation:
    def __init__(self, description: str, holds: Callable[[Any], object]) -> None:
        self.description = description
        self._holds = holds

    def __call__(self, value: object) -> bool:
        return bool(self._holds(value))

    def __repr__(self) -> str:
        return self.description


def nonempty() -> Expectation:
    """Anything but blank text, None, False, 0 or an empty collection. The text "0" is not blank."""
    return Expectation("nonempty", lambda value: not is_empty(value))


def count(number: int) -> Expectation:
    """A number, a text that is one number, or a collection of that length. Blank text is no count."""
    _require_count(number)
    return Expectation(f"count = {number}", lambda value: _count(value) == number)


def at_least(number: int) -> Expectation:
    _require_count(number)
    return Expectation(
        f"count >= {number}", lambda value: (found := _count(value)) is not None and found >= number
    )


def contains(part: object) -> Expectation:
    if part == "":
        raise ValueError("contains needs some text: everything contains the empty string")

    def holds(value: object) -> bool:
        if isinstance(value, Container) and not isinstance(value, str | bytes):
            return part in value
        return _text(part) in _text(value)

    return Expectation(f"contains {part!r}", holds)


def equals(wanted: object) -> Expectation:
    """Text is compared without the white space around it."""

    def holds(value: object) -> bool:
        return (
            _text(value).strip() == _text(wanted).strip()
            if isinstance(value, str | bytes)
            else value == wanted
        )

    return Expectation(f"equals {wanted!r}", holds)


def matches(pattern: str | re.Pattern[str]) -> Expectation:
    if isinstance(pattern, re.Pattern):
        return Expectation(f"matches /{pattern.pattern}/", lambda value: pattern.search(_text(value).strip()))
    try:
        compiled = compile_custom(pattern, ignore_case=False)
    except Exception as error:
        raise ValueError(f"bad pattern: {error}") from None
    return Expectation(
        f"matches /{pattern}/", lambda value: compiled.search(_text(value).strip(), timeout=MATCH_SECONDS)
    )


def named(name: str, value: object = None) -> Expectation:
    """An expectation as a flag, a contract or a rule file names it. Raises ValueError for a bad one."""
    name = name.replace("_", "-")
    if name == "nonempty":
        return nonempty()
    if name not in ("count", "at-least", "contains", "equals", "matches"):
        raise ValueError(f"unknown type {name!r}; use nonempty, count, at-least, contains, equals or matches")
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise ValueError(f"{name} needs a value")
    if name in ("count", "at-least"):
        number = _count(value)
        if number is None or number % 1:
            raise ValueError(f"{name} needs a whole number, not {value!r}")
        return (count if name == "count" else at_least)(int(number))
    if name == "equals":
        return equals(value)
    return (contains if name == "contains" else matches)(str(value))


def _unwrapped(value: object) -> object:
    """`fetchone()` gives a count as `(0,)`, which must not pass for one thing."""
    if isinstance(value, Sequence) and not isinstance(value, str | bytes | list) and len(value) == 1:
        return value[0] if isinstance(value[0], int) else value
    return value


def is_empty(value: object) -> bool:
    value = _unwrapped(value)
    if isinstance(value, str | bytes):
        return not value.strip()
    return len(value) == 0 if isinstance(value, Sized) else not value


def _require_count(number: int) -> None:
    if isinstance(number, bool) or not isinstance(number, int) or number < 0:
        raise ValueError(f"a count is a whole number from 0, not {number!r}")


def _text(value: object) -> str:
    return value.decode(errors="replace") if isinstance(value, bytes) else "" if value is None else str(value)


def _count(value: Any) -> float | None:
    value = _unwrapped(value)
    if isinstance(value, str | bytes):
        text = _text(value).strip()
        return int(text.replace(",", "")) if re.fullmatch(r"\d{1,18}|\d{1,3}(,\d{3}){1,5}", text) else None
    if isinstance(value, Sized):
        return len(value)
    return None if isinstance(value, bool) or not hasattr(value, "__float__") else float(value)
