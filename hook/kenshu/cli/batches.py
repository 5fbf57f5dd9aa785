"""Replay many stops on every core: a short transcript as one batch, and a long one as several."""

import hashlib
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from kenshu.base import limits
from kenshu.cli import opinions, replay, times
from kenshu.cli.tally import Record, unverified
from kenshu.config.wording import Words
from kenshu.gating import opinion
from kenshu.hosts import stops

WORKERS = 8
WORTH_A_POOL = limits.MB
BATCH_BYTES = 4 * limits.MB
AHEAD = 32  # Batches in hand for each worker, so that a slow one does not leave the others idle.


class Batch(NamedTuple):
    source: Path
    size: int  # Its share of the file, for the progress bar.
    numbered: list[tuple[int, stops.Stop]] | None = None  # None leaves the finding of stops to the worker.
    error: OSError | None = None


class Replayed(NamedTuple):
    source: Path
    size: int
    opens: bool  # Whether it holds its transcript's first stop.
    records: list[tuple[bytes, Record]]  # Each with what identifies its stop.
    error: OSError | None


class Judge(NamedTuple):
    words: Words
    since: float
    reader: bool = False

    def replay(self, batch: Batch) -> Replayed:
        found, numbers, error = [], [], batch.error
        try:
            with replay.unpacked(batch.source) as path:
                for number, stop in (
                    enumerate(stops.stops(path), 1) if batch.numbered is None else batch.numbered
                ):
                    numbers.append(number)
                    if times.epoch(stop.time) >= self.since:
                        found.append((_identity(stop), self._record(batch.source, path, number, stop)))
        except OSError as failure:
            error = failure
        return Replayed(batch.source, batch.size, numbers[:1] == [1], found, error)

    def _record(self, source: Path, path: str, number: int, stop: stops.Stop) -> Record:
        inspection = replay.inspect(path, stop)
        more: Record = {}
        if asked := opinions.query(source, stop, inspection) if self.reader else None:
            if said := asked.answered():
                more["reader"] = opinion.apply(said, inspection, asked.given)
            else:
                more["query"] = asked._replace(given=asked.given._replace(jobs=[]))
        record = replay.record(source, number, stop, inspection, self.words) | more
        return record | {"timeline": replay.timeline(inspection)} if unverified(record) else record


def _identity(stop: stops.Stop) -> bytes:
    """A fork copies its history, times and all, into a new file."""
    said = ascii((stop.time or stop.end, stop.cwd, stop.message))
    return hashlib.blake2b(said.encode(), digest_size=12).digest()


def replay_all(sizes: list[tuple[Path, int]], judge: Judge) -> Iterator[Replayed]:
    """In the order given, so that the output does not depend on the number of cores."""
    batches = (batch for source, size in sizes for batch in _batches(source, size))
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if cores > 1 and sum(size for _, size in sizes) > WORTH_A_POOL:
        return _in_parallel(batches, judge, min(cores, WORKERS))
    return map(judge.replay, batches)


def _batches(source: Path, size: int) -> Iterator[Batch]:
    if size <= BATCH_BYTES or source.suffix == ".gz":
        yield Batch(source, size)
        return
    numbered, start, error = [], 0, None
    try:
        for number, stop in enumerate(stops.stops(str(source)), 1):
            numbered.append((number, stop))
            if stop.end - start > BATCH_BYTES:
                yield Batch(source, stop.end - start, numbered)
                numbered, start = [], stop.end
    except OSError as failure:
        error = failure
    yield Batch(source, size - start, numbered, error)


def _in_parallel(batches: Iterable[Batch], judge: Judge, workers: int) -> Iterator[Replayed]:
    try:
        pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(judge,))
    except (OSError, NotImplementedError):  # A sandbox without shared memory.
        yield from map(judge.replay, batches)
        return
    pending: deque[Future[Replayed]] = deque()
    usual = signal.signal(signal.SIGINT, _interrupt_once)
    try:
        for batch in batches:
            pending.append(pool.submit(_replay_in_worker, batch))
            while pending and (pending[0].done() or len(pending) > workers * AHEAD):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        pool.shutdown(cancel_futures=True)
        signal.signal(signal.SIGINT, usual)


def _interrupt_once(*_: object) -> None:
    """A second Ctrl-C would break off the pool's shutdown, and the process would then never exit."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


_judges: list[Judge] = []  # In a worker, the one that it was started with.


def _start_worker(judge: Judge) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The main process answers Ctrl-C.
    _judges.append(judge)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """If the main process is killed, a worker would otherwise wait for its next batch for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _replay_in_worker(batch: Batch) -> Replayed:
    return _judges[0].replay(batch)
