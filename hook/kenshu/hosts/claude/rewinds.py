"""Claude Code's prompts, and the turns that a rewind took back. Their rows stay in the file."""

import os
from collections.abc import Iterator

from kenshu.base import action as a
from kenshu.base import files, limits
from kenshu.base.action import Action
from kenshu.hosts import lines, timeline
from kenshu.hosts.lines import Row, text_of

NOT_PROMPTS = ("[Request interrupted", "<local-command-", "<system-reminder>", "Stop hook feedback")
REWOUND = "kenshu-rewound"
PROMPTS, ROWS = 10, 5000  # How far back a rewind is looked for.


def is_prompt(row: Row) -> bool:
    """Whether a person wrote this row."""
    message = row.get("message")
    if row.get("type") != "user" or not isinstance(message, dict) or "toolUseResult" in row:
        return False
    if row.get("isMeta") or row.get("isCompactSummary") or row.get("promptSource") == "system":
        return False
    content = message.get("content")
    text = text_of(content)
    if text.startswith((*NOT_PROMPTS, "<task-notification>", "<bash-")):
        return row.get("promptSource") in ("typed", "sdk")
    return bool(text) or lines.has_image(content)


def folded(rows: Iterator[Row]) -> Iterator[Row]:
    """The rows from a prompt up to a later one with the same parent become one row of type REWOUND."""
    held: list[Row] = []
    later: Row = {}
    budget = 0  # Prompts that may yet be passed in search of the parent.
    for row in rows:
        prompt = not row.get("isSidechain") and is_prompt(row)
        if budget and "uuid" in row:
            if row["uuid"] == later["parentUuid"] or len(held) > ROWS:
                budget = 0
            elif prompt:
                budget -= 1
            if budget:
                held.append(row)
                if prompt and row.get("parentUuid", "") == later["parentUuid"]:
                    yield {"type": REWOUND, "rows": held, "by": later.get("uuid")}
                    held = []
                continue
            yield from held
            held = []
        yield row
        if prompt and not budget and row.keys() >= {"parentUuid", "promptSource"}:
            later, budget = row, PROMPTS
    yield from held


def surviving(actions: list[Action], backups: Row, transcript: str) -> list[Action]:
    """The user chooses whether the code goes back too. Only the next prompt's backups show which."""
    work = timeline.from_first_edit(actions)
    # From projects/PROJECT/SESSION.jsonl to file-history/SESSION.
    session = os.path.splitext(os.path.basename(transcript))[0]
    folder = os.path.join(os.path.dirname(transcript), "..", "..", "file-history", session)
    last = next((action for action in work if action.type == a.EDIT and action.status == a.OK), None)
    for name, backup in backups.items():
        if last and (last.text == name or last.text.endswith(os.sep + name)) and _lacks(backup, last, folder):
            return []
    return work


def _lacks(backup: Row, edit: Action, folder: str) -> bool:
    """A file that is as it was keeps its earlier backup, and one that is gone has none."""
    name = backup["backupFileName"]
    if not name or backup["backupTime"] <= str(edit.ended):
        return True
    text = files.read(os.path.join(folder, os.path.basename(name)), limits.LINE_BYTES).decode(
        errors="replace"
    )
    text = text.replace("\r\n", "\n")
    old, new = edit.old or "", edit.new or ""
    return bool(text) and (new not in text or (new in old and old in text))
