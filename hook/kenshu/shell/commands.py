"""What the commands in a shell line are, seen through their wrappers."""

from __future__ import annotations

import posixpath

from kenshu.shell import scanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from kenshu.config.ruleset import Rules

    Scripts = Callable[[str, str], str]  # (folder, name) -> the command of a package.json script.

PACKAGE_MANAGERS = ("npm", "pnpm", "yarn", "bun")
MONOREPO_RUNNERS = ("turbo", "nx", "lerna")
SCRIPT_ENDINGS = (".sh", ".bash", ".ps1", ".bat", ".cmd")
INLINE_CODE = ("-c", "-e", "-", "-p", "-r", "-pe", "-ne", "-pi", "--eval", "eval")
ELSEWHERE = ("ssh", "docker", "kubectl", "heroku")
DEPTH = 4
# Roles that leave the world as it was.
LOOKS = frozenset(
    ("look", "query", "port", "process", "git-state", "pr-state", "deploy-state", "install-state")
)


class Step:
    """One simple command, or one call of another tool."""

    __slots__ = (
        "args", "cwd", "ecosystem", "joint", "name", "opaque", "remote", "roles", "stdin", "words", "writes",
    )  # fmt: skip

    def __init__(self, name: str = "", roles: tuple[str, ...] = ()) -> None:
        self.name = name
        self.roles = roles
        self.args: list[str] = []
        self.words: list[str] = []  # As typed, wrappers included.
        self.writes: list[str] = []
        self.stdin = self.cwd = self.ecosystem = ""
        self.joint = ";"
        self.opaque = False  # A script or an unknown program: it could do anything.
        self.remote = False  # On another machine or in a container.

    @property
    def operands(self) -> list[str]:
        return [arg for arg in self.args if not arg.startswith("-")]

    @property
    def passive(self) -> bool:
        return all(role in LOOKS or role in ("neutral", "note") or role.endswith("?") for role in self.roles)


def steps(
    line: str, rules: Rules, cwd: str = "", scripts: Scripts | None = None, depth: int = 0
) -> list[Step]:
    found: list[Step] = []
    for simple in scanner.scan(line):
        step = Step()
        step.words, step.writes, step.stdin = simple.words, simple.writes, simple.stdin
        step.joint, step.cwd = simple.joint, cwd
        inner = _classify(step, rules)
        if step.name in ("cd", "pushd", "set-location") and step.operands:
            cwd = resolve(cwd, step.operands[0])
        nested = steps(inner, rules, cwd, scripts, depth + 1) if inner and depth < DEPTH else []
        if nested:
            nested[-1].joint = step.joint
            nested[-1].writes += step.writes
            for each in nested:
                each.remote |= step.remote
                each.roles += _own_roles(step, rules) + ("device?",) * (step.name == "ssh")
            found += nested
            continue
        if scripts and step.opaque and step.name in PACKAGE_MANAGERS and depth < DEPTH:
            # The script stays one step, since one exit status and one output cover all of it.
            for each in steps(
                scripts(cwd, _task_names(step, rules.shell)[0]), rules, cwd, scripts, depth + 1
            ):
                step.roles += () if each.passive or (each.opaque and not each.roles[1:]) else each.roles
        step.roles = step.roles or ("run", "any?")  # A shell with no line to read.
        step.roles += _own_roles(step, rules)
        found.append(step)
    return found


def resolve(cwd: str, path: str) -> str:
    path = path.replace("\\", "/")
    absolute = path.startswith(("/", "~", "$")) or path[1:2] == ":"
    return posixpath.normpath(path if absolute else posixpath.join(cwd.replace("\\", "/"), path))


def tool_roles(name: str, given: str, rules: Rules) -> tuple[str, ...]:
    own = tuple(kind for kind, command in rules.shell["own"] if command == name)
    for pattern, roles in zip(rules.patterns("tools").all, rules.shell["tools"], strict=True):
        if pattern.search(name.lower()):
            return own + _by_text(roles, given, rules)
    return (*own, "run")


def _own_roles(step: Step, rules: Rules) -> tuple[str, ...]:
    """The kinds for which a project has named this command."""
    roles: tuple[str, ...] = ()
    for kind, command in rules.shell["own"]:
        wanted, words = command.split(), step.words
        starts = (at for at, word in enumerate(words) if _program(word) == _program(wanted[0]))
        at = next(starts, None)
        called = at is not None and (at == 0 or not step.passive or step.name == _program(wanted[0]))
        if called and all(word in words[at:] for word in wanted[1:]):
            roles += (kind,)
    return roles


