"""The commands that a project's own files name, and those of them that would make its `done_when`."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

from kenshu.base import files
from kenshu.config import loading
from kenshu.config.loading import Rules
from kenshu.shell import commands


def scripts(project: Path) -> Iterator[tuple[str, str]]:
    """The project's own commands, each with what it runs where that is known."""
    try:
        scripts = dict(json.loads(files.read(str(project / "package.json")))["scripts"])
    except (ValueError, LookupError, TypeError):
        scripts = {}
    locks = {"pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun run", "bun.lockb": "bun run"}
    runner = next((name for lock, name in locks.items() if (project / lock).exists()), "npm run")
    yield from ((f"{runner} {name}", str(body)) for name, body in scripts.items())
    for name, program in (("Makefile", "make"), ("justfile", "just")):
        text = files.read(str(project / name)).decode(errors="replace")
        yield from (
            (f"{program} {target}", "") for target in re.findall(r"(?m)^([A-Za-z][\w-]*):(?!=)", text)
        )
    for path in sorted(
        path for folder in ("bin", "script", "scripts") for path in project.glob(f"{folder}/*")
    ):
        if path.is_file() and os.access(path, os.X_OK):
            yield f"./{path.relative_to(project).as_posix()}", ""


def checks(project: Path, rules: Rules) -> list[str]:
    """The project's own tasks first, since they know its options. Then its tools, for what no task covers."""
    table = loading.cached_file("proposals")
    found, covered = [], set[str]()
    for command, body in scripts(project):
        role = table["tasks"].get(command.split()[-1])
        if role and role not in covered and not re.search(table["unfit"], body):
            found.append(command)
            covered |= {role, *(each for step in commands.steps(body, rules) for each in step.roles)}
    for tool in table["tools"]:
        if tool["role"] not in covered and _is_used(tool["signs"], project):
            found.append(_in_its_environment(tool, project, table["environments"]))
    return found


def _is_used(signs: dict[str, str], project: Path) -> bool:
    paths = ((path, pattern) for name, pattern in signs.items() for path in project.glob(name))
    return any(re.search(pattern, files.read(str(path)).decode(errors="replace")) for path, pattern in paths)


def _in_its_environment(tool: dict[str, str], project: Path, environments: dict[str, str]) -> str:
    """The hook has not activated the project's virtual environment."""
    if not tool.get("python"):
        return tool["run"]
    program = tool["run"].split()[0]
    starts = (start for sign, start in environments.items() if (project / sign.format(program)).exists())
    return next(starts, "") + tool["run"]
