"""`done_when`: run the project's own checks on the tree as the turn left it, each at most once for a tree."""

import os
import time
from functools import cache
from typing import Any, NamedTuple

from kenshu.base import action as a
from kenshu.base import files, limits, process
from kenshu.config.loading import Rules
from kenshu.config.wording import Words
from kenshu.evidence import excerpt, outcome
from kenshu.evidence import fact as e
from kenshu.evidence.history import History
from kenshu.evidence.job import Job
from kenshu.evidence.status import exit_of
from kenshu.gating import shareable, state
from kenshu.gating.tree import State, Tree
from kenshu.hosts.host import Event
from kenshu.readback import trust
from kenshu.shell import commands

SHOWN_LINES = 12
NO_PROGRAM = (126, 127)


class Check(NamedTuple):
    run: str
    folder: str
    roles: tuple[str, ...]
    paths: list[str]
    timeout: float

    @property
    def key(self) -> str:
        return state.key(os.path.realpath(self.folder), self.run, self.paths)


class Result(NamedTuple):
    check: Check
    outcome: str  # Passed, failed, or else why it has no answer, as a key of the messages.
    lines: tuple[str, ...] = ()  # Those that show how it went.
    summary: str = ""
    was_red: bool = False  # It failed on the tree as this turn found it.
    was: str = ""  # The summary of its last run, if that failed.

    @property
    def known(self) -> bool:
        """Whether its output says what passed."""
        return bool(self.summary)


def check_of(entry: dict[str, Any], rules: Rules, cwd: str) -> Check:
    known = (role for step in commands.steps(entry["run"], rules) for role in step.roles if role in e.CHECKS)
    roles = (entry["kind"],) if "kind" in entry else tuple(dict.fromkeys(known)) or ("checks",)
    timeout = entry.get("timeout", limits.CHECK_SECONDS)
    return Check(entry["run"], rules.folder(entry["from"], cwd), roles, entry.get("paths", []), timeout)


def _trusted(rules: Rules, cwd: str) -> list[Check]:
    return [
        check_of(each, rules, cwd)
        for each in rules.data["done_when"]
        if trust.is_trusted(rules, each["from"])
    ]


def at_prompt(event: Event, rules: Rules) -> None:
    """Note how the turn finds the tree, and which checks are known to fail on it."""
    began = state.load("trees", event.session)
    if began.get("open"):
        return  # The last turn never stopped, or is still under way, so its changes are yet to be checked.
    tree = cache(lambda folder: Tree(folder, rules))
    trees = {each.key: tree(each.folder).state(each.paths).whole for each in _trusted(rules, event.cwd)}
    red = [key for key, now in trees.items() if state.load("checks", key).get(e.FAILED) == now]
    state.save("trees", event.session, {"trees": trees, "red": red, "open": True})


def close(event: Event) -> None:
    """The turn leaves no change unchecked, so the next prompt looks at the tree anew."""
    state.save("trees", event.session, state.load("trees", event.session) | {"open": False})


def refusals(rules: Rules, words: Words) -> list[str]:
    paths = dict.fromkeys(entry["from"] for entry in rules.data["done_when"])
    return [trust.refusal("done_when", path, words) for path in paths if not trust.is_trusted(rules, path)]


def results(event: Event, history: History, words: Words, changed: bool) -> list[Result]:
    """`changed` is the transcript's word, for where no prompt's hook looked at the tree."""
    rules, began = history.rules, state.load("trees", event.session)
    deadline = time.monotonic() + limits.ALL_CHECKS_SECONDS
    tree, found = cache(lambda folder: Tree(folder, rules)), []
    for check in _trusted(rules, event.cwd):
        with files.lock(files.state_path("checking", check.key), deadline) as lock:
            if lock.waited:  # Another session was at it, and may have passed this very tree.
                tree.cache_clear()
            now, last = tree(check.folder).state(check.paths), state.load("checks", check.key)
            before = began.get("trees", {}).get(check.key)
            was = last.get("summary", "") if e.FAILED in last else ""
            if last.get(e.PASSED) == now.whole:
                found.append(
                    Result(check, e.PASSED, summary=last.get("summary", ""), was=last.get("was", ""))
                )
            elif job := _agents_pass(check, now, history):
                summary = outcome.printed(job, check.roles[0])[1]
                found.append(_noted(Result(check, e.PASSED, summary=summary, was=was), now.whole, rules))
            elif before != now.whole if before else changed or now.newest > _turn_began(history):
                event.progress(words("notice.running", command=check.run))
                was_red = check.key in began.get("red", ()) or _agent_saw_red(check, history)
                in_time = check._replace(timeout=min(check.timeout, process.left(deadline)))
                found.append(run(in_time, now, rules, was)._replace(was_red=was_red))
                tree.cache_clear()
    return found


