"""Findings in words: a block's reason for the agent, and a receipt for the user."""

from __future__ import annotations

from kenshu.base import action as a
from kenshu.config.wording import plain
from kenshu.judge.finding import PROVEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kenshu.config.wording import Words
    from kenshu.evidence.history import History
    from kenshu.judge.finding import Finding

SHOWN = 3
RECEIPT_PARTS = 6


def why(finding: Finding, words: Words) -> str:
    claim = finding.claim
    if finding.why == "missing":
        key = f"missing.{claim.role}"
        return words(key if key in words else "missing.own", kind=claim.kind)
    fields = {name: plain(value, 80) for name, value in finding.fields.items()}
    text = words(f"why.{finding.why}", **fields | {"line": "{line}"})
    line = words("why.line", line=fields["line"]) if fields.get("line") else ""
    return line.join(text.rsplit("{line}", 1))


def advice(finding: Finding, words: Words) -> str:
    keys = (
        finding.why if finding.claim.kind != "data" or finding.why == "contracts" else "",
        finding.claim.kind,
        "own",
    )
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
    """One line that says which kind of "done" it was."""
    parts: dict[str, str] = {}
    for finding in findings:
        if finding.why != "work":
            proven = finding.state == PROVEN
            text = words(
                "receipt.proven" if proven else "receipt.unknown",
                kind=kind_name(finding, words),
                why=why(finding, words),
            )
            text += words("receipt.visual") if proven and finding.claim.kind == "visual" else ""
            parts.setdefault(f"{finding.claim.role}{proven}", text)
    lines = list(parts.values())[:RECEIPT_PARTS]
    if any(finding.why == "work" for finding in findings) and all(
        f.claim.kind in ("done", "checked") for f in findings
    ):
        lines.insert(0, _work(history, words))
    return f"Kenshu: {' · '.join(lines)}"


def _work(history: History, words: Words) -> str:
    paths, commands, calls = set(), set(), 0
    for entry, step in history.this_turn():
        calls += 1
        written = [] if entry.exit_of(step) else entry.written(step)
        paths.update(written)
        if entry.action.type in (a.COMMAND, a.TOOL) and not step.passive and not written:
            commands.add(entry)
    if not paths and not commands:
        return words("receipt.read_only" if calls else "receipt.earlier")
    parts = [words("receipt.edited", files=len(paths))] if paths else []
    parts.append(words("receipt.ran", commands=len(commands)) if commands else words("receipt.nothing_run"))
    return words.messages["receipt.join"][words.language].join(parts)
