"""`kenshu rules` and `kenshu trust`: what is in effect, and which of it may run."""

from __future__ import annotations

import json
import os
import sys
from argparse import Namespace

from kenshu import hosts
from kenshu.cli.screen import Failure, Screen
from kenshu.config import builtin, layering, places, validation
from kenshu.config.loading import Rules
from kenshu.config.masking import mask
from kenshu.readback import trust as records


def commands_of(rules: Rules, path: str) -> list[tuple[str, str]]:
    """The (name, command) pairs that a rule file would have run."""
    return [(name, command) for name, _, command in rules.data["runs"][path]]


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
    screen.say("show.kinds", "bold")
    for kind in screen.rules.kinds:
        source = origins.get((f"kinds.{kind}.mode", ""), origins["mode", ""])
        _row(kind, screen.rules.mode(kind), source, screen)
    _entries(origins, args.all, screen)
    for _, path, _ in screen.rules.layers:
        if commands := commands_of(screen.rules, path):
            key = "show.trusted" if records.is_trusted(screen.rules, path) else "show.untrusted"
            screen.say(key, "bold", path=_short(path))
            _show_commands([(name, mask(command)) for name, command in commands])
    if not args.all:
        screen.say("show.more", "dim")
    _show_problems(screen)
    return 1 if screen.rules.problems else 0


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


def _show_commands(commands: list[tuple[str, str]]) -> None:
    """With anything that a terminal would hide spelled out, and unmasked: a mask could hide a command too."""
    for name, command in commands:
        for line in (f"{name}:", *(f"  {line}" for line in command.rstrip("\n").split("\n"))):
            print("  " + "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line))


def trust(args: Namespace, screen: Screen) -> int:
    paths = [path for scope, path, _ in screen.rules.layers if scope != places.USER]
    if not args.revoke and hosts.in_agent_shell():
        raise Failure("trust.in_agent")
    _show_problems(screen)
    if not paths:
        raise Failure("trust.no_file")
    try:
        if not args.revoke:
            return _grant(paths, args.yes, screen)
        for path in paths:
            records.revoke(path)
            screen.say("trust.revoked", path=path)
    except ValueError as error:
        raise Failure("trust.damaged", path=records.store_path(), cause=error) from None
    return 0


def _grant(paths: list[str], yes: bool, screen: Screen) -> int:
    running = [path for path in paths if commands_of(screen.rules, path)]
    if not running and any(problem[0] in paths for problem in screen.rules.problems):
        raise Failure("trust.broken")
    if not running:
        screen.say("trust.nothing", path=", ".join(paths))
        return 0
    for path in running:
        screen.say("trust.shows", "bold", path=path)
        _show_commands(commands_of(screen.rules, path))
    if not yes:
        print(screen.words("trust.ask"), end=" ", flush=True)
        if sys.stdin.readline().strip().lower() not in ("y", "yes", "ｙ", "はい"):
            raise Failure("trust.declined")
    for path in running:
        records.grant(screen.rules, path)
        screen.say("trust.done", path=path)
    return 0
