"""Work that is not in a conversation's own line: that of subagents, and what a rewind left in the code."""

from collections.abc import Iterable, Iterator

from kenshu.base import action as a
from kenshu.base.action import Action

Dated = tuple[str, Action]  # With its row's ISO time. These sort as text.

TALK = (a.PROMPT, a.SAY, a.RESUMED)


class Subagents:
    """Hands out their work, newest first, as the parent's reader comes to the time of each piece."""

    def __init__(self) -> None:
        self._known: set[str] = set()
        self._streams: dict[str, Iterator[Dated]] = {}
        self._next: dict[str, Dated] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._known

    def add(self, name: str, actions: Iterator[Dated]) -> None:
        if name not in self._known:
            self._known.add(name)
            self._streams[name] = (pair for pair in actions if pair[1].type not in TALK)
            self._advance(name)

    def after(self, stamp: str) -> Iterator[Dated]:
        while stamp and self._next:
            name = self._latest(self._next)
            if self._next[name][0] <= stamp:
                return
            yield self._take(name)

    def rest(self, names: Iterable[str]) -> Iterator[Dated]:
        """At the call that started them: nothing of theirs is older, whatever its time says."""
        names = list(names)
        while left := [name for name in names if name in self._next]:
            yield self._take(self._latest(left))

    def _latest(self, names: Iterable[str]) -> str:
        return max(names, key=lambda name: self._next[name][0])

    def _take(self, name: str) -> Dated:
        taken = self._next.pop(name)
        self._advance(name)
        return taken

    def _advance(self, name: str) -> None:
        if following := next(self._streams[name], None):
            self._next[name] = following


def from_first_edit(actions: list[Action]) -> list[Action]:
    """Of turns that a rewind took back, what the code still holds: the edits, and what ran on them."""
    work = [action for action in actions if action.type not in TALK]
    while work and not (work[-1].type == a.EDIT and work[-1].status == a.OK):
        work.pop()
    return work


def holds(content: bytes, edit: Action) -> bool:
    """Whether a file's content shows an edit."""
    text = content.decode(errors="replace").replace("\r\n", "\n")
    old, new = edit.old or "", edit.new or ""
    return bool(text) and new in text and not (new in old and old in text)
