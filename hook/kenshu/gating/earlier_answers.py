"""What a probe refuted earlier in this turn, so that the same claim in other words earns no tick."""

from kenshu.gating import state
from kenshu.gating.inspection import Inspection
from kenshu.hosts.host import Event
from kenshu.judge.finding import NO_FAULT, UNDONE, in_the_world
from kenshu.judge.weigh import BLOCK, weigh


def follow(inspection: Inspection, event: Event) -> None:
    """Call it once the probes have answered. Their latest answer for a kind takes the place of any before."""
    answers = [each for each in inspection.findings if each.why.startswith("probe")]
    asked = {each.claim.kind for each in answers}
    turn = (event.session, event.agent, event.turn())
    stored = state.load("refuted", turn)
    earlier = {kind: name for kind, name in stored.items() if kind not in asked and not event.opens_turn()}
    for kind, name in earlier.items():
        _doubt(inspection, kind, name)
    now = {each.claim.kind: dict(each.fields)["name"] for each in answers if each.ground not in NO_FAULT}
    if now or stored:
        state.save("refuted", turn, earlier | now)


def _doubt(inspection: Inspection, kind: str, name: str) -> None:
    claim = next((each.claim for each in inspection.findings if each.claim.kind == kind), None)
    if not claim or inspection.message.admits("trouble"):
        return
    kept = [each for each in inspection.findings if each.claim.kind != kind or weigh(each) == BLOCK]
    doubt = in_the_world(claim, UNDONE, "probe_refuted", name=name)
    inspection.findings = [doubt, *kept]
