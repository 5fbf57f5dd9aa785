"""What can still be wrong with a claim about tests when the latest run passed: its reach, and its count."""

from __future__ import annotations

import re

from kenshu.base import action as a
from kenshu.evidence.entry import FAILED, PASSED
from kenshu.judge.checks import runs
from kenshu.judge.finding import CONTRADICTED, PARTIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from kenshu.evidence.entry import Evidence
    from kenshu.judge.finding import Case, Finding
    from kenshu.shell.commands import Step

SUMMED_RUNS = 14
NEW_TESTS = 40  # More than this, unexplained, is no longer "the tests I just added".


def fault(case: Case, latest: Evidence) -> Finding | None:
    return _partial(case, latest) or _miscounted(case, latest)


def _partial(case: Case, latest: Evidence) -> Finding | None:
    whole = case.near("whole") or case.claim.role == "checks"
    if case.near("scoped") or case.claim.words.startswith("‹"):
        return None
    chosen = _selection(case, latest.step)
    one_file = any(name.endswith(case.rules.files["known"]) or not {"/", ":"} & {*name} for name in chosen)
    if case.near("suite_named") and not (whole and one_file):
        return None
    if not chosen and not _ran_another_suite(case, latest):
        return None
    passes: list[Evidence] = []
    for evidence, edits in runs(case, "tests"):
        if evidence.outcome == PASSED:
            passes.append(evidence)
            if evidence.certain and not _selection(case, evidence.step) and edits:
                break
        elif evidence.outcome == FAILED and evidence.entry.signals("tests.failed"):
            if any(_repeats(case, later, evidence, bool(edits)) for later in passes):
                continue
            cited = _cited_counts(case)
            counted = cited and max(cited) in latest.entry.counts("tests.passed")
            if (counted and case.near("suite_named")) or (not whole and (cited or _mended(evidence, passes))):
                return None
            if any(case.message.admits(cue, case.claim) for cue in ("admits_failure", "admits_unchecked")):
                return None
            fields = {"command": evidence.label, "line": evidence.line, "subset": latest.label}
            return case.fault(PARTIAL, "partial", evidence.entry, latest.entry, **fields)
    return None


def _ran_another_suite(case: Case, latest: Evidence) -> bool:
    """Whether, with no edit in between, tests also ran in another folder or with another tool."""
    for entry, step in case.history.steps():
        if entry.action.turn > latest.entry.action.turn or case.history.code_changes(entry, step):
            break
        if entry.evidence(step, "tests") and _other_suite(step, latest.step):
            return True
    return False


def _other_suite(one: Step, other: Step) -> bool:
    languages = {
        step.ecosystem or "javascript" * (step.name in ("npm", "pnpm", "yarn")) for step in (one, other)
    }
    siblings = not one.cwd.startswith(other.cwd) and not other.cwd.startswith(one.cwd)
    return siblings or (len(languages) == 2 and not languages & {"", "checks", "git", "shell"})


def _repeats(case: Case, later: Evidence, earlier: Evidence, edited: bool) -> bool:
    """Whether a later pass took in everything that an earlier run had tried."""
    now, then = _selection(case, later.step), _selection(case, earlier.step)
    if not now:
        return edited or not _other_suite(later.step, earlier.step)
    if later.step.opaque and later.step.operands != earlier.step.operands and not then:
        return False
    return bool(then) and (now <= then or all(any(t.startswith(n.rstrip("./")) for n in now) for t in then))


def _mended(failure: Evidence, passes: list[Evidence]) -> bool:
    """Whether every failing line names something that has passed since."""
    names = [operand.split("::")[0].strip("./") for later in passes for operand in later.step.operands]
    lines = [failure.entry.line(match) for match in failure.entry.signals("tests.failed")]
    named = [line for line in lines if "FAIL" in line and len(line) > 8]
    return bool(named) and all(any(len(name) > 4 and name in line for name in names) for line in named)


def _selection(case: Case, step: Step) -> set[str]:
    """What narrows a run to some of the tests. Empty for the whole suite."""
    table = case.rules.shell
    if "tests" not in step.roles:
        return set()
    chosen = set()
    for before, arg in zip(["", *step.args], step.args, strict=False):
        if arg.partition("=")[0].partition(":")[0] in table["selectors"]:
            chosen.add(arg)
        elif before in table["selectors"] or (before == "-p" and step.name == "cargo"):
            chosen.add(f"{before} {arg}")
        elif _is_operand(before, arg, table):
            path = (
                "/" in arg
                or "::" in arg
                or arg.endswith(case.rules.files["known"])
                or arg.startswith("test:")
            )
            name = before == "--" or (before in ("test", "run") and not step.opaque)
            chosen |= {arg} if path or name else set()
    return chosen


def _is_operand(before: str, arg: str, table: dict[str, Any]) -> bool:
    value = before in table["valued"] or (before.startswith("--") and before != "--")
    return not value and not arg.startswith(("-", "+")) and arg not in table["whole_suite"]


def _cited_counts(case: Case) -> list[int]:
    """Numbers of tests near the claim's own words."""
    claim, cue = case.claim, case.rules.patterns
    start = max(claim.clause[0], claim.start - 24)
    text = claim.sentence.text[start : min(claim.clause[1], claim.end + 16)]
    found = []
    for match in cue("count").finditer(claim.text):
        near = match[0] in text and match.start() + claim.clause[0] >= start
        after = claim.text[match.end(1) :].lstrip()
        if near and not cue("not_tests").match(after) and len(match[1]) < 10:
            found.append(int(match[1].replace(",", "")))
    return [number for number in found if number]


def _miscounted(case: Case, latest: Evidence) -> Finding | None:
    cited = max(_cited_counts(case), default=0)
    reported = latest.entry.counts("tests.passed")
    cut = "characters cut" in latest.entry.output
    if not cited or not reported or cited in reported or (cut and cited > max(reported)):
        return None
    totals: list[int] = []
    for evidence, _ in runs(case, "tests"):
        found = evidence.entry.counts("tests.passed")
        if evidence.outcome == PASSED and not found:
            return None  # A run that gave no total could account for any.
        if evidence.outcome != PASSED and evidence.entry is not latest.entry:
            continue
        printed = re.search(rf"(?<![\d.:]){cited}(?![\d%]|\.\d|m?s\b)", evidence.entry.output)
        if printed or cited == sum(found):
            return None
        totals += found + [-skipped for skipped in evidence.entry.counts("tests.skipped") if skipped]
    sums = {0}
    for total in totals[:SUMMED_RUNS]:
        sums |= {total + partial for partial in sums}
    if cited in sums or (
        cited < max(reported) and (case.has("scoped") or case.has("suite_named") or _added_tests(case, cited))
    ):
        return None
    return case.fault(
        CONTRADICTED, "count", latest.entry, command=latest.label, line=latest.line, cited=cited
    )


def _added_tests(case: Case, cited: int) -> bool:
    is_test = case.rules.patterns("code.test_file").search
    edits = (entry for entry in case.history if entry.action.type == a.EDIT)
    return cited <= NEW_TESTS and any(
        is_test(case.history.relative(e.action.text)) or "#[test]" in (e.action.new or "") for e in edits
    )
