"""Each rule file as it stood before the agent touched it.

A conversation keeps its own copies, since a parallel one may stop first and take the change for the user's.
"""

import os

from kenshu.config import places
from kenshu.config.places import Layer
from kenshu.gating import state


class RuleCopies:
    def __init__(self, cwd: str, session: str) -> None:
        self._cwd, self._session = cwd, session
        self._now: dict[str, str | None] = {}  # Every place that was looked in.
        self.found = places.find_layers(cwd, self._look)
        self._own = state.load("rules", session)
        self.changed = [path for path, content in self._now.items() if self._then(path) != content]

    def _look(self, path: str) -> bytes | None:
        content = places.on_disk(path)
        self._now[path] = None if content is None else content.decode("latin-1")
        return content

    def _then(self, path: str) -> str | None:
        """Before a conversation's first stop, the latest other content that any conversation saw."""
        if path in self._own:
            return self._own[path]  # type: ignore[no-any-return]
        seen = state.load("rules", path).get("versions", [])
        return next((each for each in seen if each != self._now.get(path)), None)

    def before(self, touched: list[str]) -> list[Layer]:
        """The layers as they would be, had the agent left the files with these names alone."""
        names = {os.path.basename(path) for path in touched}

        def read(path: str) -> bytes | None:
            if os.path.basename(path) not in names:
                return places.on_disk(path)
            return None if (then := self._then(path)) is None else then.encode("latin-1")

        return places.find_layers(self._cwd, read) if names else self.found

    def remember(self) -> None:
        for path in self.changed:
            now, seen = self._now[path], state.load("rules", path).get("versions", [None])
            state.save("rules", path, {"versions": seen if seen[0] == now else [now, seen[0]]})
        if self.changed:
            state.save("rules", self._session, self._own | self._now)
