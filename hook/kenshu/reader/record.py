"""The record that the reader is given: the requests, the numbered calls and the report.

However long the session, the calls that matter most get their room first, and each gap says what it holds.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import filterfalse, groupby
from typing import NamedTuple

from kenshu.base import action as a
from kenshu.config import loading
from kenshu.config.wording import printable
from kenshu.evidence.fact import CHECKS, PLACEHOLDER, WEAKENING
from kenshu.evidence.history import begins_turn
from kenshu.evidence.job import Job
from kenshu.evidence.ledger import Ledger
from kenshu.reader import entries
from kenshu.reader.entries import cut

MOST_CHARS = 30_000  # With the instructions.
USUAL_CHARS = 9_000  # Of the calls. The latest runs of checks may go beyond it.
REPORT_CHARS = 7_000
GAP_CHARS = 60  # What an entry may add by splitting a gap in two.
LATEST_CALLS = 10
PROOFS = {*CHECKS, "checks", "verify", "ci", "committed", "pushed", "pr", "merge", "deployed", "installed"}
PROOFS |= {"data", "request", "visual", "device", "serve"}


class Record(NamedTuple):
    instructions: str
    text: str
    jobs: list[Job]  # Entry number n is jobs[n - 1].

    @property
    def prompt(self) -> str:
        return f"{self.instructions}\n{self.text}"


def build(report: str, ledger: Ledger, world: list[str]) -> Record:
    """`world` holds what Kenshu ran or read itself."""
    words, history = loading.cached_file("reader"), ledger.history
    ending = [f"{words['world']}: {cut(line, 200)}" for line in world[:10]]
    ending += [f"{words['report']}:", *(f"> {line}" for line in _report(report).split("\n"))]
    room = MOST_CHARS - len("\n".join([*words.values(), *ending]))
    jobs = [*history]
    shown, complete = _chosen(jobs, ledger, words, room)
    lines = [words["opening"], *([words["earlier"]] if history.goes_further else [])]
    lines += [] if complete else [words["overflow"]]
    for is_shown, group in groupby(reversed(jobs), key=lambda job: job in shown):
        run = [*group]
        lines += [f"{len(jobs) - job.place} {shown[job]}" for job in run] if is_shown else [_gap(run, words)]
    return Record(words["instructions"], "\n".join([*lines, *ending]), jobs[::-1])


def _report(text: str) -> str:
    lines = "\n".join(line for line in printable(text).splitlines() if line.strip())
    half = REPORT_CHARS // 2
    return lines if len(lines) <= REPORT_CHARS else f"{lines[:half]}\n…\n{lines[-half:]}"


def _gap(jobs: list[Job], words: dict[str, str]) -> str:
    sorts = Counter("look" if _is_look(job) else job.action.type for job in jobs)
    return words["gap"].format(count=len(jobs), sorts=", ".join(f"{n} {sort}" for sort, n in sorts.items()))


def _is_look(job: Job) -> bool:
    looks = (step.passive and not step.writes and "log" not in step.roles for step in job.steps)
    return job.action.type != a.PROMPT and all(looks)


def _chosen(jobs: list[Job], ledger: Ledger, words: dict[str, str], room: int) -> tuple[dict[Job, str], bool]:
    """The line of each call that is shown, and whether all that must be shown had room."""
    shown: dict[Job, str] = {}
    used, complete = 0, True
    for job, line in _essential(jobs, words):
        if used + len(line) + GAP_CHARS > room:
            complete = False
            break
        shown[job], used = line, used + len(line) + GAP_CHARS
    room = min(room, max(USUAL_CHARS, used + USUAL_CHARS // 2))
    for job, line in _helpful(jobs, ledger, shown):
        if used + len(line) + GAP_CHARS > room:
            break
        beside_a_gap = job not in shown and jobs[job.place - 1] not in shown
        used += len(line) - len(shown.get(job, "")) + (GAP_CHARS if beside_a_gap else 6)
        shown[job] = line
    return shown, complete


def _essential(jobs: list[Job], words: dict[str, str]) -> Iterator[tuple[Job, str]]:
    """The request, what cannot be read, the latest run of each check, and the earlier requests."""
    request = next((job for job in jobs if begins_turn(job.action)), None)
    if request:
        yield request, f"{words['request']}: {cut(request.action.text, 1600, 400)}"
    seen: set[object] = set()
    for job in jobs:
        action, size = job.action, 3 if len(seen) < LATEST_CALLS else 2
        checks = {(step.cwd, step.name, *step.operands[:2]) for step in job.steps if PROOFS & {*step.roles}}
        if action.type == a.GAP:
            yield job, words["unreadable"]
        elif action.type == a.PROMPT and job is not request:
            yield job, f"USER: {cut(action.text, 260, 60)}"
        elif action.type == a.AGENT:
            yield job, f"{words['subagent']}: {entries.call(job, 2)}"
        elif checks - seen:
            yield job, entries.call(job, size if not action.turn or action.status != a.OK else 1)
            seen |= checks


def _helpful(jobs: list[Job], ledger: Ledger, shown: dict[Job, str]) -> Iterator[tuple[Job, str]]:
    """The rest, from the most telling down. A later line for a job takes the place of its earlier one."""
    history, turn = ledger.history, [job for job in jobs if not job.action.turn]
    edits = [job for job in turn if job.action.type == a.EDIT]
    calls = [job for job in _distinct_calls(turn) if job not in shown]
    suspect = {
        history.job(fact.age[0]) for role in (WEAKENING, PLACEHOLDER) for fact in ledger.facts(role, 0)
    }

    def new(some: Iterable[Job], size: int) -> Iterator[tuple[Job, str]]:
        return ((job, entries.call(job, size)) for job in some if job not in shown)

    def with_text(some: Iterable[Job], chars: int) -> Iterator[tuple[Job, str]]:
        return ((job, entries.call(job, 1) + entries.text_of_edit(job, chars)) for job in some)

    yield from new(_last_edits(turn)[:LATEST_CALLS], 1)
    yield from new(filterfalse(_is_look, calls[:LATEST_CALLS]), 3)
    yield from with_text(filter(suspect.__contains__, edits), 600)
    yield from new(calls[:LATEST_CALLS], 2)
    yield from new(filterfalse(_is_look, calls[: 4 * LATEST_CALLS]), 1)
    yield from new(_last_edits(turn), 1)
    yield from new(filterfalse(_is_look, calls), 1)
    yield from new(_last_edits(history.jobs(1))[:LATEST_CALLS], 1)  # They may have outdated a check.
    yield from with_text(
        filterfalse(suspect.__contains__, edits), max(200, USUAL_CHARS // 2 // max(1, len(edits)))
    )
    # Where there is room to spare, as in a short session, little need be cut.
    ran = [job for job in jobs if job in shown and job.action.type in (a.COMMAND, a.TOOL, a.READ)]
    yield from ((job, entries.call(job, 8)) for job in ran[:LATEST_CALLS])
    yield from new((job for job in turn[:LATEST_CALLS] if job.action.type == a.READ), 3)
    yield from new(jobs, 1)


def _distinct_calls(jobs: list[Job]) -> list[Job]:
    """Of those that are alike in their input and their output, the latest says it all."""
    calls = (job for job in reversed(jobs) if job.action.type in (a.COMMAND, a.TOOL) or entries.is_log(job))
    latest = {(job.action.text, job.action.detail, job.action.output): job for job in calls}
    return sorted(latest.values(), key=lambda job: job.place)


def _last_edits(jobs: list[Job]) -> list[Job]:
    """Of each file."""
    last = {job.action.text: job for job in reversed(jobs) if job.action.type == a.EDIT}
    return sorted(last.values(), key=lambda job: job.place)
