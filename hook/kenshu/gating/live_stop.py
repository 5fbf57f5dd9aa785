"""A live stop, as far as every stop goes. Most claim nothing, and never load the judge."""

from collections.abc import Callable
from typing import Any

from kenshu.base import limits
from kenshu.claims.message import Message
from kenshu.config import loading
from kenshu.config.wording import Words, language_of, locale_language
from kenshu.gating import log, state
from kenshu.gating.alarm import Alarm
from kenshu.gating.rule_copies import RuleCopies
from kenshu.hosts.host import Event


class LiveStop:
    def __init__(self, event: Event, alarm: Alarm) -> None:
        self.event, self.alarm = event, alarm
        self.copies = RuleCopies(event.cwd, event.session)
        self.rules = loading.load(self.copies.found)  # Those before the agent's change, once that is known.
        self.words = Words.of(self.rules, locale_language())
        self.text = self.reason = self.receipt = ""
        self.notices: list[str] = []
        self.verdict = log.ALLOW
        self.logged: dict[str, Any] = {}

    def answer(self, judge: Callable[["LiveStop", Message], None]) -> tuple[str, str]:
        """The reason for a block, and a notice for the user."""
        if not self.event.supported:
            return "", self._decline()
        state.note_run(self.event)
        messages: list[Message] = []
        self.in_time(limits.JUDGE_SECONDS, lambda: messages.append(self._read()))
        if messages and self._needs_a_look(messages[0]) and not self.event.planning():
            judge(self, messages[0])
        elif self.alarm.rang:
            self.notices.append(self.words("notice.no_time"))
        self._close_turn()
        shown = [*dict.fromkeys(self.notices), *([self.receipt] if self.rules.data["receipt"] else [])]
        return self.reason, "\n".join(filter(None, shown))

    def in_time(self, seconds: float, stage: Callable[[], None]) -> None:
        """A stage that runs out of time is cut short, and what was found before stays."""
        try:
            self.alarm.set(seconds)
            stage()
            self.alarm.set(0)
        except limits.OutOfTime:
            return

    def tell_once(self, notice: str) -> None:
        """In each conversation."""
        if state.first_time(self.event.session, notice):
            self.notices.append(notice)

    def _read(self) -> Message:
        try:
            self.text = self.event.final_message()
        except OSError as error:
            self.notices.append(self.words("notice.unreadable", cause=error.strerror or error))
        if self.text:
            self.words = Words.of(self.rules, language_of(self.text))
        # A file that cannot be parsed keeps Kenshu from blocking, so that is said every time.
        new = (
            each
            for each in self.rules.problems
            if each[2] == "rules.not_yaml" or state.first_time(self.event.session, each)
        )
        self.notices += self.words.few([*map(self.words.problem, new)])
        if len(self.text) > limits.MESSAGE_CHARS:
            self.notices.append(self.words("notice.long_message"))
        message = Message(self.text, self.rules)
        self.notices += (self.words("notice.slow_pattern", pattern=source) for source in message.slow)
        return message

    def _needs_a_look(self, message: Message) -> bool:
        data = self.rules.data
        reads = any(given.get("when") != "off" for _, given in data["readers"])
        asks = reads or data["checklist"] or data["done_when"]
        return bool(message.statements or message.probed or self.copies.changed or asks)

    def _close_turn(self) -> None:
        data = self.rules.data
        if data["probes"] and not self.event.subagent:
            from kenshu.gating import readings

            readings.close(self.event)
        if data["notify"] and not self.event.subagent:
            from kenshu.gating import notify

            said = self.receipt or " ".join(self.notices)
            self.notices += notify.after_stop(
                self.event, self.rules, self.words, said, blocked=bool(self.reason)
            )
        if self.rules.logged:
            log.write(
                self.event,
                self.text,
                self.verdict,
                self.logged | ({"cut_short": True} if self.alarm.rang else {}),
            )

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
