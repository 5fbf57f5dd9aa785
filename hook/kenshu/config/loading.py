"""The rules in effect: found on disk, merged by `rulebook`, and cached as plain data."""

import marshal
import os
import sys
import zlib
from collections.abc import Callable
from typing import Any

from kenshu.base import files
from kenshu.config.patterns import Pattern, Patterns
from kenshu.config.places import Layer, built_in_folder, user_path

HERE = os.path.dirname(os.path.abspath(__file__))
CACHES = 32
PACKED = ("roles", "shell", "patterns", "origins", "wide_lexicon")
SEPARATORS = dict.fromkeys(map(ord, "\n\t()[]{}`'\"#.,:;!?/_-*、。"), " ")


class Rules:
    def __init__(self, data: dict[str, Any], found: list[Layer]) -> None:
        self.data = data
        self.found = found
        # Those of the files found that are in effect, in the order in which they were laid over each other.
        self.layers = [layer for path in data.get("applied", ()) for layer in found if layer[1] == path]
        self.logged: bool = data.get("log", True)
        self.problems: list[tuple[str, int, str, dict[str, str]]] = data["problems"]
        self.kinds: dict[str, dict[str, Any]] = data["kinds"]
        self.files: dict[str, tuple[str, ...]] = data["files"]
        self._patterns: dict[str, Patterns] = {}
        self._says: dict[str, dict[str, list[dict[str, Any]]]] = {}
        self.lexicon: dict[str, tuple[str, ...]] = data["lexicon"]
        self._widened = False
        self.own_says = [(rule, Pattern(*rule["match"])) for rule in data["own_says"]]
        self.probes = [(probe, Pattern(*probe["when"])) for probe in data["probes"] if probe["when"]]

    def part(self, name: str) -> Any:
        """A large part of the data, which stays packed until a stop needs it."""
        if isinstance(self.data[name], bytes):
            self.data[name] = marshal.loads(self.data[name])
        return self.data[name]

    def widen(self) -> None:
        """Add the Japanese words to the lexicon, once."""
        if not self._widened:
            self.lexicon, self._widened = self.lexicon | self.part("wide_lexicon"), True

    @property
    def shell(self) -> dict[str, Any]:
        table: dict[str, Any] = self.part("shell")
        return table

    @property
    def roles(self) -> dict[str, dict[str, Any]]:
        """What proves, hints at and outdates each kind, and each part of one."""
        table: dict[str, dict[str, Any]] = self.part("roles")
        return table

    def says(self, language: str) -> dict[str, list[dict[str, Any]]]:
        """A language's rules, by the list whose words set each off."""
        if language not in self._says:
            found = self._says[language] = {}
            for rule in self.data["says"]:
                if rule["language"] == language:
                    found.setdefault(rule["trigger"], []).append(rule)
        return self._says[language]

    def patterns(self, name: str) -> Patterns:
        """A tool's output (`tests.failed`) or a sign in code (`code.test_file`)."""
        if name not in self._patterns:
            self._patterns[name] = Patterns(self.part("patterns").get(name, ()))
        return self._patterns[name]

    def mode(self, kind: str) -> str:
        return str(self.kinds.get(kind, {}).get("mode", self.data["mode"]))

    def folder(self, source: str, cwd: str) -> str:
        """Where a rule file's commands run: in the project that has it, or else where the agent is."""
        return cwd if source == user_path() else os.path.dirname(source)

    def topics(self, text: str, table: str = "topics") -> set[str]:
        """The roles that a text speaks of, or with the table `asks`, asks for."""
        spaced = f" {text.lower()} ".translate(SEPARATORS)
        return {kind for kind, words in self.data[table].items() if any(word in spaced for word in words)}


def load(found: list[Layer]) -> Rules:
    if not found:
        return Rules(_cached("base", _base), found)
    return Rules(_cached("merged", lambda: _merged(found), found), found)


def trial(found: list[Layer]) -> Rules:
    """Rules that no stop will use, and so are kept out of the cache."""
    return Rules(_merged(found), found)


def cached_file(name: str) -> dict[str, Any]:
    """One built-in file that is no part of the rules."""

    def read() -> dict[str, Any]:
        from kenshu.config import builtin

        return builtin.built_in(name)

    return _cached("file", read, name)


def _base() -> dict[str, Any]:
    from kenshu.config import builtin

    return builtin.base()


def _merged(layers: list[Layer]) -> dict[str, Any]:
    from kenshu.config import layering

    base = load([])
    return layering.build({name: base.part(name) for name in base.data}, layers)


def _cached(name: str, make: Callable[[], dict[str, Any]], inputs: object = None) -> dict[str, Any]:
    """What `make` returns, from the cache unless that is damaged or outdated."""
    key = repr((_stamps(), sys.version, name, inputs)).encode()
    path = files.cache_path(f"rules-{zlib.crc32(key):08x}")
    if data := _read(path, key):
        return data
    with files.lock(files.cache_path(f"{name}.lock")):  # Hooks that start together build it once.
        return _read(path, key) or _store(path, key, make())


def _read(path: str, key: bytes) -> dict[str, Any]:
    cached = files.read(path)
    whole = cached.startswith(key, 4) and cached[:4] == _checksum(cached[4:])
    data: dict[str, Any] = marshal.loads(cached[4 + len(key) :]) if whole else {}
    return data


def _store(path: str, key: bytes, data: dict[str, Any]) -> dict[str, Any]:
    body = key + marshal.dumps(data | {name: marshal.dumps(data[name]) for name in PACKED if name in data})
    try:
        files.replace(path, _checksum(body) + body)
        files.prune(os.path.dirname(path), CACHES)
    except OSError:
        return data  # Slower next time, and no less right.
    return data


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4, "big")


def _stamps() -> list[tuple[str, int, int]]:
    """What the cached data was made from: the built-in rules and the code that reads them."""
    folder = built_in_folder()
    paths = [os.path.join(folder, name) for name in sorted(os.listdir(folder)) if not name.startswith("_")]
    paths += [os.path.join(HERE, name) for name in sorted(os.listdir(HERE)) if name.endswith(".py")]
    return [(path, (stat := os.stat(path)).st_mtime_ns, stat.st_size) for path in paths]
