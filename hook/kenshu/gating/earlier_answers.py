"""What a probe refuted earlier in this turn, so that the same claim in other words earns no tick."""

from __future__ import annotations

import json
import os
from contextlib import suppress

from kenshu.base import files
from kenshu.gating import state
from kenshu.gating.inspection import Inspection
from kenshu.hosts.host import Event
from kenshu.judge.finding import CONTRADICTED, UNSUPPORTED, Finding


def follow(inspection: Inspection, event: Event) -> None:
    """Call it once the probes have answered. Their latest answer for a kind takes the place of any before."""
    answers = [each for each in inspection.findings if each.why.startswith("probe")]
    asked = {each.claim.kind for each in answers}
    earlier = {kind: name for kind, name in _load(event).items() if kind not in asked}
    for kind, name in earlier.items():
        _doubt(inspection, kind, name)
    now = {each.claim.kind: each.fields["name"] for each in answers if each.state == UNSUPPORTED}
    if now or os.path.exists(_path(event)):
        with suppress(OSError):
            files.replace(_path(event), json.dumps(earlier | now).encode())
            files.prune(os.path.dirname(_path(event)), state.KEPT_FILES)


def _doubt(inspection: Inspection, kind: str, name: str) -> None:
    message = inspection.message
    claim = next((claim for claim in message.claims if claim.kind == kind), None)
    if not claim or message.admits("trouble"):
        return
    kept = [each for each in inspection.findings if each.claim.kind != kind or each.state == UNSUPPORTED]
    doubt = Finding(claim, UNSUPPORTED, "probe_refuted", fault=CONTRADICTED, name=name).noted()
    inspection.findings = [doubt, *kept]


def _path(event: Event) -> str:
    return files.state_path("refuted", state.key(event.session, event.agent, event.turn()))


def _load(event: Event) -> dict[str, str]:
    try:
        return {} if event.opens_turn() else dict(json.loads(files.read(_path(event))))
    except (ValueError, TypeError):
        return {}
