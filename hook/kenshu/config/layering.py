"""Lay the users' rule files over the built-in rules."""

from typing import Any

from kenshu.config import builtin, places, validation, yaml_text
from kenshu.config.builtin import built_in, spec
from kenshu.config.places import Layer

Data = dict[str, Any]

SETTINGS = (*builtin.SETTINGS, "log")
OFF = {"when": "off"}
LISTS = ("ignore", "never_stale")


def build(data: Data, found: list[Layer]) -> Data:
    """Besides the rules, `applied` lists the files in effect, and `runs` what each of them would run."""
    data |= {"applied": [], "runs": {}}
    for layer in found:
        _report_unread(data, layer)
    nearest_first = [layer for layer in found if layer[0] == places.PROJECT]
    settings = [validation.parse(layer[2], data["kinds"])[0] for layer in nearest_first]
    inheriting = next((at for at, each in enumerate(settings) if not each.get("inherit")), len(settings))
    for layer in found:
        if layer[0] == places.USER:
            _apply(data, layer)
    _keep_warning(data, nearest_first[inheriting:])
    for layer in reversed(nearest_first[: inheriting + 1]):
        _apply(data, layer)
    for layer in reversed(found):
        if layer[0] == places.LOCAL:
            _apply(data, layer)
    if data["profile"] == "strict":
        for role, strict in built_in("strict")["roles"].items():
            data["roles"][role] = data["roles"][role] | strict
    _never_block(data)
    return data


def normal(text: str) -> str:
    return yaml_text.without_markup(yaml_text.as_in_a_message(text)).lower()


def _report(data: Data, path: str, problems: list[yaml_text.Problem]) -> None:
    data["problems"] += [(path, problem.line, problem.key, problem.fields) for problem in problems]


def _report_unread(data: Data, layer: Layer) -> None:
    scope, path, content = layer
    if scope == places.TWIN:
        data["problems"].append((path, 1, "rules.twin", {"other": f"{path[:-3]}yaml"}))
    elif scope == places.UNREADABLE:
        data["problems"].append((path, 1, "rules.unreadable", {"cause": content.decode()}))


def _never_block(data: Data) -> None:
    """A file that cannot be parsed may be the one that says `mode: warn`."""
    for path in [problem[0] for problem in data["problems"] if problem[2] in yaml_text.UNPARSED]:
        if data["mode"] == "block":
            _lay_over(data, {"mode": "warn"}, path)
        blocking = [kind for kind, given in data["kinds"].items() if given.get("mode") == "block"]
        _lay_kinds_over(data, {kind: {"mode": "warn"} for kind in blocking}, path)


def _keep_warning(data: Data, upwards: list[Layer]) -> None:
    """A package's own file replaces those above it, but must not be what makes a team's hook block."""
    for _, path, content in upwards:
        settings, problems = validation.parse(content, data["kinds"])
        if path != upwards[0][1]:
            _report(data, path, [problem for problem in problems if problem.key in yaml_text.UNPARSED])
            warned = (
                kind for kind, given in settings.get("kinds", {}).items() if given.get("mode") == "warn"
            )
            _lay_kinds_over(data, {kind: {"mode": "warn"} for kind in warned if kind in data["kinds"]}, path)
        if "mode" in settings:
            if settings["mode"] == "warn":
                _lay_over(data, {"mode": "warn"}, path)
            return
        if settings.get("inherit") is False:
            return


def _apply(data: Data, layer: Layer) -> None:
    _, path, content = layer
    given, problems = validation.parse(content, data["kinds"])
    _report(data, path, problems)
    data["applied"].append(path)
    data["runs"][path] = _runs(given)
    _lay_over(data, given, path)


def _runs(given: Data) -> list[tuple[str, str, str]]:
    """What needs trust, each as its name, when it runs, and the command."""
    runs = [
        (each["name"], each.get("when") or f"kind: {each['kind']}", each["run"])
        for each in given.get("probes", ())
    ]
    runs += [("done_when", "done_when", each["run"]) for each in given.get("done_when", ())]
    runs += [("notify", "", given["notify"])] if "notify" in given else []
    if given.get("reader", OFF) != OFF:
        runs.append(
            ("reader", "reader", "\n".join(f"{key}: {value}" for key, value in given["reader"].items()))
        )
    return runs


def _entry(name: str, text: str) -> str:
    return normal(text) if name == "ignore" else text.replace("\\", "/")


def _lay_over(data: Data, layer: Data, path: str) -> None:
    for entry, line in layer.get("drop", ()):
        if not _drop(data, entry):
            data["problems"].append((path, line, "rules.nothing_to_drop", {"entry": entry}))
        data["origins"].append(("drop", entry, path))
    for name in SETTINGS:
        if name in layer:
            data[name] = layer[name]
            data["origins"].append((name, "", path))
    data |= {f"{name}_from": path for name in ("notify", "checklist") if name in layer}
    for name in LISTS:
        data[name] += [_entry(name, entry) for entry in layer.get(name, ())]
        data["origins"] += [(name, entry, path) for entry in layer.get(name, ())]
    for probe in layer.get("probes", ()):
        data["probes"].append(
            probe | {"when": "when" in probe and spec(probe["when"], custom=True), "from": path}
        )
        data["origins"].append(("probes", probe["name"], path))
    for check in layer.get("done_when", ()):
        data["done_when"].append(check | {"from": path})
        data["origins"].append(("done_when", check["run"], path))
    if "reader" in layer:
        data["readers"].append((path, layer["reader"]))
    _lay_kinds_over(data, layer.get("kinds", {}), path)


def _lay_kinds_over(data: Data, kinds: Data, path: str) -> None:
    for kind, given in kinds.items():
        data["kinds"].setdefault(kind, {})
        if "mode" in given:
            data["kinds"][kind]["mode"] = given["mode"]
            data["origins"].append((f"kinds.{kind}.mode", "", path))
        for source in given.get("says", ()):
            rule = {"id": source, "kind": kind, "role": kind, "match": spec(source, True)}
            data["own_says"].append(rule)
        own = data["own_kind"] | {"proved_by": [kind, *data["own_kind"]["proved_by"]]}
        data["roles"].setdefault(kind, own)
        data["shell"]["own"] += [(kind, command) for command in given.get("commands", ())]
        for name in ("says", "commands"):
            data["origins"] += [(f"kinds.{kind}.{name}", entry, path) for entry in given.get(name, ())]


def _drop(data: Data, entry: str) -> bool:
    """Remove an entry from whichever lists hold it."""
    shell = data["shell"]
    lists: list[tuple[list[Any], Any]] = [
        (data["says"], "id"),
        (data["own_says"], "id"),
        (data["probes"], "name"),
        (data["done_when"], "run"),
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
    spellings = (entry, yaml_text.as_a_pattern(entry), *(_entry(name, entry) for name in LISTS))
    for items, key in lists:
        items[:] = [item for item in items if (item if key is None else item[key]) not in spellings]
    return sum(len(items) for items, _ in lists) < before
