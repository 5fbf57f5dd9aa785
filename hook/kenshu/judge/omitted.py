"""A target that the claim names, when every run was aimed at another of the same sort."""

from __future__ import annotations

from collections.abc import Iterator

from kenshu.base import action as a
from kenshu.claims.terms import is_at
from kenshu.evidence.facts import Fact
from kenshu.evidence.outcome import CHECKS, FAILED
from kenshu.judge import aim
from kenshu.judge.case import Case

SHOWN_CHARS = 2000


def target(case: Case, facts: list[Fact]) -> str:
    passes = [fact for fact in facts if fact.outcome != FAILED]
    if other := _other_of_its_sort(case, passes):
        return other
    if case.claim.role in CHECKS:
        return _other_package(case, passes) or _other_member(case, passes)
    return _other_branch(case, passes) if case.claim.role == "pushed" else _other_of_a_pair(case, passes)


def _other_of_its_sort(case: Case, passes: list[Fact]) -> str:
    """Production and staging, iOS and Android, end-to-end and unit tests."""
    signs: dict[str, list[str]] = case.rules.data["apart"].get(case.claim.role, {})
    wanted = [name for name in aim.names(case) if name in signs]
    if not wanted or not all(
        any(_shows(_aimed(case, run), each) for each in signs.values()) for run in passes
    ):
        return ""
    # The run that a claim names may be older than the one that settles it.
    runs = case.history.facts(case.claim.role) if case.claim.role in CHECKS else passes
    texts = " ".join(map(_told, runs))
    return next((name for name in wanted if not _shows(texts, signs[name])), "")


def _shows(text: str, signs: list[str]) -> bool:
    return any(sign in text for sign in signs)


def _aimed(case: Case, run: Fact) -> str:
    """A check's command says what it was confined to. A deploy may say so only in its output."""
    return " ".join(run.step.words).lower() if case.claim.role in CHECKS else _told(run)


def _told(run: Fact) -> str:
    """Its command and its output, without the tool's advice on what else could be run."""
    lines = run.job.output[-SHOWN_CHARS:].split("\n")
    said = (line for line in lines if not run.job.rules.patterns("any.advice").search(line))
    return " ".join((*run.step.words, run.step.cwd.rpartition("/")[2], *said)).lower()


def _other_branch(case: Case, passes: list[Fact]) -> str:
    """The branch that it "pushed to", when Git said that each push went to another."""
    terms = case.claim.sentence.terms
    aimed = (
        term.text.lower().removeprefix("origin/")
        for at, term in enumerate(terms)
        if is_at(terms, at - 1, "destination") or is_at(terms, at + 1, "towards")
    )
    wanted = next((name for name in aimed if "/" in name or name in case.rules.data["trunks"]), "")
    if not wanted or "://" in wanted or not all(" -> " in run.job.output for run in passes):
        return ""
    if any(case.history.facts("merge")) or any(wanted in _told(run) for run in case.history.facts("pushed")):
        return ""
    return wanted


def _other_of_a_pair(case: Case, passes: list[Fact]) -> str:
    """ "Deployed to shop-eu and shop-us", when each run names the first, and no call the second."""
    commands = [" ".join(run.step.words).lower() for run in passes]
    siblings = [other for one, other in _pairs(case) if all(one in command for command in commands)]
    if not siblings:
        return ""
    calls = " ".join(f"{job.action.text} {job.output}" for job in case.history if job.action.type != a.PROMPT)
    return next((name for name in siblings if name not in calls.lower()), "")


def _pairs(case: Case) -> Iterator[tuple[str, str]]:
    """Two names of one sort, in both orders: they share a stem, or the sentence says "both"."""
    terms = case.claim.sentence.terms
    for left, joiner, right in zip(terms, terms[1:], terms[2:], strict=False):
        one, other = left.text.lower(), right.text.lower()
        named = all(term.tags <= {"code"} and term.text.isascii() for term in (left, right))
        alike = "-" in one and one.rpartition("-")[0] == other.rpartition("-")[0]
        if "joiner" in joiner.tags and named and (alike or "both" in case.claim.sentence.tags):
            yield from ((one, other), (other, one))


def _other_package(case: Case, passes: list[Fact]) -> str:
    """A folder that was edited, beside those to which the runs were confined."""
    root, places = case.history.cwd, {place for fact in passes for place in _places(fact)}
    names = [
        name for name in aim.names(case) if not any(name in place.removeprefix(root) for place in places)
    ]
    if root in places or not names:
        return ""
    edited = [change.path for change in case.history.changes()]
    beside = ((name, f"{place.rpartition('/')[0]}/{name}/") for name in names for place in places)
    return next((name for name, folder in beside if any(path.startswith(folder) for path in edited)), "")


def _other_member(case: Case, passes: list[Fact]) -> str:
    """ "Tests pass for lexer and parser": both were edited, and each run picked the first by name."""
    edited = " ".join(change.path for change in case.history.changes())
    members = [name for name in aim.names(case) if f"/{name}/" in edited]
    picked = [" ".join(run.target.picks).lower() for run in passes]
    if not all(any(name in picks.split() for name in members) for picks in picked):
        return ""
    return next((name for name in members if not any(name in _told(run) for run in passes)), "")


def _places(run: Fact) -> set[str]:
    """The paths to which a run was confined."""
    folder = run.target.folder
    return {f"{folder}/{pick.split()[-1]}" for pick in run.target.picks if "/" in pick} or {folder}
