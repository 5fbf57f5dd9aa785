"""One simple command, or one call of another tool."""

from typing import Any

PACKAGE_MANAGERS = ("npm", "pnpm", "yarn", "bun")
# Roles that leave the world as it was.
PASSIVE = frozenset(
    ("look", "query", "port", "process", "log", "git-state", "pr-state", "deploy-state", "install-state",
     "neutral", "note", "write", "api", "pasted")
)  # fmt: skip


class Step:
    def __init__(self, name: str = "", roles: tuple[str, ...] = ()) -> None:
        self.name = name
        self.roles = roles
        self.args: list[str] = []
        self.words: list[str] = []  # As typed, wrappers included.
        self.writes: list[str] = []
        self.stdin = self.cwd = self.ecosystem = ""
        self.joint = ";"
        self.place = 0  # How many steps of its line come before it.
        self.opaque = False  # A script or an unknown program: it could do anything.
        self.listed_for: tuple[str, ...] = ()  # The kinds for which a project has named this command.
        self.looped = False
        self.remote = False  # On another machine or in a container.

    @property
    def operands(self) -> list[str]:
        return [arg for arg in self.args if not arg.startswith("-")]

    @property
    def typed(self) -> list[str]:
        """Its words from the program on. The assignments before that may hold secrets."""
        return without_assignments(self.words)

    @property
    def passive(self) -> bool:
        return all(role in PASSIVE or role.endswith("?") for role in self.roles)

    def value(self, option: str) -> str:
        for before, arg in zip(["", *self.args], self.args, strict=False):
            if before.lower() == option.lower() or arg.startswith(f"{option}="):
                return arg.removeprefix(f"{option}=")
        return ""


def without_assignments(words: list[str]) -> list[str]:
    for at, word in enumerate(words):
        name, equals, _ = word.partition("=")
        if not (equals and name.replace("_", "a").isalnum()):
            return words[at:]
    return []


def program(word: str) -> str:
    name = word.replace("\\", "/").rpartition("/")[2].lower()
    name = name.removesuffix(".exe").removesuffix(".cmd").removesuffix(".bat").partition("@")[0] or name
    return "python" if name.rstrip("0123456789.") == "python" else name


def operand_places(name: str, args: list[str], table: dict[str, Any]) -> list[int]:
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
