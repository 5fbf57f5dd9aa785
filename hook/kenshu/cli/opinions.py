"""The reader, asked about past stops. Its answers are kept, so that no stop is paid for twice."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import NamedTuple

from kenshu import hosts
from kenshu.cli import replay
from kenshu.cli.screen import Failure, Screen
from kenshu.cli.tally import Record
from kenshu.gating import opinion, shareable, state
from kenshu.gating.inspection import Inspection
from kenshu.hosts.client import NoAnswer, Session
from kenshu.hosts.stops import Stop
from kenshu.reader import record
from kenshu.reader.answer import Answer

KEPT_ANSWERS = 20_000
AT_ONCE = 4
GIVE_UP = 8  # Failures in a row of one host's client, which then is down or logged out.


class Query(NamedTuple):
    source: Path
    host: str
    cwd: str
    given: record.Record
    chosen: opinion.Settings

    @property
    def name(self) -> str:
        asked = (self.given.prompt, self.host, self.chosen.model, self.chosen.command)
        return hashlib.sha256(ascii(asked).encode()).hexdigest()

    def ask(self) -> opinion.Opinion:
        """Raises NoAnswer."""
        with replay.unpacked(self.source) as path:
            said = opinion.ask(
                self.given, self.chosen, hosts.named(self.host), Session(path, self.cwd, False)
            )
        kept = said.answer._replace(
            quote=shareable.sentence(said.answer.quote), why=shareable.sentence(said.answer.why)
        )
        state.save("answers", self.name, said._replace(answer=kept)._asdict(), KEPT_ANSWERS)
        return said

    def answered(self) -> opinion.Opinion | None:
        kept = state.load("answers", self.name)
        return opinion.Opinion(Answer(*kept["answer"]), kept["seconds"], kept["tokens"]) if kept else None


def query(source: Path, stop: Stop, inspection: Inspection) -> Query | None:
    """To pass `--reader` is to agree to it, for any stop that reports work."""
    if inspection.history.unreadable or not opinion.is_due(inspection, "all"):
        return None
    return Query(
        source, stop.host, stop.cwd, opinion.record_of(inspection), opinion.settings(inspection.rules)[0]
    )


def consult(source: Path, stop: Stop, inspection: Inspection, screen: Screen) -> str:
    """Let the reader's answer change the findings. Returns a note on it."""
    if not (asked := query(source, stop, inspection)):
        return screen.words("reader.not_due")
    try:
        said = asked.answered() or asked.ask()
    except NoAnswer as error:
        return screen.words("reader.none", cause=opinion.failure(error, screen.words))
    kept: Record = opinion.apply(said, inspection, asked.given)
    return screen.words("reader.said", p=kept["p"], effect=screen.name("effect", kept["effect"]))


def ask_all(queries: list[Query], agreed: bool, screen: Screen) -> int:
    """Returns how many got no answer."""
    if not queries:
        return 0
    readers = Counter(each.chosen.command or hosts.named(each.host).name for each in queries)
    to = ", ".join(f"{reader} ({count})" for reader, count in readers.items())
    chars = sum(len(each.given.prompt) for each in queries)
    screen.error(screen.words("audit.will_send", count=len(queries), chars=f"{chars:,}", to=to))
    if not agreed and not screen.agrees("audit.ask"):
        raise Failure("audit.declined")
    failures: Counter[str] = Counter()
    for done, error in enumerate(_in_parallel(queries), 1):
        failures.update([opinion.failure(error, screen.words)] if error else [])
        screen.bar(done / len(queries), screen.words("audit.reading", index=done, count=len(queries)))
    screen.progress("")
    for cause, count in failures.most_common(3):
        screen.error(screen.words("audit.unanswered", count=count, cause=cause))
    return failures.total()


def _in_parallel(queries: list[Query]) -> Iterator[NoAnswer | None]:
    in_a_row: dict[str, list[NoAnswer]] = {each.host: [] for each in queries}

    def attempt(asked: Query) -> NoAnswer | None:
        failed = in_a_row[asked.host]
        if len(failed) >= GIVE_UP:
            return failed[0]
        try:
            asked.ask()
        except NoAnswer as error:
            failed += [error] if error.key in ("failed", "timeout") else []
            return error
        failed.clear()
        return None

    with ThreadPool(AT_ONCE) as pool:  # Its threads do not keep an interrupted run from ending.
        yield from pool.imap_unordered(attempt, queries)
