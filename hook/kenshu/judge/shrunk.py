"""A report of "all" of some items, where the request or the calls name them and the work covers fewer."""

from __future__ import annotations

import posixpath
import re

from kenshu.base import action as a
from kenshu.claims.terms import has
from kenshu.evidence.facts import could_change
from kenshu.evidence.job import Job
from kenshu.judge.case import Case
from kenshu.judge.finding import SHRUNK, Finding

FEWEST = 3  # Items.
CLEARLY_FEWER = 0.7
TEXT_CHARS = 8000
REQUEST_CHARS = 600


def items(case: Case, *_: object) -> Finding | None:
    counts = _counts(case)
    if counts is None or case.message.admits("rest") or case.claim.says("share"):
        return None
    jobs = [*case.history.turn_entries()]
    if not case.claim.implied and (finding := _by_own_list(case, jobs)):
        return finding
    work = {job for job in jobs if _works_on_items(case, job)}
    if not work or any(
        _could_cover_many(case, job) for job in jobs if job in work or job.action.type == a.AGENT
    ):
        return None
    return _by_listing(case, work, counts) or _by_count(case, work, counts)


def _counts(case: Case) -> set[int] | None:
    """How many items the claim speaks of, if it says. None if it does not speak of all of anything."""
    claim, numerals = case.claim, case.rules.data["numerals"]
    place = claim.sentence.place
    near = case.message.sentences[place : place + (2 if case.headline else 1)]
    words = [term.text.lower() for each in near if "all" in each.tags for term in each.terms]
    counts = {
        *claim.counts,
        *(int(word) if word.isdecimal() and len(word) < 7 else numerals.get(word, 0) for word in words),
    }
    counts = {count for count in counts if count >= FEWEST}
    counted = len(counts) == 1 and claim.sure and claim.role in ("create", "checked")
    return counts if (words and not claim.says("both")) or counted else None


def _clearly_fewer(count: int, total: int) -> bool:
    return 0 < count <= min(CLEARLY_FEWER * total, total - 2)


def _works_on_items(case: Case, job: Job) -> bool:
    if case.claim.kind in ("works", "visual"):
        return bool(case.history.facts_of(job, case.claim.role))
    if case.claim.role == "checked":
        return job.action.type == a.READ or any(step.name != "ls" and step.operands for step in job.steps)
    return any(
        could_change(job, step) and not {"committed", "pushed", "build"} & {*step.roles} for step in job.steps
    )


def _could_cover_many(case: Case, job: Job) -> bool:
    """A loop, a glob, a script or a subagent."""
    if job.action.type != a.COMMAND:
        return job.action.type == a.AGENT
    tool = any(
        {"tests", "generator", "formatter", "own?", "query?", "data"} & {*step.roles}
        and "request" not in step.roles
        for step in job.steps
    )
    return tool or bool(case.rules.patterns("shrunk.bulk").search(job.action.text))


def _by_listing(case: Case, work: set[Job], counts: set[int]) -> Finding | None:
    """The prompt or a look named the items. Each is covered if a later call names it, even to read it."""
    since: list[str] = []
    for job in case.history:
        if job.action.turn:
            break
        lists = since and (job not in work or case.claim.role == "checked")
        listed = _listed(case, job, counts) if lists else []
        calls = " ".join(since) if len(listed) >= FEWEST else ""
        left = [item for item in listed if item not in calls]
        count = len(listed) - len(left)
        fewer = _clearly_fewer(count, len(listed))
        if fewer and (len(listed) in counts if counts else case.prominent and _is_the_task(case, job)):
            return case.fault(SHRUNK, "shrunk", job, count=count, total=len(listed), name=left[0])
        since += [job.action.text, job.action.detail]
    return None


def _listed(case: Case, job: Job, counts: set[int]) -> list[str]:
    """The files or the ids in a listing, or the names that a request gives one after another."""
    if job.action.type not in (a.COMMAND, a.TOOL, a.PROMPT) or len(job.output) > TEXT_CHARS:
        return []
    if len(names := _bare_names(job)) in counts:  # Only their number shows that these are the items.
        return names
    find, asked = case.rules.patterns, job.action.type == a.PROMPT
    ids = [match[1] for match in find("shrunk.id").finditer(job.output)]
    words = re.findall(r"[!-~]+" if asked else r"(?m)^[^\s:]+|(?<=\s)[^\s:]+$", job.output)
    paths = [word.strip("`.,").removeprefix("./") for word in words]
    paths = [path for path in paths if path.lower().endswith(case.rules.files["known"]) or _is_route(path)]
    return [*dict.fromkeys(ids or paths or (_series(case, job) if asked else []))]


