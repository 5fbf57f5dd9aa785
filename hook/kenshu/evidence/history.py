"""The recent turns as jobs, newest first, read from the transcript only as far as is asked."""

import time
from collections.abc import Iterable, Iterator
from itertools import count, takewhile

from kenshu.base import action as a
from kenshu.base import limits
from kenshu.base.action import Action
from kenshu.config.loading import Rules
from kenshu.evidence.changes import Change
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
        self._by_turn: dict[int, list[Job]] = {}
        self._whole_turns = 0
        self._logs: dict[str, Job] = {}  # What last read each log, by its file's name.
        self._changes: dict[int, list[Change]] = {}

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
        self._by_turn.setdefault(action.turn, []).append(job)
        self._whole_turns += 1 if begins_turn(action) else 0
        self._join_logs(job)
        return True

    def _join_logs(self, job: Job) -> None:
        """A command's log, read afterwards, is that command's output."""
        text = job.action.text
        if self._logs and job.action.type == a.COMMAND and (">" in text or "tee " in text):
            for reader in filter(None, (self._logs.pop(name, None) for name in _written_names(job))):
                job.logged += reader.action.output
                reader.lent = True
        if job.action.type in (a.COMMAND, a.READ) and any(end in text for end in self.rules.files["logs"]):
            readers = (step for step in job.steps if "log" in step.roles and step.operands)
            read = {step.operands[-1].rpartition("/")[2] for step in readers}
            for name in read.difference(_written_names(job)):
                self._logs.setdefault(name, job)

    def job(self, place: int) -> Job:
        return self._jobs[place]

    def turns(self) -> Iterator[int]:
        return takewhile(self.jobs, count())

    def jobs(self, turn: int) -> list[Job]:
        """Those of one turn, down to its prompt."""
        while turn >= self._whole_turns and self._read_one():
            continue
        return self._by_turn.get(turn, [])

    def this_turn(self) -> Iterator[tuple[Job, Step]]:
        calls = (job for job in self.jobs(0) if job.action.type != a.PROMPT)
        return ((job, step) for job in calls for step in reversed(job.steps))

    @property
    def request(self) -> str:
        """What the user asked for in this turn."""
        return next((job.action.text for job in self.jobs(0)[-1:] if begins_turn(job.action)), "")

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

    def changes(self, turn: int = 0) -> list[Change]:
        return [change for job in self.jobs(turn) for change in self.changes_of(job)]

    def relative(self, path: str) -> str:
        return path.removeprefix(f"{self.cwd}/")


def begins_turn(action: Action) -> bool:
    return action.type == a.PROMPT and action.detail != "mid-turn"


def _written_names(job: Job) -> list[str]:
    return [path.rpartition("/")[2] for step in job.steps for path in job.written(step)]
