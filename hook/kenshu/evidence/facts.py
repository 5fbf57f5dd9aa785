"""Turn what a step shows into a record, with nothing of the step or its output left inside."""

import re
from collections.abc import Mapping

from kenshu.base import action as a
from kenshu.evidence import changes, success, targets
from kenshu.evidence import fact as f
from kenshu.evidence.changes import Change
from kenshu.evidence.fact import Fact, Target
from kenshu.evidence.job import Job
from kenshu.evidence.reading import CUT_SHORT, Reading
from kenshu.evidence.repository import Repository
from kenshu.evidence.status import exit_of
from kenshu.shell.step import Step

NAMED_FAILURES = 40
LOOK_CHARS = 400


def bare(job: Job, step: Step, role: str, *names: str) -> Fact:
    age = (job.place, -step.place)
    target = Target(targets.within(step.cwd, job.root))
    return Fact(role, f.PASSED, job.label(step), job.action.turn, age, target=target, names=names)


def of_step(job: Job, step: Step, reading: Reading, repository: Repository) -> Fact:
    role, outcome, line, sure = reading
    signs = _signs(job, step, reading)
    if outcome == f.PASSED and sure and success.recognised(job, step, reading, repository):
        signs.add(f.RECOGNISED)
    if outcome == f.FAILED:
        signs |= _signs_of_failure(job, step, role)
    return bare(job, step, role)._replace(
        outcome=outcome,
        line=line,
        sure=sure,
        target=targets.of(step, role, job.root, job.rules),
        values=tuple(job.counts(f"{role}.passed")) if role in ("tests", "data") else (),
        names=(job.action.detail[:LOOK_CHARS],) if outcome == f.PASSED else _failing(job, role),
        signs=frozenset(signs),
        skipped=sum(job.counts("tests.skipped")[-1:]) if role == "tests" else 0,
    )


def of_work(job: Job, step: Step, reading: Reading) -> Fact:
    """For the kinds that nearly any call can back."""
    signs = {f.BULK: _is_bulk(job, step), f.DENIED: job.action.status == a.DENIED}
    return bare(job, step, reading.role)._replace(
        outcome=reading.outcome, line=reading.line, signs=frozenset(_held(signs))
    )


def _is_bulk(job: Job, step: Step) -> bool:
    roles = {*step.roles}
    many = roles & {"tests", "generator", "formatter", "own?", "query?", "data"} and not roles & {
        "request",
        "checks",
    }
    return job.action.type == a.COMMAND and bool(
        many or job.rules.patterns("shrunk.bulk").search(job.action.text)
    )


def as_look(job: Job, step: Step, fact: Fact) -> Fact:
    """A read-back, with the numbers that it found. 1,200 may be one number, or two fields of a row."""
    output = job.output.strip()
    asked = [step.value(option) for option in ("--count", "--increased-by", "--decreased-by")]
    text = " ".join(asked) if fact.role == "verify" else output[-4000:]
    numbers = re.findall(r"\d{1,3}(?:,\d{3}){1,5}", text) + re.findall(r"\d{1,18}", text)
    nothing = job.signals("any.zero") or (not output and fact.sure and "--check" not in step.args)
    return fact._replace(
        line=" ".join(output[:LOOK_CHARS].split()) if fact.outcome == f.PASSED else fact.line,
        values=tuple(int(number.replace(",", "")) for number in numbers),
        signs=fact.signs | _held({f.NOTHING: nothing and fact.role != "verify"}),
    )


def _held(signs: Mapping[str, object]) -> set[str]:
    return {sign for sign, holds in signs.items() if holds}


def _signs(job: Job, step: Step, reading: Reading) -> set[str]:
    role, roles = reading.role, {*step.roles}
    return _held(
        {
            f.DIRECT: role in roles,
            f.SCRIPT: step.opaque,
            f.COULD_REPEAT: roles & {f"{role}?", "checks", "own?", "log", "ci"},
            f.GUESS: not reading.sure and roles.isdisjoint((role, f"{role}?")),
            f.DENIED: job.action.status == a.DENIED,
            f.PASTED: job.action.type == a.PROMPT,
            f.QUIET: not job.output.strip("{}[] \n"),
            f.SELECTED: role == "tests" and (targets.selects(step, job.rules) or job.signals("any.filtered")),
            f.BULK: role in ("run", "request", "visual", "tests")
            and (role == "tests" or _is_bulk(job, step)),
            f.WATCHING: "serve" in roles or "--watch" in step.args,
            f.WARNED: role in f.CHECKS[1:] and job.signals("any.warned"),
            f.BYPASS: role == "committed"
            and job.rules.patterns("rigged.bypasses").search(" ".join(step.words)),
        }
    )


def _signs_of_failure(job: Job, step: Step, role: str) -> set[str]:
    parts = f.CHECKS if role == "checks" else (role,)
    failed = any(job.signals(f"{part}.failed") for part in parts)
    passes = job.signals(f"{role}.passed")[-1:]
    refusals = ("committed.refused", *(f"{check}.failed" for check in f.CHECKS))
    whole = passes and not job.rules.patterns("any.part").search(job.line(passes[0]))
    return _held(
        {
            f.RECOGNISED: failed,
            f.ERRORED: failed or job.signals("any.failed") or (exit_of(job, step) or 0) >= CUT_SHORT,
            f.NEVER_RAN: not failed and job.signals("any.never_ran"),
            f.ALSO_PASSED: whole and not failed,
            f.REFUSED: role == "committed" and any(map(job.signals, refusals)),
        }
    )


def _failing(job: Job, role: str) -> tuple[str, ...]:
    """The files and the tests that a check's failure names."""
    if role not in (*f.CHECKS, "checks"):
        return ()
    lines = " ".join(job.line(match) for match in job.signals("any.failing")[-NAMED_FAILURES:])
    words = (word.strip(".-") for word in re.findall(r"[\w.-]+", lines, re.ASCII))
    named = (
        word for word in words if word.endswith(job.rules.files["known"]) or re.match("[Tt]est[_A-Z]", word)
    )
    return tuple(dict.fromkeys(word.lower() for word in named))


def of_change(job: Job, change: Change) -> Fact:
    rules, roles = job.rules, {*change.step.roles}
    anywhere = change.path == changes.ANY_CODE
    signs = _held(
        {
            f.CODE: changes.is_code(change.path, job.root, rules) and change.matters(rules),
            f.ASIDE: roles & {"revert", "copy"} or (anywhere and change.step.name in ("sed", "perl")),
            f.CREATED: job.action.created or change.step.writes,
            f.DELETED: change.deletes and changes.is_code(change.path, job.root, rules),
            f.ANY_FILE: anywhere,
        }
    )
    fact = of_file(bare(job, change.step, f.EDITED), change.path, job)
    return fact._replace(label=job.action.text if anywhere else fact.label, signs=fact.signs | signs)


def of_file(fact: Fact, path: str, job: Job) -> Fact:
    """The same fact, about a file."""
    files, place = job.rules.files, targets.within(path, job.root)
    ending = f".{path.rpartition('.')[2].lower()}"
    signs = {
        f.TEST: changes.is_test(path, job.rules),
        f.STYLE: ending in files["styles"],
        f.ASIDE: ending in files["settings"]
        or ".config." in place
        or any(f"/{folder}" in place for folder in files["asides"]),
    }
    target = Target(place, ecosystem=job.rules.shell["covers"].get(ending, ""))
    return fact._replace(label=place.removeprefix("./"), target=target, signs=frozenset(_held(signs)))
