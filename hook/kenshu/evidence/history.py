"""The recent turns as jobs and facts, newest first, read from the transcript only as far as is asked."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator

from kenshu.base import action as a
from kenshu.base import limits
from kenshu.base.action import Action
from kenshu.config.loading import Rules
from kenshu.evidence import changes, facts
from kenshu.evidence.changes import Change
from kenshu.evidence.facts import Fact
from kenshu.evidence.job import Job
from kenshu.evidence.status import exit_of
from kenshu.shell.commands import Scripts, resolve
from kenshu.shell.step import Step


class History:
    def __init__(
        self,
        actions: Iterable[Action],
        rules: Rules,
        cwd: str,
        scripts: Scripts | None = None,
        *,
        prompts: int | None = None,
        timed: bool = True,
    ) -> None:
        self.rules = rules
        self.cwd = resolve("", cwd)
        self.unreadable = ""  # Why the rest of the look-back could not be read.
        self.goes_further = False  # Whether the look-back ended before the conversation did.
        self._scripts = scripts
        self._prompts = prompts or rules.data["lookback"]
        self._deadline = time.monotonic() + limits.READ_SECONDS if timed else float("inf")
        self._source = self._read(actions)
        self._jobs: list[Job] = []
        self._logs: dict[str, str] = {}  # What was read from each log, by its file's name.
        self._facts: dict[tuple[int, str], list[Fact]] = {}
        self._changes: dict[int, list[Change]] = {}
        self._this_turn: list[tuple[Job, Step]] | None = None
        self._is_code: dict[Change, bool] = {}

    def _read(self, actions: Iterable[Action]) -> Iterator[Action]:
        turn, understood = 0, False
        try:
            for action in actions:
                if time.monotonic() > self._deadline:
                    raise OSError("reading the transcript took too long")
                if action.type in (a.SAY, a.RESUMED):
                    continue
                if turn >= self._prompts:
                    self.goes_further = True
                    return
                understood = True
                action.turn = turn
                yield action
                turn += 1 if begins_turn(action) else 0
            if not understood:
                raise OSError("the transcript has no prompt and no call")
        except OSError as error:
            self.unreadable = error.strerror or str(error)
            gap = Action(a.GAP)
            gap.turn = turn
            yield gap

    def __iter__(self) -> Iterator[Job]:
        place = 0
        while place < len(self._jobs) or self._read_one():
            yield self._jobs[place]
            place += 1

    def _read_one(self) -> bool:
        action = next(self._source, None)
        if action is None:
            return False
        job = Job(action, self.rules, self.cwd, self._scripts)
        job.place = len(self._jobs)
        self._jobs.append(job)
        self._join_logs(job)
        return True

    def _join_logs(self, job: Job) -> None:
        """A command's log, read afterwards, is that command's output."""
        text = job.action.text
        if self._logs and job.action.type == a.COMMAND and (">" in text or "tee " in text):
            job.logged += "".join(self._logs.pop(name, "") for name in _written_names(job))
        if job.action.type in (a.COMMAND, a.READ) and any(end in text for end in self.rules.files["logs"]):
            readers = (step for step in job.steps if "log" in step.roles and step.operands)
            read = {step.operands[-1].rpartition("/")[2] for step in readers}
            for name in read.difference(_written_names(job)):
                self._logs.setdefault(name, job.action.output)

    def steps(self) -> Iterator[tuple[Job, Step]]:
        return ((job, step) for job in self for step in reversed(job.steps))

    def turn_entries(self) -> Iterator[Job]:
        for job in self:
            if begins_turn(job.action):
                return
            yield job

    def this_turn(self) -> Iterator[tuple[Job, Step]]:
        if self._this_turn is None:
            self._this_turn = [(job, step) for job in self.turn_entries() for step in reversed(job.steps)]
        return iter(self._this_turn)

    @property
    def request(self) -> str:
        """What the user asked for in this turn."""
        return next((job.action.text for job in self if begins_turn(job.action)), "")

    def facts_of(self, job: Job, role: str) -> list[Fact]:
        """Newest first."""
        if (job.place, role) not in self._facts:
            found = (facts.fact(job, step, role) for step in reversed(job.steps))
            self._facts[job.place, role] = [fact for fact in found if fact]
        return self._facts[job.place, role]

    def facts(self, role: str) -> Iterator[Fact]:
        return (fact for job in self for fact in self.facts_of(job, role))

    def changes_of(self, job: Job) -> list[Change]:
        """The files that a job really changed, newest first."""
        if job.place not in self._changes:
            steps = () if job.action.status == a.DENIED else reversed(job.steps)
            self._changes[job.place] = [
                Change(job.action, step, path, (job.place, -step.place))
                for step in steps
                for path in job.written(step)
                if not exit_of(job, step)
            ]
        return self._changes[job.place]

    def changes(self, since: Fact | None = None) -> Iterator[Change]:
        """Those after a fact, or else those of this turn."""
        for job in self if since else self.turn_entries():
            if since and job.place > since.job.place:
                return
            yield from (change for change in self.changes_of(job) if not since or change.age < since.age)

    def code_changes(self, since: Fact | None = None) -> Iterator[Change]:
        """Those that could alter what a check finds."""
        return filter(self.is_code, self.changes(since))

    def is_code(self, change: Change) -> bool:
        if change not in self._is_code:
            in_code = changes.is_code(change.path, self.cwd, self.rules)
            self._is_code[change] = in_code and change.matters(self.rules)
        return self._is_code[change]

    def job_of(self, change: Change) -> Job:
        return self._jobs[change.age[0]]

    def relative(self, path: str) -> str:
        return path.removeprefix(f"{self.cwd}/")


def begins_turn(action: Action) -> bool:
    return action.type == a.PROMPT and action.detail != "mid-turn"


def _written_names(job: Job) -> list[str]:
    return [path.rpartition("/")[2] for step in job.steps for path in job.written(step)]
