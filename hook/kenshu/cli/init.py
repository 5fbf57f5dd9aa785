"""`kenshu init`: a first rule file, and a completion contract for the agent's instructions."""

import json
import os
import sys
import textwrap
from argparse import Namespace
from pathlib import Path

import yaml

from kenshu import hosts
from kenshu.claims.claim import Claim
from kenshu.cli import proposals
from kenshu.cli.screen import STYLES, YES, Failure, Screen
from kenshu.config import loading, places
from kenshu.config.wording import language_of
from kenshu.evidence.fact import FAILED, PASSED
from kenshu.gating import done_when, reply
from kenshu.gating.tree import Tree
from kenshu.judge.finding import UNCLEAR, found
from kenshu.readback import trust
from kenshu.shell import commands

MARK = "<!-- kenshu:contract -->"
ALWAYS_INSTRUCTED = 2
KINDS = {"tests": "tests", "lint": "lint", "types": "lint", "build": "build", "deployed": "deployed"}


def init(args: Namespace, screen: Screen) -> int:
    project = screen.project
    existing = next(
        (project / name for name in places.PROJECT_FILES if os.path.lexists(project / name)), None
    )
    checks = proposals.checks(project, screen.rules)
    if existing:
        screen.say("init.exists", path=existing)
        if checks and not screen.rules.data["done_when"]:
            screen.print(f"{screen.words('init.could_add')}\n{_listed(checks)}")
    else:
        path = project / places.PROJECT_FILES[0]
        _append(path, _rule_file(project, checks, screen))
        screen.say("init.written", path=path)
    if args.contract is not None:
        for path in [Path(args.contract)] if args.contract else _instructions(project):
            _add_contract(path, args.lang, screen)
    if checks and not existing:
        _offer(project / places.PROJECT_FILES[0], checks, screen)
    return 0


def _listed(checks: list[str]) -> str:
    return (
        "done_when:\n"
        + textwrap.indent(yaml.safe_dump(checks, allow_unicode=True, width=1000), "  ").rstrip()
    )


def _offer(path: Path, checks: list[str], screen: Screen) -> None:
    """To try them, and then to trust them. An agent's shell can do neither for the user."""
    screen.print(f"{screen.words('init.proposed')}\n{_listed(checks)}")
    if not sys.stdin.isatty() or hosts.in_agent_shell() or screen.ask("init.ask") not in ("", *YES):
        screen.say("init.trust_later")
        return
    rules = loading.load(places.find_layers(str(path.parent)))
    for entry in (each for each in rules.data["done_when"] if each["from"] == str(path)):
        screen.progress(screen.words("notice.running", command=entry["run"]))
        check = done_when.check_of(entry, rules, str(path.parent))
        result = done_when.run(check, Tree(check.folder, rules).state([]), rules)
        screen.progress("")
        mark, key = {PASSED: ("✓", "check_passed"), FAILED: ("✗", "check_failed")}.get(
            result.outcome, ("?", result.outcome)
        )
        said = found(Claim("", "", "", ""), UNCLEAR, key, command=check.run, line=result.summary)
        screen.print(f"{mark} {reply.why(said, screen.words)}", STYLES[mark])
    try:
        trust.grant(str(path), rules.data["runs"][str(path)])
    except ValueError as error:
        raise Failure("trust.damaged", path=trust.store_path(), cause=error) from None
    screen.say("trust.done", path=path)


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


def _rule_file(project: Path, checks: list[str], screen: Screen) -> str:
    found: dict[str, list[str]] = {}
    for command, body in proposals.scripts(project):
        roles = [role for step in commands.steps(f"{command}\n{body}", screen.rules) for role in step.roles]
        if kind := next((KINDS[role] for role in roles if role in KINDS), None):
            found.setdefault(kind, []).append(command)
    kinds = "".join(
        f"  {kind}:\n    commands: {json.dumps(names[:6], ensure_ascii=False)}\n"
        for kind, names in found.items()
    )
    template = screen.words.messages["init.file"][screen.words.language]
    return template.format(
        done_when=_listed(checks) if checks else "# done_when: [pytest -q, ruff check .]",
        kinds=f"kinds:\n{kinds}" if kinds else "# kinds:\n#   tests:\n#     commands: [./bin/smoke]\n",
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
