"""Whether a step that went well showed a success that Kenshu recognises. Exit 0 alone is none."""

from kenshu.base import action as a
from kenshu.evidence.fact import CHECKS
from kenshu.evidence.job import Job
from kenshu.evidence.reading import Reading
from kenshu.evidence.repository import Repository
from kenshu.evidence.status import exit_of
from kenshu.shell.step import Step

# What a script says of these is its own word. A runner's summary and Git's lines are not.
EFFECTS = ("data", "deployed", "installed", "running")


def recognised(job: Job, step: Step, reading: Reading, repository: Repository) -> bool:
    role, code = reading.role, exit_of(job, step)
    if ((code is None or step.passive) and _is_cut(job, role)) or job.signals(f"{role}.ignored"):
        return False
    if role in step.listed_for:
        return code == 0
    if role in job.rules.shell["answers"] and (job.output.strip() or job.action.type != a.COMMAND):
        return not job.signals(f"{role}.refused")
    if role in EFFECTS and step.opaque and not _is_the_server(job, reading):
        return False
    return (
        bool(reading.line)
        or _says_so(job, step, role)
        or (code == 0 and _silence_proves(job, step, role, repository))
    )


def _silence_proves(job: Job, step: Step, role: str, repository: Repository) -> bool:
    return any(_is_silent(each, job, repository) for each in _called(job, step, role))


def _is_cut(job: Job, role: str) -> bool:
    """With no exit status to go by, a failure may lie in the part that is not there."""
    return role in (*CHECKS, "checks", "ci") and (a.CUT in job.output or bool(job.signals("any.headless")))


def _says_so(job: Job, step: Step, role: str) -> bool:
    parts = {"checks": CHECKS, "compiles": ("tests", "build")}.get(role, (role,))
    if any(job.signals(f"{part}.passed") for part in parts):
        return True
    # A compiler's "Finished" ends its type check too, and its lint if there was no warning.
    compiled = not {"compiles", "build"}.isdisjoint(step.roles) and bool(job.signals("build.passed"))
    return compiled and (role == "types" or (role == "lint" and not job.signals("any.warned")))


def _is_the_server(job: Job, reading: Reading) -> bool:
    """A program that is still running and names its address, as against a start script that has ended."""
    return (
        reading.role == "running" and job.action.status == a.RUNNING and bool(job.signals("running.address"))
    )


def _called(job: Job, step: Step, role: str) -> list[Step]:
    """The step itself or, for a task, the tools of that role which its runner named and did not mask."""
    if not step.opaque:
        return [step]
    chained = (line for line in job.announced() if all(each.joint == "&&" for each in line[:-1]))
    return [each for line in chained for each in line if role in each.roles and not each.opaque]


def _is_silent(step: Step, job: Job, repository: Repository) -> bool:
    """Whether it is a tool that says nothing on success, in a form that really checks."""
    table, words = job.rules.shell, {step.name, *step.args}
    if not any(words >= {*form.split()} for form in table["silent"]) or words & {*table["forgiving"]}:
        return False
    if step.name in table["reads_tsconfig"] and not (step.operands or words & {"-b", "--build"}):
        # A solution's tsconfig.json lists no file, and then nothing is checked.
        return repository.tsconfig_has_files(step.cwd or job.root)
    return True
