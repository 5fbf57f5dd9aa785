"""Which contracts in a project were not written here, but came with a clone, a pull or an archive."""

import os
import re
import shlex
import time
from pathlib import Path

from kenshu.base import process, worktrees
from kenshu.readback import contracts, trust

GIT_SECONDS = 60
SECOND = 10**9
PATCHES = "-p -m -U0 --root --text --full-history --no-textconv --no-ext-diff --no-color --format=%x00%H"


def foreign(path: Path, content: bytes) -> list[trust.Run]:
    """The commands among a file's contracts that need trust. Where Git cannot tell, that is all of them."""
    try:
        brought = None if _is_unpacked(path) or _is_unpacked(path.parent) else _committed_elsewhere(path)
    except process.ProbeFailed:
        brought = None
    return [
        (said.action, "", said.probe)
        for _, line, said in contracts.read(content)
        if isinstance(said, contracts.Contract)
        and (brought is None or line.decode("utf-8-sig").strip() in brought)
    ]


def _is_unpacked(path: Path) -> bool:
    """A write stamps a file with the present. Unpacking gives it the archive's time, mostly in whole seconds.

    The folder keeps that time when a line is appended. A link could lead to any file that came along.
    """
    stat = path.stat()
    written, changed = stat.st_mtime_ns, stat.st_ctime_ns
    restored = written != changed and not written % SECOND
    return path.is_symlink() or restored or not changed - SECOND < written < time.time_ns() + SECOND


def _committed_elsewhere(path: Path) -> str | None:
    """The patches that other people's commits made to the file. An agent may well commit its own lines."""
    if not (root := worktrees.root_of(str(path.parent))):
        return ""

    def git(options: str, *paths: str) -> str:
        return process.run(shlex.join(["git", *options.split(), "--", *paths]), GIT_SECONDS, root)

    name = Path(os.path.relpath(path, root)).as_posix()
    log = git(f"log --ignore-missing HEAD --remotes {PATCHES}", f":(icase,literal){name}")
    if not log:
        return ""
    if re.search(": (ident|filter|working-tree-encoding): ", git("check-attr --all", name)):
        return None  # The checkout has changed the lines.
    own = git("log --walk-reflogs --grep-reflog=^commit --max-count=1000 --format=%H").split()
    return "".join(patch for patch in log.split("\0") if not patch.startswith(tuple(own)))
