"""A job: one action with its steps and all that it printed, read no further than a claim requires."""

import re
from functools import lru_cache

from kenshu.base import action as a
from kenshu.base.action import Action
from kenshu.config.loading import Rules
from kenshu.config.patterns import Match
from kenshu.evidence import changes
from kenshu.evidence.fact import Kind
from kenshu.shell import commands
from kenshu.shell.commands import Scripts
from kenshu.shell.step import Step

ECHOES = ("echo", "print", "log(", "<<", "Write-")
LINE_CHARS = 2000
ANNOUNCED = 20


@lru_cache(maxsize=256)
def kind_of(role: str, rules: Rules) -> Kind:
    return Kind(**rules.roles.get(role, {}))


class Job:
    """`place` counts back from the stop: the newest job is 0."""

    def __init__(self, action: Action, rules: Rules, root: str, scripts: Scripts | None = None) -> None:
        self.action, self.rules, self.root, self._scripts = action, rules, root, scripts
        self.place = 0
        self.logged = ""  # What later reads of its log showed.
        self.lent = False  # It read the log of an earlier command.
        self._output: str | None = None
        self._signals: dict[str, list[Match]] = {}
        self._steps: list[Step] | None = None
        self._written: dict[Step, list[str]] = {}

    @property
    def steps(self) -> list[Step]:
        if self._steps is None:
            self._steps = self._read_steps()
        return self._steps

    def _read_steps(self) -> list[Step]:
        action, rules = self.action, self.rules
        if action.type == a.COMMAND:
            steps = commands.steps(action.text, rules, commands.resolve(self.root, action.cwd), self._scripts)
        else:
            steps = [Step(action.text, self._roles())]
            steps[0].cwd, steps[0].args = self.root, [action.text] if action.type == a.READ else []
            steps[0].opaque = "any?" in steps[0].roles
            steps[0].listed_for = commands.listed_for(action.text, rules)
        for step in steps:
            if self._reads_log(step):
                step.roles += ("log",)
            left_running = step.joint == "&" or action.status == a.RUNNING
            if left_running and step.opaque and "any?" in step.roles:
                step.roles += ("serve",)
        return steps

    def _roles(self) -> tuple[str, ...]:
        action = self.action
        if action.type == a.TOOL:
            roles = commands.tool_roles(action.text, action.detail, self.rules)
            return (*roles, "visual") if action.output.endswith("[image]") else roles
        if action.type == a.READ:
            return (
                ("look", "visual") if action.text.lower().endswith(self.rules.files["images"]) else ("look",)
            )
        return {a.EDIT: ("change",), a.PROMPT: ("pasted",)}.get(action.type, ())

    def _reads_log(self, step: Step) -> bool:
        files = self.rules.files
        logs = (arg.endswith(files["logs"]) for arg in step.args)
        return "process" in step.roles or ("look" in step.roles and step.name != "tee" and any(logs))

    def reads_task(self, step: Step) -> bool:
        """Whether it reads the file in which the host keeps a background command's output."""
        return any(arg.endswith(".output") for arg in step.args)

    def kind(self, role: str) -> Kind:
        return kind_of(role, self.rules)

    def announced(self) -> list[list[Step]]:
        """The command lines that a task runner or a commit hook printed as it ran them."""
        lines = (match[match.lastindex or 0] for match in self.signals("any.announced")[:ANNOUNCED])
        return [commands.steps(line, self.rules) for line in lines]

    def leaves_running(self, step: Step) -> bool:
        return "serve" in step.roles or step.joint == "&" or self.action.status == a.RUNNING

    def label(self, step: Step) -> str:
        return " ".join(map(_quoted, step.typed)).replace("$()", "$(…)") or self.action.text

    def written(self, step: Step) -> list[str]:
        """The paths that a step wrote, or tried to."""
        if step not in self._written:
            self._written[step] = changes.written(self.action, step, self.rules)
        return self._written[step]

    @property
    def output(self) -> str:
        """The output without colours, and without what the command merely printed of its own text."""
        if self._output is None:
            source = self.action.text
            text = source if self.action.type == a.PROMPT else self.action.output
            text = f"{text}\n{self.logged}" if self.logged else text
            if "\x1b" in text:
                text = re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", text)
            text = text.replace("\r\n", "\n")
            if (
                self.action.type == a.COMMAND
                and any(word in source for word in ECHOES)
                and not self._is_a_session()
            ):
                lines = text.split("\n")
                text = "\n".join(line for line in lines if len(line) < 4 or line.strip() not in source)
            self._output = text
        return self._output

    def _is_a_session(self) -> bool:
        """A database client answers ROLLBACK with ROLLBACK, which is no echo."""
        return all({"query", "data"} & {*step.roles} and not step.opaque for step in self.steps)

    def signals(self, name: str) -> list[Match]:
        """Where the output matches a list of outputs.yaml, in order."""
        if name not in self._signals:
            found = self.rules.patterns(name).finditer(self.output)
            self._signals[name] = sorted(found, key=lambda match: match.start())
        return self._signals[name]

    def line(self, match: Match) -> str:
        start = self.output.rfind("\n", 0, match.end() - 1) + 1
        return self.output[start : start + LINE_CHARS].partition("\n")[0].strip(" =\t")

    def error_line(self) -> str:
        errors = self.signals("any.failed")
        return self.line(errors[-1]) if errors else self.output.strip().rpartition("\n")[2][:LINE_CHARS]

    def counts(self, name: str) -> list[int]:
        """The numbers that a tool gave as its result."""
        values = (value for match in self.signals(name) for value in match.groupdict().values() if value)
        return [int(value.replace(",", "")[:18]) for value in values]


def _quoted(word: str) -> str:
    """With the quotes back around a value, masking takes all of a secret that has a space in it."""
    if " " not in word:
        return word
    name, equals, value = word.partition("=")
    return f'{name}="{value}"' if equals and " " not in name else f'"{word}"'
