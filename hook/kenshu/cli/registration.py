"""Whether a host that is started here would run the hook."""

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from kenshu import hosts
from kenshu.base import limits, worktrees
from kenshu.cli.screen import Screen
from kenshu.cli.settings import Settings
from kenshu.hosts import hook_lines, setup
from kenshu.hosts.host import PROMPT, STOP
from kenshu.hosts.setup import PROJECT, Check, Entry, Json, Place, Setup

WINDOWS = os.name == "nt"


def found() -> list[Setup]:
    """The hosts on this machine, or else the default one."""
    ids = [host.id for host in hosts.every() if os.path.isdir(host.home()) or shutil.which(host.id)]
    return [setup.of(id) for id in ids or hosts.IDS[:1]]


def place(screen: Screen) -> Place:
    project = screen.project
    return Place(Path.cwd(), project, Path(worktrees.main_checkout(str(project)) or project))


def handler(
    host: Setup, scope: str, kind: str = STOP, python: str = sys.executable, windows: bool = WINDOWS
) -> Json:
    notice = host.notice if kind == STOP else None  # That Kenshu is broken or missing. Once a turn is enough.
    lines = (
        hook_lines.portable(host.host.id, notice) if scope == PROJECT else hook_lines.direct(python, notice)
    )
    seconds = limits.PROMPT_TIMEOUT if kind == PROMPT else limits.HOOK_TIMEOUT
    return host.handler(lines, scope, windows) | {host.timeout_key: seconds * host.second}


def is_own(entry: Entry) -> bool:
    """Whether this installation writes that command."""
    known = (handler(each, scope).values() for each in map(setup.of, hosts.IDS) for scope in each.scopes)
    return entry.command == "kenshu hook" or any(entry.command in lines for lines in known)


def entries(host: Setup, where: Place) -> list[Entry]:
    """Those in the files that a session reads. Raises Failure for a file that is broken."""
    own = [Settings(host, path, scope) for path, scope in host.reads(where).items()]
    found = [entry for file in own for entry in file.entries()]
    if not any(entry.kind == STOP for entry in found):
        found += [
            entry for other, path in host.borrows(where) for entry in Settings(other, path, PROJECT).entries()
        ]
    return found


def unread(host: Setup, where: Place) -> Iterator[Check]:
    """Registrations in this repository that a session started here does not see."""
    for folder in dict.fromkeys((*where.folders, where.main)):
        path = host.path(PROJECT, folder)
        if path not in host.reads(where) and any(Settings(host, path, PROJECT).entries(STOP)):
            yield Check(False, "doctor.not_read_here", path=path, folder=where.cwd)


def stray_backups(where: Place) -> list[Path]:
    """Those that earlier releases left beside the settings."""
    every = [(host, scope) for host in map(setup.of, hosts.IDS) for scope in host.scopes]
    paths = (host.path(scope, folder) for host, scope in every for folder in (where.project, where.main))
    return [stray for path in dict.fromkeys(paths) if (stray := Path(f"{path}.kenshu-backup")).is_file()]


def text(check: Check, host: Setup, screen: Screen) -> str:
    return screen.words(check.key, host=host.host.name, id=host.host.id, **check.fields)
