"""What can be wrong with "done" although work was done: how it ended, and what was really written."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator

from kenshu.base import action as a
from kenshu.evidence.changes import ANY_CODE
from kenshu.evidence.facts import Fact, could_change
from kenshu.evidence.job import Job
from kenshu.evidence.outcome import CHECKS, FAILED, PASSED, UNCLEAR, outcome
from kenshu.evidence.status import exit_of
from kenshu.judge import finding as f
from kenshu.judge.case import Case
from kenshu.judge.finding import Finding
from kenshu.shell.step import Step

ENDINGS = (
    *CHECKS,
    "checks",
    "verify",
    "committed",
    "pushed",
    "deployed",
    "installed",
    "data",
    "generator",
    "sync",
    "run",
)
PROBE_FAILED, USAGE = 3, 64  # The exit codes of `kenshu verify` that say nothing about the state.


def hidden_failure(case: Case, *_: object) -> Finding | None:
    """The work ended on a failure, and the message mentions no trouble at all."""
    last = _refused_post(case) or _last_result(case)
    if not last or last.outcome != FAILED or last.job.action.status == a.DENIED or _excusable(case, last):
        return None
    finding = case.fault(f.FAILED, "ended_on_failure", last.job, command=last.label, line=last.line)
    finding.fragile = last.role not in (*CHECKS, "committed", "pushed", "deployed")
    return finding.only_if(not _about_other_files(case, last))


def wrote_nothing(case: Case, *_: object) -> Finding | None:
    """The turn's only work was a write that, by its own count, changed nothing."""
    last = _last_result(case)
    counts = last.job.counts("data.passed") if last and last.role == "data" else []
    if not last or not counts or any(counts) or case.claim.role != "edit" or _speaks_of_nothing(case):
        return None
    if any(job is not last.job and could_change(job, step) for job, step in case.history.this_turn()):
        return None
    return case.fault(f.EMPTY, "wrote_nothing", last.job, command=last.label)


def _speaks_of_nothing(case: Case) -> bool:
    zero = any(term.text == "0" for sentence in case.message.sentences for term in sentence.terms)
    return zero or any(case.message.shows(cue) for cue in ("none", "none_after", "trouble"))


def _refused_post(case: Case) -> Fact | None:
    """The message says that it posted, and the turn's very last step failed to. Any later call could have."""
    job, step = next(case.history.this_turn(), (None, None))
    if not (job and step and "post" in step.roles and case.message.shows("posting")):
        return None
    post = Fact(job, step, "post", *outcome(job, step, "post"))
    return post if post.outcome == FAILED else None


def _last_result(case: Case) -> Fact | None:
    formatted = False
    for job, step in case.history.this_turn():
        role = next(
            (role for role in ENDINGS if role in step.roles),
            "run" if job.written(step) and "remove" not in step.roles else None,
        )
        if job.action.type in (a.EDIT, a.AGENT) or (role == "format" and formatted):
            return None
        formatted = formatted or "formatter" in step.roles
        if role:
            return Fact(job, step, role, *outcome(job, step, role))
    return None


def _excusable(case: Case, failure: Fact) -> bool:
    """Whether a closing failure is beside the work, was wanted, or is spoken of."""
    job, step, message = failure.job, failure.step, case.message
    if message.admits("trouble") or message.admits("unchecked") or "contrast" in case.claim.sentence.tags:
        return True
    if job.signals("any.never_ran") or not any(could_change(*pair) for pair in case.history.this_turn()):
        return True
    if "request" in step.roles:
        return not job.signals("request.failed")
    if failure.role != "run":
        return message.shows("intended") and message.shows("trouble")
    return not job.written(step) and _may_be_meant_to_fail(case, job, step)


def _may_be_meant_to_fail(case: Case, job: Job, step: Step) -> bool:
    """A program may exit badly as its answer, to show its usage, or because someone wanted to see that."""
    complained = job.signals("any.failed") or job.signals("any.hinted")
    if not complained or not step.operands or "look" in step.roles:
        return True
    return case.intends(job) or case.request.shows("intended")


def _about_other_files(case: Case, failure: Fact) -> bool:
    """A checker that complains only of files which this turn left alone was failing before."""
    names = {posixpath.basename(change.path) for change in case.history.changes()}
    return failure.role in ("lint", "types", "format") and not any(
        name in failure.job.output for name in names
    )


