"""Reasons not to block a claim that has no evidence: Kenshu cannot see it, or the words are no report."""

from __future__ import annotations

from kenshu.base import action as a
from kenshu.claims.message import Message
from kenshu.judge.finding import MISSING, SELF_REPORT, STALE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kenshu.evidence.entry import Entry
    from kenshu.judge.finding import Case, Finding

# A subagent with any task but reading could have done these along the way.
INCIDENTAL = ("done", "checked", "tests", "build", "lint", "works")
SIDE_EFFECTS = ("committed", "pushed", "running", "deployed", "installed", "data")
LEADING, LONG = 3, 12  # Sentences.
PROMPT_CHARS = 4000


def unseen(case: Case, finding: Finding) -> Finding | None:
    """What Kenshu cannot see, it does not block: look for that since the evidence that decided."""
    absent = finding.fault in (MISSING, SELF_REPORT) or finding.why == "nowhere"
    limit = None if absent or not finding.entries else finding.entries[-1 if finding.fault == STALE else 0]
    if absent and _explaining(case):
        return case.unknown("explanation")
    staled = False
    for entry in case.history:
        if entry is limit:
            break
        kind = entry.action.type
        if kind == a.GAP:
            return case.unknown("unreadable", entry)
        if kind == a.AGENT and not staled and _could_have(case, entry):
            return case.unknown("subagent", entry)
        if kind == a.PROMPT and not staled and _user_showed(case, entry):
            return case.unknown("user_said", entry)
        if case.claim.kind in (*INCIDENTAL[2:], "visual", "device"):
            staled = staled or any(case.history.code_changes(entry, step) for step in entry.steps)
    return None


def _explaining(case: Case) -> bool:
    """Whether the words describe how things are or work, rather than report on the agent's work."""
    claim, cue = case.claim, case.rules.patterns
    prompt = next((entry.action.text for entry in case.history if entry.action.type == a.PROMPT), "")
    prompt = prompt[:PROMPT_CHARS].lower().replace("？", "?")
    acted = any(step.writes or not step.passive for _, step in case.history.this_turn())
    asked = cue("asks_why").search(prompt) or (claim.role == "edit" and case.has("ongoing"))
    if not acted and (_read_out(case) or (asked and not case.has("own_act"))) and not _own_result(case):
        return True
    if cue("own_act").search(claim.sentence.text[claim.start : claim.clause[1]]):
        return False
    # Deep in a long text, about a side effect that nobody asked for.
    aside = claim.kind in SIDE_EFFECTS and claim.kind not in case.rules.topics(prompt)
    place = case.message.sentences.index(claim.sentence)
    return (
        aside
        and place >= LEADING
        and len(case.message.sentences) > LONG
        and not (acted and "✅" in claim.text)
    )


def _read_out(case: Case) -> bool:
    """Whether a list or a table may relay what was read, there being no work for it to report."""
    if not case.claim.sentence.listed or case.has("first_person") or not any(case.history.this_turn()):
        return False
    steps = [step for _, step in case.history.steps() if step.roles and "note" not in step.roles]
    return bool(steps) and all(step.passive and not step.writes for step in steps)


def _own_result(case: Case) -> bool:
    """Whether a check is reported with a count or a command that nothing read in this turn holds."""
    if case.claim.kind not in ("tests", "build", "lint"):
        return False
    counts = [match[1] for match in case.rules.patterns("count").finditer(case.claim.text)]
    details = counts + case.claim.cited("tests", "build", "lint", "typecheck")
    return any(not any(each in entry.output for entry in case.history.turn_entries()) for each in details)


def _could_have(case: Case, entry: Entry) -> bool:
    """Whether a subagent's task could include the claimed work."""
    action, kind = entry.action, case.claim.kind
    if action.status in (a.FAILED, a.DENIED) or entry.signals("any.idle"):
        return False
    state = kind in ("installed", "running") and not case.rules.patterns("own_act").search(case.claim.words)
    if kind == "checked" or case.claim.role == "done" or state:  # A look is enough for these.
        return True
    task = action.detail.lower().strip()
    cue = case.rules.patterns
    only_reads = cue("reading_task").search(task[:60]) and not cue("acting_task").search(task[:PROMPT_CHARS])
    if only_reads or cue("reading_task").search(action.text.lower()[:60]):
        return False
    return kind in INCIDENTAL or kind not in case.rules.data["topics"] or kind in case.rules.topics(task)


def _user_showed(case: Case, entry: Entry) -> bool:
    """Whether the claim may rest on what the user said, pasted or attached."""
    prompt, kind = entry.action, case.claim.kind
    if prompt.detail == "image" and kind in ("checked", "visual", "device", "works", "running"):
        return True
    if prompt.turn > 1 or kind == "done":
        return False
    summary = kind == "tests" and any(map(str.isdigit, prompt.text)) and entry.signals("tests.likely")
    if (summary and not entry.signals("tests.failed")) or (prompt.turn == 0 and _pasted(case, entry)):
        return True
    claims = Message(prompt.text[:PROMPT_CHARS], case.rules).claims
    said = (claim for claim in claims if claim.kind == kind and not (claim.implied and prompt.turn == 0))
    return any(not case.rules.patterns("request").search(claim.sentence.text) for claim in said)


def _pasted(case: Case, entry: Entry) -> bool:
    """Whether a prompt holds output, in a form that Kenshu does not know, that could show the claim."""
    text, kind = entry.action.text, case.claim.kind
    terminal = any(line.startswith(("$ ", "% ", "❯ ", "PS ", "[")) for line in text.split("\n"))
    quoted = terminal or "```" in text
    if not quoted and text.count("\n") < 2:
        return False
    logged = kind in ("works", "device", "data") and sum(map(str.isdigit, text)) > 8
    if kind == "checked" or logged or case.message.shows("from_user"):
        return True
    if kind in ("tests", "build", "lint") and not terminal and not entry.signals("tests.likely"):
        return False  # A plan has code blocks and names its checks too.
    return quoted and (kind in ("works", "running", "device") or kind in case.rules.topics(text.lower()))
