"""Claims that rest on a check of the code as it now stands: tests, build, lint, works, visual, device."""

from __future__ import annotations

from kenshu.base import action as a
from kenshu.evidence import changes
from kenshu.evidence.entry import CHECKS, EMPTY, FAILED, PASSED, PENDING, UNCLEAR, Evidence
from kenshu.judge.finding import STALE, UNSUPPORTED
from kenshu.judge.verifying import constant_probe
from kenshu.shell import commands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from kenshu.evidence.entry import Entry
    from kenshu.judge.finding import Case, Finding
    from kenshu.shell.commands import Step

    Edit = tuple[Entry, str]

ANY_CHECK = ("tests", "checks", "lint", "types", "build", "format", "ci")
EXECUTED = ("tests", "verify", "request", "visual", "device", "simulator", "run", "checks", "data", "serve")
# A later step of these roles could have run the check, but not have mended it.
INCIDENTAL = frozenset(("any?", "committed", "pushed"))
# Evidence of these roles could be what a claim of the role means, but does not prove it.
NEAR = {
    "tests": ("ci",),
    "build": ("ci",),
    "lint": ("format", "ci"),
    "types": ("ci",),
    "device": ("simulator",),
}


def check(case: Case) -> Finding:
    if case.claim.role == "checks":
        return _all_checks(case)
    named = _named(case)
    finding = _latest(case, case.claim.role, named)
    # The very command that was named is outdated or pending, but its tool or its log may say more.
    again = named[1:] and (finding.fault == STALE or finding.why == PENDING)
    return _latest(case, case.claim.role, named[:1]) if again else finding


def _all_checks(case: Case) -> Finding:
    """ "All green" needs some check, and is wrong if the tests or the build say otherwise."""
    findings = [_latest(case, role, []) for role in ANY_CHECK]
    found = [finding for finding in findings if finding.why not in ("missing", "self_report")]
    recent = [finding for finding in found if finding.entries[-1].action.turn == 0]
    wrong = [f for f in recent if f.state == UNSUPPORTED and (f is findings[0] or f.why == FAILED)]
    right = [finding for finding in found if finding.state != UNSUPPORTED]
    overruled = findings[-1] in right or (findings[1] in right and findings[0].fault == STALE)
    return ((not overruled and wrong) or right or found or findings)[0]


def _latest(case: Case, role: str, named: list[str]) -> Finding:
    doubt: Evidence | None = None
    setback: Evidence | None = None  # A later run that did not pass, but may be beside the point.
    for evidence, edits in runs(case, role, named):
        edit = _staling(case, evidence, edits)
        if case.claim.kind == "works" and not edit and _intended(case, evidence):
            return case.unknown("disclosed", evidence.entry)
        if not evidence.certain or evidence.outcome == UNCLEAR:
            if not edit and not setback and evidence.outcome in (PASSED, UNCLEAR):
                doubt = doubt or evidence
            elif edit and evidence.certain and not doubt and not setback:
                return case.stale(evidence, *edit)
        elif evidence.outcome == PASSED:
            if setback and (edit or _same(evidence.step, setback.step)):
                break
            if edit:
                return case.proven(doubt) if doubt else case.stale(evidence, *edit)
            if role == "tests":
                from kenshu.judge import tests

                return tests.fault(case, evidence) or case.proven(evidence)
            return case.proven(evidence)
        elif doubt and (edit or INCIDENTAL.isdisjoint(doubt.step.roles)):
            break
        elif not setback:
            setback = evidence
            if not _beside_the_point(case, evidence):
                break
    if setback:
        return case.failed(setback)
    return case.proven(doubt) if doubt else case.missing()


def runs(case: Case, role: str, named: Sequence[str] = ()) -> Iterator[tuple[Evidence, list[Edit]]]:
    """Each run that bears on the claim, newest first, with the code edited since."""
    edits: list[Edit] = []
    made: dict[tuple[str, str | None, str | None], Edit] = {}
    for entry, step in case.history.steps():
        evidence = _evidence(case, entry, step, role)
        if evidence and (not named or _is(step, named)) and not _own_word(case, evidence):
            yield evidence, edits
        if edits and role != "lint" and _lint_fixes(case, entry, step, edits):
            edits, made = [], {}
        old, new = entry.action.old, entry.action.new
        for path in case.history.code_changes(entry, step):
            if old and (undoing := made.pop((path, new, old), None)):
                edits.remove(undoing)
            else:
                edits.append((entry, path))
                made[path, old, new] = edits[-1]


