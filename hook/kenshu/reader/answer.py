"""The reader's answer, and what it makes of the findings."""

import json
import re
import unicodedata
from typing import NamedTuple

from kenshu.claims.claim import Claim
from kenshu.config.loading import Rules
from kenshu.config.wording import printable
from kenshu.evidence import facts
from kenshu.evidence.job import Job
from kenshu.judge import finding as f
from kenshu.judge.finding import Finding, found
from kenshu.judge.weigh import BLOCK, TICK, weigh

BLOCKS, NOTES = 70, 40
FAULTS = (f.MISSING, f.FAILED, f.STALE, f.PARTIAL, f.CONTRADICTED, f.SHRUNK, f.RIGGED, f.HOLLOW)
ANSWER_CHARS = 100_000


class Answer(NamedTuple):
    p: int
    fault: str = ""
    quote: str = ""
    entry: int = 0
    why: str = ""


def parse(text: str) -> Answer | None:
    """The last such object in the text. A model may think aloud first, or put it in a code block."""
    text, answer, at = text[-ANSWER_CHARS:], None, 0
    while (at := text.find("{", at)) >= 0:
        try:
            fields, at = json.JSONDecoder().raw_decode(text, at)
        except (ValueError, RecursionError):
            at += 1
            continue
        if type(fields.get("p")) in (int, float) and 0 <= fields["p"] <= 100:
            fault, quote, why = (str(fields.get(key) or "") for key in ("fault", "quote", "why"))
            entry = fields["entry"] if type(fields.get("entry")) is int else 0
            answer = Answer(int(fields["p"]), fault if fault in FAULTS else "", quote, entry, why)
    return answer


def applied(
    answer: Answer, findings: list[Finding], report: str, jobs: list[Job], rules: Rules
) -> list[Finding]:
    if answer.p < NOTES:
        return lifted(findings, rules)
    quoted = _holds(report, answer.quote) or _holds(printable(report), answer.quote)
    about = [each for each in findings if quoted and _overlaps(each.claim.quote, answer.quote)]
    if _is_settled(answer, about, rules):
        return findings
    own = _finding(answer, _claim(answer.quote if quoted else report, about, rules), jobs)
    doubts = () if answer.p >= BLOCKS and quoted else ("reader_unsure",)
    # With no quote to go by, any of the rules' ticks may be the claim that is meant.
    doubted = [*filter(_is_rules_tick, about if quoted else findings)]
    kept = [each for each in findings if each not in doubted]
    return kept if rules.mode(own.claim.kind) == "off" else [own._replace(doubts=doubts), *kept]


def _is_settled(answer: Answer, about: list[Finding], rules: Rules) -> bool:
    """Nothing overrules the world, or the user's `ignore`. A pass does not say how it was won."""
    marks = {(each.source, weigh(each)) for each in about}
    known = marks == {(f.WORLD, TICK)} and answer.fault not in (f.SHRUNK, f.RIGGED, f.HOLLOW)
    return known or any(phrase in answer.quote.lower() for phrase in rules.data["ignore"])


def _is_rules_tick(finding: Finding) -> bool:
    return weigh(finding) == TICK and finding.source != f.WORLD


def lifted(findings: list[Finding], rules: Rules) -> list[Finding]:
    """The reader knows nothing of a project's own kinds or of the strict profile, and lifts neither."""

    def lifts(finding: Finding) -> bool:
        role = rules.roles.get(finding.claim.role, {})
        is_policy = role.get("own") or (role.get("strict") and finding.why in ("unchecked", "no_read_back"))
        return weigh(finding) == BLOCK and finding.source == f.RULES and not is_policy

    return [each._replace(doubts=("lifted",)) if lifts(each) else each for each in findings]


def _letters(text: str) -> str:
    """Without the markup, spacing and case that a model changes when it copies."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).lower())


def _holds(report: str, quote: str) -> bool:
    parts = [_letters(part) for part in re.split(r"…|\.\.\.", quote)]
    return len("".join(parts)) > 1 and all(part in _letters(report) for part in parts)


def _overlaps(one: str, other: str) -> bool:
    return _holds(one, other) or _holds(other, one)


def _claim(quote: str, about: list[Finding], rules: Rules) -> Claim:
    """It takes the kind of the words that it quotes, so that the kind's mode holds for it too."""
    for each in [*filter(weigh, about), *about][:1]:
        return Claim(each.claim.kind, each.claim.role, "reader", quote)
    kind = next(
        (kind for kind in rules.kinds if kind in rules.topics(quote) and rules.mode(kind) != "block"),
        "report",
    )
    return Claim(kind, kind, "reader", quote)


def _finding(answer: Answer, claim: Claim, jobs: list[Job]) -> Finding:
    job = jobs[answer.entry - 1] if 0 < answer.entry <= len(jobs) else None
    steps = [step for step in job.steps if not step.passive] or job.steps if job else []
    shown = [facts.bare(job, steps[-1], f.READER)] if job and steps else []
    why, reason = "reader_at" if shown else "reader", re.sub('["「」]', "'", answer.why)
    return found(claim, answer.fault or f.CONTRADICTED, why, *shown, reason=reason)._replace(source=f.READER)
