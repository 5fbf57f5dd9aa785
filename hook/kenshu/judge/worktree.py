"""What the repository shows that the transcript may not: files left out, commits not sent, others' edits."""

from __future__ import annotations

from itertools import pairwise

from kenshu.base import action as a
from kenshu.evidence import changes
from kenshu.evidence.facts import Fact
from kenshu.evidence.outcome import EMPTY, FAILED, PASSED
from kenshu.judge.case import Case
from kenshu.judge.finding import CONTRADICTED, MISSING, PROVEN, STALE, UNSUPPORTED, Finding

CLOCK_SECONDS = 2.0  # A host stamps a result a little before or after the files are written.


def untracked(case: Case, facts: list[Fact], finding: Finding) -> Finding | None:
    """A file that the agent made, and that the commit left out."""
    made = [change.path for change in case.history.changes() if change.action.created or change.step.writes]
    if finding.state != PROVEN or not made or not facts or case.message.admits("unchecked"):
        return None
    left = case.repository.untracked(made)
    left = _shown_untracked(case, facts[0], made) if left is None else left
    if not left:
        return None
    fault = case.fault(CONTRADICTED, "untracked", facts[0].job, path=case.history.relative(left[0]))
    return fault.only_if(case.claim.says_all and changes.is_code(left[0], case.history.cwd, case.rules))


def _shown_untracked(case: Case, commit: Fact, made: list[str]) -> list[str]:
    """With no repository to ask, a `git status` since the commit may have listed it."""
    for job in case.history:
        if job.place > commit.job.place or not any("git-state" in step.roles for step in job.steps):
            continue
        listed = "\n".join(match[0] for match in job.signals("committed.untracked")).split()
        later = job is not commit.job or any("git-state" in s.roles for s in job.steps[commit.step.place :])
        return [path for path in made if later and case.history.relative(path) in listed]
    return []


def instead_sent(case: Case, facts: list[Fact], finding: Finding) -> Finding | None:
    """Being level with the remote proves nothing by itself, but it settles a push whose result was hidden."""
    if finding.why == EMPTY:
        return _sent_nothing(case, facts[0])
    push = next((fact for fact in facts if fact.sure), None)
    if not push or finding.state == UNSUPPORTED or push.job.signals("pushed.passed"):
        return None
    ahead = case.repository.unpushed() if push.step.cwd == case.history.cwd else None
    if ahead:
        return case.fault(CONTRADICTED, "ahead", push.job, count=ahead).only_if(push.outcome != PASSED)
    if lost := _never_committed(case, push):
        return lost
    return case.shown("level", push.job) if ahead == 0 and push.outcome != PASSED else None


def _sent_nothing(case: Case, push: Fact) -> Finding:
    """ "Everything up-to-date" is a fault if there was work to send."""
    return _never_committed(case, push) or case.could_be(push)


def _never_committed(case: Case, push: Fact) -> Finding | None:
    commit = next((fact for fact in case.history.facts("committed") if fact.turn == 0), None)
    if commit:
        return case.failed(commit) if commit.decides and commit.outcome == FAILED else None
    edited = any(change.age > push.age for change in case.history.code_changes())
    return case.fault(MISSING, "sent_nothing", push.job, command=push.label) if edited else None


def changed(case: Case, facts: list[Fact], finding: Finding) -> Finding | None:
    """Code can change outside the transcript: a second session, an editor, a pull."""
    run = next((fact for fact in facts if fact.decides and fact.outcome == PASSED), None)
    if finding.state != PROVEN or not run or not run.job.action.time:
        return None
    files = case.rules.files
    found = case.repository.changed_since(
        run.job.action.time + CLOCK_SECONDS,
        lambda name: name.lower().endswith(files["sources"]),
        files["unwalked"],
    )
    own = {change.path for change in case.history.changes(run)} if found else set()
    for path, written in sorted(found.items()):
        covered = changes.is_code(path, case.history.cwd, case.rules) and path.startswith(
            f"{run.target.folder}/"
        )
        covered = covered and changes.covers(run.step, run.role, path, case.rules)
        if covered and path not in own and not _by_own_command(case, run, written):
            fields = {"command": run.label, "path": case.history.relative(path)}
            return case.fault(STALE, "changed_outside", run.job, **fields).noted()
    return None


def _by_own_command(case: Case, run: Fact, written: float) -> bool:
    """A formatter, a commit hook or a stash writes files again without changing what they do."""
    jobs = [job for job in case.history if job.place <= run.job.place]
    for job, before in pairwise(jobs):
        during = before.action.time <= written <= job.action.time + CLOCK_SECONDS
        if during and job.action.type == a.COMMAND:
            return not all(step.passive for step in job.steps) and not any(
                "sync" in s.roles for s in job.steps
            )
    return False