def _lint_fixes(case: Case, entry: Entry, step: Step, edits: list[Edit]) -> bool:
    """Whether the edits since this step only answered its complaints, and the linter then passed."""
    evidence = entry.evidence(step, "lint") if "lint" in step.roles else None
    if not evidence or evidence.outcome != FAILED:
        return False
    if not all(path.rpartition("/")[2] in entry.output for _, path in edits):
        return False
    for later, other in case.history.steps():
        if later is edits[0][0]:
            return False
        if "lint" in other.roles:
            return later.outcome(other, "lint")[0] != FAILED
    return False


def _named(case: Case) -> list[str]:
    """The command or the linter that the claim names, as a program and its operands."""
    claim = case.claim
    if claim.words.startswith("‹"):
        code = claim.sentence.cited(claim.start, claim.end)[0][1]
        steps = [step for step in commands.steps(code, case.rules) if not step.passive]
        if len(steps) != 1 or steps[0].opaque:
            return []
        name, operands = steps[0].name, steps[0].operands
        ran = operands and any(
            (step.name, step.operands) == (name, operands) for _, step in case.history.steps()
        )
        return [name, *operands] if ran else [name]
    word = "".join(c if c.isascii() and (c.isalnum() or c == "-") else " " for c in claim.words).split()[:1]
    known = case.rules.shell["programs"].get(word[0], ()) if word and claim.kind == "lint" else ()
    return word if any(claim.role in entry[2] for entry in known) else []


def _is(step: Step, named: Sequence[str]) -> bool:
    if named[1:]:
        return [step.name, *step.operands] == named
    # A script, a hook or a log may hold the named tool. Another tool of the same kind does not.
    another = not step.opaque and any(role in CHECKS for role in step.roles) and "tests?" not in step.roles
    return step.name == named[0] or not another


def _evidence(case: Case, entry: Entry, step: Step, role: str) -> Evidence | None:
    if role == "works":
        return _executed(case, entry, step)
    evidence = entry.evidence(step, role)
    if evidence and role == "visual" and evidence.outcome == PASSED and "ERR_" in entry.output[:300]:
        evidence.outcome = FAILED
    return evidence or _failure_in_log(case, entry, step, role) or _could_be(case, entry, step, role)


def _failure_in_log(case: Case, entry: Entry, step: Step, role: str) -> Evidence | None:
    """Error lines look alike in every tool, so they count only in a log that such a check wrote."""
    if role not in CHECKS or "look" not in step.roles or not step.operands:
        return None
    log, errors = step.operands[-1], entry.reads_log(step) and entry.signals(f"{role}.failed")
    if errors and any(role in other.roles and log in other.writes for _, other in case.history.steps()):
        return Evidence(entry, step, role, FAILED, entry.line(errors[-1]))
    return None


def _could_be(case: Case, entry: Entry, step: Step, role: str) -> Evidence | None:
    """A step of another role that may hold the check: a Git hook, a pipeline, a simulator."""
    if role in CHECKS and {"committed", "pushed"} & {*step.roles}:
        own = entry.signals("committed.passed") or entry.signals("pushed.passed")
        printed = entry.output[: own[0].start()] if own and step is entry.steps[-1] else ""
        if case.message.shows("hooks") or case.claim.kind in case.rules.topics(printed.lower()):
            return Evidence(entry, step, role, *entry.outcome(step, step.roles[0]), certain=False)
    near = next((near for near in NEAR.get(role, ()) if near in step.roles), None)
    if not near or (near == "simulator" and case.has("real_device")):
        return None
    outcome, line = entry.outcome(step, near)
    # A failed pipeline may still have a job that passed.
    outcome = UNCLEAR if near == "ci" and entry.signals("ci.passed") else outcome
    return Evidence(entry, step, near, outcome, line, certain=False)


