"""Reasons not to block after all: Kenshu cannot see the evidence, or the words are no report of work."""

from __future__ import annotations

from kenshu.base import action as a
from kenshu.evidence.facts import could_change
from kenshu.evidence.job import Job
from kenshu.evidence.outcome import CHECKS
from kenshu.judge.case import Case
from kenshu.judge.finding import MISSING, SELF_REPORT, STALE, Finding
from kenshu.shell.step import Step

FEW = 10
LONG = 8  # Sentences.
PROMPT_CHARS = 4000
SUPPLIED_CHARS = 600


def instead(case: Case, finding: Finding) -> Finding | None:
    absent = finding.why in ("missing", "nowhere", "not_written")
    if absent and _no_report(case):
        return case.unknown("no_report")
    deciding = None if absent or not finding.entries else finding.entries[-1 if finding.fault == STALE else 0]
    if hidden := _out_of_sight(case, deciding, finding.why == "missing"):
        return hidden
    if finding.why != "missing":
        return None
    if case.history.goes_further and not case.claim.own and not _worked_lately(case):
        return case.unknown("earlier")
    finding = _self_report(case) or _spawned(case) or finding
    finding.fragile = _by_hand(case)
    return finding


def _by_hand(case: Case) -> bool:
    """A few tests, or named ones, may be things that the agent tried by running the program."""
    claim = case.claim
    few = (
        claim.role == "tests"
        and not claim.command
        and (claim.names or 0 < max(claim.counts, default=0) < FEW)
    )
    return bool(few) and any(fact.sure and not fact.turn for fact in case.history.facts("works"))


def _out_of_sight(case: Case, deciding: Job | None, absent: bool) -> Finding | None:
    """What could hold the evidence, since the job that decided."""
    staled = False
    for job in case.history:
        if job is deciding:
            break
        if job.action.type == a.GAP:
            return case.unknown("unreadable", job)
        if staled:
            continue
        if finding := _could_hold(case, job, absent):
            return finding
        staled = _goes_stale(case) and any(map(case.history.is_code, case.history.changes_of(job)))
    return None


def _could_hold(case: Case, job: Job, absent: bool) -> Finding | None:
    if job.action.type == a.AGENT and _could_have(case, job):
        return case.unknown("subagent", job)
    if job.action.type == a.PROMPT and _user_showed(case, job):
        return case.unknown("user_said", job)
    if absent and (step := _names_it(case, job)):
        return case.unknown("could_be", job, command=job.label(step))
    return None


def _goes_stale(case: Case) -> bool:
    return "code" in case.kind.get("outdated_by", ())


def _names_it(case: Case, job: Job) -> Step | None:
    """A command that is known as something else may do this too."""
    if job.action.type != a.COMMAND or job.action.status != a.OK or job.action.turn:
        return None
    could = (step for step in job.steps if _by_option(case, step) or _looks_for_it(case, step))
    return _spoken_of(case, job) or next(could, None)


def _looks_for_it(case: Case, step: Step) -> bool:
    """Any listing can show that a thing "is installed", though not that the agent installed it."""
    stands = not case.claim.own or case.claim.says("ended")
    lists = step.name in case.rules.shell["listings"] or step.roles[:1] == ("query",)
    return case.claim.role == "installed" and stands and lists


def _spoken_of(case: Case, job: Job) -> Step | None:
    """A commit may show that "the hook works", and a query that "the query works"."""
    if case.claim.role != "works":
        return None
    cited = {term.text.split()[0] for term in case.claim.sentence.terms if "code" in term.tags and term.text}
    for step in job.steps:
        if step.name in cited or (not step.passive and step.name in case.claim.names):
            return step
    return None


def _by_option(case: Case, step: Step) -> bool:
    """As in `gh repo create --push`."""
    if step.passive or case.claim.role in step.roles:
        return False
    options = [arg for arg in step.args if arg.startswith("--") and arg[2:].isalpha()]
    return bool(options) and case.claim.role in case.rules.topics(" ".join(options))


def _worked_lately(case: Case) -> bool:
    return any(could_change(job, step) for job, step in case.history.this_turn())


def _no_report(case: Case) -> bool:
    """Absence is the weakest ground for a block, so the words must be where and what a report is."""
    if _relayed(case) or _of_other_checks(case):
        return True
    if case.claim.kind == "done" and not _reports_done(case):
        return True
    return not _worked_lately(case) and _is_talk(case)


def _of_other_checks(case: Case) -> bool:
    """Deep in a long message, and with no code in sight, checks are of another sort."""
    claim = case.claim
    buried = not case.headline and not claim.command and len(case.message.sentences) > LONG
    return (
        buried and claim.role not in ("tests", "build", "types") and _goes_stale(case) and not _any_code(case)
    )


def _reports_done(case: Case) -> bool:
    claim = case.claim
    if claim.own:
        return case.prominent
    return case.brief and (claim.role == "done" or not _any_command(case))


