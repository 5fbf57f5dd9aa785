"""`kenshu guard`: run the probes of a file of contracts."""

from __future__ import annotations

import os
from argparse import Namespace
from functools import partial
from pathlib import Path

from kenshu.base import files, process
from kenshu.cli import verifier
from kenshu.cli.screen import Screen
from kenshu.gating import live_stop
from kenshu.readback import contracts, library

UNMET = 2


def guard(args: Namespace, screen: Screen) -> int:
    pending = live_stop.pending_path(os.getcwd())
    if not args.file and not pending:
        screen.say("guard.none")
        return 0
    path = Path(args.file or pending or "")
    try:
        lines = list(contracts.read(path.read_bytes()))
    except OSError as error:
        screen.error(f"{path}: {screen.cause(error)}")
        return UNMET
    default = pending is not None and path.resolve() == Path(pending).resolve()
    folder = str(Path(pending or "").parent.parent) if default else None
    met = []
    for number, line, contract in lines:
        if isinstance(contract, contracts.Malformed):
            screen.print(f"✗ {path}:{number}: {screen.words(contract.key, **contract.fields)}", "red")
            continue
        verdict = library.verify(
            partial(process.run, contract.probe, args.timeout, folder), contract.expectation
        )
        verifier.report(verdict, contract.action, screen)
        met += [line] if verdict else []
    if default and met:
        _remove(met, path)
    screen.say("guard.total", met=len(met), total=len(lines))
    return 0 if len(met) == len(lines) else UNMET


def _remove(met: list[bytes], path: Path) -> None:
    """Read again: the agent may have added a line while the probes ran."""
    rest = [line for line in path.read_bytes().splitlines(keepends=True) if line.rstrip(b"\r\n") not in met]
    files.replace(str(path.resolve()), b"".join(rest), path.stat().st_mode & 0o777)
