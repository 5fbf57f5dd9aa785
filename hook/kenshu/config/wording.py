"""Messages in the reader's language, with whatever is quoted in them kept as plain text."""

from __future__ import annotations

import os
import re

from kenshu.config.loading import Rules
from kenshu.config.masking import mask

FIELD_CHARS = 120
SECRET_CHARS = (
    4000  # How far past the cut a text is read, to see the whole of a secret that starts before it.
)
FEW = 3
# Mistakes that say for themselves what became of the file or the key.
SELF_EXPLAINED = (
    "nothing_to_drop",
    "twin",
    "not_yaml",
    "unreadable",
    "too_large",
    "duplicate_key",
    "not_utf8",
)


def plain(text: str, limit: int = FIELD_CHARS) -> str:
    """One short line of printable text."""
    text = " ".join(printable(text[: limit * 8 + SECRET_CHARS]).split())
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def printable(text: str) -> str:
    """Fit to leave the process: no secrets, terminal escapes, control characters or lone surrogates."""
    return mask(without_controls(text))


def without_controls(text: str) -> str:
    if text.isprintable():
        return text
    text = re.sub(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]P^_][^\x07\x1b]{0,2000}(?:\x07|\x1b\\)?)", "", text)
    if text.replace("\n", "").isprintable():
        return text
    return "".join(
        char if char.isprintable() or char in "\n\t\u3000" else " " * char.isspace() for char in text
    )


def language_of(text: str) -> str:
    """Japanese if it has a fair share of kana or kanji: an English report may quote a Japanese word."""
    sample = text[:2000]
    japanese = sum("\u3041" <= char <= "\u30ff" or "\u4e00" <= char <= "\u9fff" for char in sample)
    return "ja" if japanese * 8 > sum(char.isascii() and char.isalpha() for char in sample) else "en"


def locale_language() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return "ja" if next(filter(None, names), "").startswith("ja") else "en"


class Words:
    def __init__(self, messages: dict[str, dict[str, str]], language: str) -> None:
        self.messages = messages
        self.language = language

    @classmethod
    def of(cls, rules: Rules, fallback: str) -> Words:
        chosen = rules.data["language"]
        return cls(rules.data["messages"], fallback if chosen == "auto" else chosen)

    def __contains__(self, key: str) -> bool:
        return key in self.messages

    def __call__(self, key: str, /, **fields: object) -> str:
        texts = {name: plain(str(value), 600) for name, value in fields.items()}
        template = self.messages[key][self.language]
        # In "{files} file(s)", the nearest field before a "(s)" decides it.
        while "(s)" in template:
            head, _, rest = template.partition("(s)")
            count = texts[head.rpartition("{")[2].partition("}")[0]]
            template = head + "s" * (count != "1") + rest
        return template.format_map(texts)

    def problem(self, problem: tuple[str, int, str, dict[str, str]]) -> str:
        path, line, key, fields = problem
        cause = self(key, **fields)
        cause = cause if key.removeprefix("rules.") in SELF_EXPLAINED else self("rules.skipped", cause=cause)
        return self("notice.rules", path=path, line=line, cause=cause)

    def few(self, notices: list[str]) -> list[str]:
        """The first notices of a long list, and how many more there are."""
        notices = list(dict.fromkeys(notices))
        more = len(notices) - FEW
        return notices if more <= 1 else [*notices[:FEW], self("notice.more", count=more)]
