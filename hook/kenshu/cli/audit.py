"""`kenshu audit`: replay every stop in a history, on every core."""

from __future__ import annotations

import hashlib
import json
import os
import signal
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from kenshu.base import limits
from kenshu.cli import page, replay, times
from kenshu.cli.screen import Failure, Screen
from kenshu.cli.tally import Record, Tally, unsupported
from kenshu.config.wording import Words
from kenshu.gating.log import ALLOW, BLOCK
from kenshu.hosts import stops

LATEST = 5
WORKERS = 8
WORTH_A_POOL = limits.MB
AHEAD = 32  # Transcripts in hand for each worker, so that a long one does not leave the others idle.


class Replayed(NamedTuple):
    """One transcript's stops, each with what identifies it. The last may be followed by an error."""

    stops: list[tuple[bytes, Record]]
    has_stops: bool
    error: OSError | None


def audit(args: Namespace, screen: Screen) -> int:
    page.check_name(args.html)
    since = times.since(args.since)
    # A file that was last written before then holds no later stop.
    sources = [source for source in _sources(args, screen) if source.stat().st_mtime >= since]
    tally, transcripts, unreadable, blocked = Tally(), 0, 0, 0
    for source, replayed in zip(sources, _replay_all(sources, since, screen), strict=True):
        records = [record for identity, record in replayed.stops if tally.is_new(identity)]
        for record in records:
            tally.add(record, BLOCK if record["would_block"] else ALLOW)
            if args.json:
                screen.progress("")
                print(
                    json.dumps({key: record[key] for key in record if key != "timeline"}, ensure_ascii=False)
                )
        blocked += [record["verdict"] for record in records].count(BLOCK)
        if replayed.has_stops:
            transcripts += 1
        if replayed.error:
            unreadable += 1
            screen.error(f"{source}: {screen.cause(replayed.error)}")
    if args.paths and sources and not transcripts and not unreadable:
        raise Failure("replay.no_stops", path=", ".join(args.paths))
    _report(args, tally, _summary(tally, transcripts, blocked, screen), screen)
    return 1 if unreadable or (args.check and blocked) else 0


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


def _replay_all(sources: list[Path], since: float, screen: Screen) -> Iterator[Replayed]:
    """In the order given, so that the output does not depend on the number of cores."""
    sizes = [source.stat().st_size for source in sources]
    total, done, index = sum(sizes), 0, 0

    def show(part: float) -> None:
        label = screen.words("audit.progress", index=index + 1, count=len(sources))
        screen.bar((done + part * sizes[index]) / (total or 1), label)

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores, WORKERS, len(sources))
    results = (
        _in_parallel(sources, since, screen.words, workers)
        if workers > 1 and total > WORTH_A_POOL
        else (_replay(source, since, screen.words, show) for source in sources)
    )
    try:
        for replayed in results:
            yield replayed
            show(1)
            done, index = done + sizes[index], index + 1
    finally:
        screen.progress("")


def _in_parallel(sources: list[Path], since: float, words: Words, workers: int) -> Iterator[Replayed]:
    try:
        pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(words,))
    except (OSError, NotImplementedError):  # A sandbox without shared memory.
        yield from (_replay(source, since, words) for source in sources)
        return
    pending: deque[Future[Replayed]] = deque()
    try:
        for source in sources:
            pending.append(pool.submit(_replay_in_worker, source, since))
            if len(pending) > workers * AHEAD:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


_worker_words: list[Words] = []


def _start_worker(words: Words) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The main process answers Ctrl-C.
    _worker_words.append(words)


def _replay_in_worker(source: Path, since: float) -> Replayed:
    return _replay(source, since, _worker_words[0])


def _replay(
    source: Path, since: float, words: Words, show: Callable[[float], None] | None = None
) -> Replayed:
    found, number = [], 0
    try:
        with replay.unpacked(source) as path:
            size = os.path.getsize(path)
            for number, stop in enumerate(stops.stops(path), 1):
                if times.epoch(stop.time) >= since:
                    found.append((_identity(stop), _record(source, path, number, stop, words)))
                if show:
                    show(stop.end / size)
    except OSError as error:
        return Replayed(found, number > 0, error)
    return Replayed(found, number > 0, None)


def _identity(stop: stops.Stop) -> bytes:
    """A fork copies its history, times and all, into a new file."""
    said = ascii((stop.time or stop.end, stop.cwd, stop.message))
    return hashlib.blake2b(said.encode(), digest_size=12).digest()


def _record(source: Path, path: str, number: int, stop: stops.Stop, words: Words) -> Record:
    inspection = replay.inspect(path, stop)
    record = replay.record(source, number, stop, inspection, words)
    return record | {"timeline": replay.timeline(inspection)} if unsupported(record) else record


def _summary(tally: Tally, transcripts: int, blocked: int, screen: Screen) -> str:
    would = tally.verdicts[BLOCK]
    counts = {"transcripts": transcripts, "stops": tally.verdicts.total(), "claiming": tally.claiming}
    summary = screen.words("audit.summary", blocked=would, **counts)
    return summary + screen.words("audit.not_blocking", count=would - blocked) if would > blocked else summary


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
