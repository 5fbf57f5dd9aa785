"""Hide secrets, by rules/redact.yaml. `wording.printable` brings here all text that leaves the process."""

import re
from functools import cache
from typing import Any

from kenshu.config import loading

SHORTEST = 6  # Of a text that could hold a secret and what marks it as one.
WORD_BREAKS = dict.fromkeys(map(ord, "/_-.:"), " ")


@cache
def entries() -> list[dict[str, Any]]:
    table = loading.cached_file("redact")
    found: list[dict[str, Any]] = table["redact"]
    for name, part in table["parts"].items():
        found = [entry | {"match": entry["match"].replace(f"<{name}>", part)} for entry in found]
    return found


def mask(text: str, personal: bool = False) -> str:
    """Call it before cutting a text short: half a secret no longer looks like one."""
    if len(text) < SHORTEST:
        return text
    lower = text.lower()
    for entry in entries():
        if personal if entry.get("personal") else _could_match(entry, lower):
            text = re.sub(entry["match"], entry["put"], text)
    return text


def _could_match(entry: dict[str, Any], lower: str) -> bool:
    if "run" in entry:
        words = lower.encode("ascii", "replace").decode().replace("?", " ").translate(WORD_BREAKS).split()
        return any(len(word) >= entry["run"] for word in words)
    return any(hint in lower for hint in entry["hints"])