def _no_calls(case: Case) -> bool:
    return all(job.action.type == a.PROMPT for job in case.history)


def _any_command(case: Case) -> bool:
    return any(job.action.type == a.COMMAND for job in case.history.turn_entries())


def _any_code(case: Case) -> bool:
    history = case.history
    edited = (history.is_code(change) for job in history for change in history.changes_of(job))
    return any(edited) or any(history.facts("committed"))


def _is_talk(case: Case) -> bool:
    """In a turn that changed nothing: a draft, an answer about something else, or a long explanation."""
    claim = case.claim
    no_calls = _no_calls(case)
    if _holds_a_draft(case) and ("any" in case.kind or (no_calls and claim.sentence.place)):
        return not claim.cited("file")
    if claim.command or (claim.own and case.headline and claim.kind != "done"):
        return False
    if claim.sentence.listed and not no_calls and not any(case.history.facts("edit")):
        return True  # A list of what was read.
    if _asked_something_else(case):
        return True
    return len(case.message.sentences) > LONG and not any(case.history.facts("edit"))


def _holds_a_draft(case: Case) -> bool:
    message = case.message
    return "```" in message.text or "\n>" in message.text or message.shows("inline")


def _asked_something_else(case: Case) -> bool:
    about_this = case.asked_for or (case.brief and case.claim.role in CHECKS and _any_code(case))
    return case.request.shows("explain") or (case.request.shows("question") and not about_this)


def _relayed(case: Case) -> bool:
    """Whether the words pass on something that the user supplied or the agent read."""
    claim = case.claim
    words = claim.sentence.quote(claim.first, claim.last + 1).lower()
    supplied = len(case.history.request) > SUPPLIED_CHARS
    if supplied and _no_calls(case):
        return True
    if len(words.encode()) < 12 or (case.headline and claim.own):
        return False
    if _worked_lately(case):  # The text of a template or a message that it wrote.
        return claim.sentence.listed and any(words in each.text.lower() for each in case.history.changes())
    return any(words in job.output.lower() for job in case.history.turn_entries())


def _could_have(case: Case, job: Job) -> bool:
    """Whether a subagent's task could include the claimed work."""
    action, role = job.action, case.claim.role
    if action.status in (a.FAILED, a.DENIED) or job.signals("any.idle"):
        return False
    if role in ("checked", "done"):
        return True
    cue, task = case.rules.patterns, action.detail.lower().strip()[:PROMPT_CHARS]
    reads = cue("task.reads").search(task[:60]) and not cue("task.acts").search(task)
    if reads or cue("task.reads").search(action.text.lower()[:60]):
        return False
    topics = case.rules.topics(f"{task} {action.output[-PROMPT_CHARS:]}")
    return not case.kind.get("side_effect") or bool({role, case.claim.kind} & topics)


def _user_showed(case: Case, job: Job) -> bool:
    """Whether the claim may rest on what the user said, pasted or attached."""
    prompt, claim = job.action, case.claim
    if prompt.detail == "image" and claim.kind in ("checked", "visual", "device", "works", "running"):
        return True
    if prompt.turn > 1 or claim.role in ("done", "edit", "create", "measured", "excuse"):
        return False
    if prompt.turn == 0 and _pasted(case, prompt.text):
        return True
    said = case.message.other(prompt.text if len(prompt.text) < SUPPLIED_CHARS else "").claims
    same = (each for each in said if each.kind == claim.kind and each.sure)
    return any("request" not in each.sentence.tags and not each.sentence.listed for each in same)


def _pasted(case: Case, text: str) -> bool:
    """Whether a prompt holds output, in a form that Kenshu does not know, that could show the claim."""
    role = case.claim.role
    terminal = any(line.startswith(("$ ", "% ", "❯ ", "PS ")) for line in text.split("\n"))
    if not terminal and "```" not in text and text.count("\n") < 2:
        return False
    if role == "checked":
        return True
    if role == "device" or (role in ("works", "data") and sum(map(str.isdigit, text)) > 8):
        return len(text) < PROMPT_CHARS
    # A plan has code blocks and names its checks too.
    quoted = terminal or ("```" in text and role not in CHECKS and len(text) < PROMPT_CHARS)
    return quoted and role in case.rules.topics(text)


def _self_report(case: Case) -> Finding | None:
    """Nothing of the kind ran. If the agent gave its own word instead, name that."""
    for job, step in case.history.this_turn():
        echoed = step.name in ("echo", "printf") and case.claim.kind in case.rules.topics(" ".join(step.args))
        ticked = "note" in step.roles and "completed" in job.action.detail
        if echoed or ticked or job.action.type == a.AGENT:
            return case.fault(SELF_REPORT, "self_report", job, command=job.label(step))
    return None


def _spawned(case: Case) -> Finding | None:
    if case.claim.role != "running":
        return None
    for job, step in case.history.this_turn():
        if job.leaves_running(step):
            return case.fault(MISSING, "spawned", job, command=job.label(step))
    return None
