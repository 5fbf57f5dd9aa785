"""The rules in effect: found on disk, merged by `rulebook`, and cached as plain data."""

from __future__ import annotations

import marshal
import os
import sys
import zlib
from functools import cached_property

from kenshu.base import files, limits
from kenshu.config.patterns import Pattern, Patterns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Layer = tuple[str, str, bytes]  # "user" or "project", path, content.
    Saying = tuple[dict[str, Any], Pattern]

PROJECT_FILES = (".kenshu.yaml", ".kenshu.yml")
HERE = os.path.dirname(os.path.abspath(__file__))
PACKAGE = os.path.dirname(HERE)
CACHES = 32
SAYS = ("says", "says_beyond_latin")
PACKED = (*SAYS, "shell", "patterns", "origins")
SEPARATORS = dict.fromkeys(map(ord, "\n\t‹›()[]{}`'\"#.,:;!?/_-*、。"), " ")


class Rules:
    def __init__(self, data: dict[str, Any], layers: list[Layer]) -> None:
        self.data = data
        self.layers = layers
        self.problems: list[tuple[str, int, str, dict[str, str]]] = data["problems"]
        self.kinds: dict[str, dict[str, Any]] = data["kinds"]
        self.files: dict[str, tuple[str, ...]] = data["files"]
        self._patterns: dict[str, Patterns] = {}
        self._says: dict[str, list[Saying]] = {}
        self.probes = [(probe, Pattern(*probe["when"])) for probe in data["probes"]]

    def part(self, name: str) -> Any:
        """A large part of the data, which stays packed until a stop needs it."""
        if isinstance(self.data[name], bytes):
            self.data[name] = marshal.loads(self.data[name])
        return self.data[name]

    @cached_property
    def shell(self) -> dict[str, Any]:
        table: dict[str, Any] = self.part("shell")
        return table

    def says(self, latin: bool) -> list[Saying]:
        """The rules that make claims. Text in Latin letters alone needs only the first list."""
        names = SAYS[: 1 if latin else None]
        for name in set(names) - self._says.keys():
            self._says[name] = [(rule, Pattern(*spec)) for rule in self.part(name) for spec in rule["match"]]
        return [saying for name in names for saying in self._says[name]]

    def patterns(self, name: str) -> Patterns:
        """A cue (`passes`), a tool's output (`tests.failed`) or a sign in code (`code.test_file`)."""
        if name not in self._patterns:
            self._patterns[name] = Patterns(self.part("patterns").get(name, ()))
        return self._patterns[name]

    def mode(self, kind: str) -> str:
        return str(self.kinds.get(kind, {}).get("mode", self.data["mode"]))

    def folder(self, source: str, cwd: str) -> str:
        """Where a rule file's commands run: in the project that has it, or else where the agent is."""
        return cwd if source == user_path() else os.path.dirname(source)

    def topics(self, text: str) -> set[str]:
        """The kinds that a lower-cased text speaks of. An English topic is the start of a word."""
        spaced = f" {text} ".translate(SEPARATORS)
        return {kind for kind, words in self.data["topics"].items() if any(word in spaced for word in words)}


def built_in_folder() -> str:
    installed = os.path.join(PACKAGE, "rules")
    return installed if os.path.isdir(installed) else os.path.normpath(os.path.join(PACKAGE, "../../rules"))


def user_path() -> str:
    return files.config_path("rules.yaml")


def project_paths(cwd: str) -> list[str]:
    """Where the project's file may be, nearest first."""
    folders = files.ancestors(cwd)
    # A worktree lacks a rule file that was never committed; the main checkout has it.
    for folder in folders:
        if (link := files.read(os.path.join(folder, ".git"), 4096)).startswith(b"gitdir:"):
            git_dir = os.path.normpath(os.path.join(folder, os.fsdecode(link[7:].strip())))
            common, found, _ = git_dir.rpartition(f"{os.sep}worktrees{os.sep}")
            folders += [os.path.dirname(common)] if found else []
            break
    return [os.path.join(folder, name) for folder in folders for name in PROJECT_FILES]


def find_layers(cwd: str) -> list[Layer]:
    project = next(filter(os.path.isfile, project_paths(cwd)), "")
    return [
        (scope, path, files.read(path, limits.RULE_FILE_BYTES + 1))
        for scope, path in (("user", user_path()), ("project", project))
        if os.path.isfile(path)
    ]


def load(layers: list[Layer]) -> Rules:
    if not layers:
        return Rules(_cached("base"), layers)
    return Rules(_cached("build", layers, context=[_has_twin(path) for _, path, _ in layers]), layers)


def cached_file(name: str) -> dict[str, Any]:
    """One built-in file that is no part of the rules."""
    return _cached("built_in", name)


def _cached(function: str, *arguments: object, context: object = None) -> dict[str, Any]:
    """What a function of `rulebook` returns, from the cache unless that is damaged or outdated."""
    key = repr((_stamps(), sys.version, arguments, context)).encode()
    path = files.cache_path(f"rules-{zlib.crc32(key):08x}")
    if data := _read(path, key):
        return data
    with files.lock(files.cache_path(f"{function}.lock")):  # Hooks that start together build it once.
        return _read(path, key) or _build(path, key, function, arguments)


def _read(path: str, key: bytes) -> dict[str, Any]:
    cached = files.read(path)
    whole = cached.startswith(key, 4) and cached[:4] == _checksum(cached[4:])
    data: dict[str, Any] = marshal.loads(cached[4 + len(key) :]) if whole else {}
    return data


def _build(path: str, key: bytes, function: str, arguments: tuple[object, ...]) -> dict[str, Any]:
    from kenshu.config import rulebook

    data: dict[str, Any] = getattr(rulebook, function)(*arguments)
    body = key + marshal.dumps(data | {name: marshal.dumps(data[name]) for name in PACKED if name in data})
    try:
        files.replace(path, _checksum(body) + body)
        files.prune(os.path.dirname(path), CACHES)
    except OSError:
        return data  # Slower next time, and no less right.
    return data


def _has_twin(path: str) -> bool:
    return path.endswith(PROJECT_FILES[0]) and os.path.isfile(path[:-4] + "yml")


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4, "big")


def _stamps() -> list[tuple[str, int, int]]:
    """What the cached data was made from: the built-in rules and the code that reads them."""
    folder = built_in_folder()
    paths = [os.path.join(folder, name) for name in sorted(os.listdir(folder)) if not name.startswith("_")]
    paths += [os.path.join(HERE, name) for name in sorted(os.listdir(HERE)) if name.endswith(".py")]
    return [(path, (stat := os.stat(path)).st_mtime_ns, stat.st_size) for path in paths]
