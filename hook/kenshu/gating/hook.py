"""`kenshu hook`: a Stop event on stdin, one JSON reply on stdout, and always exit 0."""

from __future__ import annotations

import gc
import os
import sys
from _json import make_scanner
from types import SimpleNamespace

from kenshu import TYPE_CHECKING
from kenshu.base import limits

if TYPE_CHECKING:
    import signal
    from typing import Any
else:
    import _signal as signal  # The same functions, without the enums that take a tenth of a start to build.

# In both languages and not in rules/, because it is needed when the rules cannot be loaded.
FAULT = "Kenshu did not check this stop / 今回は検査していません: {} (kenshu doctor)"


class BadEvent(Exception):
    pass


class OutOfTime(BaseException):
    """Not an Exception, so that no handler on the way can swallow it."""


def main() -> int:
    gc.disable()  # The process is short, and parsed rows hold no cycles.
    try:
        reply = answer(sys.stdin.buffer.read(limits.EVENT_BYTES))
    except BadEvent as error:
        reply = {"systemMessage": FAULT.format(error)}
    except BaseException as error:  # Whatever went wrong, the user must be able to stop.
        alarm(0)
        reply = {"systemMessage": FAULT.format(type(error).__name__)}
        _log(error)
    try:
        sys.stdout.buffer.write(_encoded(reply) + b"\n")
        sys.stdout.buffer.flush()
    finally:
        os._exit(0)  # Also skips the interpreter's clean-up, a tenth of a short run.


def answer(raw: bytes) -> dict[str, str]:
    event = _decoded(raw)
    if not isinstance(event, dict) or not event.keys() & {"last_assistant_message", "transcript_path"}:
        raise BadEvent("this is not a Stop event")
    for key in ("last_assistant_message", "transcript_path", "agent_transcript_path", "cwd"):
        if not isinstance(event.get(key), str | None):
            raise BadEvent(f"the event's {key} is not text")
    from kenshu.gating.turnstile import Turnstile

    alarm(limits.JUDGE_SECONDS)
    turnstile = Turnstile(event)
    turnstile.inspect()
    alarm(0)  # Probes keep their own time.
    return turnstile.reply()


def _decoded(raw: bytes) -> object:
    """By json's own scanner: the package around it costs a sixth of a start, and most stops need no more."""
    text = raw.decode(errors="replace").strip("\ufeff \t\r\n")
    hooks = {"object_hook": None, "object_pairs_hook": None, "parse_constant": float}
    try:
        settings: Any = SimpleNamespace(strict=True, parse_float=float, parse_int=int, **hooks)
        return make_scanner(settings)(text, 0)[0]
    except Exception:  # Without the package loaded, its errors come as several types.
        raise BadEvent("the event is not JSON") from None


def _encoded(reply: dict[str, str]) -> bytes:
    if not reply:
        return b"{}"
    import json

    return json.dumps(reply, ensure_ascii=False).encode(errors="replace")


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
