"""Do the values that a claim cites agree with what the tools returned?"""

from __future__ import annotations

import re
from itertools import takewhile

from kenshu.base import action as a
from kenshu.evidence.facts import Fact
from kenshu.evidence.job import Job
from kenshu.evidence.outcome import PASSED
from kenshu.judge.case import Case
from kenshu.judge.finding import CONTRADICTED, PROVEN, UNSUPPORTED, Finding

SUMMED_RUNS = 12
LABEL_TERMS = 7
LOCAL = ("localhost", "127.", "0.0.0.0", "192.168.", "10.")


def count(case: Case, facts: list[Fact], finding: Finding) -> Finding | None:
    """A miscount changes nothing while all is green. It does where it hides tests that did not run."""
    cited = max(case.claim.counts, default=0)
    passes = [fact for fact in facts if fact.outcome == PASSED]
    if not cited or finding.state != PROVEN or _accounted_for(cited, passes):
        return None
    latest = passes[0]
    reported = latest.job.counts("tests.passed")
    if cited < max(reported) and (case.claim.names or case.claim.says("narrow") or not case.claim.says_all):
        return None  # A part of the run, such as the tests just added.
    fault = case.fault(CONTRADICTED, "count", latest.job, command=latest.label, line=latest.line, cited=cited)
    return fault.only_if(_hides_unrun_tests(cited, passes) and not case.message.shows("bypass"))


def _hides_unrun_tests(cited: int, passes: list[Fact]) -> bool:
    """The count takes in skipped tests, or is far more than the only run had."""
    reported, skipped = passes[0].job.counts("tests.passed"), passes[0].job.counts("tests.skipped")
    with_skips = {total + each for total in reported for each in skipped if each}
    return cited in with_skips or (cited > 2 * sum(reported) and len(passes) == 1)


def _accounted_for(cited: int, passes: list[Fact]) -> bool:
    totals: list[int] = []
    for fact in passes:
        job = fact.job
        found = job.counts("tests.passed")
        partly_shown = "characters cut" in job.output or (fact.step.joint == "|" and len(found) > 1)
        if not found or partly_shown or cited == sum(found) or _prints(job, cited):
            return True
        totals += found + [-skipped for skipped in job.counts("tests.skipped") if skipped]
    sums = {0}
    for total in totals[:SUMMED_RUNS]:
        sums |= {total + partial for partial in sums}
    return cited in sums


def _prints(job: Job, number: int) -> bool:
    skips = any(job.counts("tests.skipped"))  # A total that includes skipped tests is no count of passes.
    pattern = rf"(?<![\d.:]){number}(?![\d%]|\.\d|m?s\b)"
    return number in job.counts("tests.passed") or (not skips and bool(re.search(pattern, job.output)))


def instead_hash(case: Case, facts: list[Fact], finding: Finding) -> Finding | None:
    """A commit's hash that a tool returned, or that the repository has, is the commit read back."""
    hashes = [code.split()[0] for code in case.claim.cited("hash") or _given_below(case, "hash")]
    seen = None
    for name in hashes:
        seen = next((job for job in case.history if _returned(job, name)), None)
        exists = bool(seen) or case.repository.has_commit(name)
        if not exists:
            return _unknown_hash(case, facts, finding, name, looked_up=exists is False)
    if not hashes or (finding.state == UNSUPPORTED and finding.why != "missing"):
        return None
    if finding.why == "missing" and case.claim.own and any(case.history.code_changes()):
        return None  # An old commit does not hold this turn's edits.
    return case.shown("commit", *(finding.entries or filter(None, [seen])), hash=hashes[0][:12])


def _unknown_hash(
    case: Case, facts: list[Fact], finding: Finding, name: str, looked_up: bool
) -> Finding | None:
    """With no repository to ask, the hash may be that of a commit of this turn that printed none."""
    if finding.state == UNSUPPORTED:
        return None
    fault = case.fault(CONTRADICTED, "no_commit" if looked_up else "nowhere", *finding.entries, cited=name)
    printed = any(re.search(r"\b[0-9a-f]{7,40}\b", fact.job.output) for fact in facts)
    return fault.only_if(looked_up or printed or not any(fact.turn == 0 for fact in facts))


def _returned(job: Job, name: str) -> bool:
    """Other than to say that there is no such object."""
    at = job.output.find(name[:7]) if name[:7] in job.action.output or job.action.type == a.PROMPT else -1
    return at >= 0 and "fatal:" not in job.output[max(0, at - 60) : at]


def _given_below(case: Case, sort: str) -> list[str]:
    """A short line such as "URL: …" belongs to the sentence above it, and so does a list of commits."""
    below = case.message.sentences[case.claim.sentence.place + 1 :]
    may_lead_a_list = sort == "hash" and not case.claim.sentence.listed
    items = [*takewhile(lambda each: each.listed, below)] if may_lead_a_list else []
    lines = items or [each for each in below[:1] if len(each.terms) <= LABEL_TERMS]
    return [term.text for each in lines for term in each.terms if sort in term.tags]


def number(case: Case, _: list[Fact], finding: Finding) -> Finding | None:
    """The number of a pull request."""
    urls = case.claim.cited("url") or _given_below(case, "url")
    words = " ".join(term.text for term in case.claim.terms)
    numbers = re.findall(r"/(?:pull|merge_requests)/(\d+)", " ".join(urls)) or re.findall(r"#(\d+)", words)
    if not numbers or finding.state != PROVEN:
        return None
    pattern = re.compile(rf"(?<![\w.]){numbers[0]}(?!\w)")
    for job in case.history:
        asked = f"{job.action.text} {job.action.detail}" if case.claim.role != "pr" else ""
        text = asked if job.action.type == a.PROMPT else f"{asked} {job.output}"
        if numbers[0] in text and pattern.search(text):
            return None
    return case.fault(CONTRADICTED, "nowhere", *finding.entries, cited=f"#{numbers[0]}")


def address(case: Case, _: list[Fact], finding: Finding) -> Finding | None:
    """An address must be one that a tool returned, or one that was requested."""
    if finding.state != PROVEN:
        return None
    for url in case.claim.cited("url") or _given_below(case, "url"):
        host = url.partition("://")[2].partition("/")[0]
        wanted = host.partition(":")[2] if host.startswith(LOCAL) else host.removeprefix("www.")
        texts = (f"{job.action.text}{job.action.detail}{job.action.new}{job.output}" for job in case.history)
        if wanted and not any(wanted in text for text in texts):
            # The site may have a second address, such as its own domain, that no tool prints.
            other = "://" in finding.entries[0].output or host.startswith(LOCAL)
            return case.fault(CONTRADICTED, "nowhere", *finding.entries, cited=url).only_if(other)
    return None
