"""A side effect against a later look at the state, which is better evidence than the action's own word."""

from __future__ import annotations

import re

from kenshu.evidence.facts import Fact
from kenshu.evidence.job import Job
from kenshu.evidence.outcome import FAILED, PASSED, PENDING, UNCLEAR, outcome
from kenshu.judge.case import Case
from kenshu.judge.finding import CONTRADICTED, EMPTY, MISSING, PROVEN, Finding


def instead_looked(case: Case, facts: list[Fact], finding: Finding) -> Finding | None:
    """For a deploy or an install: the latest look, if it came after the action."""
    action = next((fact for fact in facts if fact.decides), None)
    looks = (fact for fact in case.history.facts(f"{case.claim.role}-look") if fact.outcome != PENDING)
    look = next((fact for fact in looks if _about(case, fact)), None)
    if not look or (action and look.age > action.age):
        return _never_looked(case, action, finding)
    if look.outcome == FAILED:
        # With no name to go by, a failed look may be at the thing that the message calls missing.
        surely_meant = look.sure and (
            any(map(str.isascii, case.claim.names)) or not case.message.admits("trouble")
        )
        return case.failed(look).only_if(surely_meant) if look.turn == 0 else None
    return None if finding.state == PROVEN else _by_look_alone(case, look, action)


def _never_looked(case: Case, action: Fact | None, finding: Finding) -> Finding | None:
    """Only the strict profile requires a look."""
    if case.requires and action and finding.state == PROVEN:
        return case.fault(MISSING, "no_read_back", action.job, command=action.label)
    return None


def _by_look_alone(case: Case, look: Fact, action: Fact | None) -> Finding | None:
    versions = (
        term.text.lstrip("v") for term in case.claim.sentence.terms if term.is_any("number", "version")
    )
    # After a failed deploy, or none, what answers may be the old version.
    same = not action or next(versions, "") in look.job.output
    if look.role == "verify" or (case.claim.role == "installed" and look.decides and same):
        return case.shown("read_back", look.job, command=look.label)
    return case.could_be(look) if not action or action.outcome != FAILED else None


def _about(case: Case, look: Fact) -> bool:
    text = f"{' '.join(look.step.words)} {look.job.action.detail}".lower()
    if case.claim.role == "deployed":
        return "localhost" not in text and "127.0.0.1" not in text
    names = [name for name in case.claim.names if name.isascii()]
    lists_all = len(look.step.operands) == 1 and look.step.operands[0] in ("list", "ls", "freeze", "tree")
    return not names or lists_all or any(name in text for name in names) or look.role == "verify"


def instead_data(case: Case, facts: list[Fact], _: Finding) -> Finding | None:
    """The numbers decide: what the write said, what a read found, and what a read before it had found."""
    writes = [fact for fact in facts if fact.turn == facts[0].turn] or _scripts(case)
    reads = _reads(case, writes)
    if not writes:
        return _by_reads(case, reads, [], []) if reads else None
    after = [fact for fact in reads if fact.age <= writes[0].age]
    before = [fact for fact in reads if fact.age > writes[0].age]
    if writes[0].outcome not in (PASSED, PENDING, UNCLEAR) and not _holds(case, after):
        return case.failed(writes[0])
    by_reads = _by_reads(case, after, before, writes) if after else None
    return by_reads or _by_writes(case, writes)


def _reads(case: Case, writes: list[Fact]) -> list[Fact]:
    """`insert … select` reads too, and any script may, but a read of its own says more."""
    looks = case.history.facts("data-look")
    reads = [fact for fact in looks if fact.outcome != FAILED or fact.role == "verify"]
    written = {fact.step for fact in writes if fact.step.roles[0] != "run" or fact is writes[-1]}
    apart = [fact for fact in reads if fact.step not in written]
    if apart or _stated(writes):  # A write's own count is no read-back.
        return apart
    return [fact for fact in reads if fact.sure and fact.job.output.strip("[] \n")]


def _scripts(case: Case) -> list[Fact]:
    """Any script can write data, but only its output or a read-back says that it did."""
    steps = (
        (job, step)
        for job, step in case.history.this_turn()
        if "run" in step.roles or "deployed" in step.roles
    )
    return [
        Fact(job, step, "data", *outcome(job, step, "data"))
        for job, step in steps
        if "tests" not in step.roles
    ]


def _cited(case: Case) -> set[int]:
    """ "Import complete: 45 rows" gives its count after the claim."""
    place = case.claim.sentence.place
    after = (term for each in case.message.sentences[place : place + 2] for term in each.terms)
    numbers = [term.text.replace(",", "") for term in after if "number" in term.tags and "/" not in term.text]
    return {*case.claim.counts} or (
        {int(numbers[0][:18])} if len(numbers) == 1 and case.claim.says("finished") else set()
    )


def _numbers(job: Job) -> set[int]:
    """1,200 may be one number, or two fields of a row."""
    texts = re.findall(r"\d{1,3}(?:,\d{3}){1,5}", job.output) + re.findall(r"\d{1,18}", job.output)
    return {int(text.replace(",", "")) for text in texts}


