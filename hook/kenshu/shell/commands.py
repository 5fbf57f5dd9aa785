"""What the commands in a shell line are, seen through their wrappers."""

import posixpath
import re
from collections.abc import Callable
from typing import Any

from kenshu.config.loading import Rules
from kenshu.shell import naming, scanner
from kenshu.shell.step import PACKAGE_MANAGERS, Step, operand_places, program, without_assignments

Scripts = Callable[[str, str], str]  # (folder, name) -> the command of a package.json script.

MONOREPO_RUNNERS = ("turbo", "nx", "lerna")
ELSEWHERE = ("ssh", "docker", "kubectl", "heroku")
DRIVE = re.compile(r"/?([A-Za-z]):")
GIT_BASH_DRIVE = re.compile(r"/([A-Za-z])(?=/|$)")
DEPTH = 4
WRAPPERS = 8


def steps(line: str, rules: Rules, cwd: str = "", scripts: Scripts | None = None) -> list[Step]:
    found = _steps(line, rules, cwd, scripts, 0)
    for place, step in enumerate(found):
        step.place = place
    return found


def _steps(line: str, rules: Rules, cwd: str, scripts: Scripts | None, depth: int) -> list[Step]:
    found: list[Step] = []
    for simple in scanner.scan(line):
        step = Step()
        step.words, step.writes, step.stdin = simple.words, simple.writes, simple.stdin
        step.joint, step.cwd, step.looped = simple.joint, cwd, simple.looped
        inner = _see_through(step, rules)
        if step.name in ("cd", "pushd", "set-location") and step.operands and "$" not in step.operands[0]:
            cwd = resolve(cwd, step.operands[0])
        nested = _steps(inner, rules, cwd, scripts, depth + 1) if inner and depth < DEPTH else []
        if nested:
            found += _in_place_of(step, nested)
            continue
        if scripts and step.opaque and step.name in PACKAGE_MANAGERS and depth < DEPTH:
            # The script stays one step, since one exit status and one output cover all of it.
            body = scripts(cwd, naming.task_names(step, rules.shell)[0])
            step.roles += _known_roles(_steps(body, rules, cwd, scripts, depth + 1))
        step.roles = step.roles or ("run", "any?")  # A shell with no line to read.
        found.append(step)
    return found


def _in_place_of(shell: Step, nested: list[Step]) -> list[Step]:
    nested[-1].joint = shell.joint
    nested[-1].writes += shell.writes
    for each in nested:
        each.remote |= shell.remote
        each.looped |= shell.looped
        each.listed_for += shell.listed_for
        each.roles += (*shell.roles, "device?") if shell.name == "ssh" else shell.roles
    return nested


def _known_roles(script: list[Step]) -> tuple[str, ...]:
    known = (each for each in script if not each.passive and not (each.opaque and "any?" in each.roles))
    return tuple(role for each in known for role in each.roles if role not in ("remove", "copy", "write"))


def resolve(cwd: str, path: str) -> str:
    """One spelling for each path. A drive is `c:` in Windows's form, a file URL's and Git Bash's alike."""
    cwd, path = cwd.replace("\\", "/"), path.replace("\\", "/")
    drive = DRIVE.match(path) or (DRIVE.match(cwd) and GIT_BASH_DRIVE.match(path))
    if drive:
        return posixpath.normpath(f"{drive[1].lower()}:{path[drive.end() :]}")
    return posixpath.normpath(path if path.startswith(("/", "~", "$")) else posixpath.join(cwd, path))


def listed_for(tool: str, rules: Rules) -> tuple[str, ...]:
    return tuple(kind for kind, command in rules.shell["own"] if command == tool)


def tool_roles(name: str, given: str, rules: Rules) -> tuple[str, ...]:
    own = listed_for(name, rules)
    for pattern, roles in zip(rules.patterns("tools").all, rules.shell["tools"], strict=True):
        if pattern.search(name.lower()):
            return own + naming.by_text(roles, given, rules)
    # A tool that a host adds next year is far more often bookkeeping than a way to run things.
    return (*own, "run", "any?") if name.startswith("mcp__") else (*own, "look")


