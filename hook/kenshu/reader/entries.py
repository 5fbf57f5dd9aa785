"""One call of the record as one line of masked text, so that no output can pass for another entry."""

from kenshu.base import action as a
from kenshu.config.wording import SECRET_CHARS, printable
from kenshu.evidence import excerpt
from kenshu.evidence.job import Job

FAILURE_LINES = 6
LINE_CHARS = 160


def cut(text: str, head: int, tail: int = 0) -> str:
    """Masked before it is cut, since half a secret no longer looks like one."""
    text = text.strip()
    if len(text) > head + tail + 2 * SECRET_CHARS:
        text = f"{text[: head + SECRET_CHARS]}\n{text[-tail - SECRET_CHARS :] if tail else ''}"
    text = "⏎".join(" ".join(line.split()) for line in printable(text).split("\n") if line.strip())
    return text if len(text) <= head + tail + 1 else f"{text[:head]}…{text[-tail:] if tail else ''}"


def call(job: Job, size: int) -> str:
    """`size` scales how much of its input and its output is shown."""
    action = job.action
    status = f"exit {action.exit}" if action.exit is not None else action.status
    if action.type in (a.EDIT, a.READ):
        verb = action.detail or ("wrote" if action.created else action.type)
        result = "" if action.status == a.OK else f" [{status}] {cut(action.output, 120)}"
        if action.type == a.READ and (size > 2 or is_log(job)) and not result:
            result = f" -> {cut(job.output, 30 * size, 100 * size)}"
        return f"{verb.upper()} {cut(action.text.removeprefix(f'{job.root}/'), 60, 100)}{result}"
    folder = action.cwd.removeprefix(job.root) if action.type == a.COMMAND else ""
    given = f"`{cut(f'{action.text} {action.detail}', 100 * size, 30 * size)}`"
    output = cut(job.output, 30 * size, 100 * size)
    place = f" in {cut(folder, 60)}" if folder else ""
    return f"{given}{place} [{status}] -> {output}{_failures(job, output) if size > 1 else ''}"


def is_log(job: Job) -> bool:
    """A look at what a run wrote is as telling as the run."""
    return job.action.type == a.READ and any("log" in step.roles for step in job.steps)


def _failures(job: Job, shown: str) -> str:
    """A failure that lies in the part that was cut."""
    if "…" not in shown or all(step.passive and "log" not in step.roles for step in job.steps):
        return ""
    lines = (cut(line, LINE_CHARS) for line in excerpt.failures(job, FAILURE_LINES))
    hidden = "⏎".join(line for line in lines if line not in shown)
    return f" (in the cut part: {hidden})" if hidden else ""


def text_of_edit(job: Job, chars: int) -> str:
    """Without the lines that it left as they were."""
    old, new = (job.action.old or "").split("\n"), (job.action.new or "").split("\n")
    kept = {*old} & {*new}
    removed, added = ("\n".join(line for line in lines if line not in kept) for lines in (old, new))
    parts = (("-", cut(removed, chars // 4)), ("+", cut(added, chars // 2, chars // 4)))
    return "".join(f" {sign} «{text}»" for sign, text in parts if text)