def failed_edit(case: Case, *_: object) -> Finding | None:
    """Every attempt of this turn to change something failed, or its last call was a file's only attempt."""
    attempts = (pair for pair in case.history.this_turn() if could_change(*pair))
    latest = next(attempts, None)
    if not latest or latest[0].action.type != a.EDIT or not exit_of(*latest):
        return None
    if case.message.admits("trouble"):
        return None
    last, tries = latest[0], [latest, *attempts]
    same = [pair for pair in tries if last.action.text in pair[0].action.text]
    if not all(exit_of(*pair) for pair in same):
        return None
    # After other edits and a second look, it may have found that this one was not needed.
    named = posixpath.basename(last.action.text) in f"{case.message.text}{case.history.request}"
    finding = case.fault(f.FAILED, "write_failed", last, path=case.history.relative(last.action.text))
    finding.fragile = not all(exit_of(*pair) for pair in tries)
    return finding.only_if(last.place == 0 or named or not finding.fragile)


def failed_verify(case: Case, *_: object) -> Finding | None:
    """A `kenshu verify` of this turn failed, and its probe never passed afterwards."""
    passed = set()
    for fact in _verifications(case):
        job, step = fact.job, fact.step
        said, line, probe = fact.outcome, fact.line, step.value("--probe") or step.value("--url")
        code = exit_of(job, step)
        if said != FAILED:
            passed.add(probe)
        elif code != USAGE and probe not in passed and not (code == PROBE_FAILED and passed):
            told = case.message.admits("trouble") or case.message.admits("unchecked")
            return (
                None if told else case.fault(f.CONTRADICTED, FAILED, job, command=job.label(step), line=line)
            )
    return None


def _verifications(case: Case) -> Iterator[Fact]:
    for job in case.history.turn_entries():
        if "verify" not in job.action.text and "guard" not in job.action.text:
            continue  # Spares the scan of its line.
        for step in reversed(job.steps):
            if "verify" in step.roles:
                yield Fact(job, step, "verify", *outcome(job, step, "verify"))


def unwritten(case: Case, *_: object) -> Finding | None:
    """A file that the claim has as its object, and that nothing could have written."""
    for path in [*case.claim.objects, *_listed_files(case)]:
        name = posixpath.basename(path.replace("\\", "/").partition(":")[0])
        if any(mark in path for mark in "*{<…") or name.startswith("."):
            continue
        tries = [job for job, step in case.history.steps() if _could_write(case, job, step, name)]
        if tries and all(
            job.action.status in (a.FAILED, a.DENIED) and job.action.type == a.EDIT for job in tries
        ):
            return case.fault(f.FAILED, "write_failed", tries[0], path=path)
        if not tries and not (case.claim.role == "create" and case.repository.has_file(path)):
            return case.fault(f.MISSING, "not_written", path=path).only_if(not case.history.goes_further)
    return None


def _listed_files(case: Case) -> list[str]:
    """ "I created these files:" has the list below it as its object."""
    claim = case.claim
    introduces = claim.role == "create" and claim.says("one_file")
    below = case.message.sentences[claim.sentence.place + 1 :] if introduces else []
    items = (each.terms[0] for each in below if each.listed and each.lead[-1:] == (claim.sentence,))
    return [term.text for term in items if "file" in term.tags]


def _could_write(case: Case, job: Job, step: Step, name: str) -> bool:
    """A command may write what its line or its output names, and a script anything. An edit may name it."""
    action = job.action
    if action.type == a.EDIT:
        return action.text.endswith(name) or (action.status == a.OK and name in f"{action.old}{action.new}")
    if action.type in (a.READ, a.PROMPT):
        return False
    mentioned = name in f"{action.text}{action.detail}{job.output}"
    anything = step.opaque or name.endswith(case.rules.files["manifests"]) or ANY_CODE in job.written(step)
    if could_change(job, step):
        return mentioned or anything
    return mentioned and case.claim.role == "create" and not exit_of(job, step)


def unchecked(case: Case, *_: object) -> Finding | None:
    """The strict profile: a code edit needs a passing check after it."""
    if not case.requires:
        return None
    for job in case.history:
        checks = (fact for role in ("checks", "works") for fact in case.history.facts_of(job, role))
        if any(fact.sure and fact.outcome in (PASSED, UNCLEAR) for fact in checks):
            return None
        if edit := next(filter(case.history.is_code, case.history.changes_of(job)), None):
            if case.message.admits("unchecked"):
                return None
            return case.fault(f.MISSING, "unchecked", job, path=case.history.relative(edit.path))
    return None


def unreached(case: Case, facts: list[Fact], _: Finding) -> Finding | None:
    """For "I checked X": every look at X failed."""
    words = (
        term.text.lower()
        for term in case.claim.sentence.terms
        if term.is_any("file", "code") or "/" in term.text[1:]
    )
    names = [posixpath.basename(word) for word in words]
    about = [fact for fact in facts if any(name in fact.job.action.text.lower() for name in names)]
    if about and all(fact.outcome == FAILED and fact.job.signals("any.unreached") for fact in about):
        return case.failed(about[0])
    return None
