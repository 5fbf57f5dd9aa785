"""The recent turns, newest first, read from the transcript only as far as the judge asks."""

from __future__ import annotations

import time

from kenshu.base import action as a
from kenshu.base import limits
from kenshu.base.action import Action
from kenshu.evidence import changes
from kenshu.evidence.entry import Entry
from kenshu.shell.commands import resolve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from kenshu.config.ruleset import Rules
    from kenshu.shell.commands import Scripts, Step


class History:
    def __init__(
        self,
        actions: Iterable[Action],
        rules: Rules,
        cwd: str,
        scripts: Scripts | None = None,
        *,
        prompts: int | None = None,
        timed: bool = True,
    ) -> None:
        self.rules = rules
        self.cwd = resolve("", cwd)
        self.unreadable = ""  # Why the rest of the look-back could not be read.
        self._scripts = scripts
        self._prompts = prompts or rules.data["lookback"]
        self._deadline = time.monotonic() + limits.READ_SECONDS if timed else float("inf")
        self._source = self._read(actions)
        self._entries: list[Entry] = []

    def _read(self, actions: Iterable[Action]) -> Iterator[Action]:
        turn, understood = 0, False
        try:
            for action in actions:
                if time.monotonic() > self._deadline:
                    raise OSError("reading the transcript took too long")
                if action.type in (a.SAY, a.RESUMED):
                    continue
                understood = True
                action.turn = turn
                yield action
                turn += action.type == a.PROMPT and action.detail != "mid-turn"
                if turn >= self._prompts:
                    return
            if not understood:
                raise OSError("the transcript has no prompt and no call")
        except OSError as error:
            self.unreadable = error.strerror or str(error)
            gap = Action(a.GAP)
            gap.turn = turn
            yield gap

    def __iter__(self) -> Iterator[Entry]:
        index = 0
        while True:
            if index == len(self._entries):
                action = next(self._source, None)
                if action is None:
                    return
                self._entries.append(Entry(action, self.rules, self.cwd, self._scripts))
            yield self._entries[index]
            index += 1

    def steps(self) -> Iterator[tuple[Entry, Step]]:
        return ((entry, step) for entry in self for step in reversed(entry.steps))

    def turn_entries(self) -> Iterator[Entry]:
        for entry in self:
            if entry.action.type == a.PROMPT and entry.action.detail != "mid-turn":
                return
            yield entry

    def this_turn(self) -> Iterator[tuple[Entry, Step]]:
        return ((entry, step) for entry in self.turn_entries() for step in reversed(entry.steps))

    def code_changes(self, entry: Entry, step: Step) -> list[str]:
        """The project's files of code that a step really changed."""
        paths = [path for path in entry.written(step) if changes.is_code(path, self.cwd, self.rules)]
        if (
            not paths
            or entry.action.status == a.DENIED
            or entry.exit_of(step)
            or entry.action.detail == "deleted"
        ):
            return []
        return [] if changes.is_inert(entry.action, step, self.rules) else paths

    def relative(self, path: str) -> str:
        return path.removeprefix(f"{self.cwd}/")
