"""`kenshu init`: a first rule file, and a completion contract for the agent's instructions."""

from __future__ import annotations

import json
import os
import re
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from kenshu import hosts
from kenshu.base import files
from kenshu.cli.screen import Screen
from kenshu.config import places
from kenshu.config.wording import language_of
from kenshu.shell import commands

MARK = "<!-- kenshu:contract -->"
ALWAYS_INSTRUCTED = 2
KINDS = {"tests": "tests", "lint": "lint", "types": "lint", "build": "build", "deployed": "deployed"}


def init(args: Namespace, screen: Screen) -> int:
    project = screen.project
    existing = next(
        (project / name for name in places.PROJECT_FILES if os.path.lexists(project / name)), None
    )
    if existing:
        screen.say("init.exists", path=existing)
    else:
        path = project / places.PROJECT_FILES[0]
        _append(path, _rule_file(project, screen))
        screen.say("init.written", path=path)
    if args.contract is not None:
        for path in [Path(args.contract)] if args.contract else _instructions(project):
            _add_contract(path, args.lang, screen)
    return 0


def _instructions(project: Path) -> list[Path]:
    """The first two hosts' files in any case, since a teammate may use either, and those of others in use."""
    return [
        project / name
        for name in dict.fromkeys(
            host.instructions
            for at, host in enumerate(hosts.every())
            if at < ALWAYS_INSTRUCTED
            or (project / host.instructions).exists()
            or (project / host.folder).is_dir()
            or os.path.isdir(host.home())
        )
    ]


def _scripts(project: Path) -> Iterator[tuple[str, str]]:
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


def _rule_file(project: Path, screen: Screen) -> str:
    found: dict[str, list[str]] = {}
    for command, body in _scripts(project):
        roles = [role for step in commands.steps(f"{command}\n{body}", screen.rules) for role in step.roles]
        if kind := next((KINDS[role] for role in roles if role in KINDS), None):
            found.setdefault(kind, []).append(command)
    kinds = "".join(
        f"  {kind}:\n    commands: {json.dumps(names[:6], ensure_ascii=False)}\n"
        for kind, names in found.items()
    )
    template = screen.words.messages["init.file"][screen.words.language]
    return template.replace(
        "{kinds}", f"kinds:\n{kinds}" if kinds else "# kinds:\n#   tests:\n#     commands: [./bin/smoke]\n"
    )


def _add_contract(path: Path, language: str | None, screen: Screen) -> None:
    content = path.read_bytes() if path.exists() else b""
    if MARK.encode() in content:
        screen.say("init.has_contract", path=path)
        return
    try:
        text = content.decode("utf-8")
    except UnicodeDecodeError:
        screen.say("init.not_utf8", "yellow", path=path)
        return
    language = language or (language_of(text) if text.strip() else screen.words.language)
    gap = "" if not text else "\n" if text.endswith("\n") else "\n\n"
    contract = f"{gap}{MARK}\n{screen.words.messages['init.contract'][language]}"
    path.parent.mkdir(parents=True, exist_ok=True)
    _append(path, contract.replace("\n", "\r\n") if "\r\n" in text else contract)
    screen.say("init.contract_added", path=path)


def _append(path: Path, text: str) -> None:
    """All or nothing, since a retry would take a part for the whole. The file keeps its links and owner."""
    size = path.stat().st_size if path.exists() else None
    file = path.open("ab")
    try:
        with file:
            file.write(text.encode())
    except OSError as error:
        if size is None:
            path.resolve().unlink()
        else:
            os.truncate(path, size)
        raise OSError(error.errno, error.strerror, str(path)) from None
