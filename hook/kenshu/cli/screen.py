"""What the commands share: the rules of the current folder, the user's language, and the terminal."""

from __future__ import annotations

import os
import sys
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from kenshu.config import places, ruleset
from kenshu.config.wording import Words, locale_language, printable
from kenshu.evidence.repository import Repository

if TYPE_CHECKING:
    from rich.console import Console


class Failure(Exception):
    """An error for the user, as a key of the messages and its fields."""

    def __init__(self, key: str, **fields: object) -> None:
        self.key, self.fields = key, fields


class Screen:
    def __init__(self) -> None:
        self.rules = ruleset.load(places.find_layers(os.getcwd()))
        self.words = Words.of(self.rules, locale_language())
        self.words.messages = self.words.messages | ruleset.cached_file("cli") | ruleset.cached_file("setup")

    @property
    def project(self) -> Path:
        return Path(Repository(os.getcwd()).root() or os.getcwd())

    @cached_property
    def console(self) -> Console:
        from rich.console import Console

        # No markup and no emoji codes: what is printed may come from a transcript.
        return Console(markup=False, emoji=False, highlight=False, soft_wrap=True)

    def print(self, text: str = "", style: str = "") -> None:
        if style and sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
            self.console.print(printable(text), style=style)
        else:
            print(printable(text))

    def say(self, key: str, style: str = "", /, **fields: object) -> None:
        self.print(self.words(key, **fields), style)

    def error(self, text: str) -> None:
        print(f"kenshu: {printable(text)}", file=sys.stderr)

    def progress(self, text: str) -> None:
        """One line that overwrites itself, on a terminal only. An empty text clears it."""
        if sys.stderr.isatty():
            print(f"\r\x1b[K{printable(text)}", end="", file=sys.stderr, flush=True)
