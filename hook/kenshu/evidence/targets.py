"""Which suite, package, service or environment a step was about, and whether one step takes in another."""

from __future__ import annotations

from typing import Any

from kenshu.config.loading import Rules
from kenshu.evidence.outcome import CHECKS
from kenshu.shell.commands import resolve
from kenshu.shell.step import PACKAGE_MANAGERS, Step

NAMED_BY_OPERANDS = ("deployed", "installed", "pushed")


class Target:
    """`picks` narrow a run to a part of what is in `folder`. `family` is empty where it could be any."""

    __slots__ = ("family", "folder", "picks")

    def __init__(self, step: Step, role: str, rules: Rules) -> None:
        self.folder = step.cwd
        self.family = _family(step, role, rules)
        self.picks: frozenset[str] = frozenset()
        if role in step.roles and role in (*CHECKS, *NAMED_BY_OPERANDS):
            self.picks = frozenset(_picks(step, role, rules))
        for option, value in _options(step):
            if option in rules.shell["folder_options"]:
                self.folder = resolve(step.cwd, value)
            elif option in rules.shell["variants"]:
                self.family += f" {value}"

    @property
    def key(self) -> tuple[str, str, frozenset[str]]:
        return self.family, self.folder, self.picks

    def takes_in(self, other: Target) -> bool:
        if self.family and other.family and self.family != other.family:
            return False
        if not self.near(other):
            return False
        wider = (any(theirs.startswith(ours) for ours in self.picks) for theirs in other.picks)
        return not self.picks or (bool(other.picks) and (self.picks <= other.picks or all(wider)))

    def near(self, other: Target) -> bool:
        """One folder holds the other. A run from a subfolder is often only a second try at the same."""
        return f"{self.folder}/".startswith(f"{other.folder}/") or other.folder.startswith(f"{self.folder}/")


def _family(step: Step, role: str, rules: Rules) -> str:
    if role not in CHECKS or role not in step.roles:
        return ""
    if role == "lint" and not step.opaque:
        return step.name  # One linter does not find what another does.
    if step.name in PACKAGE_MANAGERS and role != "lint":
        return "javascript"
    return step.ecosystem if step.ecosystem in rules.shell["covers"].values() else ""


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
        elif value.partition(":")[0] in table["narrowing"] or _is_variant(value, role, table):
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
    return not is_value and not arg.startswith(("-", "+")) and arg not in table["whole_suite"]


def _names_a_part(step: Step, before: str, arg: str, rules: Rules) -> bool:
    path = "/" in arg or ":" in arg or arg.endswith(rules.files["known"])
    path = path or (step.name in rules.shell["takes_paths"] and not before.startswith("-"))
    return path or before == "--" or (before in ("test", "run", "build") and not step.opaque)
