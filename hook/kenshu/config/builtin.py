"""Turn the files in rules/ into the plain data that is cached."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

import yaml

from kenshu.config import literals, places

if TYPE_CHECKING:
    from kenshu.config.patterns import Spec

Data = dict[str, Any]

BUILT_IN = "built-in"
SETTINGS = ("profile", "mode", "language", "lookback", "receipt", "notify", "notify_after")
CHECKED = ("code", "styles", "settings", "prose")  # The files that can stale a check.


@cache
def _text(name: str) -> str:
    with open(os.path.join(places.built_in_folder(), f"{name}.yaml"), encoding="utf-8") as file:
        return file.read()


def built_in(name: str) -> Data:
    data: Data = yaml.load(_text(name), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return data


def languages() -> list[str]:
    """A vocabulary is a file named for its language."""
    return sorted(name[:2] for name in os.listdir(places.built_in_folder()) if name[2:] == ".yaml")


def base() -> Data:
    """The built-in rules. They are cached on their own, being nearly all of the work."""
    data = built_in("default")
    data |= {"ignore": [], "probes": [], "notify": "", "patterns": {}, "topics": {}}
    data |= {name: [] for name in places.SAYS}
    data |= {"problems": [], "messages": built_in("messages") | built_in("notices")}
    # Where each part came from, for `kenshu rules`: (section, entry, source).
    data["origins"] = [(name, "", BUILT_IN) for name in SETTINGS]
    data["origins"] += [("never_stale", entry, BUILT_IN) for entry in data["never_stale"]]
    data["files"] = {name: tuple(values) for name, values in data["files"].items()}
    for language in languages():
        _add_vocabulary(data, language)
    _add_commands(data)
    return data


@cache
def spec(source: str, custom: bool = False) -> Spec:
    return source, literals.needs(source, custom), custom


def expand(source: str, words: dict[str, str]) -> str:
    return re.sub(r"\{([a-z]+)\}", lambda name: f"(?:{expand(words[name[1]], words)})", source)


def examples() -> Iterator[tuple[str, Data]]:
    """Every built-in pattern but those under `says`, by the name of its list."""
    for language in languages():
        vocabulary = built_in(language)
        for name, entries in vocabulary["cues"].items():
            for entry in entries:
                yield name, entry | {"match": expand(entry["match"], vocabulary["words"])}
    tools = built_in("tools")
    for group, lists in (built_in("outputs") | {"code": tools["code"]}).items():
        for name, entries in lists.items():
            for entry in entries:
                yield f"{group}.{name}", entry
    for entry in tools["tools"]:
        yield "tools", entry


def _add_vocabulary(data: Data, language: str) -> None:
    vocabulary = built_in(language)
    says = data["says" if vocabulary.get("latin", True) else "says_beyond_latin"]
    for kind, rules in vocabulary["says"].items():
        for name, rule in rules.items():
            said = {"id": f"{language}.{kind}.{name}", "kind": kind, "role": rule.get("role", kind)}
            said |= {flag: rule[flag] for flag in ("then", "implied", "attempted") if flag in rule}
            sources = literals.branches(rule["match"])
            says.append(said | {"match": [spec(expand(each, vocabulary["words"])) for each in sources]})
    for kind, words in vocabulary["topics"].items():
        data["topics"].setdefault(kind, []).extend(f" {word}" if word.isascii() else word for word in words)


def _add_commands(data: Data) -> None:
    shell = data["shell"] = built_in("commands")
    shell |= {"programs": {}, "covers": {}, "tools": []}
    for name, entry in examples():
        data["patterns"].setdefault(name, []).append(spec(entry["match"]))
        if name == "tools":
            shell["tools"].append(tuple(entry["roles"].split()))
    for ecosystem, groups in shell.pop("ecosystems").items():
        shell["covers"] |= dict.fromkeys(groups.pop("files", ()), ecosystem)
        for roles, entries in groups.items():
            for entry in entries:
                _add_command(shell, entry, tuple(roles.split()), ecosystem)
    names: dict[str, tuple[str, ...]] = {}
    for roles, words in shell["names"].items():
        names |= {word: names.get(word, ()) + tuple(roles.split()) for word in words}
    shell["names"] = names
    shell["own"] = []
    endings = [end for ends in data["files"].values() for end in ends if end.startswith(".")]
    data["files"]["checked"] = (*shell["covers"], *(end for name in CHECKED for end in data["files"][name]))
    data["files"]["known"] = (*shell["covers"], *endings)


def _add_command(shell: Data, entry: str, roles: tuple[str, ...], ecosystem: str) -> None:
    program, *words = entry.split()
    operands = [word for word in words if not word.startswith("-")]
    cut = operands.index("...") if "..." in operands else len(operands)
    anywhere = (*operands[cut + 1 :], *(word for word in words if word.startswith("-")))
    shell["programs"].setdefault(program, []).append((operands[:cut], anywhere, roles, ecosystem, entry))
