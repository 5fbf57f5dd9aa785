"""The rules that would let a blocked report through, narrowest first. Each is tried before it is offered."""

import os
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple

import yaml

from kenshu.base import action as a
from kenshu.config import loading, places
from kenshu.config.loading import Rules
from kenshu.gating.inspection import Inspection
from kenshu.judge.finding import MISSING, STALE, Finding
from kenshu.judge.weigh import BLOCK, weigh

TRIED_COMMANDS = 3
COMMAND_WORDS = 3
IGNORED_CHARS = 80


class Cure(NamedTuple):
    sort: str  # Names the message that says when it is right, and what it gives up.
    key: str
    value: Any

    @property
    def line(self) -> str:
        flow = yaml.safe_dump(self.value, default_flow_style=True, allow_unicode=True, width=1000)
        return f"{self.key}: {flow.strip()}"


def cures(finding: Finding, inspection: Inspection, again: Callable[[Rules], Inspection]) -> list[Cure]:
    """The first narrow cure that works, if any does, and then `ignore`."""

    def works(cure: Cure) -> bool:
        trial = (places.LOCAL, os.devnull, cure.line.encode())
        after = again(loading.trial([*inspection.rules.found, trial]))
        return not any(
            weigh(each) == BLOCK and each.claim.quote == finding.claim.quote for each in after.findings
        )

    ignore = Cure("ignore", "ignore", [finding.claim.quote[:IGNORED_CHARS].removesuffix(" ✅")])
    return [*islice(filter(works, _narrow(finding, inspection)), 1), *filter(works, [ignore])]


def _narrow(finding: Finding, inspection: Inspection) -> Iterator[Cure]:
    claim = finding.claim
    if finding.why in ("stale", "stale_run") and finding.ground == STALE:
        yield Cure("never_stale", "never_stale", [finding.facts[-1].label])
    if finding.ground != MISSING:
        return
    commands = list(islice(_unknown_commands(inspection), TRIED_COMMANDS))
    for command in commands:
        yield Cure("command", "kinds", {claim.kind: {"commands": [command]}})
    says = re.escape(claim.quote[:IGNORED_CHARS].rstrip(".。!")).replace("\\ ", " ")
    for command in commands:
        yield Cure("word", "kinds", {"ours": {"says": [says], "commands": [command]}})


def _unknown_commands(inspection: Inspection) -> Iterator[str]:
    """What ran well in this turn without Kenshu knowing what it is, the latest first."""
    for entry, step in inspection.history.this_turn():
        if entry.action.status != a.OK:
            continue
        if entry.action.type == a.TOOL:
            yield entry.action.text
        elif step.opaque:
            words = [word for word in step.words if "=" not in word and word.split() == [word]]
            yield " ".join(words[:COMMAND_WORDS])
