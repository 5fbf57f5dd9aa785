"""Which suite, package, service or environment a step was about."""

from typing import Any

from kenshu.config.loading import Rules
from kenshu.evidence.fact import CHECKS, Target
from kenshu.shell.commands import resolve
from kenshu.shell.step import PACKAGE_MANAGERS, Step

NAMED_BY_OPERANDS = ("deployed", "installed", "pushed")


def of(step: Step, role: str, root: str, rules: Rules) -> Target:
    folder, family = step.cwd, _family(step, role, rules)
    picks = _picks(step, role, rules) if role in step.roles and role in (*CHECKS, *NAMED_BY_OPERANDS) else []
    for option, value in _options(step):
        if option in rules.shell["folder_options"] and "$" not in value:
            folder = resolve(step.cwd, value)
        elif option in rules.shell["variants"]:
            family += f" {value}"
    return Target(within(folder, root), family, frozenset(picks), _ecosystem(step, rules))


def within(path: str, root: str) -> str:
    """As `./src`, or as it is if it lies outside the project."""
    return f".{path.removeprefix(root)}" if f"{path}/".startswith(f"{root}/") else path


def _ecosystem(step: Step, rules: Rules) -> str:
    if step.ecosystem in rules.shell["covers"].values():
        return step.ecosystem
    return "javascript" if step.name in PACKAGE_MANAGERS else ""


def _family(step: Step, role: str, rules: Rules) -> str:
    if role not in CHECKS or role not in step.roles:
        return ""
    if role == "lint" and not step.opaque:
        return step.name  # One linter does not find what another does.
    return "" if role == "lint" else _ecosystem(step, rules)


def _options(step: Step) -> list[tuple[str, str]]:
    """Each argument with the one before it, and each `--name=value` as such a pair."""
    pairs = zip(["", *step.args], step.args, strict=False)
    return [
        (arg.partition("=")[::2] if arg.startswith("-") and "=" in arg else (before, arg))
        for before, arg in pairs
    ]


def _picks(step: Step, role: str, rules: Rules) -> list[str]:
    table = rules.shell
    if role in NAMED_BY_OPERANDS:
        return step.operands[2 if role == "pushed" else 1 :]
    found = []
    for option, value in _options(step):
        if option in table["selectors"].get(step.name, ()) or option in table["selectors"]["any"]:
            found.append(f"{option} {value}")
        elif value.replace(" ", ":").partition(":")[0] in table["narrowing"] or _is_variant(
            value, role, table
        ):
            found.append(value)
        elif _is_operand(option, value, table) and _names_a_part(step, option, value, rules):
            found.append(value.removeprefix("./").removesuffix("...").removesuffix("/"))
    return found


def _is_variant(arg: str, role: str, table: dict[str, Any]) -> bool:
    """A task such as `assembleRelease` builds one variant, and says nothing of the others."""
    return role == "build" and arg.endswith(tuple(table["build_variants"]))


def _is_operand(before: str, arg: str, table: dict[str, Any]) -> bool:
    is_value = before in table["valued"] or (
        before.startswith("--") and before not in ("--", *table["plain"])
    )
    whole = (arg.removeprefix("./").removesuffix("/") or ".") in table["whole_suite"]
    return not is_value and not arg.startswith(("-", "+")) and not whole


def _names_a_part(step: Step, before: str, arg: str, rules: Rules) -> bool:
    path = "/" in arg or ":" in arg or arg.endswith(rules.files["known"])
    path = path or (step.name in rules.shell["takes_paths"] and not before.startswith("-"))
    return path or before == "--" or (before in ("test", "run", "build") and not step.opaque)


def selects(step: Step, rules: Rules) -> bool:
    """Whether it picks tests by name or by file, as against a folder, which may hold them all."""
    picks = _picks(step, "tests", rules) if "tests" in step.roles else []
    by_name = tuple(f"{option} " for option in rules.shell["picks_by_name"])
    in_a_file = any(pick.partition(":")[0].endswith(rules.files["sources"]) for pick in picks)
    return in_a_file or any("::" in pick or pick.startswith(by_name) for pick in picks)
