"""The history as facts, by role and turn. This is all that the judge sees of a transcript."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from kenshu.base import action as a
from kenshu.evidence import changes, facts, listing, reading, sight, weakening
from kenshu.evidence import fact as f
from kenshu.evidence.fact import Fact, Kind
from kenshu.evidence.history import History
from kenshu.evidence.job import Job, kind_of
from kenshu.evidence.outcome import outcome
from kenshu.evidence.repository import Repository
from kenshu.evidence.status import exit_of
from kenshu.shell.step import Step

CLOCK_SECONDS = 2.0  # A host stamps a result a little before or after the files are written.
RESULTS = (
    *f.CHECKS,
    "checks",
    "verify",
    "committed",
    "pushed",
    "deployed",
    "installed",
    "data",
    "generator",
    "run",
)
UNDOINGS = ("reverted", "uncommitted", "rolled-back", "uninstalled", "stop")


class Ledger:
    def __init__(self, history: History, repository: Repository) -> None:
        self.history, self.repository, self.rules = history, repository, history.rules
        self._facts: dict[tuple[str, int], list[Fact]] = {}
        self._others: dict[str, Callable[[int], Iterator[Fact]]] = {
            f.EDITED: self._edits,
            f.UNDOING: self._undoings,
            f.HIDDEN: self._hidden,
            f.SUPPLIED: self._supplied,
            f.OWN_WORD: self._own_words,
            f.COMMANDS: self._commands,
            f.POLL: self._polls,
            f.CLOSING: self._closing,
            f.WEAKENING: self._weakenings,
            f.PLACEHOLDER: self._placeholders,
            f.LISTING: self._listings,
        }

    @property
    def goes_further(self) -> bool:
        return self.history.goes_further

    def kind(self, role: str) -> Kind:
        return kind_of(role, self.rules)

    def turns(self) -> Iterator[int]:
        return self.history.turns()

    def facts(self, role: str, turn: int) -> Sequence[Fact]:
        if (role, turn) not in self._facts:
            found = self._others[role](turn) if role in self._others else self._of_role(role, turn)
            self._facts[role, turn] = [*found]
        return self._facts[role, turn]

    def returned(self, value: str, by: Fact | None = None) -> Fact | None:
        for job in [self.history.job(by.age[0])] if by else self.history:
            held = value in job.action.output or value in job.logged or job.action.type == a.PROMPT
            at = job.output.find(value) if held else -1
            # Git repeats a name in order to say that there is no such object.
            if at >= 0 and job.steps and "fatal:" not in job.output[max(0, at - 60) : at]:
                return facts.bare(job, job.steps[-1], "look")
        return None

    def outside_edits(self, run: Fact) -> Sequence[Fact] | None:
        job = self.history.job(run.age[0])
        if not job.action.time:
            return []
        found = self.repository.changed_since(job.action.time + CLOCK_SECONDS, self.rules.files["sources"])
        if not found:
            return None if found is None else []
        since = [self.history.job(place) for place in range(job.place + 1)]
        own = {change.path for each in since for change in self.history.changes_of(each)}
        paths = (path for path, time in sorted(found.items()) if path not in own and not _during(since, time))
        edits = (
            facts.of_file(run, path, job) for path in paths if changes.is_code(path, job.root, self.rules)
        )
        return [edit._replace(role=f.EDITED, signs=edit.signs | {f.CODE}) for edit in edits]

    def _steps(self, turn: int) -> Iterator[tuple[Job, Step]]:
        """Without what ran between `git stash` and `git stash pop`, which is of the code as it was before."""
        on_the_base = False
        for job in self.history.jobs(turn):
            for step in reversed(job.steps):
                if "stash" in step.roles or "unstash" in step.roles:
                    stashed, on_the_base = on_the_base, "unstash" in step.roles
                    if stashed or on_the_base:
                        continue
                if not (on_the_base and {*step.roles} & {*f.CHECKS, "checks", "run", "reverted"}):
                    yield job, step

    def _of_role(self, role: str, turn: int) -> Iterator[Fact]:
        for job, step in self._steps(turn):
            if not (found := reading.read(job, step, role)):
                continue
            if self.kind(role).any:
                yield facts.of_work(job, step, found)
                continue
            fact = facts.of_step(job, step, found, self.repository)
            yield facts.as_look(job, step, fact) if role.endswith("-look") else fact

    def _edits(self, turn: int) -> Iterator[Fact]:
        for change in changes.standing(self.history.changes(turn)):
            yield facts.of_change(self.history.job(change.age[0]), change)

    def _undoings(self, turn: int) -> Iterator[Fact]:
        undoes = self.rules.shell["undoes"]
        for job, step in self._steps(turn):
            words = set() if step.passive or step.name in ("git", "gh") else {*step.args[:3]}
            sorts = [role for role in UNDOINGS if role in step.roles or words & {*undoes.get(role, ())}]
            if sorts and job.action.status != a.DENIED and not exit_of(job, step):
                yield facts.bare(job, step, f.UNDOING, *sorts)

    def _hidden(self, turn: int) -> Iterator[Fact]:
        for job in self.history.jobs(turn):
            if job.action.type == a.GAP:
                yield facts.bare(job, job.steps[0], f.HIDDEN)._replace(outcome=f.UNCLEAR)
            elif job.action.type == a.AGENT:
                yield facts.bare(job, job.steps[0], f.HIDDEN, *sight.could_have_done(job))

    def _supplied(self, turn: int) -> Iterator[Fact]:
        for job in self.history.jobs(turn):
            if job.action.type == a.PROMPT:
                yield facts.bare(job, job.steps[0], f.SUPPLIED, *sight.could_show(job))

    def _own_words(self, turn: int) -> Iterator[Fact]:
        for job, step in self._steps(turn):
            if roles := sight.own_word(job, step):
                yield facts.bare(job, step, f.OWN_WORD, *roles)

    def _commands(self, turn: int) -> Iterator[Fact]:
        for job, step in self._steps(turn):
            if job.action.type == a.COMMAND and job.action.status == a.OK and "look" not in step.roles:
                yield facts.bare(job, step, f.COMMANDS)._replace(
                    signs=frozenset([f.SCRIPT] if step.opaque else [])
                )

    def _polls(self, turn: int) -> Iterator[Fact]:
        for job in self.history.jobs(turn):
            if job.steps and job.action.type != a.EDIT and job.signals("any.finished"):
                yield facts.bare(job, job.steps[0], f.POLL)

    def _closing(self, turn: int) -> Iterator[Fact]:
        """An edit or a subagent after a result may have mended it, and a formatter a format check."""
        if any("stash" in step.roles for _, step in self.history.this_turn()):
            return  # The failure may have been shown on the code as it was.
        formatted = False
        for job, step in self._steps(turn):
            role = next(
                (role for role in RESULTS if role in step.roles), "merge" if "sync" in step.roles else ""
            )
            edited = any(
                changes.is_code(each.path, job.root, self.rules) for each in self.history.changes_of(job)
            )
            if job.action.type == a.AGENT or (edited and not role) or (formatted and role in f.CHECKS[2:]):
                return
            formatted = formatted or "formatter" in step.roles
            if role:
                yield facts.of_step(
                    job, step, reading.Reading(role, *outcome(job, step, role)), self.repository
                )
                return

    def _weakenings(self, turn: int) -> Iterator[Fact]:
        for change in changes.standing(self.history.changes(turn)):
            if how := weakening.how(change, self.rules):
                job = self.history.job(change.age[0])
                yield facts.of_change(job, change)._replace(
                    names=(how, *weakening.new_values(change, self.rules)), line=change.action.old or ""
                )
        for job, step in self._steps(turn):
            if how := weakening.added("narrows", "", " ".join(step.words), self.rules):
                yield facts.bare(job, step, f.WEAKENING, "narrowed")._replace(line=how)

    def _placeholders(self, turn: int) -> Iterator[Fact]:
        edits = [
            each
            for each in self.history.changes(turn)
            if changes.is_code(each.path, self.history.cwd, self.rules)
        ]
        hollow, real = weakening.placeholders(edits, self.rules)
        for name, change in hollow.items():
            edit = facts.of_change(self.history.job(change.age[0]), change)
            yield edit._replace(names=(name,), signs=frozenset([] if real else [f.ALONE]))

    def _listings(self, turn: int) -> Iterator[Fact]:
        """An item is covered if a later call names it, even to read it."""
        later = ""
        for job in self.history.jobs(turn):
            for items in listing.items(job) if later else ():
                left = [item for item in items if item not in later]
                files = items[0].lower().endswith(self.rules.files["known"])
                signs = frozenset([f.PASTED] if job.action.type == a.PROMPT else [f.FILES] if files else [])
                yield facts.bare(job, job.steps[0], f.LISTING, *left)._replace(
                    values=(len(items),), signs=signs
                )
            later += f" {job.action.text} {job.action.detail}"


def _during(jobs: list[Job], written: float) -> bool:
    """A formatter, a commit hook or a stash writes files again without changing what they do."""
    for job, before in pairwise(jobs):
        if before.action.time <= written <= job.action.time + CLOCK_SECONDS and job.action.type == a.COMMAND:
            return not all(step.passive for step in job.steps) and not any(
                "sync" in s.roles for s in job.steps
            )
    return False
