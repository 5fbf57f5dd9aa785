"""What the hook remembers between stops. It is small, private, and holds no text from a transcript."""

from __future__ import annotations

import os
import time
import zlib

from kenshu.base import files, limits
from kenshu.config import places

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from kenshu.config.places import Layer
    from kenshu.hosts.host import Event

KEPT_FILES = 200
KEPT_ERRORS = 50


def key(*parts: object) -> str:
    return f"{zlib.crc32(ascii(parts).encode()):08x}"


def may_block(event: Event) -> bool:
    """Count one more block in this turn, and say whether it is still within the cap."""
    path = files.state_path("blocks", key(event.session, event.agent, event.turn()))
    try:
        # One byte a block: appending is atomic, so hooks that run at once cannot lose a count.
        with files.create(path, os.O_TRUNC if event.opens_turn() else os.O_APPEND) as file:
            file.write(b".")
        count = os.path.getsize(path)
    except OSError:
        return not event.retry()
    files.prune(os.path.dirname(path), KEPT_FILES)
    return event.opens_turn() or 0 < count <= limits.BLOCKS_PER_TURN


def first_time(*parts: object) -> bool:
    """True once for the same parts. Where nothing can be remembered, every time is the first."""
    path = files.state_path("said", key(*parts))
    try:
        files.create(path, os.O_EXCL).close()
    except OSError:
        return not os.path.exists(path)
    files.prune(os.path.dirname(path), KEPT_FILES)
    return True


class SeenRules:
    """Each rule file as it stood at the last stop in which the agent had not touched it."""

    def __init__(self, cwd: str, layers: list[Layer]) -> None:
        self.layers = layers
        self.changed = False
        self._now = {path: content for _, path, content in layers}
        self._then: dict[str, bytes] = {}
        self._paths = [places.user_path(), *places.project_paths(cwd)]
        for path in self._paths:
            if content := files.read(self._copy(path)):
                self._then[path] = content
            self.changed |= self._then.get(path, b"") != self._now.get(path, b"")
            if path in self._now and path != self._paths[0]:
                break  # Files further up belong to other projects.

    @staticmethod
    def _copy(path: str) -> str:
        return files.state_path("rules", key(path))

    def before(self, touched: list[str]) -> list[Layer]:
        """The layers as they would be, had the agent left these paths alone."""
        names = {os.path.basename(path) for path in touched}
        user, *project = self._paths
        found = [layer for layer in self.layers if layer[0] == "user"]
        if os.path.basename(user) in names:
            found = [("user", user, self._then[user])] if user in self._then else []
        if not names & {*places.PROJECT_FILES}:
            return found + [layer for layer in self.layers if layer[0] == "project"]
        for path in project:
            content = self._then.get(path) or (b"" if path in self._now else files.read(self._copy(path)))
            if content:
                return [*found, ("project", path, content)]
        return found

    def remember(self) -> None:
        try:
            for path in self._then.keys() - self._now.keys():
                os.unlink(self._copy(path))
            for path, content in self._now.items():
                if self._then.get(path, b"") != content:
                    files.replace(self._copy(path), content)
                    files.prune(files.state_path("rules"), KEPT_FILES)
        except OSError:
            return  # Without a copy, a file that the agent changed is left out instead.


def log_error(error: BaseException) -> None:
    """Record where it broke. The exception's text may quote a transcript, so it is left out."""
    import json

    places, trace = [], error.__traceback__
    while trace:
        places.append(f"{os.path.basename(trace.tb_frame.f_code.co_filename)}:{trace.tb_lineno}")
        trace = trace.tb_next
    rows = [
        *errors()[1 - KEPT_ERRORS :],
        {"time": int(time.time()), "error": type(error).__name__, "at": places[-6:]},
    ]
    files.replace(files.state_path("errors.json"), json.dumps(rows).encode())


def errors() -> list[dict[str, Any]]:
    import json

    try:
        return [row for row in json.loads(files.read(files.state_path("errors.json"))) if row["time"] > 0]
    except (ValueError, LookupError, TypeError):
        return []
