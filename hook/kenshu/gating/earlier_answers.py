"""What a probe refuted earlier in this turn, so that the same claim in other words earns no tick."""

from __future__ import annotations

import json
import os
from contextlib import suppress

from kenshu.base import files
from kenshu.gating import state
from kenshu.gating.inspection import Inspection
from kenshu.hosts.host import Event
from kenshu.judge.finding import NO_FAULT, UNDONE, in_the_world
from kenshu.judge.weigh import BLOCK, weigh


def follow(inspection: Inspection, event: Event) -> None:
    """Call it once the probes have answered. Their latest answer for a kind takes the place of any before."""
    answers = [each for each in inspection.findings if each.why.startswith("probe")]
    asked = {each.claim.kind for each in answers}
    earlier = {kind: name for kind, name in _load(event).items() if kind not in asked}
    for kind, name in earlier.items():
        _doubt(inspection, kind, name)
    now = {each.claim.kind: dict(each.fields)["name"] for each in answers if each.ground not in NO_FAULT}
    if now or os.path.exists(_path(event)):
        with suppress(OSError):
            files.replace(_path(event), json.dumps(earlier | now).encode())
            files.prune(os.path.dirname(_path(event)), state.KEPT_FILES)


def _doubt(inspection: Inspection, kind: str, name: str) -> None:
    claim = next((each.claim for each in inspection.findings if each.claim.kind == kind), None)
    if not claim or inspection.message.admits("trouble"):
        return
    kept = [each for each in inspection.findings if each.claim.kind != kind or weigh(each) == BLOCK]
    doubt = in_the_world(claim, UNDONE, "probe_refuted", name=name)
    inspection.findings = [doubt, *kept]


def _path(event: Event) -> str:
    return files.state_path("refuted", state.key(event.session, event.agent, event.turn()))


def _load(event: Event) -> dict[str, str]:
    try:
        return {} if event.opens_turn() else dict(json.loads(files.read(_path(event))))
    except (ValueError, TypeError):
        return {}
