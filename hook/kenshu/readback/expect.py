"""What a probe's answer should be. Any predicate will do; these also describe themselves."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Mapping, Sequence, Set, Sized
from numbers import Number
from typing import Any

from kenshu.config import places
from kenshu.config.patterns import compile_custom

MATCH_SECONDS = 2


class BadExpectation(ValueError):
    """Carries its message in English for the library, and as a key and fields for the commands."""

    def __init__(self, text: str, key: str, **fields: object) -> None:
        super().__init__(text)
        self.key, self.fields = f"expect.{key}", fields


class Expectation:
    def __init__(self, description: str, holds: Callable[[Any], object]) -> None:
        self.description = description
        self._holds = holds

    def __call__(self, value: object) -> bool:
        return bool(self._holds(value))

    def __repr__(self) -> str:
        return self.description


class Change(Expectation):
    """An expectation of the difference between two counts."""

    def __init__(self, description: str, difference: int, before: float | None = None) -> None:
        super().__init__(description, self._differs)
        self.difference, self.before = difference, before

    def since(self, reading: object) -> Change:
        """The same, with the first reading known. Raises ValueError if that is no count."""
        if (before := as_count(reading)) is None:
            raise BadExpectation(f"the first reading is no count: {reading!r}", "no_count", value=reading)
        return Change(self.description, self.difference, before)

    def _differs(self, value: object) -> bool:
        if self.before is None:
            raise ValueError(f"{self.description} needs a first reading: pass around=, or use .since(count)")
        return as_count(value) == self.before + self.difference


def increased_by(number: int) -> Change:
    """A count that is exactly `number` above the first reading."""
    _require_count(number)
    return Change(f"increased by {number}", number)


def decreased_by(number: int) -> Change:
    _require_count(number)
    return Change(f"decreased by {number}", -number)


def nonempty() -> Expectation:
    """Anything but blank text, None, 0, an empty collection or one row of those. "0" is not blank."""
    return Expectation("nonempty", lambda value: not is_empty(value))


def count(number: int) -> Expectation:
    """A number, a text that is one number, or a collection of that length. Blank text is no count."""
    _require_count(number)
    return Expectation(f"count = {number}", lambda value: as_count(value) == number)


def at_least(number: int) -> Expectation:
    _require_count(number)
    return Expectation(
        f"count >= {number}", lambda value: (found := as_count(value)) is not None and found >= number
    )


def contains(part: object) -> Expectation:
    if part == "":
        raise BadExpectation(
            "contains needs some text: everything contains the empty string", "no_value", name="contains"
        )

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
        raise BadExpectation(f"bad pattern: {error}", "bad_pattern", cause=error) from None
    return Expectation(
        f"matches /{pattern}/", lambda value: compiled.search(_text(value).strip(), timeout=MATCH_SECONDS)
    )


OF_A_NUMBER: dict[str, Callable[[int], Expectation]] = {
    "count": count,
    "at-least": at_least,
    "increased-by": increased_by,
    "decreased-by": decreased_by,
}
NAMES = ("nonempty", *OF_A_NUMBER, "contains", "equals", "matches")


def named(name: str, value: object = None) -> Expectation:
    """An expectation as a flag, a contract or a rule file names it. Raises ValueError for a bad one."""
    name = name.replace("_", "-")
    if name == "nonempty":
        return nonempty()
    if name not in NAMES:
        known = ", ".join(NAMES)
        raise BadExpectation(f"unknown type {name!r}; use one of {known}", "unknown", name=name, known=known)
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise BadExpectation(f"{name} needs a value", "no_value", name=name)
    if name in OF_A_NUMBER:
        number = as_count(value)
        if number is None or number % 1 or number < 0:
            text = f"{name} needs a whole number, not {value!r}"
            raise BadExpectation(text, "no_number", name=name, value=value)
        return OF_A_NUMBER[name](int(number))
    if name == "equals":
        return equals(value)
    return (contains if name == "contains" else matches)(str(value))


def is_change(name: str) -> bool:
    return name.replace("-", "_") in places.CHANGES


def is_zero(output: object) -> bool:
    """A command that prints 0 has printed something, so `nonempty` holds. That is seldom what was meant."""
    return isinstance(output, str) and as_count(output) == 0


def _is_row(value: object) -> bool:
    return isinstance(value, Sequence | Mapping) and not isinstance(value, str | bytes | list)


def is_empty(value: Any) -> bool:
    """A query that found nothing may still give a row, as in `(0,)`, `[(0, None)]` and `[{"count": 0}]`."""
    if isinstance(value, str | bytes):
        return not value.strip()
    if _is_row(value) or (isinstance(value, list | Set) and len(value) == 1):
        return all(map(is_empty, value.values() if isinstance(value, Mapping) else value))
    return len(value) == 0 if isinstance(value, Sized) else not value


def _require_count(number: int) -> None:
    if isinstance(number, bool) or not isinstance(number, int) or number < 0:
        raise ValueError(f"a count is a whole number from 0, not {number!r}")


def _text(value: object) -> str:
    return value.decode(errors="replace") if isinstance(value, bytes) else "" if value is None else str(value)


def as_count(value: Any) -> float | None:
    if isinstance(value, Sequence) and _is_row(value) and len(value) == 1 and isinstance(value[0], Number):
        value = value[0]  # As `fetchone()` gives a count.
    if isinstance(value, str | bytes):
        text = _text(value).strip()
        return int(text.replace(",", "")) if re.fullmatch(r"\d{1,18}|\d{1,3}(,\d{3}){1,5}", text) else None
    if isinstance(value, Sized):
        # `[(0,)]` may be one row or a count of none, so it proves neither.
        return None if len(value) == 1 and is_empty(value) else len(value)
    return None if isinstance(value, bool) or not hasattr(value, "__float__") else float(value)
