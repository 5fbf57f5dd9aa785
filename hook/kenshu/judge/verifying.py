"""What a `kenshu verify` in the transcript is worth."""

from __future__ import annotations

from kenshu.shell import commands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kenshu.evidence.entry import Entry, Evidence
    from kenshu.judge.finding import Case
    from kenshu.shell.commands import Step

PROBE_FAILED, USAGE = 3, 64  # Its exit codes that say nothing about the state.


def verified(case: Case, entry: Entry, step: Step) -> Evidence | None:
    if "verify" in step.roles and not constant_probe(step, case):
        return entry.evidence(step, "verify")
    return None


def probe_of(step: Step, options: tuple[str, ...] = ("--probe", "--url")) -> str:
    for before, arg in zip(["", *step.args], step.args, strict=False):
        name, _, value = arg.partition("=")
        if before in options or (name in options and value):
            return arg if before in options else value
    return ""


def constant_probe(step: Step, case: Case) -> bool:
    """Whether the probe only prints a constant, perhaps through a filter."""
    probe = probe_of(step, ("--probe",))
    steps = commands.steps(probe, case.rules)
    joints = [";", *(each.joint for each in steps)]
    inert = (
        "neutral" in each.roles or (joint == "|" and each.passive)
        for joint, each in zip(joints, steps, strict=False)
    )
    return bool(probe) and "$" not in probe and all(inert)
