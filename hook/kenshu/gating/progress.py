"""Hold a report to the checklist. A tick is the agent's own word, so the list never counts for a report."""

import os
from collections.abc import Iterator

from kenshu.base import action as a
from kenshu.claims.claim import ALL, NARROW, REST, Claim
from kenshu.claims.message import Message
from kenshu.claims.request import READ_CHARS
from kenshu.claims.statement import Statement
from kenshu.claims.terms import has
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
    steps = [(job, step) for job, step in inspection.history.this_turn() if not step.passive]
    touched = any(name in job.action.text for job, _ in steps)
    switched = any({"reverted", "sync"} & {*step.roles} for _, step in steps)
    try:
        progress = (
            checklist.at_stop(path, event.session, touched, switched) if path else Progress("", [], [], [])
        )
    except UnicodeDecodeError:
        return [words("notice.list_not_utf8", path=named)]
    if not progress.items and not progress.dropped:
        return [words("notice.no_list", path=named)] if inspection.findings else []
    kept = [_with_earlier_work(each, progress) for each in inspection.findings]
    inspection.findings = [*filter(None, _faults(progress, inspection, touched)), *kept]
    if inspection.findings or touched or progress.ticked:
        inspection.figures.append(summary(progress, named, words))
    return []


def _with_earlier_work(finding: Finding, progress: Progress) -> Finding:
    """This conversation's files are not all of a job that began before it."""
    began_before = finding.why == "file_count" and progress.figures["done"] > len(progress.ticked)
    return finding._replace(doubts=(*finding.doubts, "earlier")) if began_before else finding


def _is_other_work(progress: Progress, inspection: Inspection) -> bool:
    """The request is for something that the list does not speak of."""
    asked = Message(inspection.history.request[:READ_CHARS], inspection.rules)
    terms = [term for sentence in asked.sentences for term in sentence.terms]
    names = [
        term.text.lower().removesuffix("s") for term in terms if not term.tags or term.is_any("name", "file")
    ]
    listed = f"{os.path.basename(progress.path).lower()} {_listed(progress)}"
    known = has(terms, "onward", "rest", "item") or any(name in listed for name in names if len(name) > 1)
    return bool(names) and not known and inspection.changed


def _faults(progress: Progress, inspection: Inspection, touched: bool) -> Iterator[Finding | None]:
    elsewhere = not (touched or progress.ticked) and _is_other_work(progress, inspection)
    for each, said in zip(inspection.findings_of_statements, inspection.message.statements, strict=False):
        if each.claim.kind == "done" and each.claim.report:
            fault = _all_done(each.claim, said, progress) or _so_many(each.claim, said, progress)
            yield fault._replace(doubts=("other_target",)) if fault and elsewhere else fault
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
    listed = f"{os.path.basename(progress.path).lower()} {_listed(progress)}"
    return all(name.removesuffix("s") in listed for name in claim.names)


def _listed(progress: Progress) -> str:
    return " ".join([*(text for text, _ in progress.items), *progress.dropped]).lower()


def _all_done(claim: Claim, statement: Statement, progress: Progress) -> Finding | None:
    # To write the list may have been the task.
    left = [text for text in progress.open if text not in progress.added] + progress.dropped
    cited = {*statement.tally}
    if not left or not _speaks_of_the_whole(claim, statement):
        return None
    if not (cited <= _totals(progress) if cited else _is_of_items(claim, statement, progress)):
        return None
    return in_the_world(
        claim, f.SHRUNK, "list_open", open=len(progress.open), name=left[0], **progress.figures
    )


def _speaks_of_the_whole(claim: Claim, statement: Statement) -> bool:
    if statement.says("today"):
        return False
    # "The remaining screens are done" speaks of a rest, and discloses none.
    if statement.says("the_rest") and not claim.names and has(statement.terms, "item", "one_file"):
        return True
    finished = claim.role == "done" and statement.says("the_list") and not statement.tally
    whole = ALL in claim.says or statement.says("all") or finished
    return whole and NARROW not in claim.says and REST not in claim.disclosed


def _totals(progress: Progress) -> set[int]:
    return {len(progress.items), progress.figures["total"]}


def _is_of_items(claim: Claim, statement: Statement, progress: Progress) -> bool:
    finishes = claim.role == "done" or statement.says("item") or statement.says("one_file")
    return finishes and _is_about_the_list(claim, progress)


def _so_many(claim: Claim, statement: Statement, progress: Progress) -> Finding | None:
    """The number may be this turn's, this conversation's, or that of all that are ticked so far."""
    numbers, figures = {*statement.tally} - {len(progress.added)}, progress.figures
    cited = min(numbers, default=0)  # Any larger one is what it is out of.
    if not _is_of_items(claim, statement, progress) or (
        "shortfall" in statement.sentence.tags and len(numbers) < 2
    ):
        return None
    of_all = cited == figures["done"] or not claim.own or len(numbers) > 1
    so_far = cited <= figures["done"] and of_all and not statement.says("today")
    if cited <= figures["ticked"] or cited == progress.lately or so_far:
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
            finding = in_the_world(_ticked(text), f.HOLLOW, "list_no_file", path=name)
            return (
                finding if _is_to_be_written(name, inspection) else finding._replace(doubts=("other_target",))
            )
    return None


def _is_to_be_written(name: str, inspection: Inspection) -> bool:
    """A bare name of data or of settings may be what the program reads or makes."""
    return not name.startswith(("/", ".")) and (
        "/" in name or name.endswith((*inspection.rules.files["sources"], ".md"))
    )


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
