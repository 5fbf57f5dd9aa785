"""`kenshu install` and `kenshu uninstall`."""

import shlex
import shutil
import textwrap
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from kenshu import hosts
from kenshu.base import files
from kenshu.cli import consent, registration, sample
from kenshu.cli.screen import Failure, Screen
from kenshu.cli.settings import Settings, backup_of
from kenshu.hosts import setup
from kenshu.hosts.host import PROMPT, STOP, SUBAGENT
from kenshu.hosts.setup import PROJECT, Check, Setup


def install(args: Namespace, screen: Screen) -> int:
    targets = _targets(args, screen, registration.found())
    for file in targets:
        if args.subagents and SUBAGENT not in file.setup.host.events:
            screen.say("install.no_subagents", "yellow", host=file.setup.host.name)
        _register(file, args.subagents)
    _save(targets, args, screen)
    stops = [next(file.entries(STOP)) for file in targets]
    if args.dry_run:
        screen.say("install.command", command=stops[0].command)
        return 0
    for command in dict.fromkeys(entry.command for entry in stops):
        block, receipt = sample.try_out(command, screen.words)
    screen.print()
    screen.say("install.false_sample", "bold", claim=screen.words("sample.claim"))
    screen.print(textwrap.indent(block, "    "), "red")
    screen.say("install.honest_sample", "bold")
    screen.print(f"    {receipt}\n", "green")
    consent.settle_reader(args.reader, screen)
    if args.scope == PROJECT and not (
        shutil.which("kenshu") or Path("~/.local/bin/kenshu").expanduser().exists()
    ):
        screen.say("install.not_on_path", "yellow")
    obstacles = [text for file in targets for text in _obstacles(file, screen)]
    screen.print("\n".join(obstacles) or screen.words("install.next"), "yellow" if obstacles else "")
    return 0


def _register(file: Settings, subagents: bool) -> None:
    host = file.setup
    kinds = {STOP, PROMPT, *(each.kind for each in file.entries()), *([SUBAGENT] if subagents else [])}
    for kind in host.host.events:
        if kind in kinds:
            file.register(kind, registration.handler(host, file.scope, kind))


def _obstacles(file: Settings, screen: Screen) -> list[str]:
    host, where = file.setup, registration.place(screen)
    try:
        entries = registration.entries(host, where)
        checks = list(host.checks(where, entries) if entries else registration.unread(host, where))
    except Failure:
        return []  # Another scope's broken file is for `doctor` to report.
    if file.changed and host.review:  # The host's trust is in the very command.
        checks.append(Check(False, "doctor.unapproved", review=host.review))
    return list(dict.fromkeys(registration.text(each, host, screen) for each in checks if each.good is False))


def uninstall(args: Namespace, screen: Screen) -> int:
    targets = _targets(args, screen, [setup.of(id) for id in hosts.IDS])
    for file in targets:
        file.unregister()
    _save(targets, args, screen)
    for file in targets:
        with suppress(Failure):
            for path, scope in file.setup.reads(registration.place(screen)).items():
                if path != file.path and any(Settings(file.setup, path, scope).entries()):
                    screen.say(
                        "uninstall.remains", "yellow", host=file.setup.host.name, path=path, scope=scope
                    )
    _tell_leftovers(screen)
    return 0


def _tell_leftovers(screen: Screen) -> None:
    """Nothing is deleted: another project's hook may still need the program, and the rest is the user's."""
    data = Path(files.data_path())
    links = Path.home().glob(".local/bin/kenshu*")
    commands = [each for each in links if each.suffix == ".exe" or data.resolve() in each.resolve().parents]
    for key, paths in (
        ("uninstall.program", [data, *commands, Path(files.cache_path())]),
        ("uninstall.records", [Path(files.config_path()), Path(files.state_path())]),
    ):
        if lines := [f"  rm -r {shlex.quote(str(path))}" for path in paths if path.exists()]:
            screen.print("\n".join([screen.words(key), *lines]))


def _targets(args: Namespace, screen: Screen, default: list[Setup]) -> list[Settings]:
    """Every file is read before any is written, so that a broken one leaves all as they were."""
    chosen = [setup.of(id) for id in hosts.IDS if args.host in (id, "all")] or default
    able = [host for host in chosen if args.scope in host.scopes]
    others = ", ".join(host.host.name for host in chosen if host not in able)
    if not able:
        raise Failure("usage.no_local", host=others)
    if others and args.command == "install":
        screen.say("usage.no_local", "yellow", host=others)
    targets = [Settings(host, host.path(args.scope, screen.project), args.scope) for host in able]
    for stray in [] if args.dry_run else registration.stray_backups(registration.place(screen)):
        backup = backup_of(stray.with_suffix(""))
        files.replace(str(backup), stray.read_bytes())
        stray.unlink()
        screen.say("install.backup_moved", "yellow", stray=stray, path=backup)
    return targets


def _save(targets: list[Settings], args: Namespace, screen: Screen) -> None:
    for file in targets:
        if file.changed:
            file.require_writable()
    for file in targets:
        backup = file.save() if file.changed and not args.dry_run else None
        state = "unchanged" if not file.changed else "would" if args.dry_run else "done"
        screen.say(f"{args.command}.{state}", host=file.setup.host.name, path=file.path)
        if backup:
            screen.say("install.backup", path=backup)
