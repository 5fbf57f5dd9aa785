"""JSON by the `json` package's own C functions, for the hook's path.

Importing the package also imports `re`, which most stops never need. docs/speed.md has the measurement.
"""

from __future__ import annotations

from _json import encode_basestring, make_encoder, make_scanner
from types import SimpleNamespace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SETTINGS: Any = SimpleNamespace(
    strict=True,
    parse_float=float,
    parse_int=int,
    parse_constant=float,
    object_hook=None,
    object_pairs_hook=None,
)
_scan = make_scanner(_SETTINGS)


def loads(text: str) -> Any:
    """Raises ValueError."""
    text = text.strip("\ufeff \t\r\n")
    try:
        value, end = _scan(text, 0)
    except Exception:  # Without the package loaded, its errors come as several types.
        raise ValueError("not JSON") from None
    if end < len(text):
        raise ValueError("more than one value")
    return value


def line(fields: dict[str, Any]) -> bytes:
    """An object of plain data, as one line of UTF-8."""
    encode = make_encoder(None, str, encode_basestring, None, ": ", ", ", False, False, True)
    return ("".join(encode(fields, 0)) + "\n").encode(errors="replace")
