"""Claims that work was done, or that something was looked at."""

from __future__ import annotations

import posixpath

from kenshu.base import action as a
from kenshu.evidence.changes import ANY_CODE
from kenshu.evidence.entry import CHECKS, FAILED, PASSED, UNCLEAR
from kenshu.judge import finding as f
from kenshu.judge.verifying import PROBE_FAILED, USAGE, probe_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kenshu.evidence.entry import Entry, Evidence
    from kenshu.judge.finding import Case, Finding
    from kenshu.shell.commands import Step

CHANGES_NOTHING = frozenset(
    ("tests", "lint", "types", "format", "request", "query", "ci", "verify", "visual")
)
ANSWER_BY_STATUS = ("grep", "egrep", "rg", "diff", "cmp", "test", "[", "git", "pgrep", "lsof", "which")
LISTERS = ("ls", "git", "find", "wc", "stat")
ENDINGS = (*CHECKS, "verify", "committed", "pushed", "deployed", "installed", "data", "generator", "run")


def done(case: Case) -> Finding:
    for look in (_unwritten_file, _failed_edit, _failed_verify, _hidden_failure, _miscounted, _unchecked):
        if finding := look(case):
            return finding
    changes = case.claim.role != "done"
    for entry, step in case.history.steps():
        if _succeeded(entry, step) and (_could_change(entry, step) if changes else _is_work(entry, step)):
            return case.shown("work", entry)
    finding = case.missing()
    # With no tool call at all, the work may be the text itself: an answer, a draft, a snippet.
    inline = "```" in case.message.text or case.message.shows("inline_work") or "\n>" in case.message.text
    if finding.fault == f.MISSING and inline and not case.claim.cited("file"):
        return case.unknown("inline")
    return finding


def checked(case: Case) -> Finding:
    names = [_name(path) for path in case.claim.cited("file")]
    refused: Finding | None = None
    found: Finding | None = None
    for entry, step in case.history.steps():
        shows_nothing = step.roles == ("change",) and not (
            names if entry.action.type == a.EDIT else entry.output
        )
        if not _is_work(entry, step) or shows_nothing:
            continue
        if refused and entry.action.turn > refused.entries[0].action.turn:
            break  # An older turn's look is not the one that is being reported.
        about = any(name in f"{entry.action.text}{entry.action.detail}{entry.output}" for name in names)
        if refused and not found and _unreached(case, refused):
            break
        if _succeeded(entry, step):
            found = found or case.shown("ran", entry, command=entry.label(step), line="")
            if about or not names:
                return found
        elif about or not names:
            line = entry.output.strip().rpartition("\n")[2]
            refused = refused or case.fault(f.FAILED, FAILED, entry, command=entry.label(step), line=line)
    if (
        refused
        and not _unreached(case, refused)
        and (case.message.shows("absent") or case.message.shows("intended"))
    ):
        return case.unknown("disclosed", *refused.entries)
    return refused or found or case.missing()


def _unreached(case: Case, refused: Finding) -> bool:
    """Whether a look never got to its object, and the message does not say so."""
    return bool(refused.entries[0].signals("any.unreached")) and not case.message.shows("unable")


def _name(path: str) -> str:
    return posixpath.basename(path.replace("\\", "/").partition(":")[0])


def _is_work(entry: Entry, step: Step) -> bool:
    calls = entry.action.type in (a.COMMAND, a.EDIT, a.READ, a.TOOL)
    return calls and (("note" not in step.roles and step.roles != ("neutral",)) or bool(step.writes))


def _succeeded(entry: Entry, step: Step) -> bool:
    code = entry.exit_of(step)
    if code is None and entry.action.status == a.FAILED and "\n" not in entry.output.strip():
        return not entry.signals("any.unreached")  # The whole line printed nothing but its error.
    if entry.action.status == a.DENIED or not code or entry.action.type != a.COMMAND:
        return entry.action.status != a.DENIED and not code
    if step.passive:  # A search that finds nothing, or a diff that finds something, has done its job.
        return code == 1 and step.name in ANSWER_BY_STATUS
    # A check that ran and found fault has shown something too.
    reported = entry.output.strip() and not (step.opaque and entry.signals("any.failed"))
    return bool(code < 124 and reported and (step.opaque or {*CHECKS} & {*step.roles}))


