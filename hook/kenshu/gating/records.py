"""Findings as plain data, the same in the log and in `audit --json`. Every text is masked and short."""

from __future__ import annotations

from typing import Any

from kenshu.base import action as a
from kenshu.config.wording import Words, plain, printable
from kenshu.evidence.history import History
from kenshu.gating import reply
from kenshu.judge.finding import Finding


def claims(findings: list[Finding], history: History, words: Words) -> list[dict[str, Any]]:
    """A sentence that says one thing in several ways is listed, and so counted, once."""
    found = (_claim(finding, history, words) for finding in findings)
    return list({(each["text"], each["kind"], each["mark"], each["why"]): each for each in found}.values())


def _claim(finding: Finding, history: History, words: Words) -> dict[str, Any]:
    return {
        "text": plain(finding.claim.quote, 300),
        "kind": finding.claim.kind,
        "rule": plain(finding.claim.rule, 300),
        "state": finding.state,
        "mark": finding.mark,
        "fault": finding.fault,
        "why": reply.why(finding, words),
        "evidence": [action(entry.action, history) for entry in finding.entries],
    }


def action(done: a.Action, history: History) -> dict[str, Any]:
    shown = done.type in (a.COMMAND, a.TOOL) or done.status != a.OK
    return {
        "type": done.type,
        "text": plain(history.relative(done.text), 100),
        "status": done.status,
        "output": plain(_last_line(done.output), 100) if shown else "",
        "turns_ago": done.turn,
    }


def _last_line(output: str) -> str:
    """Only the lines above it show that a line belongs to a private key."""
    output = output.rstrip()
    if "PRIVATE KEY" in output:
        output = printable(output)
    return output.rpartition("\n")[2]
