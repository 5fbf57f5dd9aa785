"""`kenshu log`: what the live hook did, and what came of its blocks."""

import json
from argparse import Namespace
from functools import cache
from itertools import chain
from pathlib import Path

from kenshu.base import worktrees
from kenshu.cli import logbook, page, times
from kenshu.cli.screen import Screen
from kenshu.cli.tally import Record, Tally, mark_of, unsupported, unverified
from kenshu.config.wording import printable
from kenshu.gating.log import BLOCK, WARN

LATEST = 10


def log(args: Namespace, screen: Screen) -> int:
    page.check_name(args.html, args.files)
    since, tally = times.since(args.since), Tally()
    records, whole = _exports(args.files, screen) if args.files else (_own(args.all, screen), True)
    records = [_export(record) for record in records if times.epoch(record["time"]) >= since]
    for record in records:
        tally.add(record, record["verdict"])
    summary = screen.words(
        "log.summary",
        stops=len(records),
        sessions=len({(record["host"], record["session"]) for record in records}),
        claiming=tally.claiming,
        blocked=tally.verdicts[BLOCK],
        warned=tally.verdicts[WARN],
    ) + tally.reading(screen)
    if args.html:
        page.write(Path(args.html), "log", summary, tally, screen)
    if args.json:
        for record in records:
            print(json.dumps(record, ensure_ascii=False))
    else:
        screen.print(summary, "bold")
        screen.tables(tally.tables(screen))
        (_by_project if args.all else _latest)(records, screen)
        if args.html:
            screen.say("audit.html", path=args.html)
    return 0 if whole else 1


def _own(everywhere: bool, screen: Screen) -> list[Record]:
    every = logbook.own()
    records = every if everywhere else logbook.in_project(every, screen.project)
    if not screen.rules.logged:
        screen.error(screen.words("log.off"))
    elif not records:
        screen.error(screen.words("log.elsewhere" if every else "log.empty", project=screen.project))
    return records


def _exports(names: list[str], screen: Screen) -> tuple[list[Record], bool]:
    """Oldest first, and whether every line could be read. Exports that overlap count a stop once."""
    found: dict[tuple[str, ...], Record] = {}
    whole, repeats = True, 0
    for name in names:
        lines = list(logbook.exported(Path(name)))
        if bad := [number for number, record in lines if not record]:
            whole = False
            screen.error(screen.words("log.bad_lines", path=name, line=bad[0], count=len(bad)))
        for record in filter(None, (record for _, record in lines)):
            key = tuple(record[key] for key in logbook.TEXTS)
            if key in found:
                repeats += 1
            if key not in found or record.get("outcome"):  # The later export may know what came of a block.
                found[key] = record
    if repeats:
        screen.error(screen.words("log.repeats", count=repeats))
    return sorted(found.values(), key=lambda record: times.epoch(record["time"])), whole


def _export(record: Record) -> Record:
    """The documented keys alone: the others are about this machine's transcripts."""
    kept = {key: record[key] for key in logbook.EXPORTED if key in record}
    return kept | {"cwd": printable(record["cwd"])}


def _latest(records: list[Record], screen: Screen) -> None:
    claiming = [record for record in records if record["claims"]]
    if claiming:
        screen.print(f"\n{screen.words('log.latest', zone=times.zone())}", "bold")
    # Each sort has its own room, so that the rare ones are not pushed off the list by the common ones.
    worst = [mark_of((unverified(record) or record["claims"])[0]) for record in claiming]
    places = ([at for at, each in enumerate(worst) if each == mark][-LATEST:] for mark in "✗!?")
    shown = sorted({*chain(*places), *range(len(claiming))[-LATEST // 2 :]})
    for at in shown:
        _show(claiming[at], screen)
    if len(claiming) > len(shown):
        screen.say("log.more")


def _by_project(records: list[Record], screen: Screen) -> None:
    """What is still unverified. The stop that answered a block stands for that block."""
    projects: dict[str, list[Record]] = {}
    project_of = cache(lambda cwd: worktrees.root_of(cwd) or cwd)
    for record in records:
        if unverified(record) and not record.get("outcome"):
            projects.setdefault(project_of(record["cwd"]), []).append(record)
    screen.print(
        f"\n{screen.words('log.unverified' if projects else 'log.all_verified', zone=times.zone())}", "bold"
    )
    for project, own in sorted(projects.items()):
        screen.say("log.project", "bold", project=project, count=len(own))
        for record in own[-LATEST:]:
            _show(record, screen)
    if any(len(own) > LATEST for own in projects.values()):
        screen.say("log.more")


def _show(record: Record, screen: Screen) -> None:
    claim = (unverified(record) or record["claims"])[0]
    head = f"  {times.local(record['time'])}  {page.decision(record, screen)}"
    screen.print(f"{head}  {screen.quote(claim['text'])}", "red" if unsupported(record) else "")
    screen.print(f"    {mark_of(claim)} {' '.join(claim['why'].split())}", "dim")
