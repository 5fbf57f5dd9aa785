"""Which project rule files may run commands: a hash of path and content, kept outside the project."""

from __future__ import annotations

import hashlib
import json
import os
from typing import TYPE_CHECKING

from kenshu.base import files

if TYPE_CHECKING:
    from kenshu.config.places import Layer
    from kenshu.config.ruleset import Rules

FORMAT = 1


def store_path() -> str:
    return files.config_path("trust.json")


def _place(path: str) -> str:
    """The folder is resolved but not the file, or a link to a trusted file would be trusted anywhere."""
    return os.path.join(os.path.realpath(os.path.dirname(path)), os.path.basename(path))


def _digest(layer: Layer) -> str:
    return hashlib.sha256(os.fsencode(_place(layer[1])) + b"\0" + layer[2]).hexdigest()


def _records() -> dict[str, str]:
    """Raises ValueError for a damaged store."""
    content = files.read(store_path())
    stored = json.loads(content) if content.strip() else {"trusted": {}}
    if not isinstance(stored, dict) or not isinstance(stored.get("trusted"), dict):
        raise ValueError("no `trusted` object")
    return dict(stored["trusted"])


def is_trusted(rules: Rules, path: str) -> bool:
    layer = next(layer for layer in rules.layers if layer[1] == path)
    try:
        return layer[0] == "user" or _records().get(_place(path)) == _digest(layer)
    except ValueError:
        return False


def record(layer: Layer, trusted: bool) -> None:
    records = _records()
    records.pop(_place(layer[1]), None)
    if trusted:
        records[_place(layer[1])] = _digest(layer)
    files.replace(store_path(), json.dumps({"format": FORMAT, "trusted": records}, indent=2).encode())
