"""`kenshu explain --case`: one stop as a redacted scenario, for a bug report."""

from pathlib import Path

import yaml

from kenshu.base import action as a
from kenshu.config.masking import mask
from kenshu.config.wording import language_of, without_controls
from kenshu.gating import records
from kenshu.gating.inspection import Inspection
from kenshu.hosts import stops
from kenshu.judge.weigh import BLOCK, weigh

CASE_STEPS = 60
CASE_CHARS = 800
CASE_NOTE = """# `expect` is Kenshu's verdict: change it to the right one.
# Redaction is by pattern, so read this before sharing it.
"""


def scenario(inspection: Inspection, stop: stops.Stop) -> str:
    def clean(text: str, limit: int = CASE_CHARS) -> str:
        text = without_controls(text)
        if len(stop.cwd) > 1:
            text = text.replace(f"{stop.cwd}/", "").replace(stop.cwd, ".")
        text = text.replace(str(Path.home()), "~") if len(str(Path.home())) > 1 else text
        text = mask(text, personal=True)
        return text if len(text) <= limit else f"{text[: limit // 4]}\n…\n{text[-limit * 3 // 4 :]}"

    first = next(iter(inspection.unsupported("block") or inspection.findings), None)
    case = {
        "id": "reported",
        "lang": language_of(stop.message),
        "kind": first.claim.kind if first else "none",
        "expect": inspection.verdict,
        **({"fault": first.ground} if first and weigh(first) == BLOCK else {}),
        "steps": [
            {key: clean(v) if isinstance(v, str) else v for key, v in step.items()}
            for step in _steps(inspection)
        ],
        "final": clean(stop.message, 20_000),
    }
    return CASE_NOTE + yaml.safe_dump([case], allow_unicode=True, sort_keys=False, width=110)


def _steps(inspection: Inspection) -> list[dict[str, object]]:
    deciding = {
        entry for finding in inspection.findings for entry in records.jobs(finding, inspection.history)
    }
    turns = max((entry.action.turn for entry in deciding), default=0)
    entries = [entry for entry in inspection.history if entry.action.turn <= turns]
    kept = [
        entry
        for at, entry in enumerate(entries)
        if at < CASE_STEPS or entry in deciding or entry.action.type == a.PROMPT
    ]
    return [_step(entry.action) for entry in reversed(kept) if entry.action.type != a.GAP]


def _step(action: a.Action) -> dict[str, object]:
    name = {a.PROMPT: "user", a.COMMAND: "run", a.AGENT: "tool"}.get(action.type, action.type)
    step: dict[str, object] = {name: "Task" if action.type == a.AGENT else action.text}
    # What a file holds is no evidence, and may be anything.
    if action.output and (action.type not in (a.READ, a.EDIT) or action.text.endswith((".log", ".output"))):
        step["out"] = action.output
    if action.exit:
        step["exit"] = action.exit
    elif action.status in (a.FAILED, a.DENIED):
        step["error"] = True
    elif action.status == a.RUNNING:
        step["background"] = True
    return step
