"""The verdict of a live stop: the rules, the world, the reader, and the cap on blocks."""

from collections.abc import Iterator

from kenshu import hosts
from kenshu.base import action as a
from kenshu.base import files, limits
from kenshu.claims.message import Message
from kenshu.config import loading
from kenshu.gating import log, records, reply, state, tampering
from kenshu.gating.inspection import Inspection
from kenshu.gating.live_stop import LiveStop
from kenshu.judge.finding import UNCLEAR, WORKED, WORLD, Finding


class Verdict:
    def __init__(self, stop: LiveStop) -> None:
        self.stop, self.event, self.words = stop, stop.event, stop.words
        self.inspections: list[Inspection] = []  # Under today's rules, then under those before a change.

    @property
    def settled(self) -> Inspection:
        """That under rules which the agent has not touched. Only its commands may run."""
        return self.inspections[-1]

    def actions(self) -> Iterator[a.Action]:
        return hosts.read(self.event.transcript)

    def reach(self, message: Message) -> None:
        stop = self.stop
        stop.in_time(limits.JUDGE_SECONDS, lambda: self._inspect(message))
        if self.inspections:
            stop.in_time(limits.AFTER_JUDGING_SECONDS, self._inspect_as_before)
            stop.rules = self.settled.rules
            self._ask_the_world()
            if stop.rules.data["readers"]:
                self._ask_the_reader()
            self._decide()
            self._log()
        self._tell_unexamined()

    def _inspect(self, message: Message) -> None:
        self.inspections.append(Inspection(message, self.actions(), self.event.cwd, live=True))

    def _inspect_as_before(self) -> None:
        """If the agent changed the rules in this turn, judge it under the earlier ones too."""
        copies, touched = self.stop.copies, tampering.touched(self.settled.history)
        earlier = copies.before(touched)
        if earlier != copies.found:
            self._inspect(Message(self.stop.text, loading.load(earlier)))
        elif not self.stop.alarm.rang:  # Otherwise the agent's edit may lie in the part that was not read.
            copies.remember()
        if touched and any(each.findings or each.message.probed for each in self.inspections):
            self.stop.notices.append(self.words("notice.tampered", path=touched[0]))

    def _ask_the_world(self) -> None:
        stop, data = self.stop, self.settled.rules.data
        gated = data["mode"] != "off" and not self.event.subagent
        if data["done_when"] and gated:
            self._run_the_checks()
        settled = self.settled
        if data["probes"]:
            from kenshu.gating import earlier_answers, probes

            stop.notices += probes.run(settled, self.event, self.words)
            earlier_answers.follow(settled, self.event)
        if data["checklist"] and gated:
            from kenshu.gating import progress

            stop.in_time(
                limits.JUDGE_SECONDS,
                lambda: stop.notices.extend(progress.hold(settled, self.event, self.words)),
            )
        stop.in_time(limits.AFTER_JUDGING_SECONDS, self._hold_contracts)

    def _run_the_checks(self) -> None:
        """Also for a report in words that the rules do not know, where a failure is only marked."""
        from kenshu.gating import done_when, settling

        stop, first = self.stop, self.settled
        if first.completions or first.reports_work:
            stop.notices += done_when.refusals(first.rules, self.words)
            results = done_when.results(self.event, first.history, self.words, first.changed)

            def judge_again() -> None:
                actions = settling.with_own_runs(self.actions(), results)
                self.inspections[-1] = Inspection(first.message, actions, self.event.cwd, live=True)

            if first.findings and results:
                stop.in_time(limits.JUDGE_SECONDS, judge_again)
            own = settling.settle(self.settled, results, self.settled.completions)
            stop.notices += [
                f"Kenshu: {reply.why(each, self.words)}" for each in own if each.ground == UNCLEAR
            ]
        elif first.changed:
            return  # The next report answers for this turn's changes too.
        done_when.close(self.event)

    def _hold_contracts(self) -> None:
        if self.settled.findings and (pending := files.pending_path(self.event.cwd)):
            from kenshu.gating import contracts

            self.stop.notices += contracts.hold(self.settled, pending, self.actions(), self.words)

    def _ask_the_reader(self) -> None:
        from kenshu.gating import opinion
        from kenshu.hosts.client import NoAnswer, Session
        from kenshu.readback import trust

        stop, settled = self.stop, self.settled
        chosen, untrusted = opinion.settings(settled.rules)
        for path in untrusted if settled.findings else ():
            stop.tell_once(trust.refusal("reader", path, self.words))
        certain = any(each.source == WORLD for each in settled.unsupported("block"))
        if certain or settled.history.unreadable or not opinion.is_due(settled, chosen.when):
            return
        given = opinion.record_of(settled)
        self.event.progress(self.words("notice.reading"))
        session = Session(self.event.transcript, self.event.cwd, True, str(self.event.raw.get("model") or ""))
        try:
            said = opinion.ask(given, chosen, self.event.host, session)
        except NoAnswer as error:
            stop.logged["reader"] = {"effect": "failed", "error": error.key}
            if state.first_time(self.event.session, "reader", error.key):
                stop.notices.append(self.words("notice.no_reader", cause=opinion.failure(error, self.words)))
            return
        stop.logged["reader"] = [opinion.apply(said, each, given) for each in self.inspections][-1]

    def _blocking(self) -> list[Finding]:
        return [finding for each in self.inspections for finding in each.unsupported("block")]

    def _decide(self) -> None:
        stop, settled, blocking = self.stop, self.settled, self._blocking()
        if blocking and state.may_block(self.event):
            stop.verdict, stop.reason = log.BLOCK, reply.reason(blocking, self.words)
            return
        if blocking:
            stop.notices.append(reply.notice("notice.let_go", blocking[0], self.words))
        elif warnings := settled.unsupported("warn"):
            stop.verdict = log.WARN
            stop.notices += self.words.few(
                [reply.notice("notice.warn", each, self.words) for each in warnings]
            )
        elif any("unreadable" in each.doubts and each.why == "missing" for each in settled.findings):
            cause = settled.history.unreadable or self.words("doubt.unreadable")
            stop.notices.append(self.words("notice.unreadable", cause=cause))
        else:
            stop.receipt = reply.receipt(settled.findings, settled.history, self.words)
        for figures in settled.figures:
            stop.receipt += f" · {figures}" if stop.receipt else f"Kenshu: {figures}"

    def _tell_unexamined(self) -> None:
        """Also where no receipt will: at a block, a warning, or under `receipt: off`."""
        stop = self.stop
        left = [each for found in self.inspections for each in found.findings if each.why == "not_examined"]
        if stop.alarm.rang:
            stop.notices.append(self.words("notice.out_of_time" if self.inspections else "notice.no_time"))
        elif left and not (stop.receipt and stop.rules.data["receipt"]):
            stop.notices.append(f"Kenshu: {reply.why(left[0], self.words)}")

    def _log(self) -> None:
        """The claims, the unsupported ones first, and what tells a retry's outcome."""
        findings = self.settled.findings
        if not self.stop.rules.logged or not (findings or self._blocking()):
            return
        claims = [
            record
            for each in self.inspections
            for record in records.claims(
                each.marked if each is self.settled else each.unsupported("block"), each.history, self.words
            )
        ]
        kept = sorted(
            {(each["text"], each["why"]): each for each in claims}.values(),
            key=lambda each: not each["fault"],
        )
        self.stop.logged |= {
            "claims": kept[: limits.LOGGED_CLAIMS],
            "blocking": sorted({each.claim.kind for each in self._blocking()}),
            "disclosed": sorted({each.claim.kind for each in findings if "disclosed" in each.doubts}),
            "worked": sorted({each.claim.kind for each in findings if each.ground == WORKED}),
            "acted": not self.event.retry() or self._acted(),
        }

    def _acted(self) -> bool:
        """Whether the agent made any call since the block, or only chose other words."""
        try:
            return next((each.type for each in self.actions() if each.type != a.SAY), "") not in (
                a.RESUMED,
                a.PROMPT,
            )
        except OSError:
            return False