def _program(word: str) -> str:
    name = word.replace("\\", "/").rpartition("/")[2].lower()
    name = name.removesuffix(".exe").removesuffix(".cmd").removesuffix(".bat").partition("@")[0] or name
    return "python" if name.rstrip("0123456789.") == "python" else name


def _operands(name: str, args: list[str], table: dict[str, Any]) -> list[int]:
    """Where the operands are, leaving out options and their values."""
    found, skip = [], False
    for at, arg in enumerate(args):
        if arg.startswith(("-", "+")) and len(arg) > 1:
            skip = arg in table["valued"] and arg not in table["switches"].get(name, ())
        elif skip:
            skip = False
        else:
            found.append(at)
    return found


def _classify(step: Step, rules: Rules) -> str:
    """Set the step's name and roles. Returns the line inside, if it only hands one to a shell."""
    table, words = rules.shell, step.words
    path = ""
    for _ in range(8):
        while words and words[0].partition("=")[0].replace("_", "a").isalnum() and "=" in words[0]:
            words = words[1:]
        if not words:
            step.roles = ("neutral",)
            return ""
        path = words[0]
        name, *more = table["aliases"].get(_program(path), _program(path) or path).split() or [""]
        step.name, step.args = name, [*more, *words[1:]]
        if name in table["shells"]:
            flags = [at for at, arg in enumerate(step.args) if _takes_line(arg)]
            if flags:
                return " ".join(
                    step.args[flags[0] + 1 :][: 1 if name.endswith("sh") and name != "pwsh" else None]
                )
            if step.stdin and not step.operands:
                return step.stdin
        inner = _unwrap(step, table)
        if not inner:
            break
        step.remote |= name in ELSEWHERE
        if name == "ssh" or (len(inner) == 1 and " " in inner[0] and "/" not in inner[0].split()[0]):
            return " ".join(inner)
        words = inner
    if any(arg in table["idle"] for arg in step.args):
        step.roles = ("look", "build?") if "--no-run" in step.args else ("look", "run?")
    elif len(step.args) == 1 and step.args[0] in table["version"] and step.name not in ("pytest", "make"):
        step.roles = ("install-state",)
    elif step.name == "test" and path != step.words[0] and not {*step.args[:1]} & {*table["file_tests"]}:
        step.roles, step.opaque = ("tests",), True  # `hatch run test` is a task, not the shell's `test`.
    elif not _known(step, table):
        _guess(step, path, rules)
    step.roles = _by_text(step.roles, " ".join((*step.words, step.stdin)), rules)
    if "install" in step.operands[:3] and "installed" not in step.roles and not step.passive:
        step.roles += ("installed" if step.operands[0] == "install" and step.operands[1:] else "installed?",)
    if "tests?" in step.roles and any(arg in table["skips_tests"] for arg in step.args):
        step.roles = tuple(role for role in step.roles if role != "tests?")
    return ""


def _takes_line(arg: str) -> bool:
    return arg.lower() in ("-command", "/c") or (arg[:1] == "-" and arg[-1] == "c" and len(arg) <= 4)


def _unwrap(step: Step, table: dict[str, Any]) -> list[str]:
    name, args = step.name, step.args
    if name == "command" and "-v" in args:
        return []
    if name in ("python", "coverage") and "-m" in args[:3]:
        module = args[args.index("-m") + 1 :]
        return module if module and (module[0] in table["programs"] or module[0] == "coverage") else []
    places = _operands(name, args, table)
    operands = [args[at] for at in places[:2]]
    for length in (2, 1, 0):
        skip = (
            table["wrappers"].get(" ".join([name, *operands[:length]])) if len(operands) >= length else None
        )
        if skip is not None:
            rest = places[length + skip :]
            if "--" in args and (not rest or args.index("--") < rest[0] or name == "mise"):
                return args[args.index("--") + 1 :]
            return args[rest[0] :] if rest else []
    unknown = name not in table["programs"] and name not in (*table["runners"], *table["interpreters"])
    if unknown and operands[1:] and operands[0] in ("exec", "run") and operands[1] in table["programs"]:
        return args[places[1] :]
    # `php artisan`, `python manage.py`, `pnpm vitest`, `bash ./check.sh`: the operand is the program.
    first = _program(operands[0]) if operands else ""
    if name in table["shells"] or (
        name in table["interpreters"] and first in ("artisan", "manage.py", "setup.py")
    ):
        return args[places[0] :] if places else []
    local = first in table["programs"] and table["programs"][first][0][3] == "javascript"
    local = local or first in MONOREPO_RUNNERS
    return args[places[0] :] if name in PACKAGE_MANAGERS[1:] and local and first != "serve" else []


