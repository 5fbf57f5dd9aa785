"""What the repository shows that the transcript may not: files left out, commits not sent, others' edits."""

from kenshu.evidence import fact as e
from kenshu.evidence.fact import Fact
from kenshu.judge import checks, outdated
from kenshu.judge import finding as f
from kenshu.judge.case import Case
from kenshu.judge.finding import Finding, found, in_the_world


def untracked(case: Case, finding: Finding) -> Finding | None:
    """A file that the agent made, and that the commit left out."""
    if case.claim.role != "committed" or finding.ground != f.SHOWN:
        return None
    edits = (edit for edit in case.this_turn(e.EDITED) if edit.target.folder.startswith("./"))
    made = {edit.label: edit for edit in edits if e.CREATED in edit.signs}
    left = case.world.untracked([*made])
    for path, edit in made.items():
        # With no repository to ask, a `git status` since the commit may have listed it.
        status = case.evidence.returned(f"?? {path}") if left is None and finding.facts else None
        if path in (left or ()) or (status and status.age <= finding.facts[0].age):
            return in_the_world(case.claim, f.CONTRADICTED, "untracked", edit, path=path)
    return None


def unsent(case: Case, finding: Finding) -> Finding | None:
    """Being level with the remote proves nothing by itself, but it settles a push whose result was hidden."""
    push = next((fact for fact in case.facts if fact.sure), None) if case.claim.role == "pushed" else None
    if not push or e.RECOGNISED in push.signs:
        return None
    if push.outcome == e.EMPTY:
        return _never_committed(case, push) or found(case.claim, f.UNCLEAR, "could_be", push)
    if finding.ground not in (f.SHOWN, f.UNCLEAR):
        return None
    ahead = case.world.unpushed() if push.target.folder == "." else None
    if ahead:
        return in_the_world(case.claim, f.CONTRADICTED, "ahead", push, count=ahead)
    level = in_the_world(case.claim, f.SHOWN, "level", push) if ahead == 0 else None
    return _never_committed(case, push) or level


def _never_committed(case: Case, push: Fact) -> Finding | None:
    """A push that sent nothing is a fault if there was work to send."""
    for commit in case.this_turn("committed")[:1]:
        return checks.failure(case.claim, commit) if commit.decides and commit.outcome == e.FAILED else None
    edited = any(e.CODE in edit.signs and edit.age > push.age for edit in case.this_turn(e.EDITED))
    return found(case.claim, f.MISSING, "sent_nothing", push) if edited else None


def changed_outside(case: Case, finding: Finding) -> Finding | None:
    """Code can change outside the transcript: a second session, an editor, a pull."""
    if finding.ground != f.SHOWN or case.claim.role not in (*e.CHECKS, "checks"):
        return None
    run = finding.facts[0]
    edits = case.evidence.outside_edits(run)
    if edits is None:
        return found(case.claim, f.UNCLEAR, "large_tree", run)
    for edit in edits:
        if outdated.covers(case, run, edit):
            return in_the_world(case.claim, f.UNDONE, "changed_outside", run, path=edit.label)
    return None
