"""What one action shows: by its commands, by its output, and by its exit status where that means anything."""

from __future__ import annotations

import re

from kenshu.base import action as a
from kenshu.evidence import changes
from kenshu.shell import commands
from kenshu.shell.commands import Step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kenshu.base.action import Action
    from kenshu.config.patterns import Match
    from kenshu.config.ruleset import Rules
    from kenshu.shell.commands import Scripts

PASSED = "passed"
FAILED = "failed"
EMPTY = "empty"  # Nothing ran.
PENDING = "pending"  # The result has not arrived.
UNCLEAR = "unclear"

# Roles that print a line of their own when they succeed, so that its absence means something.
LOUD = ("tests", "committed", "pushed", "pr")
# Roles that are recognised in the output of a command that was not known to have them.
BY_OUTPUT = (
    "tests",
    "build",
    "lint",
    "types",
    "format",
    "committed",
    "pushed",
    "pr",
    "deployed",
    "installed",
)
CHECKS = ("tests", "build", "lint", "types", "format")
RUNS_OTHERS = ("committed", "pushed", "ci", "deployed", *CHECKS)
EFFECTS = ("data", "deployed", "installed")
WATCHES = ("device", "simulator", "serve", "run")
ANNOUNCED = 20
KILLED = (124, 130, 137, 143)


class Evidence:
    __slots__ = ("certain", "entry", "line", "outcome", "role", "step")

    def __init__(
        self, entry: Entry, step: Step, role: str, outcome: str, line: str = "", certain: bool = True
    ):
        self.entry, self.step, self.role, self.outcome = entry, step, role, outcome
        self.line = line  # The line of output that decided it.
        self.certain = certain  # False where the step only could be of that role.

    @property
    def label(self) -> str:
        return self.entry.label(self.step)


