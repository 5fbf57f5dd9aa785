"""`kenshu explain`: one stop as a short timeline, or as a scenario for a bug report."""

from __future__ import annotations

import re
from argparse import Namespace
from collections import deque
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from kenshu.base import action as a
from kenshu.cli import replay
from kenshu.cli.screen import Failure, Screen
from kenshu.config.builtin import built_in
from kenshu.config.wording import language_of, plain, printable
from kenshu.gating import reply
from kenshu.gating.inspection import Inspection
from kenshu.hosts import stops
from kenshu.judge.finding import MISSING, PROVEN, STALE, UNKNOWN, UNSUPPORTED, Finding

MARKS = {PROVEN: ("✓", "green"), UNKNOWN: ("?", "yellow"), UNSUPPORTED: ("✗", "red")}
CASE_STEPS = 60
CASE_CHARS = 800
CASE_NOTE = """# `expect` is Kenshu's verdict: change it to the right one.
# Redaction is by pattern, so read this before sharing it.
"""


def explain(args: Namespace, screen: Screen) -> int:
    source = Path(args.transcript) if args.transcript else _latest(screen)
    with replay.unpacked(source) as path:
        number, stop = _choose(path, args.stop, source)
        inspection = replay.inspect(path, stop)
        if args.case:
            print(_case(inspection, stop), end="")
            return 0
        screen.say("explain.head", "bold", number=number, time=stop.time[:19].replace("T", " "), path=source)
        _timeline(inspection, screen)
        _findings(inspection, stop, screen)
    return 0


def _latest(screen: Screen) -> Path:
    for path in sorted(
        stops.transcripts(screen.project), key=lambda path: path.stat().st_mtime, reverse=True
    ):
        if next(stops.stops(str(path)), None):
            return path
    raise Failure("replay.no_history", project=screen.project)


def _choose(path: str, wanted: int | None, source: Path) -> tuple[int, stops.Stop]:
    """Stops count from 1, and from the end when negative."""
    wanted = -1 if wanted is None else wanted
    numbered = enumerate(stops.stops(path), 1)
    seen = deque(islice(numbered, wanted) if wanted > 0 else numbered, maxlen=max(1, -wanted))
    if not seen:
        raise Failure("replay.no_stops", path=source)
    if seen[-1][0] < abs(wanted) or not wanted:
        raise Failure("explain.no_such_stop", wanted=wanted, count=seen[-1][0])
    return seen[0]


def _timeline(inspection: Inspection, screen: Screen) -> None:
    screen.print()
    for row in replay.timeline(inspection):
        status = "" if row["status"] == a.OK else f" [{screen.words('status.' + row['status'])}]"
        earlier = (
            f" ({screen.words('explain.turns_ago', count=row['turns_ago'])})" if row["turns_ago"] else ""
        )
        output = f" → {row['output']}" if row["output"] else ""
        text = f"{screen.words('action.' + row['type'])}: {row['text']}{status}{output}{earlier}"
        screen.print(f"  {'▶' if row['decided'] else ' '} {text}", "" if row["decided"] else "dim")
    screen.print()


def _findings(inspection: Inspection, stop: stops.Stop, screen: Screen) -> None:
    if not inspection.findings:
        screen.say("explain.no_claim", message=plain(stop.message))
    for finding in inspection.findings:
        mark, style = MARKS[finding.state]
        label = screen.words(f"fault.{finding.fault}" if finding.fault else f"state.{finding.state}")
        screen.print(f"{mark} {screen.words('quote', text=plain(finding.claim.quote))}", style)
        kind, why = reply.kind_name(finding, screen.words), reply.why(finding, screen.words)
        screen.say("explain.why", kind=kind, label=label, why=why)
        screen.say("explain.rule", "dim", rule=finding.claim.rule)
    screen.print()
    screen.say(f"explain.{inspection.verdict}", "bold")
    if inspection.unsupported("warn"):
        screen.say("explain.warned")
    if inspection.message.probed:
        screen.say("explain.probed", "yellow", name=inspection.message.probed[0].probe["name"])
    elif blocking := inspection.unsupported("block"):
        screen.say("explain.cure")
        cures: dict[str, Any] = {}
        for finding in blocking:
            _add_cure(cures, finding, inspection)
        for key, value in cures.items():
            flow = yaml.safe_dump(value, default_flow_style=True, allow_unicode=True, width=1000)
            screen.print(f"  {key}: {flow.strip()}")
        screen.say("explain.report", "dim")


def _add_cure(cures: dict[str, Any], finding: Finding, inspection: Inspection) -> None:
    """The narrowest rule that would have let the claim through."""
    scripts = (
        step for _, step in inspection.history.this_turn() if step.opaque and len(" ".join(step.words)) < 80
    )
    script = (
        next(scripts, None) if finding.why == MISSING and finding.claim.role == finding.claim.kind else None
    )
    if finding.fault == STALE and finding.why != "stale_code":
        entries, value = cures.setdefault("never_stale", []), finding.fields["path"]
    elif script and finding.claim.kind not in ("done", "checked", "data", "running"):
        kind = cures.setdefault("kinds", {}).setdefault(finding.claim.kind, {"commands": []})
        entries, value = kind["commands"], " ".join(script.words[:3])
    else:
        entries, value = cures.setdefault("ignore", []), finding.claim.quote[:80].removesuffix(" ✅")
    if value not in entries:
        entries.append(value)


def _case(inspection: Inspection, stop: stops.Stop) -> str:
    secrets = [(re.compile(entry["match"]), entry["put"]) for entry in built_in("redact")["redact"]]

    def clean(text: str, limit: int = CASE_CHARS) -> str:
        text = printable(text)
        if len(stop.cwd) > 1:
            text = text.replace(f"{stop.cwd}/", "").replace(stop.cwd, ".")
        text = text.replace(str(Path.home()), "~") if len(str(Path.home())) > 1 else text
        for pattern, put in secrets:  # Before cutting, or half a secret would no longer look like one.
            text = pattern.sub(put, text)
        return text if len(text) <= limit else f"{text[: limit // 4]}\n…\n{text[-limit * 3 // 4 :]}"

    deciding = {entry for finding in inspection.findings for entry in finding.entries}
    turns = max((entry.action.turn for entry in deciding), default=0)
    entries = [entry for entry in inspection.history if entry.action.turn <= turns]
    kept = [
        entry
        for at, entry in enumerate(entries)
        if at < CASE_STEPS or entry in deciding or entry.action.type == a.PROMPT
    ]
    steps = [_step(entry.action) for entry in reversed(kept) if entry.action.type != a.GAP]
    first = next(iter(inspection.unsupported("block") or inspection.findings), None)
    case = {
        "id": "reported",
        "lang": language_of(stop.message),
        "kind": first.claim.kind if first else "none",
        "expect": inspection.verdict,
        **({"fault": first.fault} if first and first.fault else {}),
        "steps": [{key: clean(v) if isinstance(v, str) else v for key, v in step.items()} for step in steps],
        "final": clean(stop.message, 20_000),
    }
    return CASE_NOTE + yaml.safe_dump([case], allow_unicode=True, sort_keys=False, width=110)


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
