"""JSON from and to other programs, which may nest too deeply or hold half an emoji."""

import json
from typing import Any


def loads(text: str) -> Any:
    """Raises ValueError."""
    try:
        return json.loads(text.lstrip("\ufeff"))
    except RecursionError:
        raise ValueError("nested too deeply") from None


def line(fields: dict[str, Any]) -> bytes:
    """An object of plain data, as one line of UTF-8."""
    return (json.dumps(fields, ensure_ascii=False, default=str) + "\n").encode(errors="replace")
