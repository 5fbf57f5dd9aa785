"""The hook's deadline: `limits.OutOfTime`, raised in whatever is running when it passes."""

import signal

from kenshu.base import limits


class Alarm:
    def __init__(self) -> None:
        self.rang = False  # Whoever caught the exception, something was left unexamined.

    def set(self, seconds: float) -> None:
        """Zero cancels it."""
        if hasattr(signal, "setitimer"):  # On Windows, only the host's own timeout ends a stuck hook.
            signal.signal(signal.SIGALRM, self._ring)
            signal.setitimer(signal.ITIMER_REAL, seconds)

    def _ring(self, *_: object) -> None:
        self.rang = True
        raise limits.OutOfTime
