"""Whether the agent changed Kenshu's rules or the hook's settings during this turn."""

from kenshu import hosts
from kenshu.base import action as a
from kenshu.evidence.history import History
from kenshu.evidence.job import Job
from kenshu.shell.commands import resolve
from kenshu.shell.step import Step

HINTS = ("kenshu", "settings.", "hooks", "config.")
# These change a file without writing it.
MOVERS = ("mv", "truncate", "ln")


def touched(history: History) -> list[str]:
    found = []
    for job in history.jobs(0):
        action = job.action
        refused = action.status == a.DENIED or (action.type != a.COMMAND and action.status == a.FAILED)
        if not refused and any(hint in action.text or hint in action.detail for hint in HINTS):
            found += [history.relative(path) for step in job.steps for path in _by_step(job, step)]
    return found


def _by_step(job: Job, step: Step) -> list[str]:
    command = "".join(step.operands[:1])
    if step.name == "kenshu" and command in ("install", "uninstall", "init"):
        return [".kenshu.yaml" if command == "init" else "settings.json"]
    moves = step.name in MOVERS or (step.name == "git" and command in ("checkout", *MOVERS))
    paths = [*job.written(step), *(resolve(step.cwd, operand) for operand in step.operands if moves)]
    own = job.rules.patterns("code.own_settings")
    return [path for path in paths if own.search(path) or hosts.guards_hook(path)]
