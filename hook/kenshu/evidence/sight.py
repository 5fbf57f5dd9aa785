"""What could hold evidence out of Kenshu's sight, and what only looks like evidence."""

from kenshu.base import action as a
from kenshu.evidence.fact import CHECKS
from kenshu.evidence.job import Job
from kenshu.shell.step import Step

TASK_CHARS = 4000
SUPPLIED_CHARS = 700
TITLE_CHARS = 60
SEEN = ("checked", "visual", "device", "works", "running")


def could_have_done(job: Job) -> set[str]:
    """The roles that the task of an unreadable subagent could include."""
    action, cue = job.action, job.rules.patterns
    if action.status in (a.FAILED, a.DENIED) or job.signals("any.idle"):
        return set()
    task = action.detail.lower().strip()[:TASK_CHARS]
    spoken_of = job.rules.topics(f"{task} {action.output[-TASK_CHARS:]}")
    reads = cue("task.reads").search(task[:TITLE_CHARS]) and not cue("task.acts").search(task)
    if reads or cue("task.reads").search(action.text.lower()[:TITLE_CHARS]):
        return {"checked", "done"}
    return {role for role in job.rules.roles if not job.kind(role).side_effect} | spoken_of


def could_show(prompt: Job) -> set[str]:
    """The roles that a prompt's image, attached file or pasted output could show."""
    text = prompt.action.text
    roles = {*SEEN} if prompt.action.detail == "image" else set()
    if prompt.rules.patterns("prompt.attaches").search(text):
        roles.add("checked")
    if len(text) > SUPPLIED_CHARS:  # The task may be to answer from the text itself.
        roles |= {"checked", "done", "edit", "create"}
    terminal = prompt.rules.patterns("prompt.terminal").search(text)
    if not terminal and "```" not in text and text.count("\n") < 2:
        return roles
    roles |= {"checked", "device"}
    if len(text) < TASK_CHARS and prompt.rules.patterns("prompt.output").search(text):
        roles |= {"works", "data"}
    # A plan has code blocks and names its checks too.
    topics = prompt.rules.topics(text[:TASK_CHARS])
    return roles | (topics if terminal else topics - {*CHECKS} if "```" in text[:TASK_CHARS] else set())


def own_word(job: Job, step: Step) -> set[str]:
    """The roles for which this step is only the agent's word."""
    if step.name in ("echo", "printf"):
        return job.rules.topics(" ".join(step.args))
    if ("note" in step.roles and "completed" in job.action.detail) or job.action.type == a.AGENT:
        return {*job.rules.roles}
    return {"spawned"} if job.leaves_running(step) else set()
