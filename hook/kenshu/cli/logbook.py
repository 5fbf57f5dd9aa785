"""Read the hook's log, or an export of it, and work out what came of each block."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from kenshu.base import files, worktrees
from kenshu.cli import times
from kenshu.cli.tally import OUTCOMES, Record
from kenshu.gating import log
from kenshu.judge.weigh import MARKS, PROVEN, UNKNOWN, UNSUPPORTED

TEXTS = ("time", "host", "cwd", "session", "verdict")
EXPORTED = (*TEXTS, "claims", "outcome", "reader")
START = b'{"time"'


def own() -> list[Record]:
    """Oldest first. Raises OSError if there is a log that cannot be read."""
    records: list[Record] = []
    for path in filter(os.path.exists, log.paths()):
        with files.open_regular(path) as file:
            # A full disk can leave half a line, and the next one then follows it directly.
            records += filter(None, (parse(line[max(0, line.rfind(START)) :]) for line in file))
    waiting: dict[tuple[str, str, str], list[Record]] = {}
    for record in records:
        conversation = (record["host"], record["session"], record.get("agent", ""))
        earlier = waiting.pop(conversation, []) if record.get("follows") else []
        if record["verdict"] == log.BLOCK:
            record["outcome"] = None
            waiting[conversation] = [*earlier, record]
            continue
        waiting.pop(conversation, None)
        for block in earlier:
            block["outcome"] = _outcome(block, record)
    return records


def _outcome(block: Record, last: Record) -> str:
    """By the stop that ended the turn: the claim has evidence, is no longer made, or stands without."""
    blocked = {*block.get("blocking", ())}
    again = [claim for claim in last["claims"] if claim["kind"] in blocked]
    disclosed = {*last.get("disclosed", ())}
    kinds = {state: {claim["kind"] for claim in again if claim["state"] == state} for state in MARKS}
    if kinds[UNSUPPORTED] or kinds[UNKNOWN] - disclosed or (last.get("cut_short") and not again):
        return "let-through"
    # With no call since the block, only the words have changed, whatever the new ones earn.
    shown = kinds[PROVEN] | {*last.get("worked", ())} if last.get("acted", True) else set()
    return "proved" if blocked <= shown - disclosed else "corrected"


def exported(path: Path) -> Iterator[tuple[int, Record | None]]:
    """Each line of an export that is not blank: its number, and its record if it is one."""
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            if line.decode("utf-8-sig", "replace").strip():
                yield number, parse(line)


def parse(line: bytes) -> Record | None:
    try:
        record: Record = {"claims": []} | json.loads(line.decode("utf-8-sig"))
        sound = (
            all(isinstance(record[key], str) for key in TEXTS)
            and record["verdict"] in (log.ALLOW, log.WARN, log.BLOCK)
            and record.get("outcome") in OUTCOMES
            and times.parse(record["time"]) is not None
            and isinstance(record["claims"], list)
            and all(map(_is_claim, record["claims"]))
            and _is_answer(record.get("reader", {"effect": ""}))
        )
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    return record if sound else None


def _is_claim(claim: Record) -> bool:
    texts = [claim["text"], claim["kind"], claim["why"], claim["rule"]]
    texts += [claim["fault"]] if claim["state"] == UNSUPPORTED else []
    texts += [action[key] for action in claim["evidence"] for key in ("type", "text", "status", "output")]
    return claim["state"] in MARKS and all(isinstance(text, str) for text in texts)


def _is_answer(said: Record) -> bool:
    return isinstance(said["effect"], str) and said.get("seconds", 0) + (said.get("tokens") or 0) >= 0


def in_project(records: list[Record], project: Path) -> list[Record]:
    """Those made in a project, or in another worktree of it."""
    roots = {*worktrees.checkouts(str(project))}
    folders = {record["cwd"] for record in records}
    inside = {cwd for cwd in folders if roots.intersection(files.ancestors(os.path.realpath(cwd)))}
    return [record for record in records if record["cwd"] in inside]
