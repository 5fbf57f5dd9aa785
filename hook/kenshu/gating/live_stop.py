"""A live stop: the verdict, and what only the hook adds: probes, contracts, the loop cap and the log."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from typing import Any

from kenshu import hosts
from kenshu.base import files, limits
from kenshu.base.action import Action
from kenshu.claims.message import Message
from kenshu.config import loading
from kenshu.config.wording import Words, language_of, locale_language
from kenshu.gating import log, state
from kenshu.gating.alarm import Alarm
from kenshu.gating.inspection import Inspection
from kenshu.gating.rule_copies import RuleCopies
from kenshu.hosts.host import Event
from kenshu.judge.finding import Finding

PENDING_FILE = os.path.join(".kenshu", "pending.jsonl")


class LiveStop:
    def __init__(self, event: Event, alarm: Alarm) -> None:
        self.event, self.alarm = event, alarm
        self.transcript, self.cwd = event.transcript, event.cwd
        self.seen = RuleCopies(self.cwd)
        self.rules = loading.load(self.seen.found)
        self.words = Words.of(self.rules, locale_language())
        self.text = ""
        self.notices: list[str] = []
        self.inspections: list[Inspection] = []  # Under today's rules, then under those before a change.
        self.blocking: list[Finding] = []
        self.verdict = log.ALLOW
        self.receipt = ""

    def actions(self) -> Iterator[Action]:
        return hosts.read(self.transcript)

    def answer(self) -> tuple[str, str]:
        """The reason for a block, and a notice for the user."""
        if not self.event.supported:
            return "", self._decline()
        state.note_run(self.event)
        self._in_time(limits.JUDGE_SECONDS, self._inspect)
        reason = self._decide() if self.inspections else ""
        self._tell_unexamined()
        if self.rules.data["notify"] and not self.event.subagent:
            from kenshu.gating import notify

            rules = self.inspections[-1].rules if self.inspections else self.rules
            said = self.receipt or " ".join(self.notices)
            self.notices += notify.after_stop(self.event, rules, self.words, said, blocked=bool(reason))
        if self.rules.logged:
            self._log()
        shown = [*dict.fromkeys(self.notices), *([self.receipt] if self.rules.data["receipt"] else [])]
        return reason, "\n".join(filter(None, shown))

    def _tell_unexamined(self) -> None:
        """Also where no receipt will: at a block, a warning, or under `receipt: off`."""
        left = [each for found in self.inspections for each in found.findings if each.why == "not_examined"]
        if self.alarm.rang:
            self.notices.append(self.words("notice.out_of_time" if self.inspections else "notice.no_time"))
        elif left and not (self.receipt and self.rules.data["receipt"]):
            self.notices.append(f"Kenshu: {self.words('why.not_examined', **dict(left[0].fields))}")

    def _in_time(self, seconds: float, stage: Callable[[], None]) -> None:
        """A stage that runs out of time is cut short, and what was found before stays."""
        try:
            self.alarm.set(seconds)
            stage()
            self.alarm.set(0)
        except limits.OutOfTime:
            return

    def _inspect(self) -> None:
        self.text = self._final_message()
        if self.text:
            self.words = Words.of(self.rules, language_of(self.text))
        self.notices += self.words.few([self.words.problem(problem) for problem in self.rules.problems])
        if len(self.text) > limits.MESSAGE_CHARS:
            self.notices.append(self.words("notice.long_message"))
        message = Message(self.text, self.rules)
        self.notices += (self.words("notice.slow_pattern", pattern=source) for source in message.slow)
        if (message.statements or message.probed or self.seen.changed) and not self.event.planning():
            from kenshu.gating.inspection import Inspection

            self.inspections = [Inspection(message, self.actions(), self.cwd, live=True)]

    def _decline(self) -> str:
        """On a host that cannot be read, say so once, unless the message is known to claim nothing."""
        try:
            message = Message(self.event.final_message(), self.rules)
        except OSError:
            pass
        else:
            if not message.statements and not message.probed:
                return ""
            self.words = Words.of(self.rules, language_of(message.text))
        return (
            self.words("notice.unsupported_host")
            if state.first_time("unsupported", self.event.session)
            else ""
        )

    def _final_message(self) -> str:
        try:
            return self.event.final_message()
        except OSError as error:
            self.notices.append(self.words("notice.unreadable", cause=error.strerror or error))
            return ""

    def _inspect_as_before(self) -> None:
        """If the agent changed the rules in this turn, judge it under the earlier ones too."""
        from kenshu.gating import tampering
        from kenshu.gating.inspection import Inspection

        touched = tampering.touched(self.inspections[0].history)
        earlier = self.seen.before(touched)
        if earlier != self.seen.found:
            before = Message(self.text, loading.load(earlier))
            self.inspections.append(Inspection(before, self.actions(), self.cwd, live=True))
        elif not self.alarm.rang:  # Otherwise the agent's edit may lie in the part that was not read.
            self.seen.remember()
        if touched and any(each.findings or each.message.probed for each in self.inspections):
            self.notices.append(self.words("notice.tampered", path=touched[0]))

    def _hold_contracts(self) -> None:
        settled = self.inspections[-1]
        if settled.findings and (pending := pending_path(self.cwd)):
            from kenshu.gating import contracts

            self.notices += contracts.hold(settled, pending, self.actions(), self.words)

    def _decide(self) -> str:
        from kenshu.gating import reply

        self._in_time(limits.AFTER_JUDGING_SECONDS, self._inspect_as_before)
        # The last is under rules that the agent has not touched, so only its probes may run.
        settled = self.inspections[-1]
        if settled.message.probed:
            from kenshu.gating import probes

            self.notices += probes.run(settled, self.event, self.words)
        if settled.message.probed or (settled.rules.probes and not self.event.opens_turn()):
            from kenshu.gating import earlier_answers

            earlier_answers.follow(settled, self.event)
        self._in_time(limits.AFTER_JUDGING_SECONDS, self._hold_contracts)
        self.blocking = [finding for each in self.inspections for finding in each.unsupported("block")]
        if self.blocking and state.may_block(self.event):
            self.verdict = log.BLOCK
            return reply.reason(self.blocking, self.words)
        if self.blocking:
            self.notices.append(reply.notice("notice.let_go", self.blocking[0], self.words))
        elif warnings := settled.unsupported("warn"):
            self.verdict = log.WARN
            self.notices += self.words.few(
                [reply.notice("notice.warn", each, self.words) for each in warnings]
            )
        elif settled.findings:
            self._give_receipt(settled.findings, settled)
        return ""

    def _give_receipt(self, findings: list[Finding], inspection: Inspection) -> None:
        from kenshu.gating import reply

        if any("unreadable" in finding.doubts and finding.why == "missing" for finding in findings):
            cause = inspection.history.unreadable or self.words("doubt.unreadable")
            self.notices.append(self.words("notice.unreadable", cause=cause))
        else:
            self.receipt = reply.receipt(findings, inspection.history, self.words)

    def _log(self) -> None:
        try:
            log.write(self.event, self.text, self.verdict, self._judged())
        except OSError:
            return  # A full disk must not cost the verdict. `kenshu doctor` reports one.

    def _judged(self) -> dict[str, Any]:
        """The claims for the log, the unsupported ones first, and what tells a retry's outcome."""
        settled = self.inspections[-1] if self.inspections else None
        if not settled or not (settled.findings or self.blocking):
            return {"cut_short": True} if self.alarm.rang else {}
        from kenshu.gating import records

        # The verdict under earlier rules has its own history, of the same actions.
        claims = [
            record
            for each in self.inspections
            for record in records.claims(
                each.marked if each is settled else each.unsupported("block"), each.history, self.words
            )
        ]
        kept = sorted(
            {(each["text"], each["why"]): each for each in claims}.values(),
            key=lambda each: not each["fault"],
        )
        return {
            "claims": kept[: limits.LOGGED_CLAIMS],
            "blocking": sorted({finding.claim.kind for finding in self.blocking}),
            "disclosed": sorted(
                {finding.claim.kind for finding in settled.findings if "disclosed" in finding.doubts}
            ),
            "cut_short": self.alarm.rang,
        }


def pending_path(cwd: str) -> str | None:
    return next(
        filter(os.path.isfile, (os.path.join(folder, PENDING_FILE) for folder in files.ancestors(cwd))), None
    )
