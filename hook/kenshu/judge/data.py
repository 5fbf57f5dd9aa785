"""Claims about data, for which the best evidence is the state read back."""

from __future__ import annotations

import re

from kenshu.evidence.entry import FAILED, PASSED, PENDING, UNCLEAR, Evidence
from kenshu.judge.finding import CONTRADICTED, EMPTY, MISSING, UNSUPPORTED
from kenshu.judge.verifying import verified

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kenshu.evidence.entry import Entry
    from kenshu.judge.finding import Case, Finding
    from kenshu.shell.commands import Step


def data(case: Case) -> Finding:
    cited = set(case.counts())
    reads, writes = _reads_and_writes(case)
    finding = _by_reads(case, cited, reads, writes) or _by_writes(case, cited, reads, writes)
    if finding.why == "missing" and _wrote_cited_file(case):
        return case.shown("work")
    wrong = finding.state == UNSUPPORTED and finding.fault != MISSING
    if wrong and case.message.admits("admits_failure", case.claim):
        return case.unknown("disclosed", *finding.entries)
    return finding


def _reads_and_writes(case: Case) -> tuple[list[Evidence], list[Evidence]]:
    """The reads that answered after the last write, and the writes of its turn. Newest first."""
    reads: list[Evidence] = []
    writes: list[Evidence] = []
    for entry, step in case.history.steps():
        roles = {*step.roles}
        read = verified(case, entry, step) or _read_back(entry, step)
        if read and not writes:
            reads.append(read)
        script = roles & {"run", "deployed"} and not roles & {"tests", "query"} and not read
        if writes and (entry.action.turn > writes[0].entry.action.turn or "data" not in roles):
            continue
        if "data" in roles or script:
            known = entry.evidence(step, "data") or Evidence(
                entry, step, "data", *entry.outcome(step, "data")
            )
            # A script after the write is a look at it.
            (reads if "data" not in roles and _writes_before(case, entry) else writes).append(known)
    # `insert … select` reads too, but a read of its own says more.
    own = [read for read in reads if "data" not in read.step.roles]
    reads = own or [read for read in reads if read.entry.output.strip("[] \n")]
    return [read for read in reads if read.outcome != FAILED or read.role == "verify"], writes


def _wrote_cited_file(case: Case) -> bool:
    """Entries "loaded" into a file that was edited are an edit, not data."""
    names = tuple(f"/{path.rpartition('/')[2]}" for path in case.claim.cited("file"))
    return any(
        path.endswith(names) for entry, step in case.history.this_turn() for path in entry.written(step)
    )


def _writes_before(case: Case, later: Entry) -> bool:
    return any(
        "data" in step.roles and entry.action.turn == later.action.turn
        for entry, step in case.history.steps()
    )


def _read_back(entry: Entry, step: Step) -> Evidence | None:
    if "query" in step.roles:
        return Evidence(
            entry, step, "query", *entry.outcome(step, "data" if "request" not in step.roles else "request")
        )
    cue, text = entry.rules.patterns, entry.action.text
    if (
        "query?" in step.roles
        and cue("code.reads_data").search(text)
        and not cue("code.writes_data").search(text)
    ):
        return Evidence(entry, step, "query", *entry.outcome(step, "data"))
    if (step.remote and step.passive) or entry.reads_log(step) or "visual" in step.roles:
        return Evidence(entry, step, "query", UNCLEAR) if entry.output.strip() else None
    return None


def _numbers(entry: Entry) -> set[int]:
    """1,200 may be one number, or two fields of a row."""
    texts = re.findall(r"\d{1,3}(?:,\d{3}){1,5}", entry.output) + re.findall(r"\d{1,18}", entry.output)
    return {int(text.replace(",", "")) for text in texts}


def _stated(writes: list[Evidence]) -> list[int]:
    return [
        count for write in writes if write.outcome != FAILED for count in write.entry.counts("data.passed")
    ]


def _by_reads(case: Case, cited: set[int], reads: list[Evidence], writes: list[Evidence]) -> Finding | None:
    """None where the read-back does not settle it."""
    for read in reads:
        if read.role == "verify" and read.outcome != PASSED:
            return case.failed(read)
        if cited & _numbers(read.entry) or (read.role == "verify" and not cited):
            return case.shown("read_back", read.entry, command=read.label)
    if not reads:
        return None
    entry, label = reads[-1].entry, reads[-1].label
    if writes and writes[0].outcome == FAILED and (cited or entry.signals("any.zero")):
        return None
    fields = {"command": label, "line": " ".join(entry.output.split())[:120]}
    # Only then must the one answer hold what was claimed.
    added = len(reads) == 1 and not case.has("removal") and not case.near("update")
    if entry.signals("any.zero") or not entry.output.strip():
        if case.has("removal"):
            return case.shown("read_back", entry, command=label)
        return case.fault(EMPTY, "found_none", entry, **fields) if added else None
    if not cited:
        return case.shown("read_back", entry, command=label)
    numbers = _numbers(entry)
    counted = "count" in f"{entry.action.text}{entry.action.detail}".lower() or len(entry.output) < 40
    if added and counted and 0 < max(numbers, default=0) < min(cited) and sum(numbers) not in cited:
        return case.fault(CONTRADICTED, "count", entry, cited=min(cited), **fields)
    belied = _stated(writes) and not _agrees(cited, writes)
    return None if belied else case.unknown("could_be", entry, command=label)


def _by_writes(case: Case, cited: set[int], reads: list[Evidence], writes: list[Evidence]) -> Finding:
    if not writes:
        return case.unknown("could_be", reads[0].entry, command=reads[0].label) if reads else case.missing()
    write, stated = writes[0], _stated(writes)
    entry = write.entry
    if write.outcome in (FAILED, PENDING):
        return case.failed(write)
    unconfirmed = cited and not _agrees(cited, writes)
    if stated and (unconfirmed or not (any(stated) or case.has("removal"))):
        line = "".join(entry.line(match) for match in entry.signals("data.passed")[-1:])
        return case.fault(
            CONTRADICTED, "count", entry, command=write.label, line=line, cited=min(cited, default=1)
        )
    if (case.requires or unconfirmed or not entry.output.strip("{}[] \n")) and not reads:
        return case.fault(MISSING, "no_read_back", entry, command=write.label)
    told = (write.line or cited) and not unconfirmed
    return case.proven(write) if told else case.unknown("could_be", entry, command=write.label)


def _listed(write: Evidence) -> set[int]:
    """How many things an answer lists: the length of each flat array, and its number of ids."""
    output = write.entry.output if write.outcome != FAILED else ""
    return {
        output.count('"id"'),
        *(items.count(",") + 1 for items in re.findall(r"\[([^][{]+)\]", output)),
    } - {0, 1}


def _agrees(cited: set[int], writes: list[Evidence]) -> bool:
    """Whether the writes' own output bears out a cited number: as it stands, summed, or one by one."""
    lines = sum(len(write.entry.signals("data.passed")) for write in writes)
    printed = (_numbers(write.entry) for write in writes if write.outcome != FAILED)
    seen = {sum(_stated(writes)), len(writes), lines}.union(*printed, *map(_listed, writes))
    return bool(cited & seen) and any(write.entry.output.strip() for write in writes)
