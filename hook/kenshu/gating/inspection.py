"""One stop, inspected. The hook and every command that replays a stop come through here."""

from __future__ import annotations

from collections.abc import Iterable

from kenshu.base import limits
from kenshu.base.action import Action
from kenshu.claims.message import Message
from kenshu.evidence.history import History
from kenshu.evidence.repository import Repository
from kenshu.judge.case import Case
from kenshu.judge.decide import decide
from kenshu.judge.finding import UNKNOWN, UNSUPPORTED, Finding


class Inspection:
    """`live` is false for a replay, which must not ask today's repository about a past stop."""

    def __init__(self, message: Message, actions: Iterable[Action], cwd: str, live: bool) -> None:
        self.message = message
        self.rules = message.rules
        self.repository = Repository(cwd if live else None)
        self.history = History(actions, self.rules, cwd, self.repository.script, timed=live)
        self.findings: list[Finding] = []
        self._examined = 0
        try:  # noqa: SIM105 (contextlib costs more to import than this module)
            self._judge()
        except limits.OutOfTime:
            pass  # What was found before the deadline stands.
        if left := message.claims[self._examined :]:
            self.findings.append(Finding(left[0], UNKNOWN, "not_examined", count=len(left)))

    def _judge(self) -> None:
        for claim in self.message.claims[: limits.CLAIMS]:
            if finding := decide(Case(claim, self.message, self.history, self.repository)):
                self.findings.append(finding)
            self._examined += 1
        if any(claim.kind in ("pushed", "done") for claim in self.message.claims):
            from kenshu.judge import bodies

            self.findings += bodies.findings(self.message, self.history, self.repository)

    def unsupported(self, mode: str) -> list[Finding]:
        return [f for f in self.findings if f.state == UNSUPPORTED and self.rules.mode(f.claim.kind) == mode]

    @property
    def verdict(self) -> str:
        return "block" if self.unsupported("block") else "allow"
