"""A project's files at one moment, by their names, sizes and times. No file is opened."""

import hashlib
import os
import stat
from collections.abc import Iterator
from typing import NamedTuple

from kenshu.config.loading import Rules
from kenshu.evidence import changes
from kenshu.evidence.repository import Repository


class State(NamedTuple):
    whole: str
    code: str  # Of the code alone, which a check's own reports and caches leave as it is.
    newest: float  # When a file was last written, moved or removed.


class Tree:
    """What Git does not ignore, less the paths under `never_stale` unless `prose` asks for them."""

    def __init__(self, folder: str, rules: Rules, prose: bool = False) -> None:
        self._code = rules.files["checked"]
        self._stats: dict[str, os.stat_result] = {}
        self._folder, self._unwalked = folder, rules.files["unwalked"]
        self._prose = changes.paths_pattern(
            (*([] if prose else rules.data["never_stale"]), "__pycache__")
        ).search
        listed = Repository(folder).files()
        self._add(self._walk("") if listed is None else iter(listed))

    @property
    def names(self) -> list[str]:
        return [*self._stats]

    def _add(self, names: Iterator[str]) -> None:
        for name in (name for name in names if not self._prose(f"/{name}/")):
            try:
                self._stats[name] = found = os.stat(f"{self._folder}/{name}")
            except OSError:
                continue  # Git lists a deleted file until the deletion is staged.
            if stat.S_ISDIR(found.st_mode):  # A submodule, or a link, which is not followed.
                del self._stats[name]
                self._add(iter(()) if os.path.islink(f"{self._folder}/{name}") else self._walk(name))

    def _walk(self, below: str) -> Iterator[str]:
        for parent, folders, names in os.walk(f"{self._folder}/{below}"):
            folders[:] = sorted(name for name in folders if name[0] != "." and name not in self._unwalked)
            place = parent[len(self._folder) + 1 :].replace(os.sep, "/").strip("/")
            yield from (f"{place}/{name}" if place else name for name in sorted(names))

    def state(self, paths: list[str]) -> State:
        inside = changes.paths_pattern(tuple(paths)).search
        stats = (
            {name: each for name, each in self._stats.items() if inside(f"/{name}/")}
            if paths
            else self._stats
        )
        # Sorted, because Git lists a file in another place once it is staged.
        rows = sorted(f"{each.st_size} {each.st_mtime_ns} {name}" for name, each in stats.items())
        folders = (f"{self._folder}/{name}" for name in {name.rpartition("/")[0] for name in stats})
        times = [each.st_mtime for each in stats.values()] + [*map(os.path.getmtime, folders)]
        return State(
            _digest(rows), _digest([row for row in rows if row.endswith(self._code)]), max(times, default=0)
        )


def _digest(rows: list[str]) -> str:
    return hashlib.sha256(os.fsencode("\0".join(rows))).hexdigest()[:32]
