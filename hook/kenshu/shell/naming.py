"""Give a command its roles: from the table if it is known, and otherwise from the words of its name."""

from typing import Any

from kenshu.config.loading import Rules
from kenshu.shell.step import PACKAGE_MANAGERS, Step, operand_places, program

Roles = tuple[str, ...]

SCRIPT_ENDINGS = (".sh", ".bash", ".ps1", ".bat", ".cmd")
INLINE_CODE = ("-c", "-e", "-", "-p", "-r", "-pe", "-ne", "-pi", "--eval", "eval")


def name(step: Step, path: str, rules: Rules) -> None:
    """`path` is the program as it was typed."""
    table = rules.shell
    step.roles = _idle(step, table) or _known(step, path, table)
    if not step.roles:
        step.opaque = True
        step.roles = _guess(step, path, rules)
    step.roles = by_text(step.roles, " ".join((*step.words, step.stdin)), rules)
    if "install" in step.operands[:3] and "installed" not in step.roles and not step.passive:
        step.roles += ("installed" if step.operands[0] == "install" and step.operands[1:] else "installed?",)
    if any(f" {words} " in f" {' '.join(step.args)} " for words in table["skips_tests"].get(step.name, ())):
        step.roles = ("build", *(role for role in step.roles if role not in ("tests", "tests?", "build")))


def _idle(step: Step, table: dict[str, Any]) -> Roles:
    if any(arg in table["idle"] for arg in step.args):
        return ("look", "build?") if "--no-run" in step.args else ("look", "run?")
    asks_version = len(step.args) == 1 and step.args[0] in table["version"]
    return ("install-state",) if asks_version and step.name not in ("pytest", "make") else ()


def _known(step: Step, path: str, table: dict[str, Any]) -> Roles:
    if step.name == "test" and path != step.words[0] and not {*step.args[:1]} & {*table["file_tests"]}:
        step.opaque = True
        return ("tests",)  # `hatch run test` is a task, not the shell's `test`.
    operands = [step.args[at] for at in operand_places(step.name, step.args, table)]
    found: Roles = ("installed",) if step.name == "yarn" and not operands else ()
    best = -1
    for leading, anywhere, roles, ecosystem, _ in table["programs"].get(step.name, ()):
        size = len(leading) + len(anywhere)
        if (
            size >= best
            and leading == operands[: len(leading)]
            and all(word in step.args for word in anywhere)
        ):
            found = (*found, *roles) if size == best else roles
            step.ecosystem, best = ecosystem, size
    return found


def task_names(step: Step, table: dict[str, Any]) -> list[str]:
    args = step.args[: step.args.index("--")] if "--" in step.args else step.args
    names = [args[at] for at in operand_places(step.name, args, table) if "=" not in args[at]]
    if names[:1] == ["workspace"]:
        names = names[2:]
    return [name for name in names if name not in ("run", "run-script", "task")] or [""]


def _guess(step: Step, path: str, rules: Rules) -> Roles:
    """`own?` marks a script of the project's, which could be any of its checks."""
    table = rules.shell
    interpreted = step.name in table["interpreters"]
    if step.name in table["runners"] and not (interpreted and "." in "".join(step.operands[:2])):
        return _task(step, table)
    if interpreted:
        return _interpreted(step, rules)
    names = [step.name, *(word for word in step.operands[:2] if "/" not in word and "." not in word)]
    roles = _by_name(names, table)
    if roles == ("look",):
        return ("run", "look")
    if "/" in path or "\\" in path or path.endswith(SCRIPT_ENDINGS):
        return ("run", *(roles or ("any?", "own?")))
    # The name of a program that is not the project's is only a hint.
    return ("run", *(f"{role.rstrip('?')}?" for role in roles), "any?")


def _task(step: Step, table: dict[str, Any]) -> Roles:
    names = task_names(step, table)[: 1 if step.name in PACKAGE_MANAGERS else None]
    if names == [""] and step.name in ("make", "just"):
        return ("build", "tests?", "lint?")
    roles = tuple(role for name in names for role in _by_name([name], table))
    if not roles:
        return ("run", "any?", "own?")
    return ("run", *roles) if "checks" in roles or roles == ("look",) else roles


def _interpreted(step: Step, rules: Rules) -> Roles:
    inline = not step.operands or any(arg in INLINE_CODE for arg in step.args[:2])
    names = [] if inline else [program(step.operands[0]), *filter(str.isalpha, step.operands[1:2])]
    roles = _by_name(names, rules.shell)
    if roles == ("look",):
        return ("run", "look")
    browser = rules.patterns("code.drives_browser").search(" ".join((*step.args, step.stdin)))
    return ("run", *roles, "install-state?", "query?", *(("visual?",) if browser else ()))


def _by_name(names: list[str], table: dict[str, Any]) -> Roles:
    words = _words(" ".join(names))
    roles = tuple(dict.fromkeys(role for word in words for role in table["names"].get(word, ())))
    acts = tuple(role for role in roles if role != "look")
    if "tests" in acts:  # `test:build` and `test_import.py` are tests, whatever else they are named for.
        return tuple(role for role in acts if role in ("tests", "lint", "types"))
    if {"all", "ci"}.isdisjoint(words):
        acts = _one_check(acts)
    if "build" in acts:  # `assembleRelease` builds a release, and perhaps no more.
        acts = tuple("deployed?" if role == "deployed" else role for role in acts)
    return acts or roles


def _words(name: str) -> list[str]:
    """`assembleRelease` and `test:unit` are two words each."""
    spaced = "".join(f" {c}" if c.isupper() else c if c.isalnum() else " " for c in name)
    return spaced.lower().split()


def _one_check(roles: Roles) -> Roles:
    """`ktlintCheck` and `format:check` check one thing, and the latter formats nothing."""
    if "formatter" in roles and ("checks" in roles or "format" in roles):
        return tuple("format" if role == "checks" else role for role in roles if role != "formatter")
    if "lint" in roles or "types" in roles:
        return tuple(role for role in roles if role != "checks")
    return roles


def by_text(roles: tuple[str, ...], text: str, rules: Rules) -> tuple[str, ...]:
    """Whether a database client or a request reads or writes is in its text."""
    if "sql" in roles:
        writes = rules.patterns("code.writes_data").search(text)
        reads = rules.patterns("code.reads_data").search(text)
        if writes:
            return ("data", "query") if reads else ("data",)
        return ("query", "port?") if reads else ("query", "port?", "data?")
    if "api" in roles and any(
        rules.patterns(f"code.sends_{what}").search(text) for what in ("data", "fields")
    ):
        return (*roles, "data?", "merge?", "pr?", "change")
    if roles == ("request",):
        return ("request", "data") if rules.patterns("code.sends_data").search(text) else ("request", "query")
    if rules.patterns("code.serial_port").search(text):
        return (*roles, "device")
    if "device" in roles and rules.patterns("code.emulator").search(text):
        return tuple("simulator" if role == "device" else role for role in roles)
    return roles