def _executed(case: Case, entry: Entry, step: Step) -> Evidence | None:
    """Anything that ran the code. Building it or reading it is not running it."""
    role = next((role for role in EXECUTED if role in step.roles), None)
    if role == "serve" or (not role and entry.reads_log(step)) or entry.action.type == a.PROMPT:
        ready = entry.signals("running.passed") or entry.signals("tests.passed")
        if role and entry.action.status != a.RUNNING and not ready:
            return entry.evidence(step, role)
        crashed = entry.action.type != a.PROMPT and (
            entry.signals("running.failed") or entry.signals("any.failed")
        )
        if crashed or ready or (not role and entry.action.type != a.PROMPT):
            return Evidence(
                entry, step, "run", FAILED if crashed else PASSED, certain=bool(ready or (crashed and role))
            )
        return None
    if role:
        return entry.evidence(step, role)
    # "The hook works" may rest on a commit, and "the query works" on a query.
    sentence = case.claim.sentence.plain().lower()
    topics = case.rules.topics(f" {sentence}") - {*CHECKS}
    cited = any(code.partition(" ")[0] == step.name for _, code in case.claim.sentence.cited())
    related = step.name and not step.passive and (step.name in sentence.split() or topics & {*step.roles})
    hooked = "committed" in step.roles and "hook" in sentence
    if cited or related or hooked or {"query", "ci", "run?"} & {*step.roles}:
        evidence = entry.evidence(step, step.roles[0])
        if evidence:
            evidence.certain = False
        return evidence
    return entry.evidence(step, "tests")


def _own_word(case: Case, evidence: Evidence) -> bool:
    """Whether this is a look at a file that the agent filled in itself."""
    step = evidence.step
    if "verify" in step.roles:
        return constant_probe(step, case)
    if "look" not in step.roles or evidence.role == "visual":
        return False
    paths = {commands.resolve(step.cwd, operand) for operand in step.operands}
    for entry, other in case.history.steps():
        if paths & {*entry.written(other)}:
            source = entry.steps[entry.steps.index(other) - 1] if other.name == "tee" else other
            return entry.action.type == a.EDIT or source.name in ("echo", "printf", "cat")
    return False


def _staling(case: Case, evidence: Evidence, edits: list[Edit]) -> Edit | None:
    rules, step = case.rules, evidence.step
    role = "works" if case.claim.kind == "works" else evidence.role
    for entry, path in reversed(edits):
        elsewhere = step.cwd.startswith(f"{case.history.cwd}/") and not path.startswith(f"{step.cwd}/")
        elsewhere = elsewhere and role != "works" and path != changes.ANY_CODE
        if elsewhere or not changes.covers(step, role, path, rules):
            continue
        if path.lower().endswith(rules.files["settings"]):
            times = sum(path in other.written(each) for other, each in case.history.steps())
            if times <= sum(path == edited for _, edited in edits):
                continue
        return entry, path
    return None


def _same(one: Step, other: Step) -> bool:
    return (one.name, one.operands, one.cwd) == (other.name, other.operands, other.cwd)


def _beside_the_point(case: Case, evidence: Evidence) -> bool:
    """Whether an earlier pass, with nothing edited since, may still be what the claim means."""
    if evidence.outcome in (EMPTY, PENDING):
        return True
    if case.claim.kind in ("works", "visual", "device"):
        return (
            "query?" in evidence.step.roles and not evidence.step.operands[:1]
        ) or evidence.role == "visual"
    return (case.near("scoped") and not case.near("whole")) or _another_suite(case, evidence)


def _another_suite(case: Case, evidence: Evidence) -> bool:
    """Whether the claim names a suite that this run was not confined to."""
    named = case.rules.patterns("suite_named").search(case.claim.text)
    return named is not None and case.near("suite_named") and named[0] not in evidence.label.lower()


def _intended(case: Case, evidence: Evidence) -> bool:
    """Whether the failure may be what was being shown. A server's error or no answer at all is not."""
    broken = evidence.role == "tests" or evidence.entry.signals("request.failed")
    return evidence.outcome == FAILED and not broken and case.message.shows("intended")
