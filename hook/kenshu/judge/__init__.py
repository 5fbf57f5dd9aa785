"""Decide each claim: proven, unsupported or unknown. The judge does no I/O of its own."""

from __future__ import annotations

from importlib import import_module

from kenshu.judge.finding import EMPTY, FAILED, PARTIAL, UNSUPPORTED, Case, Finding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kenshu.claims.message import Claim, Message
    from kenshu.evidence.history import History
    from kenshu.evidence.repository import Repository

# By name, so that a stop imports only the judges of its own claims.
JUDGES = {
    "done": ("work", "done"),
    "checked": ("work", "checked"),
    "committed": ("git", "committed"),
    "pushed": ("git", "pushed"),
    "running": ("running", "running"),
    "data": ("data", "data"),
    **dict.fromkeys(("deployed", "installed"), ("delivery", "delivered")),
    **dict.fromkeys(("tests", "build", "lint", "works", "visual", "device"), ("checks", "check")),
}


def judge(claim: Claim, message: Message, history: History, repository: Repository) -> Finding | None:
    """None for a weak claim that holds: success only implied, or nothing said but that it was tried."""
    case = Case(claim, message, history, repository)
    if claim.implied and not _could_hide(case):
        return None
    finding = _by_kind(case)
    if finding.state == UNSUPPORTED:
        from kenshu.judge.unknown import unseen

        finding = unseen(case, finding) or finding
    if claim.implied:
        return finding if _belies(finding) else None
    return finding if not claim.attempted or finding.why in ("missing", "self_report") else None


def _belies(finding: Finding) -> bool:
    """Whether this turn did the very thing, and it went wrong."""
    wrong = finding.fault in (FAILED, EMPTY, PARTIAL) and finding.why != "stopped"
    if not wrong or finding.entries[0].action.turn:
        return False
    # Any script counts as a write for an outright claim, but not for a word such as "record".
    return finding.claim.kind != "data" or any(
        {"data", "query"} & {*step.roles} for step in finding.entries[0].steps
    )


def _could_hide(case: Case) -> bool:
    """Whether a failure could be hidden: this turn did something, and the message names no trouble."""
    if not any(not step.passive for _, step in case.history.this_turn()):
        return False
    return not case.message.admits("admits_failure") and not case.message.shows("hints_failure")


def _by_kind(case: Case) -> Finding:
    module, function = JUDGES.get(case.claim.kind, ("own", "own"))
    finding: Finding = getattr(import_module(f"kenshu.judge.{module}"), function)(case)
    return finding