def _see_through(step: Step, rules: Rules) -> str:
    """Set the step's name and roles. Returns the line inside, if it only hands one to a shell."""
    table, words = rules.shell, without_assignments(step.words)
    own: tuple[str, ...] = ()
    line = ""
    for _ in range(WRAPPERS):
        if not words:
            step.roles = ("neutral",)
            return ""
        own += _own_roles(words, table)
        path = words[0]
        step.name, *more = table["aliases"].get(program(path), program(path) or path).split() or [""]
        step.args = [*more, *words[1:]]
        line = _shell_line(step, table)
        inner = [] if line else without_assignments(_unwrap(step, table))
        step.remote |= bool(inner) and step.name in ELSEWHERE
        if inner and (step.name == "ssh" or _is_line(inner)):
            line = " ".join(inner)
        if line or not inner:
            break
        words = inner
    if not line:
        naming.name(step, path, rules)
    step.roles += own
    step.listed_for = own
    return line


def _own_roles(words: list[str], table: dict[str, Any]) -> tuple[str, ...]:
    """The kinds for which a project has named this command."""
    return tuple(kind for kind, command in table["own"] if _is_command(words, command, table))


def _is_command(words: list[str], command: str, table: dict[str, Any]) -> bool:
    """Whether the words have a command's program, its next operands, and its options anywhere."""
    first, *rest = without_assignments(command.split()) or [""]
    name, args = program(words[0]), words[1:]
    if program(first) != name:
        return False
    leading = [rest[at] for at in operand_places(name, rest, table)]
    wanted, given = _tasks(leading), _tasks([args[at] for at in operand_places(name, args, table)])
    return given[: len(wanted)] == wanted and all(word in words for word in rest if word not in leading)


def _tasks(operands: list[str]) -> list[str]:
    """`pnpm run smoke` and `pnpm smoke` are one command, as are `./a.sh` and `a.sh`."""
    if len(operands) > 1 and operands[0] == "run":
        operands = operands[1:]
    return [word.removeprefix("./") for word in operands]


def _shell_line(step: Step, table: dict[str, Any]) -> str:
    if step.name not in table["shells"]:
        return ""
    for at, arg in enumerate(step.args):
        if arg.lower() in ("-command", "/c") or (arg[:1] == "-" and arg[-1] == "c" and len(arg) <= 4):
            one_word = step.name.endswith("sh") and step.name != "pwsh"
            return " ".join(step.args[at + 1 : at + 2 if one_word else None])
    return "" if step.operands else step.stdin


def _unwrap(step: Step, table: dict[str, Any]) -> list[str]:
    """The command that a wrapper runs."""
    name, args = step.name, step.args
    if (name == "command" and "-v" in args) or (name in table["shells"] and "-n" in args):
        return []
    if name in ("python", "coverage") and "-m" in args[:3]:
        module = args[args.index("-m") + 1 :]
        return module if module and (module[0] in table["programs"] or module[0] == "coverage") else []
    places = operand_places(name, args, table)
    operands = [args[at] for at in places[:2]]
    for length in range(len(operands), -1, -1):
        skip = table["wrappers"].get(" ".join([name, *operands[:length]]))
        if skip is not None:
            return _after(args, places[length + skip :], always_dashes=name == "mise")
    start = _program_operand(name, operands, table)
    return [] if start is None else args[places[start] :]


def _after(args: list[str], places: list[int], always_dashes: bool) -> list[str]:
    if "--" in args and (not places or args.index("--") < places[0] or always_dashes):
        return args[args.index("--") + 1 :]
    return args[places[0] :] if places else []


def _program_operand(name: str, operands: list[str], table: dict[str, Any]) -> int | None:
    """Which operand is the real program: `php artisan`, `pnpm vitest`, `bash ./check.sh`, `x exec pytest`."""
    if not operands:
        return None
    programs, first = table["programs"], program(operands[0])
    unknown = name not in programs and name not in (*table["runners"], *table["interpreters"])
    if unknown and first in ("exec", "run") and operands[-1] in programs:
        return 1
    if name in table["shells"] or (name in table["interpreters"] and first in table["scripts"]):
        return 0
    local = first in MONOREPO_RUNNERS or (first in programs and programs[first][0][3] == "javascript")
    return 0 if name in PACKAGE_MANAGERS[1:] and local and first != "serve" else None


def _is_line(words: list[str]) -> bool:
    """One quoted word that holds a whole command, as opposed to a path with a space in it."""
    first, space, _ = words[0].partition(" ")
    return len(words) == 1 and bool(space) and "/" not in first
