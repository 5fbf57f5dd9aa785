"""Past stops, put before the hook's own judge. No probe runs, and no repository is asked."""

import gzip
import os
import shutil
import tempfile
import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from functools import lru_cache
from itertools import islice
from pathlib import Path

from kenshu import hosts
from kenshu.base import action as a
from kenshu.base import limits
from kenshu.claims.message import Message
from kenshu.cli.screen import Failure
from kenshu.cli.tally import Record
from kenshu.config import loading, places
from kenshu.config.wording import Words, plain
from kenshu.gating import records
from kenshu.gating.inspection import Inspection
from kenshu.hosts import stops
from kenshu.hosts.stops import Stop
from kenshu.judge.weigh import BLOCK, weigh

TIMELINE = 12
EVERYDAY = 5  # How many of the turn's last edits and runs are shown beside those that decided.


@contextmanager
def unpacked(path: Path) -> Iterator[str]:
    """A transcript as a plain file, since it is read backwards."""
    if path.suffix != ".gz":
        yield str(path)
        return
    with tempfile.TemporaryDirectory() as folder:
        plain_file = os.path.join(folder, path.stem)
        try:
            with gzip.open(path) as source, open(plain_file, "wb") as target:
                shutil.copyfileobj(source, target, limits.MB)
        except (EOFError, zlib.error) as error:
            raise OSError(str(error)) from None
        yield plain_file


def latest(project: Path) -> Path:
    for path in sorted(stops.transcripts(project), key=lambda path: path.stat().st_mtime, reverse=True):
        if next(stops.stops(str(path)), None):
            return path
    raise Failure("replay.no_history", project=project)


def choose(path: str, wanted: int, source: Path) -> tuple[int, Stop]:
    """Stops count from 1, and from the end when negative."""
    numbered = enumerate(stops.stops(path), 1)
    seen = deque(islice(numbered, wanted) if wanted > 0 else numbered, maxlen=max(1, -wanted))
    if not seen:
        raise Failure("replay.no_stops", path=source)
    if seen[-1][0] < abs(wanted) or not wanted:
        raise Failure("explain.no_such_stop", wanted=wanted, count=seen[-1][0])
    return seen[0]


@lru_cache(maxsize=256)
def _rules_in(cwd: str) -> loading.Rules:
    """Those of the stop's own project if that is still there, else those of this folder."""
    return _loaded(tuple(places.find_layers(cwd if os.path.isdir(cwd) else os.getcwd())))


@lru_cache(maxsize=32)
def _loaded(found: tuple[places.Layer, ...]) -> loading.Rules:
    return loading.load(list(found))


def inspect(path: str, stop: Stop, rules: loading.Rules | None = None) -> Inspection:
    rules = rules or _rules_in(stop.cwd)
    if rules.data["mode"] == "off":  # The verdict is the same under `warn`, and the claims are examined.
        rules = copy(rules)
        rules.data = rules.data | {"mode": "warn"}
    message = Message("" if stop.planning else stop.message, rules)
    return Inspection(message, hosts.read(path, end=stop.end), stop.cwd, live=False)


def needs_the_hook(rules: loading.Rules) -> bool:
    """Whether the rules ask the world, as only the hook does."""
    return any(rules.data[key] for key in ("probes", "done_when", "checklist"))


def would_block(inspection: Inspection) -> bool:
    """Under `mode: block`, which leaves alone the kinds that have a mode of their own."""
    kinds = (finding.claim.kind for finding in inspection.findings if weigh(finding) == BLOCK)
    return any(inspection.rules.kinds.get(kind, {}).get("mode", "block") == "block" for kind in kinds)


def record(source: Path, number: int, stop: Stop, inspection: Inspection, words: Words) -> Record:
    """One stop as `audit --json` prints it."""
    return {
        "transcript": str(source),
        "stop": number,
        "line": stop.line,
        "host": stop.host,
        "time": plain(stop.time),
        "cwd": plain(stop.cwd, 400),
        "verdict": inspection.verdict,
        "would_block": would_block(inspection),
        "claims": records.claims(inspection.marked, inspection.history, words),
    }


def timeline(inspection: Inspection, whole: bool = False) -> list[Record]:
    """The prompt, the actions that decided the verdict, and the last few that did something. Oldest first."""
    deciding = {entry for finding in inspection.marked for entry in records.jobs(finding, inspection.history)}
    rows: list[Record] = []
    others, prompted = 0, False
    for entry in inspection.history:
        is_prompt = entry.action.type == a.PROMPT
        busy = (
            not prompted
            and others < EVERYDAY
            and not is_prompt
            and not all(step.passive for step in entry.steps)
        )
        if entry in deciding or busy or (is_prompt and not prompted):
            others += entry not in deciding
            rows.append(records.action(entry, inspection.history, whole) | {"decided": entry in deciding})
        prompted |= is_prompt
        deciding.discard(entry)
        if (prompted and not deciding) or len(rows) > TIMELINE:
            break
    return rows[::-1]
