"""Findings as plain data, the same in the log and in `audit --json`.

They hold only what is shareable, unless `whole` asks for the user's own terminal.
"""

from typing import Any

from kenshu.base import action as a
from kenshu.config.wording import Words, plain, printable
from kenshu.evidence.fact import Fact
from kenshu.evidence.history import History
from kenshu.evidence.job import Job
from kenshu.gating import reply, shareable
from kenshu.judge.finding import NO_FAULT, Finding
from kenshu.judge.weigh import BLOCK, STATES, UNKNOWN, weigh

Record = dict[str, Any]
QUOTE_CHARS = 300
FREE_TEXT = (
    "output",
    "expected",
    "action",
    "line",
)  # Fields that hold what a probe printed or a contract says.


def claims(findings: list[Finding], history: History, words: Words, whole: bool = False) -> list[Record]:
    """A sentence that says one thing in several ways is listed, and so counted, once."""
    found = (_claim(each if whole else _shareable(each, history), history, words, whole) for each in findings)
    return list({(each["text"], each["kind"], each["mark"], each["why"]): each for each in found}.values())


def _claim(finding: Finding, history: History, words: Words, whole: bool) -> Record:
    mark = weigh(finding)
    return {
        "text": plain(finding.claim.quote, QUOTE_CHARS),
        "kind": finding.claim.kind,
        "rule": plain(finding.claim.rule, QUOTE_CHARS),
        "state": STATES.get(mark, UNKNOWN),
        "mark": mark,
        "fault": finding.ground if mark == BLOCK and finding.ground not in NO_FAULT else None,
        "why": reply.why(finding, words),
        "evidence": [action(job, history, whole) for job in jobs(finding, history)],
        "ground": finding.ground,
        "doubts": [*finding.doubts],
        "source": finding.source,
    }


def jobs(finding: Finding, history: History) -> list[Job]:
    return [history.job(place) for place in dict.fromkeys(fact.age[0] for fact in finding.facts)]


def _shareable(finding: Finding, history: History) -> Finding:
    labels = {fact.label: _label(fact, history) for fact in finding.facts}
    facts = [
        fact._replace(label=labels[fact.label], line=shareable.summary(fact.line, history.rules))
        for fact in finding.facts
    ]
    fields = [
        (name, labels.get(value) or _field(name, value, history))
        for name, value in finding.fields
        if name != "lines"
    ]
    claim = finding.claim._replace(quote=shareable.sentence(finding.claim.quote))
    return finding._replace(claim=claim, facts=tuple(facts), fields=tuple(fields))


def _label(fact: Fact, history: History) -> str:
    job = history.job(fact.age[0])
    is_file = fact.target.folder.endswith(f"/{fact.label}")
    return fact.label if is_file or not job.steps else shareable.call(job, job.steps[-fact.age[1]])


def _field(name: str, value: str, history: History) -> str:
    if name in FREE_TEXT and not value.strip("+- \n").isdecimal():
        return shareable.summary(value, history.rules) or ("" if name == "line" else "…")
    if name == "command":
        job = Job(a.command(value, "", 0), history.rules, history.cwd)
        return " ; ".join(shareable.call(job, step) for step in job.steps)
    return value if name in ("path", "name") else shareable.sentence(value)


def action(job: Job, history: History, whole: bool = False) -> Record:
    done = job.action
    if whole:
        text, output = (
            history.relative(done.text),
            printable(done.output[-8000:]).rstrip().rpartition("\n")[2],
        )
    else:
        steps = [step for step in job.steps if not step.passive] or job.steps[:1]
        text = " ; ".join(shareable.call(job, step) for step in steps)
        output = shareable.summary(job.output, history.rules)
    shown = done.type in (a.COMMAND, a.TOOL) or done.status != a.OK
    return {
        "type": done.type,
        "text": plain(text, 100),
        "status": done.status,
        "output": plain(output, 100) if shown else "",
        "turns_ago": done.turn,
    }
