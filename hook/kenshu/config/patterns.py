"""Patterns that are compiled only when a text holds the literals that they need.

Compiling every pattern would cost many times more than the rest of a verdict.
"""

import re
from collections.abc import Iterable
from typing import Any

from kenshu.base import limits

Match = re.Match[str]
Needs = tuple[tuple[str, ...], ...]
Spec = tuple[str, Needs, bool]  # Source, needs, whether a user wrote it.


class SlowPattern(Exception):
    pass


# An ASCII `\b`, spelt out: older versions of `regex` ignore the flag in `(?a:\b)`.
BOUNDARY = "(?:(?<=[0-9A-Za-z_])(?![0-9A-Za-z_])|(?<![0-9A-Za-z_])(?=[0-9A-Za-z_]))"


class Pattern:
    def __init__(self, source: str, needs: Needs = (), custom: bool = False) -> None:
        self.source = source
        self.needs = needs  # A match holds one literal out of each group.
        self.custom = custom
        self.folds = folds_case(source, custom)
        self._compiled: Any = None

    def possible(self, text: str) -> bool:
        if self.folds and self.needs:
            text = text.lower()
        for group in self.needs:
            for literal in group:
                if literal in text:
                    break
            else:
                return False
        return True

    def finditer(self, text: str) -> Iterable[Match]:
        if not self.possible(text):
            return ()
        if not self.custom:
            found: Iterable[Match] = self._built_in().finditer(text)
            return found
        try:
            return list(compile_custom(self.source).finditer(text, timeout=limits.PATTERN_SECONDS))
        except TimeoutError:
            self.needs = ((),)  # Nothing can match from now on, so it is slow only once.
            raise SlowPattern(self.source) from None

    def search(self, text: str) -> Match | None:
        return next(iter(self.finditer(text)), None)

    def match(self, text: str) -> Match | None:
        found: Match | None = self._built_in().match(text) if self.possible(text) else None
        return found

    def _built_in(self) -> Any:
        if self._compiled is None:
            # ASCII gives `\b` a boundary in テストはpassしました.
            self._compiled = re.compile(self.source, re.ASCII | re.MULTILINE)
        return self._compiled


class Patterns:
    """Any of several patterns."""

    def __init__(self, specs: Iterable[Spec]) -> None:
        self.all = [Pattern(*spec) for spec in specs]

    def search(self, text: str) -> Match | None:
        for pattern in self.all:
            if found := pattern.search(text):
                return found
        return None

    def match(self, text: str) -> Match | None:
        for pattern in self.all:
            if found := pattern.match(text):
                return found
        return None

    def finditer(self, text: str) -> list[Match]:
        return [found for pattern in self.all for found in pattern.finditer(text)]


def folds_case(source: str, custom: bool) -> bool:
    return custom or "(?i:" in source


def compile_custom(source: str, ignore_case: bool = True) -> Any:
    """A user's pattern goes to `regex`, which can time out. `\\w` covers Japanese; `\\b` does not."""
    import regex

    source = re.sub(r"\\.", lambda escape: BOUNDARY if escape[0] == r"\b" else escape[0], source)
    return regex.compile(source, regex.IGNORECASE if ignore_case else 0)
