"""Probes at the stop: read the state back where the message makes a claim that a rule describes."""

import re
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple, cast

from kenshu.base import action as a
from kenshu.base import process
from kenshu.claims.claim import Claim
from kenshu.claims.custom import Probed
from kenshu.claims.terms import Term, has
from kenshu.config.wording import Words
from kenshu.evidence.history import History
from kenshu.gating import probe_jobs, readings, reply
from kenshu.gating.inspection import Inspection
from kenshu.hosts.host import Event
from kenshu.judge.finding import ABSENT, CONTRADICTED, EMPTY, SHOWN, UNCLEAR, Finding, in_the_world
from kenshu.judge.weigh import BLOCK, weigh
from kenshu.readback import expect, library, trust

COUNTS = ("count", "at_least", "increased_by", "decreased_by")
JAPANESE_OBJECT = 3  # Terms before the verb: the number, its counter and a particle.


class Answer(NamedTuple):
    """What a probe says of a claim: a finding's ground, `why` and fields."""

    ground: str
    why: str
    fields: dict[str, object]


def run(inspection: Inspection, event: Event, words: Words) -> list[str]:
    """Let each probe's answer settle the claims that it matched. Returns notices for the user."""
    rules, notices = inspection.rules, []
    due = []
    for probed in inspection.probed:
        if trust.is_trusted(rules, probed.probe["from"]):
            due.append(probed)
        else:
            notices.append(trust.refusal(probed.probe["name"], probed.probe["from"], words))
    outputs = probe_jobs.run_all([_job(probed, inspection, event) for probed in due])
    unanswered = []
    answers = [
        _answer(probed, output, inspection, event, words) for probed, output in zip(due, outputs, strict=True)
    ]
    proven = [probed[1:4] for probed, answer in zip(due, answers, strict=True) if answer.ground == SHOWN]
    for probed, output, answer in zip(due, outputs, answers, strict=True):
        if "kind" in probed.probe and answer.ground != SHOWN and probed[1:4] in proven:
            continue  # Another probe of the kind shows which table or service was meant.
        finding = _settle(inspection, probed, answer)
        if answer.ground == UNCLEAR:
            unanswered.append(f"Kenshu: {reply.why(finding, words)}")
        elif answer.ground == SHOWN and "nonempty" in probed.probe["expect"] and expect.is_zero(output):
            notices.append(words("notice.only_zero", name=probed.probe["name"]))
    return notices + words.few(unanswered)


def _job(probed: Probed, inspection: Inspection, event: Event) -> probe_jobs.Job:
    # The second reading of a change must be the same command as the first, which had no captures.
    captures = {} if expect.is_change(*probed.probe["expect"]) else probed.captures
    return probe_jobs.Job.of(probed.probe, inspection.rules, event.cwd, captures)


def _has_no_number(probed: Probed) -> bool:
    ((name, value),) = probed.probe["expect"].items()
    return name in COUNTS and "count" in str(value) and "kind" in probed.probe and not probed.captures


def _wanted(probed: Probed) -> expect.Expectation:
    ((name, value),) = probed.probe["expect"].items()

    def fill(match: re.Match[str]) -> str:
        text = probed.captures.get(match[1] or match[2])
        return match[0] if text is None else re.escape(text) if name == "matches" else text

    if _has_no_number(probed):
        return expect.named(name if expect.is_change(name) else "at_least", "1")
    return expect.named(name, re.sub(r"\$(?:(\w+)|\{(\w+)\})", fill, str(value)))


def _answer(
    probed: Probed, output: str | process.ProbeFailed, inspection: Inspection, event: Event, words: Words
) -> Answer:
    if isinstance(output, probe_jobs.NotRun):
        return Answer(UNCLEAR, "probe_not_run", {})
    if isinstance(output, process.ProbeFailed):
        why = "probe_timeout" if isinstance(output, process.ProbeTimedOut) else "probe_error"
        return Answer(UNCLEAR, why, {"output": f"{output}: {output.output}".strip(": ")})
    try:
        wanted = _wanted(probed)
    except expect.BadExpectation as error:
        return Answer(UNCLEAR, "probe_error", {"output": words(error.key, **error.fields)})
    if isinstance(wanted, expect.Change):
        taken = readings.taken(event, inspection.rules, probed.probe)
        wholes = None if _has_no_number(probed) else _wholes(probed, wanted, inspection)
        answer = _change(wanted, wholes, output, taken, inspection.history)
        return _by_other_numbers(probed, wanted, answer) if "kind" in probed.probe else answer
    verdict = library.verify(lambda: output, wanted)
    if verdict.error:
        return Answer(UNCLEAR, "probe_error", {"output": verdict.error})
    fields: dict[str, object] = {"expected": verdict.expected, "output": verdict.output}
    if verdict.ok:
        return Answer(SHOWN, "probe_match", fields)
    return Answer(CONTRADICTED if verdict.output else EMPTY, "probe_mismatch", fields)