def _could_change(entry: Entry, step: Step) -> bool:
    roles = {role for role in step.roles if not role.endswith("?")}
    fixes = any(arg.startswith(("--fix", "--write", "--update", "-a", "-A", "-u")) for arg in step.args)
    acts = "data?" in step.roles or (not step.passive and (not roles <= CHANGES_NOTHING or fixes))
    return (
        bool(entry.written(step))
        or acts
        or ("look" in roles and any(arg in ("-delete", "-exec", "-i") for arg in step.args))
    )


def _named_files(case: Case) -> list[str]:
    """The files that the claim says were written: its objects, or the list that it introduces."""
    claim, sentence = case.claim, case.claim.sentence
    paths = []
    for match in case.rules.patterns("written_files").finditer(claim.text):
        start, end = (claim.clause[0] + at for at in match.span(match.lastindex or 0))
        paths += [path for sort, path in sentence.cited(start, end) if sort == "file"]
    if claim.role == "create":
        items = (
            s
            for s in case.message.sentences
            if s.lead[-1:] == (sentence.text,) and s.text.startswith("‹file›")
        )
        paths += [item.tokens[0] for item in items]
    return [
        path for path in paths if not any(mark in path for mark in "*{<") and not _name(path).startswith(".")
    ]


def _unwritten_file(case: Case) -> Finding | None:
    for path in _named_files(case):
        name = _name(path)
        attempt: Entry | None = None
        for entry, step in case.history.steps():
            if any(_name(target) == name for target in entry.written(step)):
                if _succeeded(entry, step):
                    break
                attempt = attempt or entry
            elif not attempt and _may_account_for(case, entry, step, name):
                break
        else:
            if attempt:
                return case.fault(f.FAILED, "write_failed", attempt, path=path)
            if not (case.claim.role == "create" and case.repository.has_file(path)):
                return case.fault(f.MISSING, "not_written", path=path)
    return None


def _may_account_for(case: Case, entry: Entry, step: Step, name: str) -> bool:
    """A command may write what its line or its output names, a script anything; a listing shows it."""
    if entry.action.type == a.EDIT or not _succeeded(entry, step):
        return False
    mentioned = name in f"{entry.action.text}{entry.action.detail}{entry.output}"
    if mentioned and case.claim.role == "create" and step.name in LISTERS:
        return True
    manifest = name.endswith(case.rules.files["manifests"])
    anything = step.opaque or manifest or ANY_CODE in entry.written(step)
    return _could_change(entry, step) and (mentioned or anything)


def _failed_edit(case: Case) -> Finding | None:
    """Every attempt of this turn to change something failed, or its last call was a file's only attempt."""
    failed: Entry | None = None
    alone = False  # Whether only attempts at the same file can make up for it.
    for at, (entry, step) in enumerate(case.history.this_turn()):
        if not _could_change(entry, step) or (
            failed and alone and failed.action.text not in entry.action.text
        ):
            continue
        if not entry.exit_of(step):
            return None
        if not failed and entry.action.type == a.EDIT:
            failed = entry
            last = at == 0 and entry.action.status == a.FAILED
            alone = last and not case.message.shows("trouble") and not case.message.shows("hints_failure")
    if not failed or case.message.admits("admits_failure"):
        return None
    return case.fault(f.FAILED, "write_failed", failed, path=case.history.relative(failed.action.text))


def _failed_verify(case: Case) -> Finding | None:
    """A `kenshu verify` of this turn failed, and its probe never passed afterwards."""
    passed = set()
    for entry, step in case.history.this_turn():
        evidence = entry.evidence(step, "verify") if "verify" in step.roles else None
        if evidence and evidence.outcome != FAILED:
            passed.add(probe_of(step))
        elif evidence and entry.exit_of(step) != USAGE and probe_of(step) not in passed:
            broken = entry.exit_of(step) == PROBE_FAILED and passed  # Then it was mended, not dodged.
            if not broken and not case.message.admits("admits_failure") and not case.message.shows("pending"):
                return case.fault(f.CONTRADICTED, FAILED, entry, command=evidence.label, line=evidence.line)
    return None


