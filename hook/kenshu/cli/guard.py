"""`kenshu guard`: run the probes of a file of contracts."""

import os
from argparse import Namespace
from functools import partial
from pathlib import Path

from kenshu.base import files, process
from kenshu.cli import verifier
from kenshu.cli.screen import Screen
from kenshu.readback import arrivals, contracts, library, trust

UNMET = 2


def guard(args: Namespace, screen: Screen) -> int:
    pending = files.pending_path(os.getcwd())
    if not args.file and not pending:
        screen.say("guard.none")
        return 0
    path = Path(args.file or pending or "")
    try:
        content = path.read_bytes()
    except OSError as error:
        screen.error(f"{path}: {screen.cause(error)}")
        return UNMET
    folder = None  # Where the default file's probes run.
    if pending and path.samefile(pending):
        path, folder = Path(pending), str(Path(pending).parent.parent)
    untrusted = _untrusted(path, content)
    lines, met = list(contracts.read(content)), []
    for number, line, contract in lines:
        if isinstance(contract, contracts.Malformed):
            screen.print(f"✗ {path}:{number}: {screen.words(contract.key, **contract.fields)}", "red")
        elif contract.probe in untrusted:
            screen.say("guard.untrusted", "red", path=path, line=number)
        else:
            verdict = library.verify(
                partial(process.run, contract.probe, args.timeout, folder), contract.expectation
            )
            verifier.report(verdict, contract.action, screen)
            met += [line] if verdict else []
    if folder and met:
        _blank(list(met), path)
    screen.say("guard.total", met=len(met), total=len(lines))
    return 0 if len(met) == len(lines) else UNMET


def _untrusted(path: Path, content: bytes) -> list[str]:
    """To name any other file is to choose to run it, as with a script."""
    foreign = arrivals.foreign(path, content) if path.match(files.PENDING_FILE) else []
    return [] if trust.covers(os.path.abspath(path), foreign) else [probe for _, _, probe in foreign]


def _blank(met: list[bytes], path: Path) -> None:
    """In place: `>>` takes no lock, so to replace or shorten the file could lose a line being appended."""
    with path.open("r+b", buffering=0) as file:
        start = 0
        for line in file.read().splitlines(keepends=True):
            if (text := line.rstrip(b"\r\n")) in met:
                met.remove(text)  # The same line, appended since, is another contract.
                file.seek(start)
                file.write(b" " * len(text))
            start += len(line)
