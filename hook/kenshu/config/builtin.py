"""Turn the files in rules/ into the plain data that is cached."""

import os
from collections.abc import Iterator
from functools import cache
from typing import Any

import yaml

from kenshu.config import literals, places, vocabulary
from kenshu.config.patterns import Spec, folds_case

Data = dict[str, Any]

BUILT_IN = "built-in"
SETTINGS = ("profile", "mode", "language", "lookback", "receipt", "notify", "notify_after", "checklist")
CHECKED = ("code", "styles", "settings", "prose")  # The files that can stale a check.


@cache
def _text(name: str) -> str:
    with open(os.path.join(places.built_in_folder(), f"{name}.yaml"), encoding="utf-8") as file:
        return file.read()


def built_in(name: str) -> Data:
    # In a word list, `no`, `on` and `404` are words.
    loader = "BaseLoader" if name in languages() else "SafeLoader"
    data: Data = yaml.load(_text(name), getattr(yaml, f"C{loader}", getattr(yaml, loader)))
    return data


def languages() -> list[str]:
    """A vocabulary is a file named for its language."""
    return sorted(name[:2] for name in os.listdir(places.built_in_folder()) if name[2:] == ".yaml")


def base() -> Data:
    """The built-in rules. They are cached on their own, being nearly all of the work."""
    data = built_in("default")
    data |= {"ignore": [], "probes": [], "notify": "", "patterns": {}, "own_says": []}
    data |= {"readers": [], "done_when": [], "checklist": ""}
    data |= {"problems": [], "messages": built_in("messages") | built_in("notices")}
    # Where each part came from, for `kenshu rules`: (section, entry, source).
    data["origins"] = [(name, "", BUILT_IN) for name in SETTINGS]
    data["origins"] += [("never_stale", entry, BUILT_IN) for entry in data["never_stale"]]
    data["files"] = {name: tuple(values) for name, values in data["files"].items()}
    data["roles"] = {}
    for kind, evidence in data["kinds"].items():
        data["roles"] |= evidence.pop("parts", {}) | {kind: evidence}
    data["kinds"] = {kind: {} for kind in data["kinds"]}
    data |= vocabulary.compile_all({language: built_in(language) for language in languages()})
    _add_commands(data)
    return data


@cache
def spec(source: str, custom: bool = False) -> Spec:
    return source, literals.needs(source, folds_case(source, custom)), custom


def examples() -> Iterator[tuple[str, Data]]:
    """Every built-in pattern, by the name of its list."""
    tools = built_in("tools")
    for entry in tools.pop("tools"):
        yield "tools", entry
    for group, lists in (built_in("outputs") | built_in("work") | tools).items():
        for name, entries in lists.items():
            for entry in entries:
                yield f"{group}.{name}", entry


def _add_commands(data: Data) -> None:
    shell = data["shell"] = built_in("commands")
    shell |= {"programs": {}, "covers": {}, "tools": []}
    for name, entry in examples():
        for source in literals.branches(entry["match"]):
            data["patterns"].setdefault(name, []).append(spec(source))
            shell["tools"] += [tuple(entry["roles"].split())] if name == "tools" else []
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
    starts = (
        *shell["programs"],
        *shell["runners"],
        *shell["interpreters"],
        *shell["aliases"],
        *shell["shells"],
    )
    data["programs"] = frozenset((*starts, *(wrapper.split()[0] for wrapper in shell["wrappers"])))
    data["files"]["sources"] = tuple(shell["covers"])
    endings = [end for ends in data["files"].values() for end in ends if end.startswith(".")]
    data["files"]["checked"] = (*shell["covers"], *(end for name in CHECKED for end in data["files"][name]))
    data["files"]["known"] = (*shell["covers"], *endings)


def _add_command(shell: Data, entry: str, roles: tuple[str, ...], ecosystem: str) -> None:
    program, *words = entry.split()
    operands = [word for word in words if not word.startswith("-")]
    cut = operands.index("...") if "..." in operands else len(operands)
    anywhere = (*operands[cut + 1 :], *(word for word in words if word.startswith("-")))
    shell["programs"].setdefault(program, []).append((operands[:cut], anywhere, roles, ecosystem, entry))
