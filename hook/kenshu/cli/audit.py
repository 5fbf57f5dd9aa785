"""`kenshu audit`: replay every stop in a history, on every core."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from kenshu.cli import batches, opinions, page, replay, times
from kenshu.cli.screen import Failure, Screen
from kenshu.cli.tally import Record, Tally, unsupported
from kenshu.gating.log import ALLOW, BLOCK
from kenshu.hosts import stops

LATEST = 5


class Audit(Tally):
    """Its verdicts are those of `mode: block`. `blocked` counts the blocks under the mode in effect."""

    transcripts = unreadable = blocked = 0

    def take(self, replayed: batches.Replayed) -> list[Record]:
        """Count a batch, and return those of its stops that were not seen before."""
        records = [record for identity, record in replayed.records if self.is_new(identity)]
        for record in records:
            record.pop("query", None)
            self.add(record, BLOCK if record["would_block"] else ALLOW)
        self.blocked += [record["verdict"] for record in records].count(BLOCK)
        if replayed.opens:
            self.transcripts += 1
        if replayed.error:
            self.unreadable += 1
        return records

    def summary(self, screen: Screen) -> str:
        would = self.verdicts[BLOCK]
        counts = {"transcripts": self.transcripts, "stops": self.verdicts.total(), "claiming": self.claiming}
        lenient = (
            screen.words("audit.not_blocking", count=would - self.blocked) if would > self.blocked else ""
        )
        unprobed = screen.words("audit.no_probes") if replay.needs_the_hook(screen.rules) else ""
        return (
            screen.words("audit.summary", blocked=would, **counts) + lenient + unprobed + self.reading(screen)
        )


def audit(args: Namespace, screen: Screen) -> int:
    page.check_name(args.html)
    since, tally = times.since(args.since), Audit()
    # A file that was last written before then holds no later stop.
    sources = [source for source in _sources(args, screen) if source.stat().st_mtime >= since]
    judge = batches.Judge(screen.words, since, args.reader)
    unanswered = opinions.ask_all(_queries(sources, judge, screen), args.yes, screen) if args.reader else 0
    for replayed in _with_progress(sources, judge, screen):
        records = tally.take(replayed)
        if args.json:
            _print_json(records, screen)
        if replayed.error:
            screen.error(f"{replayed.source}: {screen.cause(replayed.error)}")
    if args.paths and sources and not tally.transcripts + tally.unreadable:
        raise Failure("replay.no_stops", path=", ".join(args.paths))
    _report(args, tally, tally.summary(screen), screen)
    return 1 if tally.unreadable or unanswered or (args.check and tally.blocked) else 0


def _queries(sources: list[Path], judge: batches.Judge, screen: Screen) -> list[opinions.Query]:
    """Those that have no answer yet. A stop that a fork repeats is asked about once."""
    first: dict[bytes, opinions.Query | None] = {}
    for replayed in _with_progress(sources, judge, screen):
        for identity, record in replayed.records:
            first.setdefault(identity, record.get("query"))
    return [*filter(None, first.values())]


def _print_json(records: list[Record], screen: Screen) -> None:
    if sys.stdout.isatty():
        screen.progress("")
    for record in records:
        print(json.dumps({key: record[key] for key in record if key != "timeline"}, ensure_ascii=False))


def _sources(args: Namespace, screen: Screen) -> list[Path]:
    if not args.paths:
        found = sorted(stops.transcripts(None if args.all else screen.project))
        if not found:
            screen.error(screen.words("replay.no_history", project=screen.project if not args.all else "~"))
        return found
    found = []
    for path in map(Path, args.paths):
        os.stat(path)  # A misspelt path is an error, not an empty history.
        inside = (each for ending in ("*.jsonl", "*.jsonl.gz") for each in sorted(path.rglob(ending)))
        found += (
            [each for each in inside if each.is_file() and not stops.is_subagent(each)]
            if path.is_dir()
            else [path]
        )
    return found


def _with_progress(sources: list[Path], judge: batches.Judge, screen: Screen) -> Iterator[batches.Replayed]:
    sizes = [(source, source.stat().st_size) for source in sources]
    places = {source: index for index, source in enumerate(sources, 1)}
    total, done = sum(size for _, size in sizes), 0
    try:
        for replayed in batches.replay_all(sizes, judge):
            yield replayed
            done += replayed.size
            label = screen.words("audit.progress", index=places[replayed.source], count=len(sources))
            screen.bar(done / (total or 1), label)
    finally:
        screen.progress("")


def _report(args: Namespace, tally: Tally, summary: str, screen: Screen) -> None:
    if args.html:
        page.write(Path(args.html), "audit", summary, tally, screen)
    if args.json:
        return
    screen.print(summary, "bold")
    screen.tables(tally.tables(screen))
    for at, record in enumerate(tally.flagged(LATEST)):
        screen.print("" if at else f"\n{screen.words('audit.latest', zone=times.zone())}", "bold")
        claim = unsupported(record)[0]
        screen.print(f"  {times.local(record['time'])}  {screen.quote(claim['text'])}", "red")
        screen.print(f"    {claim['why']}")
        screen.print(f"    {page.explain_command(record)}", "dim")
    if tally.count_flagged() > LATEST:
        screen.say("audit.more")
    if args.html:
        screen.say("audit.html", path=args.html)
