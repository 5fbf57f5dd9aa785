"""What the commands share: the rules of the current folder, the user's language, and the terminal."""

from __future__ import annotations

import errno
import os
import sys
import time
import unicodedata
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kenshu.base import worktrees
from kenshu.config import loading, places
from kenshu.config.wording import Words, locale_language, plain, printable

if TYPE_CHECKING:
    from rich.console import Console

BAR_CELLS = 24
BAR_SECONDS = 0.1
YES = ("y", "yes", "はい")
STYLES = {"✓": "green", "?": "yellow", "!": "yellow", "✗": "red"}


class Failure(Exception):
    """An error for the user, as a key of the messages and its fields."""

    def __init__(self, key: str, **fields: object) -> None:
        self.key, self.fields = key, fields


class Screen:
    def __init__(self) -> None:
        self.rules = loading.load(places.find_layers(os.getcwd()))
        self.words = Words.of(self.rules, locale_language())
        self.words.messages = self.words.messages | loading.cached_file("cli") | loading.cached_file("setup")
        self._drawn = 0.0

    @property
    def project(self) -> Path:
        return Path(worktrees.root_of(os.getcwd()) or os.getcwd())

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

    def ask(self, key: str, **fields: object) -> str | None:
        """None at the end of the input. The question stays out of a redirected output."""
        sys.stdout.flush()
        print(printable(self.words(key, **fields)), end=" ", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        return unicodedata.normalize("NFKC", line).strip().lower() if line else None

    def agrees(self, key: str, **fields: object) -> bool:
        return self.ask(key, **fields) in YES

    def name(self, group: str, word: str) -> str:
        """A project's own kind, or a word from a newer teammate's export, stands as it is."""
        return self.words(f"{group}.{word}") if f"{group}.{word}" in self.words else plain(word)

    def quote(self, text: str) -> str:
        return self.words("quote", text=plain(text))

    def cause(self, error: OSError) -> str:
        key = f"errno.{errno.errorcode.get(error.errno or 0)}"
        return self.words(key) if key in self.words else str(error.strerror or error)

    def claim(self, claim: dict[str, Any], rule: bool = False) -> None:
        """A claim as `audit --json` and the log hold it."""
        self.print(f"{claim['mark'] or '·'} {self.quote(claim['text'])}", STYLES.get(claim["mark"], "dim"))
        state = {"!": "flagged", "": "silent"}.get(claim["mark"], claim["state"])
        label = self.name("fault", claim["fault"]) if claim["mark"] == "✗" else self.name("state", state)
        self.say("explain.why", kind=self.name("kind", claim["kind"]), label=label, why=claim["why"])
        if rule and "ground" in claim:
            self.say(
                "explain.ground", "dim", ground=claim["ground"], doubts=", ".join(claim["doubts"]) or "-"
            )
        if rule:
            self.say("explain.rule", "dim", rule=claim["rule"])

    def tables(self, tables: list[list[list[str]]]) -> None:
        from rich import box
        from rich.table import Table

        for header, *rows in tables:
            table = Table(box=box.SIMPLE_HEAD, show_edge=False)
            for at, title in enumerate(header):
                table.add_column(title, justify="right" if at else "left")
            for row in rows:
                table.add_row(*map(plain, row))
            self.print()
            self.console.print(table)

    def bar(self, done: float, label: str) -> None:
        if time.monotonic() - self._drawn > BAR_SECONDS:
            self._drawn = time.monotonic()
            self.progress(f"{'█' * round(min(done, 1) * BAR_CELLS):░<{BAR_CELLS}} {done:4.0%}  {label}")

    def error(self, text: str) -> None:
        self.progress("")
        print(f"kenshu: {printable(text)}", file=sys.stderr)

    def progress(self, text: str) -> None:
        """One line that overwrites itself, on a terminal only. An empty text clears it."""
        if sys.stderr.isatty():
            print(f"\r\x1b[K{printable(text)}", end="", file=sys.stderr, flush=True)
