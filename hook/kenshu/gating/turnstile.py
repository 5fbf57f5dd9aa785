"""A live stop: the verdict, plus what only the hook does: probes, contracts, the loop cap and notices."""

from __future__ import annotations

import os

from kenshu import hosts
from kenshu.base import files, limits
from kenshu.claims.message import Message
from kenshu.config import places, ruleset
from kenshu.config.wording import Words, language_of, locale_language
from kenshu.gating import state

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from kenshu.base.action import Action
    from kenshu.gating.inspection import Inspection
    from kenshu.hosts.host import Event
    from kenshu.judge.finding import Finding

PENDING_FILE = os.path.join(".kenshu", "pending.jsonl")


class Turnstile:
    def __init__(self, event: Event) -> None:
        self.event = event
        self.transcript, self.cwd = event.transcript, event.cwd
        self.rules = ruleset.load(places.find_layers(self.cwd))
        self.words = Words.of(self.rules, locale_language())
        self.notices: list[str] = []
        self.inspections: list[Inspection] = []  # Under today's rules, then under those before a change.
        self.receipt = ""

    def actions(self) -> Iterator[Action]:
        return hosts.read(self.transcript)

    def inspect(self) -> None:
        if not self.event.supported:
            self._decline()
            return
        text = self._final_message()
        if text:
            self.words = Words.of(self.rules, language_of(text))
        self.notices += map(self.words.problem, self.rules.problems)
        if len(text) > limits.MESSAGE_CHARS:
            self.notices.append(self.words("notice.long_message"))
        message = Message(text, self.rules)
        seen = state.SeenRules(self.cwd, self.rules.layers)
        if (message.claims or message.probed or message.slow or seen.changed) and not self.event.planning():
            self._judge(message, seen)

    def _decline(self) -> None:
        """On a host that cannot be read, say so once, unless the message is known to claim nothing."""
        try:
            message = Message(self.event.final_message(), self.rules)
        except OSError:
            pass
        else:
            if not message.claims and not message.probed:
                return
            self.words = Words.of(self.rules, language_of(message.text))
        if state.first_time("unsupported", self.event.session):
            self.notices.append(self.words("notice.unsupported_host"))

    def _final_message(self) -> str:
        try:
            return self.event.final_message()
        except OSError as error:
            self.notices.append(self.words("notice.unreadable", cause=error.strerror or error))
            return ""

    def _judge(self, message: Message, seen: state.SeenRules) -> None:
        from kenshu.gating import tampering
        from kenshu.gating.inspection import Inspection

        self.inspections = [Inspection(message, self.actions(), self.cwd, live=True)]
        touched = tampering.touched(self.inspections[0].history)
        earlier = seen.before(touched)
        if earlier == self.rules.layers:
            seen.remember()
        else:
            before = Message(message.text, ruleset.load(earlier))
            self.inspections.append(Inspection(before, self.actions(), self.cwd, live=True))
        if touched and any(each.findings or each.message.probed for each in self.inspections):
            self.notices.append(self.words("notice.tampered", path=touched[0]))
        self.notices += (self.words("notice.slow_pattern", pattern=source) for source in message.slow)

    def reply(self) -> tuple[str, str]:
        """The reason for a block, and a notice for the user."""
        reason = self._decide() if self.inspections else ""
        if self.rules.data["notify"] and self.event.supported and not self.event.subagent:
            from kenshu.gating import notify

            self.notices += notify.after_stop(self, blocked=bool(reason))
        shown = [*dict.fromkeys(self.notices), *([self.receipt] if self.rules.data["receipt"] else [])]
        return reason, "\n".join(filter(None, shown))

    def _decide(self) -> str:
        from kenshu.gating import reply

        # The last is under rules that the agent has not touched, so only its probes may run.
        settled = self.inspections[-1]
        if settled.message.probed:
            from kenshu.gating import probes

            self.notices += probes.run(settled, self.cwd, self.words)
        if settled.findings and (pending := pending_path(self.cwd)):
            from kenshu.gating import contracts

            contracts.hold(settled, pending, self.actions())
        blocking = [finding for each in self.inspections for finding in each.unsupported("block")]
        if blocking:
            if state.may_block(self.event):
                return reply.reason(blocking, self.words)
            self.notices.append(reply.notice("notice.let_go", blocking[0], self.words))
        elif warnings := settled.unsupported("warn"):
            self.notices += (
                reply.notice("notice.warn", each, self.words) for each in warnings[: reply.SHOWN]
            )
        elif not blocking and settled.findings:
            self._give_receipt(settled.findings, settled)
        return ""

    def _give_receipt(self, findings: list[Finding], inspection: Inspection) -> None:
        from kenshu.gating import reply

        if any(finding.why == "unreadable" for finding in findings):
            cause = inspection.history.unreadable or self.words("why.unreadable")
            self.notices.append(self.words("notice.unreadable", cause=cause))
        else:
            self.receipt = reply.receipt(findings, inspection.history, self.words)


def pending_path(cwd: str) -> str | None:
    return next(
        filter(os.path.isfile, (os.path.join(folder, PENDING_FILE) for folder in files.ancestors(cwd))), None
    )
