"""The one place that picks a block, a `!`, a `?`, a tick or silence."""

from kenshu.judge import finding as f
from kenshu.judge.finding import Finding

BLOCK = "✗"
NOTED = "!"
UNSEEN = "?"
TICK = "✓"
SILENCE = ""

# With one of these there is nothing to tell: the words were no report, or the report said so itself.
SILENCING = ("no_report", "disclosed")

PROVEN, UNKNOWN, UNSUPPORTED = "proven", "unknown", "unsupported"
STATES = {TICK: PROVEN, UNSEEN: UNKNOWN, NOTED: UNKNOWN, BLOCK: UNSUPPORTED}
MARKS = {PROVEN: TICK, UNKNOWN: UNSEEN, UNSUPPORTED: BLOCK}


def weigh(finding: Finding) -> str:
    if finding.ground == f.WORKED or any(doubt in SILENCING for doubt in finding.doubts):
        return SILENCE
    if finding.ground == f.SHOWN:
        return UNSEEN if finding.doubts else TICK
    if finding.ground == f.UNCLEAR:
        return UNSEEN
    if finding.ground == f.UNDONE:
        return NOTED
    if not finding.doubts:
        return BLOCK
    return UNSEEN if finding.why in f.UNFOUND or "lifted" in finding.doubts else NOTED