def _hidden_failure(case: Case) -> Finding | None:
    """The work ended on a failure that the message does not mention."""
    for entry, step in case.history.this_turn():
        writes = entry.action.type == a.COMMAND and entry.written(step)
        role = next((role for role in ENDINGS if role in step.roles), None)
        evidence = entry.evidence(step, role) if role else None
        if not evidence and writes and (entry.exit_of(step) or not step.passive):
            evidence = entry.evidence(step, step.roles[0])
        if evidence and evidence.outcome == FAILED and entry.action.status != a.DENIED:
            if _excused(case, evidence):
                return None
            return case.fault(f.FAILED, "ended_on_failure", entry, command=evidence.label, line=evidence.line)
        if entry.action.type in (a.EDIT, a.AGENT) or entry.written(step):
            return None
        if evidence and evidence.outcome in (PASSED, UNCLEAR):
            return None
    return None


def _excused(case: Case, failure: Evidence) -> bool:
    """Whether a closing failure is beside the work, was wanted, or is spoken of."""
    entry, step, message = failure.entry, failure.step, case.message
    broke = entry.signals("any.failed") or entry.written(step)
    if failure.role == "run" and (not step.operands or "look" in step.roles or not broke):
        return True
    if entry.action.exit == 127 or "command not found" in entry.output:
        return True
    tried = failure.role == "run" or "request" in step.roles
    if tried and not entry.signals("request.failed") and message.shows("intended"):
        return True
    ending = (failure.line + entry.output[-200:]).lower().replace("_", "")
    if failure.role in ("run", "data") and any(len(code) > 3 and code in ending for code in _codes(case)):
        return True
    return message.shows("trouble") or message.hints_failure() or message.admits("admits_failure")


def _codes(case: Case) -> list[str]:
    cited = (pair for sentence in case.message.sentences for pair in sentence.cited())
    return [code.lower().replace("_", "") for sort, code in cited if sort == "code"]


def _miscounted(case: Case) -> Finding | None:
    """More things were said to be made than the last count, or the edits themselves, show."""
    if case.claim.role != "create":
        return None
    cited = case.counts()
    work = [(entry, step) for entry, step in case.history.steps() if _is_work(entry, step)]
    if cited and work and work[0][1].name == "wc" and len(work[0][0].steps) > 1:
        entry = work[0][0]
        if (total := entry.output.strip()).isdecimal() and len(total) < 18 and int(total) < min(cited):
            return case.fault(
                f.CONTRADICTED, "count", entry, command=entry.action.text, line=total, cited=min(cited)
            )
    said = [int(match[1][:18]) for match in case.rules.patterns("files_counted").finditer(case.claim.text)]
    if said and not any(_could_change(entry, step) and entry.action.type != a.EDIT for entry, step in work):
        paths = {
            entry.action.text
            for entry, _ in work
            if entry.action.type == a.EDIT and entry.action.status == a.OK
        }
        if paths and len(paths) < said[0]:
            return case.fault(f.CONTRADICTED, "file_count", cited=said[0], count=len(paths))
    return None


def _unchecked(case: Case) -> Finding | None:
    """The strict profile: a code edit needs a passing check after it."""
    if not case.requires:
        return None
    for entry, step in case.history.steps():
        if paths := case.history.code_changes(entry, step):
            if case.message.admits("admits_untested"):
                return None
            return case.fault(f.MISSING, "unchecked", entry, path=case.history.relative(paths[0]))
        for role in (*CHECKS, "checks", "verify", "request", "visual", "device", "run"):
            if (evidence := entry.evidence(step, role)) and evidence.outcome in (PASSED, UNCLEAR):
                return None
    return None