def _holds(case: Case, reads: list[Fact]) -> bool:
    return any(_cited(case) & _numbers(read.job) for read in reads)


def _by_reads(case: Case, after: list[Fact], before: list[Fact], writes: list[Fact]) -> Finding | None:
    cited, read = _cited(case), after[0]
    fields = {"command": read.label, "line": " ".join(read.job.output.split())[:400]}
    if read.role == "verify":
        return _by_verify(case, read, fields)
    if _counted_no_change(case, read.job):
        return case.fault(CONTRADICTED, "count", read.job, cited=min(cited, default=1), **fields)
    removal = case.claim.says("removal")
    earlier = next((each for each in before if each.step.words == read.step.words), None)
    if earlier and (compared := _compared(case, earlier, read, fields)):
        return compared
    if _holds(case, after) or (removal and _found_nothing(read.job)):
        return case.shown("read_back", read.job, **fields)
    if len(after) > 1 or removal or case.claim.says("update"):
        return None if _stated(writes) else case.could_be(read)
    return _by_one_read(case, read, cited, fields)


def _counted_no_change(case: Case, job: Job) -> bool:
    return bool(
        job.signals("any.zero") and case.rules.patterns("code.counts_changes").search(job.action.text)
    )


def _found_nothing(job: Job) -> bool:
    return bool(job.signals("any.zero")) or not job.output.strip()


def _by_verify(case: Case, read: Fact, fields: dict[str, str]) -> Finding:
    """It proves the figure that it was asked to check, and no other."""
    if read.outcome != PASSED:
        return case.failed(read)
    cited, changed = _cited(case), read.step.value("--increased-by") or read.step.value("--decreased-by")
    if not cited or any(str(number) in (changed, read.step.value("--count")) for number in cited):
        return case.shown("read_back", read.job, **fields)
    if not changed:
        return case.could_be(read)  # A total may hold more than was added.
    return case.fault(CONTRADICTED, "count", read.job, cited=min(cited), **fields)


def _by_one_read(case: Case, read: Fact, cited: set[int], fields: dict[str, str]) -> Finding:
    job, numbers = read.job, _numbers(read.job)
    if job.signals("any.zero") or (not job.output.strip() and read.sure and "--check" not in read.step.args):
        return case.fault(EMPTY, "found_none", job, **fields)
    counted = "count" in f"{job.action.text}{job.action.detail}".lower() or len(job.output) < 40
    if cited and counted and 0 < max(numbers, default=0) < min(cited) and sum(numbers) not in cited:
        return case.fault(CONTRADICTED, "count", job, cited=min(cited), **fields)
    return case.shown("read_back", job, **fields) if read.sure and not cited else case.could_be(read)


def _compared(case: Case, earlier: Fact, read: Fact, fields: dict[str, str]) -> Finding | None:
    """The same question before and after. A total proves nothing; its change does."""
    was, now = _numbers(earlier.job), _numbers(read.job)
    if {abs(new - old) for old in was - now for new in now - was} & _cited(case):
        return case.shown("read_back", read.job, earlier.job, **fields)
    if earlier.job.output.strip() != read.job.output.strip():
        return None
    finding = case.fault(CONTRADICTED, "unchanged", read.job, earlier.job, **fields)
    return case.could_be(read) if case.claim.says("update") else finding


def _stated(writes: list[Fact]) -> list[int]:
    return [count for write in writes if write.outcome != FAILED for count in write.job.counts("data.passed")]


def _by_writes(case: Case, writes: list[Fact]) -> Finding:
    write, stated, cited = writes[0], _stated(writes), _cited(case)
    agrees = _agrees(cited, writes, case.message.admits("trouble"))
    disagrees = bool(cited) and not agrees
    if stated and (disagrees or not any(stated)):
        line = "".join(write.job.line(match) for match in write.job.signals("data.passed")[-1:])
        return case.fault(
            CONTRADICTED, "count", write.job, command=write.label, line=line, cited=min(cited, default=1)
        )
    silent = not any(each.job.output.strip("{}[] \n") for each in writes)
    if case.requires or silent or disagrees:
        finding = case.fault(MISSING, "no_read_back", write.job, command=write.label)
        return finding.only_if(case.requires or silent or len(writes) == 1)
    told = write.outcome == PASSED and (write.line or agrees)
    return case.proven(write) if told else case.could_be(write)


def _agrees(cited: set[int], writes: list[Fact], told: bool) -> bool:
    """Whether the writes' own output bears out a cited number: as it stands, summed, or one by one."""
    good = [write.job for write in writes if write.outcome != FAILED]
    seen = {sum(_stated(writes)), len(good), sum(len(job.signals("data.passed")) for job in good)}
    for job in (job for job in good if told or not job.signals("data.rejected")):
        lengths = {items.count(",") + 1 for items in re.findall(r"\[([^][{]+)\]", job.output)}
        seen |= _numbers(job) | (lengths | {job.output.count('"id"')}) - {0, 1}
    return bool(cited & seen)