def _by_other_numbers(probed: Probed, wanted: expect.Change, answer: Answer) -> Answer:
    """The count moved the right way, and `$count` may not be the number that was meant."""
    difference = int(str(answer.fields.get("difference", 0)))
    if answer.ground != CONTRADICTED or difference * wanted.difference < 0:
        return answer
    terms = probed.sentence.terms
    numbers = [at for at, term in enumerate(terms) if term.value]
    cited = {terms[at].value: at for at in numbers}
    total = cited.get(cast(int, answer.fields["after"]))
    if abs(difference) in cited or (total is not None and has(terms, "in_all")):
        return Answer(SHOWN, "probe_changed", answer.fields)
    if total is not None and not _is_the_object(total, probed):
        return Answer(UNCLEAR, "probe_changed", answer.fields)
    exact = len(numbers) == 1 and not has(terms, "roughly") and _counts_rows(terms[numbers[0] :], probed)
    return answer if exact else Answer(UNCLEAR, "probe_changed", answer.fields)


def _is_the_object(at: int, probed: Probed) -> bool:
    """The verb's own object, as in "Inserted 165 rows", is what was added and not the table's total."""
    return at == (probed.first - JAPANESE_OBJECT if probed.sentence.japanese else probed.last + 1)


def _counts_rows(terms: list[Term], probed: Probed) -> bool:
    counted, known = terms[1:3], re.findall(r"\w+", probed.probe["run"].lower())
    of_rows = any("records" in term.tags or term.text.lower() in known for term in counted)
    return terms[0].text[0].isdigit() and of_rows and not has(counted, "one_file")


def _wholes(probed: Probed, wanted: expect.Change, inspection: Inspection) -> set[int]:
    """The changes of which this one may be a part: a report can give one for each file, and their total."""
    parts = []
    for other in (each for each in inspection.probed if each.probe is probed.probe):
        with suppress(expect.BadExpectation):
            parts.append(abs(cast(expect.Change, _wanted(other)).difference))
    numbers = (term.text.replace(",", "") for term in probed.sentence.terms if "number" in term.tags)
    beside = sum(int(number[:18]) for number in numbers if number.isdecimal())
    wholes = {sum(parts), max(parts), beside} if wanted.difference else set()
    return {whole if wanted.difference > 0 else -whole for whole in wholes if whole >= abs(wanted.difference)}


def _change(
    wanted: expect.Change, wholes: set[int] | None, output: str, taken: list[float | None], history: History
) -> Answer:
    """`wholes` is None where the report gives no number, and any change in that direction will do."""
    now = expect.as_count(output)
    if now is None:
        return Answer(UNCLEAR, "probe_no_count", {"output": output.strip()})
    prompts = [entry.action for entry in history if entry.action.type == a.PROMPT]
    in_turn = max(1, sum(not prompt.turn for prompt in prompts))  # A prompt can be typed mid-turn.
    taken = taken[: max(in_turn, len(prompts))]
    first = taken[:in_turn][-1] if taken else None
    if first is None:
        return Answer(UNCLEAR, "probe_no_reading", {})
    wrote = _could_write(history)
    for before, after in _spans(now, taken, in_turn, wrote):
        change = after - before
        if change * wanted.difference > 0 if wholes is None else change in (wanted.difference, *wholes):
            return Answer(SHOWN, "probe_changed", _figures(before, after))
    if not wrote and (len(taken) < len(prompts) or None in taken):
        return Answer(UNCLEAR, "probe_no_reading", {})  # It may be reporting a turn that had no reading.
    fields = _figures(first, now) | {"expected": f"{wanted.difference:+d}"}
    why = "probe_no_change" if wholes is None else "probe_unchanged"
    return Answer(EMPTY if now == first else CONTRADICTED, why, fields)


def _spans(now: float, taken: list[float | None], in_turn: int, wrote: bool) -> list[tuple[float, float]]:
    """The pairs of readings that a report can be about.

    A turn that wrote nothing can only be repeating earlier work, and one that changed the count may be
    giving a running total. But an import that added nothing must not be proved by the one before it.
    """
    if not wrote:
        counts = [now, *(count for count in taken if count is not None)]
        return [(before, after) for after, before in combinations(counts, 2)]
    starts = taken[:in_turn] if now == taken[:in_turn][-1] else taken
    return [(before, now) for before in starts if before is not None]


def _could_write(history: History) -> bool:
    steps = (step for _, step in history.this_turn())
    return any(step.opaque or step.value("--around") or {"data", "run"} & {*step.roles} for step in steps)


def _figures(before: float, after: float) -> dict[str, object]:
    return {"before": int(before), "after": int(after), "difference": f"{int(after - before):+d}"}


def _settle(inspection: Inspection, probed: Probed, answer: Answer) -> Finding:
    judged = [each for each in inspection.findings if not each.why.startswith(("probe", "not_examined"))]
    matched = [each for each in judged if probed.overlaps(each.claim.place)]
    claim = (
        matched[0].claim if matched else Claim("probe", "probe", probed.probe["name"], probed.sentence.text)
    )
    finding = in_the_world(claim, answer.ground, answer.why, name=probed.probe["name"], **answer.fields)
    if answer.ground == UNCLEAR:
        # What the transcript leaves unsupported stays so, and nothing is shown as proven.
        matched = [each for each in matched if weigh(each) != BLOCK]
    elif answer.ground == SHOWN:
        matched += [each for each in judged if each.claim.role == "done" and each.ground in ABSENT]
    inspection.findings = [finding, *(each for each in inspection.findings if each not in matched)]
    return finding