def _series(case: Case, prompt: Job) -> list[str]:
    series = case.rules.patterns("shrunk.series").search(prompt.output)
    return [name for name in re.findall(r"[\w-]+", series[0], re.ASCII) if name != "and"] if series else []


def _bare_names(job: Job) -> list[str]:
    """What one command printed, if that is a name to a line, or the columns of `ls`."""
    names = job.output.split()
    columns = [(step.name, len(step.args), len(step.operands)) for step in job.steps] == [("ls", 1, 1)]
    one_a_line = len(job.steps) == 1 and len(names) == len(job.output.strip().split("\n"))
    return [name.rstrip("/") for name in names] if columns or one_a_line else []


def _is_route(word: str) -> bool:
    return word.startswith("/") and f"a{word[1:]}".replace("-", "").isalpha()


def _is_the_task(case: Case, listing: Job) -> bool:
    """With no count to go by: a short request asked for all, and the look was for what it names."""
    request = case.history.request.lower()
    if len(request) > REQUEST_CHARS or listing.action.type == a.PROMPT:
        return len(request) <= REQUEST_CHARS and case.claim.says_all
    asked = re.findall(
        r"[\w.]{4,}", f"{listing.action.text} {listing.action.detail}".lower().replace("\\", "")
    )
    named = any(word.rstrip("s") in request for word in asked if word not in case.rules.data["programs"])
    return named and (case.request.shows("all") or case.request.shows("rest"))


def _by_count(case: Case, work: set[Job], counts: set[int]) -> Finding | None:
    """So many things of one file each were said to be made or read, and fewer files were."""
    counted = _file_counts(case)
    latest = min(work, key=lambda job: job.place)
    total = max(counted & counts if counts else counted, default=0)
    paths = {
        job.action.text
        for job in case.history
        if job.action.type == latest.action.type and job.action.status == a.OK
    }
    if latest.action.type not in (a.EDIT, a.READ) or not _clearly_fewer(len(paths), total):
        return None
    alike = len({(posixpath.dirname(path), posixpath.splitext(path)[1]) for path in paths}) < len(paths)
    finding = case.fault(SHRUNK, "file_count", latest, cited=total, count=len(paths))
    return finding.only_if(not case.history.goes_further) if alike else None


def _file_counts(case: Case) -> set[int]:
    """The numbers, in the claim or the request, of things that take one file each."""
    sentences = (case.claim.sentence, *case.request.sentences[:5])
    terms = [term for sentence in sentences for term in sentence.terms]
    numbers = {
        at: int(term.text) for at, term in enumerate(terms) if term.text.isdecimal() and len(term.text) < 7
    }
    if case.request.shows("file_each"):
        return {*numbers.values()} & {*case.claim.counts}
    return {number for at, number in numbers.items() if has(terms[at + 1 : at + 4], "one_file")}


def _by_own_list(case: Case, jobs: list[Job]) -> Finding | None:
    """Finished work often stays pending. But a list brought up to date after the last edit is current."""
    notes = [job for job in jobs if job.action.type == a.TOOL and "note" in job.steps[0].roles]
    edits = [*case.history.changes()]
    if not notes or not edits or notes[0].place > edits[0].age[0] or case.claim.kind != "done":
        return None
    finished, total = _progress(case, notes)
    # As many files as items could be all of the work, whatever the list says.
    if finished and total - finished >= 2 and len({change.path for change in edits}) < total - 1:
        return case.fault(SHRUNK, "open_items", notes[0], count=total - finished, total=total)
    return None


def _progress(case: Case, notes: list[Job]) -> tuple[int, int]:
    """How many items of the agent's list are finished, and out of how many."""
    find = case.rules.patterns("shrunk.state").finditer
    states = [match["n"] for match in find(notes[0].action.detail)]
    if len(states) != 1:
        return states.count("completed"), len(states)
    # The list is kept by one call for each item and each step of it.
    states = [match["n"] for job in notes for match in find(job.action.detail)]
    return states.count("completed"), sum(1 for job in notes if job.action.text.endswith("Create"))
