"""Run a program with a time limit and a cap on its output."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import IO, NamedTuple

from kenshu.base import limits

# Leaves a watcher in the command's process group, reading a pipe that only Kenshu holds open. However Kenshu
# ends, by SIGKILL too, the pipe closes and the watcher ends the group.
WATCHED = 'exec 9<"$0" 3<&0 <&9 9<&-; ( (read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & ); exec "$@" 3<&-'


class Ended(NamedTuple):
    code: int | None  # None if it ran out of time.
    out: str
    err: str
    cut: bool

    @property
    def last_line(self) -> str:
        return (self.err.strip() or self.out.strip()).rpartition("\n")[2]


class ProbeFailed(Exception):
    """The probe gave no answer to judge. `output` is what it printed nonetheless."""

    def __init__(self, cause: str, output: str = "") -> None:
        super().__init__(cause)
        self.output = output


class ProbeTimedOut(ProbeFailed):
    pass


def shell_argv(line: str) -> list[str]:
    if sys.platform != "win32":
        return ["/bin/sh", "-c", line]
    # Never cmd.exe, which reads the value of a %variable% as more commands.
    sh = shutil.which("sh")
    return [sh, "-c", line] if sh else ["powershell", "-NoProfile", "-Command", line]


def run(line: str, timeout: float, cwd: str | None = None, variables: Mapping[str, str] | None = None) -> str:
    """A probe's standard output. Raises ProbeFailed unless it exits 0 in time."""
    try:
        ended = execute(shell_argv(line), timeout, cwd, variables, capped=True)
    except OSError as error:
        raise ProbeFailed(str(error)) from error
    printed = (ended.out + ended.err).strip()
    if ended.cut:
        raise ProbeFailed("more than 1 MB of output", printed[:8000])
    if ended.code is None:
        raise ProbeTimedOut(f"timed out after {timeout:g}s", printed)
    if ended.code:
        raise ProbeFailed(f"exit {ended.code}", printed)
    return ended.out


def left(deadline: float) -> float:
    return max(0.0, deadline - time.monotonic())


def execute(
    argv: list[str],
    timeout: float,
    cwd: str | None,
    variables: Mapping[str, str] | None = None,
    given: str = "",
    capped: bool = False,
) -> Ended:
    """Raises OSError. Too much output loses its middle or, if `capped`, ends the program."""
    watched = sys.platform != "win32"
    # A file that has no name, so that what it is given stays nowhere if Kenshu is killed.
    with tempfile.TemporaryFile() if given else open(os.devnull, "rb") as stdin:
        if given:
            stdin.write(given.encode(errors="replace"))
            stdin.seek(0)
        try:
            process = subprocess.Popen(
                ["/bin/sh", "-c", WATCHED, f"/dev/fd/{stdin.fileno()}", *argv] if watched else argv,
                cwd=cwd,
                env={**os.environ, **(variables or {})},
                stdin=subprocess.PIPE if watched else stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                pass_fds=[stdin.fileno()] if watched else [],
                start_new_session=True,
            )
        except ValueError as error:
            raise OSError(str(error)) from error
    out, err = bytearray(), bytearray()
    readers = [
        threading.Thread(target=_collect, args=(pipe, buffer, process if capped else None), daemon=True)
        for pipe, buffer in ((process.stdout, out), (process.stderr, err))
    ]
    try:
        for reader in readers:
            reader.start()
        code = process.wait(timeout)
    except subprocess.TimeoutExpired:
        code = None
    finally:
        _end_group(process)  # Also what it left in the background, which would hold the pipes open.
        process.wait()
        if process.stdin:
            process.stdin.close()
    for reader in readers:
        reader.join(1)
    cut = max(len(out), len(err)) > limits.OUTPUT_BYTES
    return Ended(code, out.decode("utf-8-sig", "replace"), err.decode(errors="replace"), cut)


def _collect(pipe: IO[bytes], buffer: bytearray, to_end: subprocess.Popen[bytes] | None) -> None:
    with pipe:
        while block := os.read(pipe.fileno(), 1 << 16):
            buffer += block
            if to_end and len(buffer) > limits.OUTPUT_BYTES:
                _end_group(to_end)
                return
            del buffer[4 * limits.OUTPUT_BYTES : -limits.OUTPUT_BYTES]


def _end_group(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
