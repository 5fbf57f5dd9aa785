"""`checklist`: a Markdown task list, remembered across conversations so that it cannot quietly shrink."""

import os
import re
from difflib import SequenceMatcher
from itertools import chain
from typing import Any, NamedTuple
from unicodedata import normalize

from kenshu.base import files, limits
from kenshu.config.loading import Rules
from kenshu.gating import state

ITEM = re.compile(r"(?m)^([ \t>]*)(?:[-*+・]|\d+[.)]) *(?:\[(.?)\](?!\()|([✅☑✔])\ufe0f?) *(\S.*)$")
HIDDEN = re.compile(r"(?ms)<!--.*?-->|^ *(```|~~~).*?^ *\1")
TICKS = "xX✓✔✅☑"
ALIKE = 0.45
COMPARED = 200  # Of each list. More than that at once is a rewrite, and is taken in order.

Items = list[tuple[str, bool]]  # Each one's text, and whether it is ticked.


class Progress(NamedTuple):
    path: str
    items: Items
    ticked: list[str]  # In this turn.
    dropped: list[str]
    lately: int = 0  # How many were ticked in this conversation.
    added: tuple[str, ...] = ()  # In this turn.

    @property
    def open(self) -> list[str]:
        return [text for text, ticked in self.items if not ticked]

    @property
    def figures(self) -> dict[str, int]:
        total, done = len(self.items) + len(self.dropped), len(self.items) - len(self.open)
        return {"done": done, "total": total, "ticked": len(self.ticked), "dropped": len(self.dropped)}


def path_of(rules: Rules, cwd: str) -> str:
    """Nothing if it would lie outside the project, whose rules need no trust to name it."""
    folder = os.path.realpath(rules.folder(rules.data["checklist_from"], cwd))
    path = os.path.realpath(os.path.join(folder, rules.data["checklist"].replace("\\", "/")))
    return path if folder in files.ancestors(path) else ""


def read(path: str) -> Items:
    """Raises UnicodeDecodeError. An item that is commented out, or struck through and open, is not there."""
    text = normalize("NFKC", files.read(path, limits.RULE_FILE_BYTES).decode("utf-8-sig")).replace("\r", "\n")
    items: Items = []
    below: list[tuple[int, bool]] = []  # The indent and the tick of each item that may be another's part.
    for indent, mark, sign, item in reversed(ITEM.findall(HIDDEN.sub("", text))):
        parts = []
        while below and below[-1][0] > len(indent):
            parts.append(below.pop()[1])
        ticked = (mark or sign) in [*TICKS] or (bool(parts) and all(parts))
        if ticked or not item.startswith("~~"):
            items.append((" ".join(item.replace("~~", "").split()), ticked))
            below.append((len(indent), ticked))
    return items[::-1]


def at_prompt(path: str, session: str, unfinished: bool) -> None:
    """What the user edits between turns is the new list. A turn that was `unfinished` keeps its own."""
    began = state.load("lists", (session, path))
    if not (unfinished and began.get("open")):
        lately = began.get("lately", 0) + began.get("ticked", 0)
        state.save("lists", (session, path), {"items": read(path), "open": True, "lately": lately})


def at_stop(path: str, session: str, touched: bool, switched: bool) -> Progress:
    """With no prompt's hook, a change is the agent's if it `touched` the file.

    One that only `switched` to another branch has found another list.
    """
    now = read(path)
    with files.lock(files.state_path("checklists", "lock")):
        stored, began = _stored(path), state.load("lists", (session, path))
        before = began.get("items", stored.get("items", now) if touched else now)
        gone, added, ticked = _difference(before, now)
        gone = [] if switched and not touched else gone
        earlier = _not_back([text for text in stored.get("dropped", ()) if text not in gone], now, added)
        _store(path, now, earlier + gone)
        if began:
            state.save("lists", (session, path), began | {"open": False, "ticked": len(ticked)})
    return Progress(path, now, ticked, earlier + gone, began.get("lately", 0) + len(ticked), tuple(added))


def _difference(before: Items, now: Items) -> tuple[list[str], list[str], list[str]]:
    """The items that are gone while open, new, and newly ticked."""
    same = _paired([text for text, _ in before], [text for text, _ in now])
    # An open item in the place of another is that one, however it is worded.
    same |= zip(_left_open(before, {*same}), _left_open(now, {*same.values()}), strict=False)
    was_ticked = {new: before[old][1] for old, new in same.items()}
    return (
        [before[at][0] for at in _left_open(before, {*same})],
        [text for at, (text, _) in enumerate(now) if at not in was_ticked],
        [text for at, (text, ticked) in enumerate(now) if ticked and not was_ticked.get(at)],
    )


def _left_open(items: Items, paired: set[int]) -> list[int]:
    return [at for at, (_, ticked) in enumerate(items) if not ticked and at not in paired]


def as_it_stands(path: str) -> Progress:
    now = read(path)
    return Progress(path, now, [], _not_back(_stored(path).get("dropped", []), now, []))


def accept(path: str) -> None:
    """Raises OSError."""
    with files.lock(files.state_path("checklists", "lock")):
        if not _store(path, read(path), []):
            raise OSError(f"cannot write to {files.state_path('checklists')}")


def _stored(path: str) -> dict[str, Any]:
    return state.load("checklists", path)


def _store(path: str, items: Items, dropped: list[str]) -> bool:
    return state.save("checklists", path, {"items": items, "dropped": dropped}, keep=None)


def _not_back(dropped: list[str], now: Items, added: list[str]) -> list[str]:
    """An item that has been put back is no longer dropped."""
    present = {text for text, _ in now}
    left = [text for text in dropped if text not in present]
    back = _paired(left, added)
    return [text for at, text in enumerate(left) if at not in back]


def _paired(old: list[str], new: list[str]) -> dict[int, int]:
    """Which new item each old one is, wherever it has moved: the same text, or else the most like it."""
    places: dict[str, list[int]] = {}
    for at, text in enumerate(new):
        places.setdefault(text, []).append(at)
    pairs = {at: places[text].pop(0) for at, text in enumerate(old) if places.get(text)}
    left, free = [at for at in range(len(old)) if at not in pairs], sorted(chain(*places.values()))
    if min(len(left), len(free)) > COMPARED:
        return pairs | dict(zip(left, free, strict=False))
    for score, at, to in sorted((-_likeness(old[at], new[to]), at, to) for at in left for to in free):
        if -score >= ALIKE and at not in pairs and to not in pairs.values():
            pairs[at] = to
    return pairs


def _likeness(old: str, new: str) -> float:
    """A number or a file's name that both have counts for as much as their wording."""
    ours, theirs = (
        {*re.findall(r"[\w./-]*[\d./][\w./-]*\w|\d", text.lower(), re.ASCII)} for text in (old, new)
    )
    shorter = max(1, min(len(old), len(new)))
    blocks = SequenceMatcher(None, old.lower(), new.lower()).get_matching_blocks()
    return sum(block.size for block in blocks if block.size > 1) / shorter + (ALIKE if ours & theirs else 0)
