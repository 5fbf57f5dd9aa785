"""`kenshu hook`: a host's event on stdin, its reply on stdout, and always exit 0."""

from __future__ import annotations

import gc
import os
import sys

from kenshu import TYPE_CHECKING, hosts
from kenshu.base import limits
from kenshu.hosts import host

if TYPE_CHECKING:
    import signal
else:
    import _signal as signal  # The same functions, without the enums that take a tenth of a start to build.

# In both languages and not in rules/, because it is needed when the rules cannot be loaded.
FAULT = "Kenshu did not check this stop / 今回は検査していません: {} (kenshu doctor)"


class OutOfTime(BaseException):
    """Not an Exception, so that no handler on the way can swallow it."""


def main() -> int:
    gc.disable()  # The process is short, and parsed rows hold no cycles.
    event = None
    reason = ""
    try:
        event = hosts.event(sys.stdin.buffer.read(limits.EVENT_BYTES))
        reason, notice = answer(event)
    except host.BadEvent as error:
        notice = FAULT.format(error)
    except BaseException as error:  # Whatever went wrong, the user must be able to stop.
        alarm(0)
        notice = FAULT.format(type(error).__name__)
        _log(error)
    try:
        sys.stdout.buffer.write(event.answer(reason, notice) if event else host.answer(reason, notice))
        sys.stdout.buffer.flush()
    finally:
        os._exit(0)  # Also skips the interpreter's clean-up, a tenth of a short run.


def answer(event: host.Event) -> tuple[str, str]:
    """The reason for a block, and a notice for the user. Either may be empty."""
    if event.kind != host.STOP:
        return "", ""
    from kenshu.gating.turnstile import Turnstile

    alarm(limits.JUDGE_SECONDS)
    turnstile = Turnstile(event)
    turnstile.inspect()
    alarm(0)  # Probes keep their own time.
    return turnstile.reply()


def alarm(seconds: float) -> None:
    def ring(*_: object) -> None:
        raise OutOfTime

    if hasattr(signal, "setitimer"):  # On Windows, only the host's own timeout ends a stuck hook.
        signal.signal(signal.SIGALRM, ring)
        signal.setitimer(signal.ITIMER_REAL, seconds)


def _log(error: BaseException) -> None:
    try:
        from kenshu.gating import state

        state.log_error(error)
    except Exception:
        return
