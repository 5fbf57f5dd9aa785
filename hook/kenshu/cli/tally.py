"""The totals of many stops, for `audit` and `log` and their page."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date
from typing import Any

from kenshu.cli import times
from kenshu.cli.screen import Screen
from kenshu.gating.log import BLOCK, WARN
from kenshu.judge.weigh import BLOCK as BLOCKED
from kenshu.judge.weigh import MARKS, NOTED, PROVEN, UNKNOWN, UNSEEN, UNSUPPORTED

Record = dict[str, Any]
Table = list[list[str]]  # The header, then the rows.

FLAGGED = "flagged"  # The `!` answer, whose state is unknown.
ANSWERS = (PROVEN, UNKNOWN, FLAGGED, UNSUPPORTED)
OUTCOMES = ("proved", "corrected", "let-through", None)


def mark_of(claim: Record) -> str:
    return str(claim.get("mark") or MARKS[claim["state"]])


def unsupported(record: Record) -> list[Record]:
    return [claim for claim in record["claims"] if claim["state"] == UNSUPPORTED]


def unverified(record: Record) -> list[Record]:
    """Its claims that have a ✗, a ! or a ?, in that order."""
    return [
        claim for mark in (BLOCKED, NOTED, UNSEEN) for claim in record["claims"] if mark_of(claim) == mark
    ]


class Tally:
    """Totals in memory. What grows with the history goes to a temporary database on disk."""

    def __init__(self) -> None:
        self.claiming = 0
        self.verdicts: Counter[str] = Counter()
        self.kinds: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.hosts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.days: defaultdict[date, Counter[str]] = defaultdict(Counter)
        self.faults: Counter[str] = Counter()
        self.outcomes: Counter[str | None] = Counter()
        self.effects: Counter[str] = Counter()  # Of the reader's answers.
        self.seconds = self.tokens = 0
        self._db = sqlite3.connect("")
        self._db.executescript(
            "create table seen (id blob primary key) without rowid;"
            "create table flagged (time, faulty, record)"
        )

    def is_new(self, identity: bytes) -> bool:
        return self._db.execute("insert or ignore into seen values (?)", (identity,)).rowcount == 1

    def add(self, record: Record, verdict: str) -> None:
        self.verdicts[verdict] += 1
        self.hosts[record["host"]][verdict] += 1
        if record["claims"]:
            self.claiming += 1
        if verdict == BLOCK and "outcome" in record:
            self.outcomes[record["outcome"]] += 1
        if moment := times.parse(record["time"]):
            self.days[moment.date()][verdict] += 1
        for claim in record["claims"]:
            self.kinds[claim["kind"]][FLAGGED if mark_of(claim) == NOTED else claim["state"]] += 1
        if said := record.get("reader"):
            self.effects[said["effect"]] += 1
            self.seconds += said.get("seconds", 0)
            self.tokens += said.get("tokens") or 0
        self.faults.update(claim["fault"] for claim in unsupported(record))
        if unverified(record):
            row = (times.epoch(record["time"]), bool(unsupported(record)), json.dumps(record))
            self._db.execute("insert into flagged values (?, ?, ?)", row)

    def flagged(self, limit: int = -1, faulty: bool = True) -> Iterator[Record]:
        """The stops with an unsupported claim, or else those with only a ! or a ?. Newest first."""
        query = "select record from flagged where faulty = ? order by time desc, rowid desc limit ?"
        return (json.loads(row[0]) for row in self._db.execute(query, (faulty, limit)))

    def count_flagged(self) -> int:
        return int(self._db.execute("select count(*) from flagged where faulty").fetchone()[0])

    def reading(self, screen: Screen) -> str:
        """What the reader did, and what it cost."""
        if not self.effects:
            return ""
        counts = {each: self.effects[each] for each in ("caught", "agreed", "noted", "lifted", "failed")}
        said = screen.words("log.reader", asked=self.effects.total(), seconds=round(self.seconds), **counts)
        return f"\n{said}" + (screen.words("log.tokens", tokens=f"{self.tokens:,}") if self.tokens else "")

    def tables(self, screen: Screen) -> list[Table]:
        words, name = screen.words, screen.name
        verdicts = (BLOCK, WARN) if self.verdicts[WARN] else (BLOCK,)
        outcomes = [[name("outcome", each or "none"), str(self.outcomes[each])] for each in OUTCOMES]
        kinds = [
            [name("kind", kind), *(str(counts[answer]) for answer in ANSWERS)]
            for kind, counts in sorted(self.kinds.items(), key=lambda pair: -pair[1].total())
        ]
        faults = [[name("fault", fault), str(count)] for fault, count in self.faults.most_common()]
        hosts = [
            [host, str(counts.total()), *(str(counts[verdict]) for verdict in verdicts)]
            for host, counts in sorted(self.hosts.items())
        ]
        tables = (
            ([words("log.outcome"), words("log.blocks")], outcomes if self.outcomes else []),
            ([words("audit.kind"), *(name("answer", answer) for answer in ANSWERS)], kinds),
            ([words("audit.fault"), words("audit.claims")], faults),
            (
                [words("audit.host"), words("audit.stops"), *(name("verdict", each) for each in verdicts)],
                hosts,
            ),
        )
        return [[header, *rows] for header, rows in tables if rows]
