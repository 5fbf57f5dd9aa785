"""`kenshu rules` and `kenshu trust`: what is in effect, and which of it may run."""

from __future__ import annotations

import json
import os
import sys
from argparse import Namespace

from kenshu.cli.screen import Failure, Screen
from kenshu.config import builtin, rulefile
from kenshu.config.ruleset import Rules
from kenshu.readback import trust as records

AGENT_SHELL = ("CLAUDECODE", "CLAUDE_CODE_SESSION_ID", "CODEX_SESSION_ID", "CODEX_THREAD_ID", "CODEX_VERSION")


def commands_of(rules: Rules, path: str) -> list[tuple[str, str]]:
    """The (name, command) pairs that a rule file would have run."""
    found = [(probe["name"], probe["run"]) for probe in rules.data["probes"] if probe["from"] == path]
    return [*found, ("notify", rules.data["notify"])] if rules.data.get("notify_from") == path else found


def rules(args: Namespace, screen: Screen) -> int:
    if args.schema:
        print(json.dumps(rulefile.schema(), indent=2))
        return 0
    data, words = screen.rules.data, screen.words

    def row(name: str, value: object, source: str) -> None:
        source = words("origin.built_in") if source == builtin.BUILT_IN else _short(source)
        screen.print(f"  {name:<22} {' '.join(str(value).splitlines())}   ← {source}")

    screen.say("show.settings", "bold")
    origins = {(section, entry): source for section, entry, source in screen.rules.part("origins")}
    for name in builtin.SETTINGS:
        value = {True: "on", False: "off"}[data[name]] if name == "receipt" else data[name]
        row(name, value if value != "" else "-", origins[name, ""])
    screen.say("show.kinds", "bold")
    for kind in screen.rules.kinds:
        row(kind, screen.rules.mode(kind), origins.get((f"kinds.{kind}.mode", ""), origins["mode", ""]))
    listed = [
        (*key, source)
        for key, source in origins.items()
        if key[1] and (args.all or source != builtin.BUILT_IN)
    ]
    if args.all:
        says = {
            rule["id"]: rule["kind"] for rule, pattern in screen.rules.says(latin=False) if not pattern.custom
        }
        listed += [(f"kinds.{kind}.says", name, builtin.BUILT_IN) for name, kind in says.items()]
        programs = (command for commands in screen.rules.shell["programs"].values() for command in commands)
        listed += [(" ".join(command[2]), command[4], builtin.BUILT_IN) for command in programs]
    if listed:
        screen.say("show.entries", "bold")
    for entry in sorted(listed, key=lambda entry: entry[0]):
        row(*entry)
    for _, path, _ in screen.rules.layers:
        if commands := commands_of(screen.rules, path):
            screen.say(
                "show.trusted" if records.is_trusted(screen.rules, path) else "show.untrusted",
                "bold",
                path=_short(path),
            )
            _show_commands(commands, screen)
    if not args.all:
        screen.say("show.more", "dim")
    for problem in screen.rules.problems:
        screen.error(words.problem(problem).removeprefix("Kenshu: "))
    return int(bool(screen.rules.problems))


def _short(path: str) -> str:
    return os.path.relpath(path) if path.startswith(os.getcwd() + os.sep) else path


def _show_commands(commands: list[tuple[str, str]], screen: Screen) -> None:
    """In full, with anything that a terminal would hide spelled out."""
    for name, command in commands:
        for line in (f"{name}:", *(f"  {line}" for line in command.rstrip("\n").split("\n"))):
            screen.print("  " + "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line))


def trust(args: Namespace, screen: Screen) -> int:
    layer = next((layer for layer in screen.rules.layers if layer[0] == "project"), None)
    if layer is None:
        raise Failure("trust.no_file")
    path = layer[1]
    if not args.revoke:
        if any(os.environ.get(name) for name in AGENT_SHELL):
            raise Failure("trust.in_agent")
        if problems := [problem for problem in screen.rules.problems if problem[0] == path]:
            raise Failure("trust.broken", problem=screen.words.problem(problems[0]).removeprefix("Kenshu: "))
        if not (commands := commands_of(screen.rules, path)):
            screen.say("trust.nothing", path=path)
            return 0
        screen.say("trust.shows", "bold", path=path)
        _show_commands(commands, screen)
        if not args.yes:
            print(screen.words("trust.ask"), end=" ", flush=True)
            if sys.stdin.readline().strip().lower() not in ("y", "yes", "ｙ", "はい"):
                raise Failure("trust.declined")
    try:
        records.record(layer, trusted=not args.revoke)
    except ValueError as error:
        raise Failure("trust.damaged", path=records.store_path(), cause=error) from None
    screen.say("trust.revoked" if args.revoke else "trust.done", path=path)
    return 0
