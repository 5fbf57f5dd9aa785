"""Run the `notify` command once work has really ended. The hook starts this module and does not wait."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from typing import Any

from kenshu import hosts
from kenshu.base import action as a
from kenshu.base import files, process
from kenshu.config.loading import Rules
from kenshu.config.wording import Words, plain
from kenshu.gating import state
from kenshu.hosts.host import Event
from kenshu.readback import trust

COMMAND_SECONDS = 60


def after_stop(event: Event, rules: Rules, words: Words, shown: str, blocked: bool) -> list[str]:
    """Cancel the wait of the session's last stop and, if this one is allowed, start another."""
    if not rules.data["notify"]:
        return []
    source = rules.data["notify_from"]
    if not trust.is_trusted(rules, source):
        return [trust.refusal("notify", source, words)]
    session = event.session
    ticket = files.state_path("notify", state.key(session))
    job = {
        "ticket": ticket,
        "token": os.urandom(8).hex(),
        "transcript": event.transcript,
        "offset": os.path.getsize(event.transcript) if os.path.isfile(event.transcript) else 0,
        "seconds": rules.data["notify_after"],
        "command": rules.data["notify"],
        "folder": rules.folder(source, event.cwd),
        "variables": {
            "KENSHU_RECEIPT": plain(shown, 2000),
            "KENSHU_CWD": event.cwd,
            "KENSHU_SESSION_ID": session[:200],
        },
    }
    try:
        files.replace(ticket, job["token"].encode())
        files.prune(os.path.dirname(ticket), state.KEPT_FILES)
        if not blocked:
            _start(job)
    except OSError as error:
        return [words("notice.notify_failed", cause=error.strerror)]
    return []


def _start(job: dict[str, Any]) -> None:
    waiter = subprocess.Popen(
        [sys.executable, "-I", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,  # The host waits for whoever holds the hook's output open.
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "DETACHED_PROCESS", 0),
    )
    assert waiter.stdin
    with waiter.stdin:
        waiter.stdin.write(json.dumps(job).encode())


def _went_on(transcript: str, offset: int) -> bool:
    """The final message may be written after the hook has run, so text alone is no continuation."""
    with suppress(OSError):
        return any(
            action.type != a.SAY and not _finished_late(action) for action in hosts.read(transcript, offset)
        )
    return False


def _finished_late(action: a.Action) -> bool:
    """A host may record a command when it ends, even with no turn under way."""
    return action.type == a.COMMAND and action.exit is not None


def _wait(job: dict[str, Any]) -> None:
    time.sleep(job["seconds"])
    if files.read(job["ticket"]).decode() != job["token"] or _went_on(job["transcript"], job["offset"]):
        return
    os.unlink(job["ticket"])  # Fails for all but one, should two hooks have raced.
    try:
        process.run(job["command"], COMMAND_SECONDS, job["folder"], job["variables"])
    except process.ProbeFailed:
        state.log_error(NotifyFailed())


class NotifyFailed(Exception):
    """Logged by name, for `kenshu doctor`."""


if __name__ == "__main__":
    _wait(json.load(sys.stdin))
