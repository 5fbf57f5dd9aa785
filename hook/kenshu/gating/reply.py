"""Findings in words: a block's reason for the agent, and a receipt for the user."""

from __future__ import annotations

from kenshu.base import action as a
from kenshu.config.wording import Words, plain
from kenshu.evidence.history import History
from kenshu.evidence.job import Job
from kenshu.judge.finding import FAILED, MARKS, NOTED, PARTIAL, PROVEN, Finding
from kenshu.shell.step import Step

SHOWN = 3
RECEIPT_PARTS = 6
MENDED = ("tests", "build", "lint", "works", "done")


def why(finding: Finding, words: Words) -> str:
    claim = finding.claim
    if finding.why == "missing":
        key = f"missing.{claim.role}"
        text = words(key if key in words else "missing.own", kind=claim.kind)
    else:
        fields = {name: plain(value, 80) for name, value in finding.fields.items()}
        line = words("why.line", line=fields["line"]) if fields.get("line") else ""
        text = line.join(words(f"why.{finding.why}", **fields | {"line": "{line}"}).rsplit("{line}", 1))
    return words("why.in_body", why=text) if "in_body" in finding.fields else text


def advice(finding: Finding, words: Words) -> str:
    claim = finding.claim
    # Running a failed check again mends nothing. A failed side effect is looked at, never repeated.
    mend = finding.fault in (FAILED, PARTIAL) and claim.kind in MENDED and finding.why != "denied"
    by_why = finding.why if claim.kind != "data" or finding.why == "contracts" else ""
    keys = (by_why, finding.fault, "mend" if mend else "", claim.kind, "own")
    return words(next(f"advice.{key}" for key in keys if f"advice.{key}" in words))


def reason(findings: list[Finding], words: Words) -> str:
    # One line for each thing that is wrong, however often the message says it.
    distinct = list({why(finding, words): finding for finding in reversed(findings)}.values())[::-1]
    lines = [words("block.head")]
    for finding in distinct[:SHOWN]:
        lines.append(words("block.claim", quote=plain(finding.claim.quote), why=why(finding, words)))
        lines.append(f"  {advice(finding, words)}")
    if len(distinct) > SHOWN:
        lines.append(words("block.more", count=len(distinct) - SHOWN))
    return "\n".join([*lines, words("block.foot")])


def notice(key: str, finding: Finding, words: Words) -> str:
    return words(key, quote=plain(finding.claim.quote), why=why(finding, words))


def kind_name(finding: Finding, words: Words) -> str:
    keys = (f"kind.{finding.claim.role}", f"kind.{finding.claim.kind}")
    return next((words(key) for key in keys if key in words), plain(finding.claim.kind))


def receipt(findings: list[Finding], history: History, words: Words) -> str:
    """One line that says which kind of "done" it was, or nothing when there is nothing to say."""
    told = _worth_telling(findings)
    lines = [_part(finding, words) for finding in told[:RECEIPT_PARTS]]
    if len(told) > RECEIPT_PARTS:
        lines.append(words("receipt.more", count=len(told) - RECEIPT_PARTS))
    unchecked = [each.claim for each in findings if each.why == "work" and each.claim.kind == "done"]
    sweeping = next((claim for claim in unchecked if claim.sweeping), None)
    if sweeping and any(finding.mark == MARKS[PROVEN] for finding in told):
        lines.append(words("receipt.whole", quote=plain(sweeping.quote, 60)))
    if unchecked and not lines:
        lines = _work(history, words)
    return f"Kenshu: {' · '.join(lines)}" if lines else ""


def _worth_telling(findings: list[Finding]) -> list[Finding]:
    """One finding for each role and mark, with no tick for a role that is in doubt."""
    specific = [each for each in findings if each.why not in ("work", "disclosed")]
    # What is wrong or unseen comes first, so that the limit can only leave out ticks.
    specific.sort(key=lambda each: each.state == PROVEN)
    doubted = {each.claim.role for each in specific if each.mark == NOTED}
    doubted |= {each.claim.role for each in findings if each.why == "disclosed"}
    first: dict[tuple[str, str], Finding] = {}
    for finding in specific:
        if finding.state != PROVEN or finding.claim.role not in doubted:
            about = finding.why if finding.mark == NOTED else finding.claim.role
            first.setdefault((about, finding.mark), finding)
    return [*first.values()]


def _part(finding: Finding, words: Words) -> str:
    key = {MARKS[PROVEN]: "receipt.proven", NOTED: "receipt.noted"}.get(finding.mark, "receipt.unknown")
    text = words(key, kind=kind_name(finding, words), why=why(finding, words).rstrip(".。"))
    return (
        text + words("receipt.visual") if finding.state == PROVEN and finding.claim.kind == "visual" else text
    )


def _work(history: History, words: Words) -> list[str]:
    """A bare "done" after edits is worth a line: whether anything ran is what the report leaves out."""
    paths = {change.path for change in history.changes()}
    ran = {job for job, step in history.this_turn() if _runs(job, step)}
    if not paths:
        return []
    parts = [words("receipt.edited", files=len(paths))]
    parts.append(words("receipt.ran", commands=len(ran)) if ran else words("receipt.nothing_run"))
    return [words.messages["receipt.join"][words.language].join(parts)]


def _runs(job: Job, step: Step) -> bool:
    return job.action.type in (a.COMMAND, a.TOOL) and not step.passive and not job.written(step)
