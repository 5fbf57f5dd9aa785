"""Opening files that may be anything, and keeping Kenshu's own private and bounded."""

import io
import os
import stat
import sys
import time
from typing import BinaryIO

PENDING_FILE = os.path.join(".kenshu", "pending.jsonl")
LOCKED_BYTE = 1 << 30  # Windows refuses to read a locked byte, so it is one beyond any content.


def open_regular(path: str, buffer: int = -1) -> BinaryIO:
    """Open for reading without ever waiting on a FIFO or a device."""
    flags = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)
    try:
        descriptor = os.open(path, flags)
    except ValueError as error:
        raise OSError("not a valid path") from error
    if not stat.S_ISREG(os.fstat(descriptor).st_mode):
        os.close(descriptor)
        raise OSError("not a regular file")
    return os.fdopen(descriptor, "rb", buffer)


def read(path: str, limit: int = -1) -> bytes:
    """The file's first bytes, or none if it cannot be read."""
    try:
        with open_regular(path) as file:
            return file.read(limit)
    except OSError:
        return b""


def tail(path: str, size: int) -> str | None:
    try:
        with open_regular(path) as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - size))
            return file.read(size).decode(errors="replace")
    except OSError:
        return None


def ancestors(folder: str) -> list[str]:
    found = [os.path.abspath(folder)]
    while (parent := os.path.dirname(found[-1])) != found[-1]:
        found.append(parent)
    return found


def _own(variable: str, default: str, names: tuple[str, ...]) -> str:
    base = os.environ.get(variable, "")
    if not os.path.isabs(base):  # The XDG specification says to ignore a relative path.
        base = os.path.join(os.path.expanduser("~"), *default.split("/"))
    return os.path.join(base, "kenshu", *names)


def config_path(*names: str) -> str:
    return _own("XDG_CONFIG_HOME", ".config", names)


def state_path(*names: str) -> str:
    return _own("XDG_STATE_HOME", ".local/state", names)


def data_path() -> str:
    return _own("XDG_DATA_HOME", ".local/share", ())


def cache_path(*names: str) -> str:
    return _own("XDG_CACHE_HOME", ".cache", names)


def create(path: str, flags: int, mode: int = 0o600) -> BinaryIO:
    flags |= os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0) | getattr(os, "O_NONBLOCK", 0)
    try:
        return os.fdopen(os.open(path, flags, mode), "wb")
    except FileNotFoundError:
        os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
        return os.fdopen(os.open(path, flags, mode), "wb")


def replace(path: str, content: bytes, mode: int = 0o600) -> None:
    """Write atomically: a reader sees the old file or the new one."""
    temporary = f"{path}.{os.getpid()}.tmp"
    try:
        with create(temporary, os.O_TRUNC) as file:
            file.write(content)
        os.chmod(temporary, mode)
        os.replace(temporary, path)
    finally:
        if os.path.exists(temporary):
            os.unlink(temporary)


class Lock(io.FileIO):
    waited = False


def lock(path: str, deadline: float = float("inf")) -> Lock:
    """Wait for a lock that lasts until the result is closed, but not past a moment on the monotonic clock.

    Where there can be none, do not wait.
    """
    try:
        create(path, 0).close()
        file = Lock(path, "r+")
    except OSError:
        return Lock(os.devnull, "r+")
    while not _took(file) and time.monotonic() < deadline:
        file.waited = True
        time.sleep(0.01)
    return file


def _took(file: Lock) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(LOCKED_BYTE)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:  # Any other error is that of a file system without locks.
        return not isinstance(error, BlockingIOError | PermissionError)
    file.seek(0)
    return True


def pending_path(cwd: str) -> str | None:
    return next(
        filter(os.path.isfile, (os.path.join(folder, PENDING_FILE) for folder in ancestors(cwd))), None
    )


def prune(folder: str, keep: int) -> None:
    """Halve a folder that has outgrown `keep` files, oldest first."""
    try:
        entries = list(os.scandir(folder))
        if len(entries) > keep:
            for entry in sorted(entries, key=lambda entry: entry.stat().st_mtime)[: -keep // 2]:
                os.unlink(entry.path)
    except OSError:
        return  # Another hook is pruning too.
