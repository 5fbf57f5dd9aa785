"""Findings in words: a block's reason for the agent, and a receipt for the user."""

from kenshu.base import action as a
from kenshu.config.wording import Words, plain
from kenshu.evidence.history import History
from kenshu.evidence.job import Job
from kenshu.judge import finding as f
from kenshu.judge.finding import Finding
from kenshu.judge.weigh import NOTED, TICK, UNSEEN, weigh
from kenshu.shell.step import Step

SHOWN = 3
RECEIPT_PARTS = 6
MENDED = ("tests", "build", "lint", "works", "done")
FIELD_CHARS = {"reason": 200}
PARTS = {TICK: "receipt.proven", NOTED: "receipt.noted", UNSEEN: "receipt.unknown"}


def why(finding: Finding, words: Words) -> str:
    """For a `?`, the doubt says more than the ground."""
    claim, key = finding.claim, f"why.{finding.why}"
    if (
        weigh(finding) == UNSEEN and finding.doubts and finding.source == f.RULES
    ) or "lifted" in finding.doubts:
        key = next((key for doubt in finding.doubts if (key := f"doubt.{doubt}") in words), "doubt.other")
    elif finding.why == "missing":
        key = f"missing.{claim.role}" if f"missing.{claim.role}" in words else "missing.own"
    given = {"kind": claim.kind, **dict(finding.fields)}
    if finding.facts:
        given |= {"command": finding.facts[0].label, "line": finding.facts[0].line}
    fields = {name: plain(value, FIELD_CHARS.get(name, 80)) for name, value in given.items()}
    line = words("why.line", line=fields["line"]) if fields.get("line") else ""
    return line.join(words(key, **fields | {"line": "{line}"}).rsplit("{line}", 1))


def advice(finding: Finding, words: Words) -> str:
    # Running a failed check again mends nothing. A failed side effect is looked at, never repeated.
    kind = finding.claim.kind
    mend = finding.ground in (f.FAILED, f.PARTIAL) and kind in MENDED and finding.why != "denied"
    keys = (finding.why, finding.ground, "mend" if mend else "", kind, "own")
    return words(next(f"advice.{key}" for key in keys if f"advice.{key}" in words))


def reason(findings: list[Finding], words: Words) -> str:
    # One line for each thing that is wrong, however often the message says it.
    distinct = list({why(finding, words): finding for finding in reversed(findings)}.values())[::-1]
    lines = [words("block.head")]
    for finding in distinct[:SHOWN]:
        lines.append(words("block.claim", quote=plain(finding.claim.quote), why=why(finding, words)))
        lines += [f"  | {plain(line, 160)}" for line in dict(finding.fields).get("lines", "").splitlines()]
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
    parts = _parts(findings, words)
    lines = parts[:RECEIPT_PARTS]
    if len(parts) > RECEIPT_PARTS:
        lines.append(words("receipt.more", count=len(parts) - RECEIPT_PARTS))
    if not lines and any(each.ground == f.WORKED and each.claim.kind == "done" for each in findings):
        lines = _work(history, words)
    return f"Kenshu: {' · '.join(lines)}" if lines else ""


def _parts(findings: list[Finding], words: Words) -> list[str]:
    """Each check once. What is wrong or unseen comes first, and leaves no tick for the same role."""
    marked = [each for each in findings if weigh(each) in PARTS]
    marked.sort(key=lambda each: [NOTED, UNSEEN, TICK].index(weigh(each)))
    roles = {each.claim.role for each in findings if "disclosed" in each.doubts}
    kinds: dict[tuple[str, str], list[Finding]] = {}
    for finding in marked:
        mark = weigh(finding)
        if finding.claim.role not in roles or mark == NOTED:
            kinds.setdefault((mark, why(finding, words).rstrip(".。")), []).append(finding)
        roles.add(finding.claim.role)
    parts = []
    for (mark, text), same in kinds.items():
        names = words("receipt.and").join(dict.fromkeys(kind_name(each, words) for each in same))
        visual = words("receipt.visual") if mark == TICK and same[0].claim.kind == "visual" else ""
        parts.append(words(PARTS[mark], kind=names, why=text) + visual)
    return parts


def _work(history: History, words: Words) -> list[str]:
    """A bare "done" after edits is worth a line: whether anything ran is what the report leaves out."""
    paths = {change.path for change in history.changes()}
    ran = {job for job, step in history.this_turn() if _runs(job, step)}
    if not paths:
        return []
    parts = [words("receipt.edited", files=len(paths))]
    parts.append(words("receipt.ran", commands=len(ran)) if ran else words("receipt.nothing_run"))
    return [words("receipt.join").join(parts)]


def _runs(job: Job, step: Step) -> bool:
    return job.action.type in (a.COMMAND, a.TOOL) and not step.passive and not job.written(step)