def _known(step: Step, table: dict[str, Any]) -> bool:
    operands = [step.args[at] for at in _operands(step.name, step.args, table)]
    best = -1
    for leading, anywhere, roles, ecosystem, _ in table["programs"].get(step.name, ()):
        if leading == operands[: len(leading)] and all(word in step.args for word in anywhere):
            size = len(leading) + len(anywhere)
            if size >= best:
                step.roles = (step.roles if size == best else ()) + roles
                step.ecosystem, best = ecosystem, size
    if best < 0 and step.name == "yarn" and not operands:
        step.roles = ("installed",)
    return bool(step.roles)


def _task_names(step: Step, table: dict[str, Any]) -> list[str]:
    args = step.args[: step.args.index("--")] if "--" in step.args else step.args
    names = [args[at] for at in _operands(step.name, args, table) if "=" not in args[at]]
    if names[:1] == ["workspace"]:
        names = names[2:]
    return [name for name in names if name not in ("run", "run-script", "task")] or [""]


def _guess(step: Step, path: str, rules: Rules) -> None:
    """A script or an unknown program is judged by the words of its name."""
    table = rules.shell
    step.opaque = True
    interpreted = step.name in table["interpreters"]
    runner = step.name in table["runners"] and not (interpreted and "." in "".join(step.operands[:2]))
    if runner:
        names = _task_names(step, table)[: 1 if step.name in PACKAGE_MANAGERS else None]
    elif interpreted:
        inline = not step.operands or any(arg in INLINE_CODE for arg in step.args[:2])
        names = [] if inline else [_program(step.operands[0]), *filter(str.isalpha, step.operands[1:2])]
    else:
        names = [step.name, *(word for word in step.operands[:2] if "/" not in word and "." not in word)]
    roles = tuple(role for word in _name_words(" ".join(names)) for role in table["names"].get(word, ()))
    acts = tuple(role for role in roles if role != "look")
    if "tests" in acts:  # `test:build` and `test_import.py` are tests, whatever else they are named for.
        acts = tuple(
            role for role in acts if role in ("tests", "lint", "types") or (runner and len(names) > 1)
        )
    if len(names) == 1 and {"lint", "types"} & {*acts} and {"all", "ci"}.isdisjoint(_name_words(names[0])):
        acts = tuple(role for role in acts if role != "checks")  # `ktlintCheck` checks one thing.
    if "build" in acts:  # `assembleRelease` builds a release, and perhaps no more.
        acts = tuple("deployed?" if role == "deployed" else role for role in acts)
    if runner and names == [""] and step.name in ("make", "just"):
        acts = ("build", "tests?", "lint?")
    if runner and acts and "checks" not in acts:
        step.roles = acts
    elif roles and not acts:
        step.roles = ("run", "look")
    elif interpreted and not runner:
        step.roles = ("run", *acts, "install-state?", "query?")
        if rules.patterns("code.drives_browser").search(" ".join((*step.args, step.stdin))):
            step.roles += ("visual?",)
    else:
        script = runner or "/" in path or "\\" in path or path.endswith(SCRIPT_ENDINGS)
        # The name of a program that is not the project's is only a hint.
        acts = acts if script else tuple(f"{role.rstrip('?')}?" for role in acts)
        step.roles = ("run", *(acts or ("any?",)))


def _name_words(name: str) -> list[str]:
    spaced = "".join(f" {char}" if char.isupper() else char if char.isalnum() else " " for char in name)
    return spaced.lower().split()


def _by_text(roles: tuple[str, ...], text: str, rules: Rules) -> tuple[str, ...]:
    """Whether a database client or a request reads or writes is in its text."""
    if "sql" in roles:
        writes = rules.patterns("code.writes_data").search(text)
        reads = rules.patterns("code.reads_data").search(text)
        if writes:
            return ("data", "query") if reads else ("data",)
        return ("query", "port?") if reads else ("query", "port?", "data?")
    if roles == ("request",):
        return ("request", "data") if rules.patterns("code.sends_data").search(text) else ("request", "query")
    if rules.patterns("code.serial_port").search(text):
        return (*roles, "device")
    if "device" in roles and rules.patterns("code.emulator").search(text):
        return tuple("simulator" if role == "device" else role for role in roles)
    return roles
