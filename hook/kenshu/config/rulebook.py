"""Lay the users' rule files over the built-in rules."""

from __future__ import annotations

import os
import unicodedata
from typing import TYPE_CHECKING, Any

from kenshu.config import rulefile
from kenshu.config.builtin import SETTINGS, built_in, spec
from kenshu.config.places import SAYS

if TYPE_CHECKING:
    from kenshu.config.places import Layer

Data = dict[str, Any]

LISTS = ("ignore", "never_stale")


def build(data: Data, layers: list[Layer]) -> Data:
    for _, path, content in layers:
        if path.endswith(".yaml") and os.path.isfile(twin := path[:-4] + "yml"):
            data["problems"].append((twin, 1, "rules.twin", {"other": path}))
        try:
            _lay_over(data, rulefile.parse(content, data["kinds"]), path)
        except rulefile.Problem as problem:
            data["problems"].append((path, problem.line, problem.key, problem.fields))
    if data["profile"] == "strict":
        for kind, settings in built_in("strict")["kinds"].items():
            data["kinds"][kind] |= settings
    return data


def normal(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def _lay_over(data: Data, layer: Data, path: str) -> None:
    for entry, line in layer.get("drop", ()):
        if not _drop(data, entry):
            data["problems"].append((path, line, "rules.nothing_to_drop", {"entry": entry}))
        data["origins"].append(("drop", entry, path))
    for name in SETTINGS:
        if name in layer:
            data[name] = layer[name]
            data["origins"].append((name, "", path))
    if "notify" in layer:
        data["notify_from"] = path
    for name in LISTS:
        data[name] += [normal(entry) if name == "ignore" else entry for entry in layer.get(name, ())]
        data["origins"] += [(name, entry, path) for entry in layer.get(name, ())]
    for probe in layer.get("probes", ()):
        data["probes"].append(probe | {"when": spec(probe["when"], custom=True), "from": path})
        data["origins"].append(("probes", probe["name"], path))
    for kind, given in layer.get("kinds", {}).items():
        data["kinds"].setdefault(kind, {})
        if "mode" in given:
            data["kinds"][kind]["mode"] = given["mode"]
            data["origins"].append((f"kinds.{kind}.mode", "", path))
        for source in given.get("says", ()):
            rule = {"id": source, "kind": kind, "role": kind, "match": [spec(source, True)]}
            data["says"].insert(0, rule)
        data["shell"]["own"] += [(kind, command) for command in given.get("commands", ())]
        for name in ("says", "commands"):
            data["origins"] += [(f"kinds.{kind}.{name}", entry, path) for entry in given.get(name, ())]


def _drop(data: Data, entry: str) -> bool:
    """Remove an entry from whichever lists hold it."""
    shell = data["shell"]
    lists: list[tuple[list[Any], Any]] = [
        *((data[name], "id") for name in SAYS),
        (data["probes"], "name"),
        (shell["own"], 1),
        (data["origins"], 1),
        *((data[name], None) for name in LISTS),
    ]
    before = sum(len(items) for items, _ in lists)
    for entries in shell["programs"].values():
        for index, command in enumerate(entries):
            if command[4] == entry:
                # Not removed: an unknown program could be any check, which is the opposite of the wish.
                entries[index] = (*command[:2], ("change",), *command[3:])
                return True
    for items, key in lists:
        items[:] = [
            item for item in items if (item if key is None else item[key]) not in (entry, normal(entry))
        ]
    return sum(len(items) for items, _ in lists) < before
