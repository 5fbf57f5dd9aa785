"""Each rule file as it stood at the last stop in which the agent had not touched it."""

from __future__ import annotations

import os

from kenshu.base import files
from kenshu.config import places
from kenshu.config.places import Layer
from kenshu.gating import state


class RuleCopies:
    def __init__(self, cwd: str) -> None:
        self._cwd = cwd
        self._folder = files.state_path("rules")
        self._now: dict[str, bytes | None] = {}  # Every place that was looked in.
        self.found = places.find_layers(cwd, self._look)
        self.changed = [path for path, content in self._now.items() if self._then(path) != content]

    def _look(self, path: str) -> bytes | None:
        content = self._now[path] = places.on_disk(path)
        return content

    def _copy(self, path: str) -> str:
        return f"{self._folder}{os.sep}{state.key(path)}"

    def _then(self, path: str) -> bytes | None:
        copy = self._copy(path)
        return files.read(copy) if os.access(copy, os.F_OK) else None

    def before(self, touched: list[str]) -> list[Layer]:
        """The layers as they would be, had the agent left the files with these names alone."""
        names = {os.path.basename(path) for path in touched}

        def read(path: str) -> bytes | None:
            return self._then(path) if os.path.basename(path) in names else places.on_disk(path)

        return places.find_layers(self._cwd, read) if names else self.found

    def remember(self) -> None:
        try:
            for path in self.changed:
                if (content := self._now[path]) is None:
                    os.unlink(self._copy(path))
                else:
                    files.replace(self._copy(path), content)
                    files.prune(self._folder, state.KEPT_FILES)
        except OSError:
            return  # Without a copy, a file that the agent changed is left out instead.
