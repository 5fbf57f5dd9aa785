"""`kenshu rules` and `kenshu trust`: what is in effect, and which of it may run."""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path

from kenshu import hosts
from kenshu.base import files, worktrees
from kenshu.base.files import pending_path
from kenshu.cli.screen import Failure, Screen
from kenshu.config import builtin, layering, places, validation
from kenshu.config.masking import mask
from kenshu.gating import opinion
from kenshu.readback import arrivals
from kenshu.readback import trust as records


def rules(args: Namespace, screen: Screen) -> int:
    if args.schema:
        print(json.dumps(validation.schema(), indent=2))
        return 0
    origins = {(section, entry): source for section, entry, source in screen.rules.part("origins")}
    screen.say("show.settings", "bold")
    for name in layering.SETTINGS:
        value = screen.rules.logged if name == "log" else screen.rules.data[name]
        value = {True: "on", False: "off"}[value] if isinstance(value, bool) else value
        _row(name, value if value != "" else "-", origins.get((name, ""), builtin.BUILT_IN), screen)
    _show_reader(screen)
    screen.say("show.kinds", "bold")
    for kind in screen.rules.kinds:
        source = origins.get((f"kinds.{kind}.mode", ""), origins["mode", ""])
        _row(kind, screen.rules.mode(kind), source, screen)
    _entries(origins, args.all, screen)
    for _, path, _ in screen.rules.layers:
        if runs := screen.rules.data["runs"][path]:
            key = "show.trusted" if records.is_trusted(screen.rules, path) else "show.untrusted"
            screen.say(key, "bold", path=_short(path))
            _show_commands([(name, when, mask(command)) for name, when, command in runs])
    if not args.all:
        screen.say("show.more", "dim")
    _show_problems(screen)
    return 1 if screen.rules.problems else 0


def _show_reader(screen: Screen) -> None:
    chosen, untrusted = opinion.settings(screen.rules)
    sources = [path for path, _ in screen.rules.data["readers"] if path not in untrusted]
    _row(
        "reader",
        mask(f"{chosen.when} {chosen.model} {chosen.command}".strip()),
        [builtin.BUILT_IN, *sources][-1],
        screen,
    )


def _row(name: str, value: object, source: str, screen: Screen) -> None:
    source = screen.words("origin.built_in") if source == builtin.BUILT_IN else _short(source)
    screen.print(f"  {name:<22} {' '.join(str(value).splitlines())}   ← {source}")


def _entries(origins: dict[tuple[str, str], str], everything: bool, screen: Screen) -> None:
    listed = [
        (*key, source)
        for key, source in origins.items()
        if key[1] and (everything or source != builtin.BUILT_IN)
    ]
    if everything:
        listed += [
            (f"kinds.{rule['kind']}.says", rule["id"], builtin.BUILT_IN) for rule in screen.rules.data["says"]
        ]
        programs = (command for commands in screen.rules.shell["programs"].values() for command in commands)
        listed += [(" ".join(command[2]), command[4], builtin.BUILT_IN) for command in programs]
    if listed:
        screen.say("show.entries", "bold")
    for entry in sorted(listed, key=lambda entry: entry[0]):
        _row(*entry, screen)


def _show_problems(screen: Screen) -> None:
    sys.stdout.flush()
    for problem in screen.rules.problems:
        screen.error(screen.words.problem(problem).removeprefix("Kenshu: "))


def _short(path: str) -> str:
    return os.path.relpath(path) if path.startswith(os.getcwd() + os.sep) else path


def _show_commands(runs: list[records.Run]) -> None:
    """With anything that a terminal would hide spelled out, and unmasked: a mask could hide a command too."""
    for name, _, command in runs:
        for line in (f"{name}:", *(f"  {line}" for line in command.rstrip("\n").split("\n"))):
            print("  " + "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line))


def trust(args: Namespace, screen: Screen) -> int:
    runs = {
        path: screen.rules.data["runs"][path]
        for scope, path, _ in screen.rules.layers
        if scope != places.USER
    }
    if pending := pending_path(os.getcwd()):
        runs[pending] = arrivals.foreign(Path(pending), files.read(pending))
    if not args.revoke and hosts.in_agent_shell():
        raise Failure("trust.in_agent")
    _show_problems(screen)
    if not runs:
        raise Failure("trust.no_file")
    try:
        return _revoke(list(runs), screen) if args.revoke else _grant(runs, args.yes, screen)
    except ValueError as error:
        raise Failure("trust.damaged", path=records.store_path(), cause=error) from None


def _revoke(paths: list[str], screen: Screen) -> int:
    """A worktree that lacks a file uses the main checkout's, whose trust is not its own to withdraw."""
    linked = worktrees.main_checkout(str(screen.project))
    borrowed = [path for path in paths if linked and not Path(path).is_relative_to(screen.project)]
    for path in paths:
        if path not in borrowed:
            records.revoke(path)
        screen.say("trust.borrowed" if path in borrowed else "trust.revoked", path=path)
    return 1 if borrowed else 0


def _grant(runs: dict[str, list[records.Run]], yes: bool, screen: Screen) -> int:
    running = [path for path in runs if runs[path]]
    if not running and any(problem[0] in runs for problem in screen.rules.problems):
        raise Failure("trust.broken")
    if not running:
        screen.say("trust.nothing", path=", ".join(runs))
        return 0
    for path in running:
        screen.say("trust.shows", "bold", path=path)
        _show_commands(runs[path])
    if not yes and not screen.agrees("trust.ask"):
        raise Failure("trust.declined")
    for path in running:
        records.grant(path, runs[path])
        screen.say("trust.done", path=path)
    return 0
