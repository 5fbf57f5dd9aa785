"""`kenshu hook`: a host's event on stdin, its reply on stdout, and always exit 0."""

import gc
import os
import sys
from typing import Any

from kenshu import hosts
from kenshu.base import limits
from kenshu.gating.alarm import Alarm
from kenshu.hosts import host

# In both languages and not in rules/, because it is needed when the rules cannot be loaded.
FAULT = "Kenshu did not check this stop / 今回は検査していません: {} (kenshu doctor)"


def main() -> int:
    gc.disable()  # The process is short, and parsed rows hold no cycles.
    alarm = Alarm()
    event = None
    reason = ""
    try:
        given = sys.stdin.buffer.read(limits.EVENT_BYTES + 1)
        if len(given) > limits.EVENT_BYTES:
            raise host.BadEvent(f"the event is too large (over {limits.EVENT_BYTES // limits.MB} MB)")
        event = hosts.event(given)
        reason, notice = answer(event, alarm)
        alarm.set(0)
    except host.BadEvent as error:
        notice = FAULT.format(error)
    except BaseException as error:  # Whatever went wrong, the user must be able to stop.
        alarm.set(0)
        # After a fault at the prompt, it is the stop that says what it could not check.
        notice = "" if event and event.kind == host.PROMPT else FAULT.format(type(error).__name__)
        _log(error)
    try:
        sys.stdout.buffer.write(event.answer(reason, notice) if event else host.answer(reason, notice))
        sys.stdout.buffer.flush()
    finally:
        os._exit(0)  # Also skips the interpreter's clean-up, a tenth of a short run.


def answer(event: host.Event, alarm: Alarm) -> tuple[str, str]:
    """The reason for a block, and a notice for the user. Either may be empty."""
    if os.environ.get(host.INSIDE):
        return "", ""
    if event.kind == host.PROMPT and event.supported:
        _at_prompt(event, alarm)
    if event.kind != host.STOP:
        return "", ""
    from kenshu.gating.duplicate_events import Once
    from kenshu.gating.live_stop import LiveStop

    with Once(event) as first:
        alarm.set(limits.RULES_SECONDS)
        return LiveStop(event, alarm).answer(_judge) if first else ("", "")


def _judge(stop: Any, message: Any) -> None:
    from kenshu.gating.verdict import Verdict

    Verdict(stop).reach(message)


def _at_prompt(event: host.Event, alarm: Alarm) -> None:
    from kenshu.config import loading, places

    if found := places.find_layers(event.cwd):
        from kenshu.gating import prompt

        alarm.set(limits.RULES_SECONDS)
        rules = loading.load(found)
        alarm.set(0)  # Probes keep their own time.
        prompt.note(event, rules)


def _log(error: BaseException) -> None:
    try:
        from kenshu.gating import state

        state.log_error(error)
    except Exception:
        return
