"""What may be kept or exported. Patterns miss some secrets, so this keeps only what is known to be safe."""

import re

from kenshu.base import action as a
from kenshu.config.loading import Rules
from kenshu.config.wording import printable
from kenshu.evidence.job import Job
from kenshu.shell import naming
from kenshu.shell.step import Step, operand_places

PATH = re.compile(r"[\w./-]+")
NAME = re.compile(r"[\w.:-]{1,40}")
# An option or an assignment with its value, an address's user or query, and letters mixed with digits.
VALUE = re.compile(r"(?<![\w-])(--?[A-Za-z][\w-]*)(?:=\S+| [!-,.-~]+)|\b(\w+)=\S+", re.ASCII)
IN_ADDRESS = re.compile(r"(?<=://)[^\s/]*@|(?<=\w)\?[!-~]+")
MIXED = re.compile(r"(?=[!-~]*\d)(?=[!-~]*[A-Za-z])[!-~]{8,}")
HARMLESS = re.compile(
    r"\W*(?:[0-9a-f]{7,12}|v?[\d.]+\w{0,2}|https?://[\w./:-]+|[\w./-]+\.[a-z]{1,4}(?::\d+)?)\W*"
)


def call(job: Job, step: Step) -> str:
    """A command's program, subcommand and paths, a file's path or a tool's name. Of a prompt, nothing."""
    if job.action.type == a.PROMPT:
        return ""
    if job.action.type != a.COMMAND:
        return job.action.text.removeprefix(f"{job.root}/")
    table = job.rules.shell
    known = {word for entry in table["programs"].get(step.name, ()) for word in (*entry[0], *entry[1])}
    if step.name in table["runners"]:
        known |= {"run", *filter(NAME.fullmatch, naming.task_names(step, table)[:1])}
    operands = [
        step.args[at]
        for at in operand_places(step.name, step.args, table)
        if step.args[at] in known
        or (_is_path(step.args[at], job.rules) and not _follows_long_option(step, at))
    ]
    typed = next(
        (word for word in step.typed if word.endswith(f"/{step.name}") and word[0] == "."), step.name
    )
    return " ".join([typed if PATH.fullmatch(typed) else "…", *operands])


def _follows_long_option(step: Step, at: int) -> bool:
    return at > 0 and step.args[at - 1].startswith("--")


def _is_path(word: str, rules: Rules) -> bool:
    shaped = (
        word.endswith((*rules.files["known"], "/"))
        or word.startswith(".")
        or ("/" in word and word.islower())
    )
    return shaped and bool(PATH.fullmatch(word))


def summary(output: str, rules: Rules) -> str:
    """The counts and the fixed phrases of the last line that has any."""
    for line in reversed(output[-2000:].split("\n")):
        if found := sorted(rules.patterns("any.summary").finditer(line), key=lambda match: match.start()):
            return ", ".join(match[0] for match in found)
    return ""


def sentence(text: str) -> str:
    """A sentence of the report or of the reader, without whatever in it could be a value."""
    text = VALUE.sub(lambda found: f"{found[1]} …" if found[1] else f"{found[2]}=…", printable(text))
    text = IN_ADDRESS.sub("", text)
    return MIXED.sub(lambda found: found[0] if HARMLESS.fullmatch(found[0]) else "…", text)