def _turn_began(history: History) -> float:
    return next((job.action.time for job in history.jobs(0)[-1:]), 0.0)


def run(check: Check, now: State, rules: Rules, was: str = "") -> Result:
    result = _run(check, rules)._replace(was=was)
    # Its own reports belong to the tree that it passed. Code that changed meanwhile was not checked.
    after = Tree(check.folder, rules).state(check.paths)
    return _noted(result, after.whole if after.code == now.code else now.whole, rules)


def _noted(result: Result, tree: str, rules: Rules) -> Result:
    if result.outcome in (e.PASSED, e.FAILED):
        summary = shareable.summary(result.summary, rules)
        state.save("checks", result.check.key, {result.outcome: tree, "summary": summary, "was": result.was})
    return result


def _run(check: Check, rules: Rules) -> Result:
    if check.timeout <= 0:
        return Result(check, "check_timeout")
    try:
        ended = process.execute(process.shell_argv(check.run), check.timeout, check.folder)
    except OSError as error:
        return Result(check, "check_not_run", summary=str(error))
    job = Job(a.command(check.run, f"{ended.out}\n{ended.err}", ended.code), rules, check.folder)
    said, line = outcome.printed(job, check.roles[0])
    if ended.code is None:
        return Result(check, "check_timeout")
    if said == e.EMPTY:
        return Result(check, "check_empty", summary=line)
    if not ended.code:
        return Result(check, e.PASSED, summary=line if said == e.PASSED else "")
    if _could_not_start(job):
        return Result(check, "check_not_run", summary=ended.last_line)
    lines = _telling_lines(job, check)
    summary = line if said == e.FAILED else "".join(lines[-1:])
    return Result(check, e.FAILED, tuple(each for each in lines if each != summary), summary)


def _could_not_start(job: Job) -> bool:
    failed = {job.line(match) for role in e.CHECKS for match in job.signals(f"{role}.failed")}
    unstarted = {*map(job.line, job.signals("any.never_ran"))}
    return failed <= unstarted and bool(unstarted or job.action.exit in NO_PROGRAM)


def _telling_lines(job: Job, check: Check) -> list[str]:
    """A test run prints much else. Most of what a linter or a compiler prints is to the point."""
    lines = [line for line in job.output.split("\n") if line.strip()]
    if len(lines) <= SHOWN_LINES:
        return lines
    if check.roles[0] in ("lint", "types", "format"):
        return lines[: SHOWN_LINES - 4] + lines[-4:]
    return excerpt.failures(job, SHOWN_LINES) or lines[-SHOWN_LINES:]


def _own_runs(check: Check, history: History) -> list[tuple[Job, int | None]]:
    """This turn's runs of that very command, newest first, where nothing else ran after it in the line."""
    wanted = commands.steps(check.run, history.rules, commands.resolve("", check.folder))
    shape = [(step.words, step.cwd) for step in wanted]
    found = []
    for job in history.jobs(0):
        steps = [step for step in job.steps if not step.passive]
        if wanted and [(step.words, step.cwd) for step in steps[-len(wanted) :]] == shape:
            code = exit_of(job, steps[-1])
            masked = {e.PASSED: 0, e.FAILED: 1}.get(outcome.outcome(job, steps[-1], check.roles[0])[0])
            said = outcome.printed(job, check.roles[0])[0]
            found.append(
                (job, None if said == e.EMPTY else masked if code is None and len(wanted) == 1 else code)
            )
    return found


def _agents_pass(check: Check, now: State, history: History) -> Job | None:
    latest = _own_runs(check, history)[:1]
    return next((job for job, code in latest if code == 0 and now.newest <= job.action.time), None)


def _agent_saw_red(check: Check, history: History) -> bool:
    """It failed before the turn had changed anything."""
    for job, code in _own_runs(check, history)[-1:]:
        earlier = (step for each, step in history.this_turn() if each.place > job.place)
        return (
            bool(code)
            and outcome.any_failed(job)
            and all(step.passive and not step.writes for step in earlier)
        )
    return False
