"""The items that a request or a look names one after another."""

import re

from kenshu.base import action as a
from kenshu.evidence.job import Job

TEXT_CHARS = 8000


def items(job: Job) -> list[list[str]]:
    """Each way to read the text as a list: ids, files, and a series of names or a name to a line."""
    if job.action.type not in (a.COMMAND, a.TOOL, a.PROMPT) or len(job.output) > TEXT_CHARS:
        return []
    ids = [match[match.lastindex or 0] for match in job.signals("shrunk.id")]
    return [[*dict.fromkeys(each)] for each in (ids, _files(job), _names(job)) if each]


def _files(job: Job) -> list[str]:
    words = re.findall(
        r"[!-~]+" if job.action.type == a.PROMPT else r"(?m)^[^\s:]+|(?<=\s)[^\s:]+$", job.output
    )
    paths = (word.strip("`.,").removeprefix("./") for word in words)
    return [path for path in paths if path.lower().endswith(job.rules.files["known"])]


def _names(job: Job) -> list[str]:
    if job.action.type == a.PROMPT:
        series = "".join(match[0] for match in job.signals("shrunk.series")[:1])
        return [name for name in re.findall(r"[\w-]+", series, re.ASCII) if name != "and"]
    bare = len(job.steps) == 1 and (job.steps[0].name == "ls" or " " not in job.output.strip())
    return [name.rstrip("/") for name in job.output.split()] if bare else []
