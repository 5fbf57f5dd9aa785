"""One stop, inspected. The hook, `explain` and `audit` all come through here."""

from __future__ import annotations

from kenshu.evidence.history import History
from kenshu.evidence.repository import Repository
from kenshu.judge import judge
from kenshu.judge.finding import UNSUPPORTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from kenshu.base.action import Action
    from kenshu.claims.message import Message
    from kenshu.judge.finding import Finding


class Inspection:
    """`live` is false for a replay, which must not ask today's repository about a past stop."""

    def __init__(self, message: Message, actions: Iterable[Action], cwd: str, live: bool) -> None:
        self.message = message
        self.rules = message.rules
        repository = Repository(cwd if live else None)
        self.history = History(actions, self.rules, cwd, repository.script, timed=live)
        findings = (judge(claim, message, self.history, repository) for claim in message.claims)
        self.findings = [finding for finding in findings if finding]

    def unsupported(self, mode: str) -> list[Finding]:
        return [f for f in self.findings if f.state == UNSUPPORTED and self.rules.mode(f.claim.kind) == mode]

    @property
    def verdict(self) -> str:
        return "block" if self.unsupported("block") else "allow"
