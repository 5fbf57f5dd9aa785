"""Past stops, put before the hook's own judge. No probe runs, and no repository is asked."""

from __future__ import annotations

import gzip
import os
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from kenshu import hosts
from kenshu.base import action as a
from kenshu.claims.message import Message
from kenshu.config import places, ruleset
from kenshu.config.wording import Words, plain
from kenshu.gating import reply
from kenshu.gating.inspection import Inspection
from kenshu.hosts.stops import Stop
from kenshu.judge.finding import Finding

Record = dict[str, Any]

TIMELINE = 12
EVERYDAY = 5  # How many of the turn's last edits and runs are shown beside those that decided.


@contextmanager
def unpacked(path: Path) -> Iterator[str]:
    """A transcript as a plain file, since it is read backwards."""
    if path.suffix != ".gz":
        yield str(path)
        return
    with tempfile.TemporaryDirectory() as folder:
        copy = os.path.join(folder, path.stem)
        try:
            with gzip.open(path) as source, open(copy, "wb") as target:
                shutil.copyfileobj(source, target)
        except (EOFError, zlib.error) as error:
            raise OSError(str(error)) from None
        yield copy


@lru_cache(maxsize=32)
def _rules_in(cwd: str) -> ruleset.Rules:
    return ruleset.load(places.find_layers(cwd))


def inspect(path: str, stop: Stop) -> Inspection:
    """Under the rules of the stop's own project if that is still there, else those of this folder."""
    rules = _rules_in(stop.cwd if os.path.isdir(stop.cwd) else os.getcwd())
    message = Message("" if stop.planning else stop.message, rules)
    return Inspection(message, hosts.read(path, end=stop.end), stop.cwd, live=False)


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
        "claims": [_claim(finding, inspection, words) for finding in inspection.findings],
    }


def _claim(finding: Finding, inspection: Inspection, words: Words) -> Record:
    return {
        "text": plain(finding.claim.quote, 300),
        "kind": finding.claim.kind,
        "rule": finding.claim.rule,
        "state": finding.state,
        "fault": finding.fault,
        "why": reply.why(finding, words),
        "evidence": [_action(entry.action, inspection) for entry in finding.entries],
    }


def _action(action: a.Action, inspection: Inspection) -> Record:
    shown = action.type in (a.COMMAND, a.TOOL) or action.status != a.OK
    return {
        "type": action.type,
        "text": plain(inspection.history.relative(action.text), 100),
        "status": action.status,
        "output": plain(action.output.strip().rpartition("\n")[2], 100) if shown else "",
        "turns_ago": action.turn,
    }


def timeline(inspection: Inspection) -> list[Record]:
    """The prompt, the actions that decided the verdict, and the last few that did something. Oldest first."""
    deciding = {entry for finding in inspection.findings for entry in finding.entries}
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
            rows.append(_action(entry.action, inspection) | {"decided": entry in deciding})
        prompted |= is_prompt
        deciding.discard(entry)
        if (prompted and not deciding) or len(rows) > TIMELINE:
            break
    return rows[::-1]
