"""Contracts: read-backs that an agent wrote down as JSON lines, to be met by `kenshu guard`."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, NamedTuple

from kenshu.base import action as a
from kenshu.base import files, limits
from kenshu.evidence.history import History
from kenshu.judge.finding import MISSING, UNSUPPORTED, Finding
from kenshu.readback import expect

if TYPE_CHECKING:
    from collections.abc import Iterable

    from kenshu.base.action import Action
    from kenshu.gating.inspection import Inspection

WHOLE_CONVERSATION = 1_000_000


class Contract(NamedTuple):
    action: str
    probe: str
    expectation: expect.Expectation


def parse(line: bytes) -> Contract:
    """Raises ValueError, naming the cause."""
    try:
        row = json.loads(line.decode("utf-8-sig"))
    except RecursionError:
        raise ValueError("nested too deeply") from None
    if not isinstance(row, dict) or not isinstance(row.get("probe"), str) or not row["probe"].strip():
        raise ValueError('a contract is an object with a "probe" command')
    # A misspelt "expect" must not quietly become the weakest expectation.
    if "expect" not in row and (unknown := row.keys() - {"action", "probe"}):
        raise ValueError(f'no "expect", but an unknown key "{min(unknown)}"')
    wanted = row.get("expect", {"type": "nonempty"})
    if not isinstance(wanted, dict) or "type" not in wanted:
        raise ValueError('"expect" is an object with a "type" and a "value"')
    return Contract(
        str(row.get("action", "")), row["probe"], expect.named(str(wanted["type"]), wanted.get("value"))
    )


def hold(inspection: Inspection, path: str, actions: Iterable[Action]) -> None:
    """Make a claim unsupported while this conversation's contracts are pending. No probe is run."""
    message = inspection.message
    pending = []
    for line in files.read(path, limits.MB).splitlines():
        try:
            pending.append(parse(line))
        except ValueError:
            continue  # `kenshu guard` reports it.
    if not pending or message.shows("pending"):
        return
    history = History(actions, inspection.rules, inspection.history.cwd, prompts=WHOLE_CONVERSATION)
    texts = []
    for entry in history:
        action = entry.action
        if "pending.jsonl" not in action.text or action.status == a.DENIED:
            continue
        if any(path.endswith("pending.jsonl") for step in entry.steps for path in entry.written(step)):
            texts.append((_letters(action.new or action.text), _letters(action.old or "")))
    own = [each for each in pending if any(_wrote(each, new, old) for new, old in texts)]
    if own:
        claims = sorted(
            (finding.claim for finding in inspection.findings), key=lambda claim: claim.kind != "done"
        )
        fields = {"count": len(own), "path": history.relative(path), "action": own[0].action or own[0].probe}
        inspection.findings.insert(0, Finding(claims[0], UNSUPPORTED, "contracts", fault=MISSING, **fields))


def _wrote(contract: Contract, new: str, old: str) -> bool:
    marks = [_letters(contract.probe), _letters(contract.action)]
    return all(mark in new for mark in marks) and not all(mark in old for mark in marks)


def _letters(text: str) -> str:
    """Without punctuation, which shell quoting and JSON escapes change."""
    return "".join(filter(str.isalnum, text.replace("\\n", "")))