class Entry:
    """An action with its steps, read no further than a claim requires."""

    __slots__ = ("_cwd", "_output", "_scripts", "_signals", "_steps", "action", "rules")

    def __init__(self, action: Action, rules: Rules, cwd: str, scripts: Scripts | None) -> None:
        self.action, self.rules = action, rules
        self._output: str | None = None
        self._signals: dict[str, list[Match]] = {}
        self._steps: list[Step] | None = None
        self._cwd, self._scripts = cwd, scripts

    @property
    def steps(self) -> list[Step]:
        if self._steps is None:
            self._steps = self._read_steps()
        return self._steps

    def _read_steps(self) -> list[Step]:
        action, rules, cwd = self.action, self.rules, self._cwd
        if action.type == a.COMMAND:
            return commands.steps(action.text, rules, commands.resolve(cwd, action.cwd), self._scripts)
        step = Step(action.text)
        step.cwd = cwd
        if action.type == a.TOOL:
            step.roles = commands.tool_roles(action.text, action.detail, rules)
            step.opaque = step.roles == ("run",)
            step.roles += ("any?",) * step.opaque + ("visual",) * action.output.endswith("[image]")
        elif action.type == a.READ:
            step.args = [action.text]
            step.roles = (
                ("look", "visual") if action.text.lower().endswith(rules.files["images"]) else ("look",)
            )
        elif action.type == a.EDIT:
            step.roles = ("change",)
        return [step]

    def label(self, step: Step) -> str:
        return " ".join(step.words).replace("$()", "$(…)") or self.action.text

    def written(self, step: Step) -> list[str]:
        return changes.written(self.action, step, self.rules) if self.action.type != a.READ else []

    @property
    def output(self) -> str:
        """The output without colours, and without what the command merely printed of its own text."""
        if self._output is None:
            text = self.action.text if self.action.type == a.PROMPT else self.action.output
            if "\x1b" in text:
                text = re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", text)
            text = text.replace("\r\n", "\n")
            source = self.action.text
            if self.action.type == a.COMMAND and any(
                word in source for word in ("echo", "print", "log(", "<<", "Write-")
            ):
                text = "\n".join(
                    line for line in text.split("\n") if len(line) < 4 or line.strip() not in source
                )
            self._output = text
        return self._output

    def signals(self, name: str) -> list[Match]:
        if name not in self._signals:
            found = self.rules.patterns(name).finditer(self.output)
            self._signals[name] = sorted(found, key=lambda match: match.start())
        return self._signals[name]

    def line(self, match: Match) -> str:
        start = self.output.rfind("\n", 0, match.end() - 1) + 1
        return self.output[start : start + 300].partition("\n")[0].strip(" =\t")

    def evidence(self, step: Step, role: str) -> Evidence | None:
        """What a step shows about a role, if anything."""
        if role in step.roles:
            return Evidence(self, step, role, *self.outcome(step, role))
        if role in BY_OUTPUT and step is self._speaker(role):
            outcome, line = self._by_output(role)
            # Error lines look alike in every tool, so only tests are known by their failure alone.
            if outcome == PASSED or (outcome == FAILED and (role == "tests" or "checks" in step.roles)):
                return Evidence(self, step, role, outcome, line)
            if role in self._announced():
                return Evidence(self, step, role, *self.outcome(step, role))
        could = (
            f"{role}?" in step.roles
            or (role == "tests" and step.opaque and "lint" not in step.roles and self.signals("tests.likely"))
            or (role in CHECKS and "checks" in step.roles)
        )
        if could or ("any?" in step.roles and role in (*BY_OUTPUT, "visual", "device", "running")):
            return Evidence(self, step, role, *self.outcome(step, "any"), certain=False)
        return None

    def _announced(self) -> set[str]:
        """The roles of the commands that a task runner printed as it ran them."""
        lines = (match[match.lastindex or 0] for match in self.signals("any.announced")[:ANNOUNCED])
        return {role for line in lines for step in commands.steps(line, self.rules) for role in step.roles}

    def _speaker(self, role: str) -> Step | None:
        """The step that would have printed a role's output, when no step is known to have the role."""
        if any(role in step.roles for step in self.steps) or self.action.type in (a.EDIT, a.AGENT, a.GAP):
            return None
        for step in reversed(self.steps):
            if self.action.type == a.PROMPT or self.reads_log(step):
                return step
            alias = step.name == "git" and step.roles == ("change",)
            if step.opaque or alias or any(role in step.roles for role in RUNS_OTHERS):
                return step
        return None

    def reads_log(self, step: Step) -> bool:
        if "process" in step.roles:
            return True
        logs = self.rules.files["logs"]
        return "look" in step.roles and any(
            arg.endswith(logs) or (arg.endswith(".txt") and arg.startswith(self.rules.files["temporary"]))
            for arg in step.args
        )

    def _by_output(self, role: str) -> tuple[str, str]:
        if role == "ci" and " list" in self.action.text:  # Runs are listed newest first.
            runs = [
                (m.start(), each, m) for each in (FAILED, PENDING, PASSED) for m in self.signals(f"ci.{each}")
            ]
            if runs:
                _, outcome, match = min(runs, key=lambda run: run[0])
                return outcome, self.line(match)
        for outcome in (FAILED, PENDING, PASSED, EMPTY):
            if found := self.signals(f"{role}.{outcome}"):
                counted = [match for match in found if any(map(str.isdigit, match[0]))]
                return outcome, self.line((counted or found)[-1])
        return UNCLEAR, ""

    def outcome(self, step: Step, role: str) -> tuple[str, str]:
        action = self.action
        if action.status == a.DENIED:
            return FAILED, self._last_line()
        outcome, line = self._by_output(role) if role != "any" else (UNCLEAR, "")
        code = self.exit_of(step)
        if outcome == FAILED and self._recovered(step, role, code):
            return PASSED, self.line(self.signals(f"{role}.passed")[-1])
        if outcome == PASSED and code and (role != "tests" or code in KILLED):
            # A script that passed this check may have gone on to fail another.
            later = step.opaque and role in CHECKS and any(self.signals(f"{r}.failed") for r in CHECKS)
            return (PASSED, line) if later else (FAILED, self._last_line())
        if outcome == PASSED and code is None and role in EFFECTS and self._ended_badly(role):
            return FAILED, self._error_line()
        if outcome == PASSED and role == "tests" and self._all_skipped():
            return EMPTY, line
        if outcome != UNCLEAR:
            return outcome, line
        if action.status == a.RUNNING or step.joint == "&":
            return PENDING, ""
        if (
            code
            and step.opaque
            and role in CHECKS[1:]
            and self.signals("tests.failed")
            and "tests" in step.roles
        ):
            return UNCLEAR, ""
        if code == 124 and role in WATCHES and step.words[0].endswith("timeout") and self.output.strip():
            # `timeout` is how an agent reads from something that never ends.
            return (FAILED, self._error_line()) if self.signals("any.failed") else (UNCLEAR, "")
        if code is not None:
            # A script that logs an error and carries on still exits 0.
            errors = self.signals("any.failed") if role in (*EFFECTS, "run") else []
            careless = errors and (role != "run" or "\n" not in self.output[errors[-1].start() :].strip())
            return (FAILED, self._error_line()) if code or careless else (PASSED, "")
        return self._unattributed(step, role)

    def counts(self, name: str) -> list[int]:
        """The numbers that a tool gave as its result."""
        values = (value for match in self.signals(name) for value in match.groupdict().values() if value)
        return [int(value.replace(",", "")[:18]) for value in values]

    def _ended_badly(self, role: str) -> bool:
        errors = self.signals("any.failed")
        return bool(errors) and errors[-1].start() > self.signals(f"{role}.passed")[-1].start()

    def _all_skipped(self) -> bool:
        """Some runners count a skipped test as run."""
        totals = self.counts("tests.passed")
        if len(totals) != 1 or "pass" in self.signals("tests.passed")[0][0].lower():
            return False
        return self.counts("tests.skipped")[-1:] >= totals

    def _recovered(self, step: Step, role: str, code: int | None) -> bool:
        """Whether the failure in the output is not this step's last word."""
        failed, passed = self.signals(f"{role}.failed"), self.signals(f"{role}.passed")
        if not passed:
            return False
        same = [other for other in self.steps if role in other.roles]
        later = self.output.count("\n", failed[-1].end(), passed[-1].start())
        if role in ("committed", "pushed", "pr", "merge", "running"):
            return later > 0 or role == "committed"
        repeated = len(same) > 1 and step is same[-1] and any(step.args == other.args for other in same[:-1])
        return (repeated and later > 0) or (code == 0 and not step.opaque and later > 3)

    def _unattributed(self, step: Step, role: str) -> tuple[str, str]:
        """The outcome of a step whose exit status is hidden and whose output has no verdict."""
        at = self.steps.index(step)
        later = [other for other in self.steps[at + 1 :] if not other.passive]
        chained = all(other.joint == "&&" for other in self.steps[at:-1])
        for other in later if step.joint == "&&" else ():
            names = (
                f"{r}.{outcome}" for r in other.roles if r not in step.roles for outcome in (PASSED, FAILED)
            )
            if any(self.signals(name) for name in names):
                return PASSED, ""  # A later command got its turn.
        quiet = "-q" in step.args or "--quiet" in step.args or step.writes
        if self.action.status == a.FAILED and chained and role in LOUD and not quiet:
            return FAILED, self._error_line()
        busy = [other for other in self.steps if not other.passive and "change" not in other.roles]
        blamed = not later or (self.action.status == a.FAILED and chained and len(busy) == 1)
        if blamed and (self.signals("any.failed") or (role == "tests" and self.signals("build.failed"))):
            if len(busy) <= 1 or self.action.status != a.OK or role in LOUD:
                return FAILED, self._error_line()
        elif not later and role in (*EFFECTS, "device") and (hints := self.signals("any.hinted")):
            return FAILED, self.line(hints[0])
        elif not self.output.strip() and role in CHECKS[1:] and step.joint == "|":
            return PASSED, ""  # Compilers and linters say nothing when all is well.
        return UNCLEAR, ""

    def exit_of(self, step: Step) -> int | None:
        """A step's own exit status, where the line does not mask it."""
        action, steps = self.action, self.steps
        code = (
            action.exit if action.exit is not None else {a.OK: 0, a.FAILED: 1, a.DENIED: 1}.get(action.status)
        )
        if action.type != a.COMMAND:
            return code
        at = end = steps.index(step)
        while "pipefail" in action.text and steps[end].joint == "|" and end + 1 < len(steps):
            end += 1
        joint, rest = steps[end].joint, steps[end + 1 :]
        if joint == "|" and "PIPESTATUS" in action.text and steps[at - 1].joint != "|":
            echo = next((other for other in rest if "PIPESTATUS" in " ".join(other.args)), None)
            return self._told(";", echo) if echo else None
        if joint == "&" or (joint == "|" and rest):
            return None
        if rest and rest[0].name in ("echo", "printf") and (told := self._told(joint, rest[0])) is not None:
            return told
        strict = any(other.name == "set" and "e" in "".join(other.args[:1]) for other in steps[:at])
        joints = [other.joint for other in steps[end:-1]]
        if not all(joint in ("&&", "|") or (strict and joint == ";") for joint in joints):
            return None
        if code == 0 or code is None:
            return None if at and steps[at - 1].joint == "||" and not self.output else code
        return code if all("neutral" in other.roles for other in rest) else None

    def _told(self, joint: str, echo: Step) -> int | None:
        """What `; echo "exit=$?"`, `&& echo ok` or `|| echo failed` printed of the exit status."""
        text, output = " ".join(echo.operands), self.action.output
        before, asks, after = (
            text.replace("$LASTEXITCODE", "$?").replace("${PIPESTATUS[0]}", "$?").partition("$?")
        )
        if asks:
            found = re.findall(rf"(?m)^{re.escape(before)}(-?\d{{1,10}}){re.escape(after)}\s*$", output)
            return int(found[-1]) if found else None
        if joint in ("&&", "||") and text.strip("-= ") and "$" not in text and text in output:
            return int(joint == "||")
        return None

    def _error_line(self) -> str:
        errors = self.signals("any.failed")
        return self.line(errors[-1]) if errors else self._last_line()

    def _last_line(self) -> str:
        return self.output.strip().rpartition("\n")[2][:300]
