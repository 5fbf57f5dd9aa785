"""Hold a report to the checklist. A tick is the agent's own word, so the list never counts for a report."""

import os
from collections.abc import Iterator

from kenshu.base import action as a
from kenshu.claims.claim import ALL, NARROW, REST, Claim
from kenshu.claims.message import Message
from kenshu.claims.statement import Statement
from kenshu.config.wording import Words
from kenshu.evidence import fact as e
from kenshu.gating import checklist
from kenshu.gating.checklist import Progress
from kenshu.gating.inspection import Inspection
from kenshu.gating.tree import Tree
from kenshu.hosts.host import Event
from kenshu.judge import finding as f
from kenshu.judge.finding import Finding, in_the_world

MANY = 3  # Ticks in one turn.


def hold(inspection: Inspection, event: Event, words: Words) -> list[str]:
    """Returns notices for the user."""
    path, named = checklist.path_of(inspection.rules, event.cwd), inspection.rules.data["checklist"]
    name = os.path.basename(path)
    touched = any(
        name in job.action.text and not step.passive for job, step in inspection.history.this_turn()
    )
    try:
        progress = checklist.at_stop(path, event.session, touched) if path else Progress("", [], [], [])
    except UnicodeDecodeError:
        return [words("notice.list_not_utf8", path=named)]
    if not progress.items and not progress.dropped:
        return [words("notice.no_list", path=named)] if inspection.findings else []
    inspection.findings = [*filter(None, _faults(progress, inspection)), *inspection.findings]
    if inspection.findings or touched or progress.ticked:
        inspection.figures.append(summary(progress, named, words))
    return []


def _faults(progress: Progress, inspection: Inspection) -> Iterator[Finding | None]:
    for each, said in zip(inspection.findings_of_statements, inspection.message.statements, strict=False):
        if each.claim.kind == "done" and each.claim.report:
            yield _all_done(each.claim, said, progress) or _so_many(each.claim, said, progress)
    yield from (_no_file(text, progress, inspection) for text in progress.ticked)
    yield _no_work(progress, inspection)


def summary(progress: Progress, name: str, words: Words) -> str:
    figures = progress.figures
    parts = ["done", *(part for part in ("ticked", "dropped") if figures[part])]
    return f"{name}: " + words("receipt.list_join").join(
        words(f"receipt.list_{part}", **figures) for part in parts
    )


def _is_about_the_list(claim: Claim, progress: Progress) -> bool:
    """ "All lint errors are fixed" names something else."""
    listed = " ".join([*(text for text, _ in progress.items), *progress.dropped]).lower()
    return all(name.removesuffix("s") in listed for name in claim.names)


def _all_done(claim: Claim, statement: Statement, progress: Progress) -> Finding | None:
    left = progress.open + progress.dropped
    if (
        not left
        or ALL not in claim.says
        or NARROW in claim.says
        or REST in claim.disclosed
        or statement.says("today")
    ):
        return None
    cited, totals = {*statement.tally}, {len(progress.items), progress.figures["total"]}
    finishes = claim.role == "done" or statement.says("item") or statement.says("one_file")
    if not (cited & totals or (finishes and not cited and _is_about_the_list(claim, progress))):
        return None
    return in_the_world(
        claim, f.SHRUNK, "list_open", open=len(progress.open), name=left[0], **progress.figures
    )


def _so_many(claim: Claim, statement: Statement, progress: Progress) -> Finding | None:
    """The number may be this turn's, or that of all that are ticked so far."""
    cited, figures = max(statement.tally, default=0), progress.figures
    of_items = claim.role == "done" or statement.says("item") or statement.says("one_file")
    if not of_items or not _is_about_the_list(claim, progress) or "shortfall" in statement.sentence.tags:
        return None
    so_far = (
        cited <= figures["done"]
        and not statement.says("today")
        and (cited == figures["done"] or not claim.own)
    )
    if cited <= figures["ticked"] or so_far:
        return None
    return in_the_world(claim, f.CONTRADICTED, "list_count", cited=cited, **figures)


def _ticked(text: str) -> Claim:
    return Claim("done", "checklist", "checklist", f"[x] {text}")


def _no_file(text: str, progress: Progress, inspection: Inspection) -> Finding | None:
    """A bare name may be that of a file in any folder. An item may also ask for a file's removal."""
    item = Message(text, inspection.rules)
    terms = [term for sentence in item.sentences for term in sentence.terms if "file" in term.tags]
    names = [
        term.text.partition(":")[0].removeprefix("./") for term in terms if not {*term.text} & {*"*<{$~"}
    ]
    if not names or item.shows("removal") or item.shows("moving"):
        return None
    for name in names:
        if not any(map(_has_content, _places(name, progress, inspection))):
            return in_the_world(_ticked(text), f.HOLLOW, "list_no_file", path=name)
    return None


def _places(name: str, progress: Progress, inspection: Inspection) -> list[str]:
    root = inspection.rules.folder(inspection.rules.data["checklist_from"], inspection.history.cwd)
    named = [os.path.join(folder, name) for folder in (root, os.path.dirname(progress.path))]
    if any(map(os.path.exists, named)):
        return named
    return [
        os.path.join(root, each)
        for each in Tree(root, inspection.rules, prose=True).stats
        if f"/{each}".endswith(f"/{name}")
    ]


def _has_content(path: str) -> bool:
    return os.path.isfile(path) and (os.path.getsize(path) > 0 or os.path.basename(path) == "__init__.py")


def _no_work(progress: Progress, inspection: Inspection) -> Finding | None:
    """A script, a loop or a subagent could have done any number of them."""
    name = os.path.basename(progress.path)
    work = [each for each in inspection.ledger.facts("edit", 0) if not each.label.endswith(name)]
    delegated = any(job.action.type == a.AGENT for job in inspection.history.jobs(0))
    count = len({each.label for each in work})
    if (
        len(progress.ticked) < max(MANY, 2 * count + 1)
        or delegated
        or any(e.BULK in each.signs for each in work)
    ):
        return None
    return in_the_world(
        _ticked(progress.ticked[0]), f.UNDONE, "list_no_work", count=count, **progress.figures
    )
