"""A project's files at one moment, by their names, sizes and times. No file is opened."""

import hashlib
import os
import stat
import threading
from array import array
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain

from kenshu.config.loading import Rules
from kenshu.evidence import changes
from kenshu.evidence.repository import Repository

Stats = dict[str, tuple[int, int]]  # Each file's size, and its time in nanoseconds.


class State:
    """An unchanged tree needs only `whole`, so the rest is worked out on demand."""

    def __init__(self, folder: str, stats: Stats, code: tuple[str, ...]) -> None:
        self._folder, self._stats, self._code = folder, stats, code
        self.whole = self._digest(stats)

    @property
    def code(self) -> str:
        """Of the code alone, which a check's own reports and caches leave as it is."""
        return self._digest(name for name in self._stats if name.endswith(self._code))

    @cached_property
    def newest(self) -> float:
        """When a file was last written, moved or removed."""
        folders = (f"{self._folder}/{name}" for name in {name.rpartition("/")[0] for name in self._stats})
        written = max((time for _, time in self._stats.values()), default=0) / 1e9
        return max([written, *map(os.path.getmtime, filter(os.path.isdir, folders))])

    def _digest(self, names: Iterable[str]) -> str:
        ordered = sorted(names)  # Git lists a file in another place once it is staged.
        numbers = array("q", chain.from_iterable(map(self._stats.__getitem__, ordered)))
        return hashlib.sha256(os.fsencode("\0".join(ordered)) + numbers.tobytes()).hexdigest()[:32]


class Tree:
    """What Git does not ignore, less the paths under `never_stale` unless `prose` asks for them."""

    def __init__(self, folder: str, rules: Rules, prose: bool = False) -> None:
        self._folder, self._files = folder, rules.files
        self._left_out = changes.matcher((*([] if prose else rules.data["never_stale"]), "__pycache__"))
        self.stats: Stats = {}
        repository = Repository(folder)
        # Git looks for new files while the known ones are read, and the repository keeps its answer.
        looking = threading.Thread(target=repository.new_files)
        looking.start()
        known = repository.tracked_files()
        self._add(known or ())
        looking.join()
        new = repository.new_files()
        self._add(self._walk("") if known is None or new is None else new)

    def _add(self, names: Iterable[str]) -> None:
        for name in names:
            try:
                found = None if self._left_out(name) else os.stat(f"{self._folder}/{name}")
            except OSError:
                continue  # Git lists a deleted file until the deletion is staged.
            if found and not stat.S_ISDIR(found.st_mode):
                self.stats[name] = found.st_size, found.st_mtime_ns
            elif found and not os.path.islink(f"{self._folder}/{name}"):
                self._add(self._walk(name))  # A submodule.

    def _walk(self, below: str) -> Iterator[str]:
        for parent, folders, names in os.walk(f"{self._folder}/{below}"):
            folders[:] = [name for name in folders if name[0] != "." and name not in self._files["unwalked"]]
            place = parent[len(self._folder) + 1 :].replace(os.sep, "/").strip("/")
            yield from (f"{place}/{name}" if place else name for name in names)

    def state(self, paths: list[str]) -> State:
        inside = changes.matcher(tuple(paths))
        stats = {name: each for name, each in self.stats.items() if inside(name)} if paths else self.stats
        return State(self._folder, stats, self._files["checked"])
