"""Answer an event once, although the hook may be registered for the user, the project and a plugin."""

import os
import sys
import time

from kenshu.base import files, limits
from kenshu.gating import state
from kenshu.hosts import host
from kenshu.hosts.host import Event


class Once:
    """`with Once(event) as first`. A second process waits for the first, and so takes over if that dies.

    An agent that repeats itself sends the same event again. So an event counts as answered only if that
    happened after this process started, or a moment ago through another registration.
    """

    def __init__(self, event: Event) -> None:
        self._started = time.time() - time.process_time()
        self._identity = state.key(event.identity(), _message(event))
        self._registration = state.key(sys.orig_argv, os.environ.get("KENSHU_SCOPE"), type(event).__name__)
        self._path = files.state_path("answered", state.key(event.session, event.agent, event.kind))
        self._others: list[str] = []

    def __enter__(self) -> bool:
        self._lock = files.lock(self._path)
        try:
            identity, ended, *others = files.read(self._path).decode().split()
            since_start, age = float(ended) - self._started, time.time() - float(ended)
        except ValueError:
            files.prune(os.path.dirname(self._path), state.KEPT_FILES)
            return True
        another = self._registration not in others and age < limits.PROMPT_TIMEOUT
        if identity == self._identity and age >= 0 and (since_start > 0 or another):
            self._others = others
        return not self._others

    def __exit__(self, *_: object) -> None:
        record = " ".join([self._identity, repr(time.time()), *{*self._others, self._registration}])
        try:
            with self._lock as file:
                file.write(record.encode())
                file.truncate()
        except OSError:
            return  # The other registration will answer too.


def _message(event: Event) -> str:
    try:
        return event.final_message() if event.kind == host.STOP else ""
    except OSError:
        return ""
