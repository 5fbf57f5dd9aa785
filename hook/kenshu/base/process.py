"""Run a probe's command line with a time limit and a cap on its output."""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from typing import IO

from kenshu.base import limits

# Leaves a watcher in the command's process group, reading a pipe that only Kenshu holds open. However Kenshu
# ends, by SIGKILL too, the pipe closes and the watcher ends the group.
WATCHED = 'exec 3<&0 </dev/null; ( (read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & ); exec "$@" 3<&-'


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
    """The command's standard output. Raises ProbeFailed unless it exits 0 in time."""
    watched = sys.platform != "win32"
    try:
        process = subprocess.Popen(
            ["/bin/sh", "-c", WATCHED, "sh", *shell_argv(line)] if watched else shell_argv(line),
            cwd=cwd,
            env={**os.environ, **(variables or {})},
            stdin=subprocess.PIPE if watched else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
    except (OSError, ValueError) as error:
        raise ProbeFailed(str(error)) from error
    out, err = bytearray(), bytearray()
    readers = [
        threading.Thread(target=_collect, args=(pipe, buffer, process), daemon=True)
        for pipe, buffer in ((process.stdout, out), (process.stderr, err))
    ]
    for reader in readers:
        reader.start()
    try:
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
    output = out[: limits.PROBE_OUTPUT_BYTES].decode("utf-8-sig", "replace")
    printed = (output + err[: limits.PROBE_OUTPUT_BYTES].decode(errors="replace")).strip()
    if max(len(out), len(err)) > limits.PROBE_OUTPUT_BYTES:
        raise ProbeFailed("more than 1 MB of output", printed[:8000])
    if code is None:
        raise ProbeTimedOut(f"timed out after {timeout:g}s", printed)
    if code:
        raise ProbeFailed(f"exit {code}", printed)
    return output


def _collect(pipe: IO[bytes], buffer: bytearray, process: subprocess.Popen[bytes]) -> None:
    with pipe:
        while block := os.read(pipe.fileno(), 1 << 16):
            buffer += block
            if len(buffer) > limits.PROBE_OUTPUT_BYTES:
                _end_group(process)
                return


def _end_group(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
