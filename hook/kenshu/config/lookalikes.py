"""Files that may have been meant as a rule file. The commands have time to list a folder for them."""

from __future__ import annotations

import os
import re
import unicodedata

from kenshu.config import places

# A backup or an example has other words in its name, and is not meant to be read.
NAME = re.compile(r"[._]?kens[hy]u(?:rc)?(?:[._ -](?:local|config|rules|ya?ml?|json|toml|txt))*")
INSIDE = re.compile(r".*\.(?:ya?ml|json|toml)")


def within(folder: str) -> tuple[str, ...]:
    right = (*places.PROJECT_FILES, *places.LOCAL_FILES)
    names = [name for name in _listed(folder, NAME) if name not in right]
    return (*names, *(f".kenshu/{name}" for name in _listed(os.path.join(folder, ".kenshu"), INSIDE)))


def _listed(folder: str, pattern: re.Pattern[str]) -> list[str]:
    try:
        names = sorted(os.listdir(folder))
    except OSError:
        return []
    return [name for name in names if pattern.fullmatch(unicodedata.normalize("NFKC", name).lower())]
