"""Which facts a claim covers. Evidence counts, for or against, only where the targets meet."""

from __future__ import annotations

from collections.abc import Iterator

from kenshu.evidence.facts import Fact
from kenshu.evidence.outcome import CHECKS, PASSED
from kenshu.judge.case import Case
from kenshu.shell import commands
from kenshu.shell.step import Step


def covered(case: Case) -> list[Fact]:
    """The facts that bear on the claim, newest first, as far back as any could change the answer."""
    facts = [*_recent(case)]
    if named := _named_step(case):
        same = [fact for fact in facts if _same_command(named, fact.step)]
        if not same:
            same = [fact for fact in case.history.facts(case.claim.role) if _same_command(named, fact.step)]
        return _with_later_passes(facts, same) if same else _other_commands(case, named, facts)
    given = names(case)
    about = [fact for fact in facts if _mentions(case, fact, given)]
    if about:
        return _with_later_passes(facts, about, failures=given)
    return facts


def _recent(case: Case) -> Iterator[Fact]:
    """Up to the end of the turn in which a fact settles all that the claim could mean."""
    history, settled = case.history, None
    on_the_base = False
    for job in history:
        if settled is not None and job.action.turn > settled:
            return
        facts = {fact.step: fact for fact in history.facts_of(job, case.claim.role)}
        for step in reversed(job.steps):
            # Between `git stash` and `git stash pop`, a check is of the code as it was before.
            if _stashes(step):
                on_the_base = step.operands[1:2] in (["pop"], ["apply"])
            fact = facts.get(step)
            if fact and not (on_the_base and fact.role in CHECKS):
                yield fact
                if case.claim.kind == "done" and fact.outcome == PASSED:
                    return  # Any work will do.
                if settled is None and _settles(case, fact):
                    settled = fact.turn
        on_the_base = on_the_base and job.action.type != "prompt"


def _stashes(step: Step) -> bool:
    return step.name == "git" and step.operands[:1] == ["stash"] and "list" not in step.args


def _settles(case: Case, fact: Fact) -> bool:
    if "any" in case.kind:
        return fact.outcome == PASSED
    return fact.decides and not (case.claim.role in CHECKS and fact.target.picks and case.claim.says_all)


def _named_step(case: Case) -> Step | None:
    """The command or the tool that is the claim's subject."""
    role = case.claim.role
    steps = commands.steps(case.claim.command, case.rules) if role in (*CHECKS, "checks") else []
    return next((step for step in steps if role in step.roles), None) or next(iter(steps), None)


def _same_command(named: Step, step: Step) -> bool:
    """Reports shorten a command: they leave out options, wrappers and `run`."""
    words = {step.name, *step.args, *step.words}
    given = (word for word in named.operands if word not in ("run", "exec", "...", "…"))
    return named.name in words and all(word in words for word in given)


def _other_commands(case: Case, named: Step, facts: list[Fact]) -> list[Fact]:
    unknown = (fact for fact in facts if "any?" in fact.step.roles and not fact.sure)
    unrelated = {
        fact for fact in unknown if case.claim.role not in case.rules.topics(fact.job.output[-2000:])
    }
    return [_other_command(named, fact) for fact in facts if fact not in unrelated]


def _other_command(named: Step, fact: Fact) -> Fact:
    """With the named command nowhere to be seen, another of its kind may have run it, or be what is meant."""
    another_tool = not fact.step.opaque and not named.opaque and named.name != fact.step.name
    if fact.outcome == PASSED and not (another_tool and fact.role in fact.step.roles):
        return fact
    return Fact(fact.job, fact.step, fact.role, fact.outcome, fact.line, sure=False)


def _with_later_passes(facts: list[Fact], own: list[Fact], failures: tuple[str, ...] = ()) -> list[Fact]:
    """A wider run takes in the named one. Its failure counts only if it names the same thing."""

    def counts(fact: Fact) -> bool:
        if not fact.decides or not fact.target.takes_in(own[0].target):
            return not fact.decides
        lines = (fact.job.line(match).lower() for match in fact.job.signals(f"{fact.role}.failed"))
        return fact.outcome == PASSED or any(name in line for line in lines for name in failures)

    kept = {*own, *(fact for fact in facts if counts(fact))}
    return sorted(kept, key=lambda fact: fact.age)


def names(case: Case) -> tuple[str, ...]:
    aliases = case.rules.data["same_target"]
    return tuple(
        aliases.get(name, name)
        for name in case.claim.names
        if len(name) > 2 or name in aliases or case.claim.role == "installed"
    )


def _mentions(case: Case, fact: Fact, given: tuple[str, ...]) -> bool:
    if "any" in case.kind or not case.kind.get("targets"):
        return False
    text = f"{' '.join(fact.step.words)} {case.history.relative(fact.step.cwd + '/')}".lower()
    signs = case.rules.data["apart"].get(case.claim.role, {})
    return fact.sure and any(sign in text for name in given for sign in signs.get(name, [name]))
