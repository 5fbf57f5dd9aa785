"""Read one rule file by rules/schema.json: keep what is valid, and say where the rest is wrong.

The YAML nodes are read directly. That keeps line numbers, and lets the schema decide what `off`, `no`
or `007` mean where YAML would guess.
"""

import difflib
import json
import os
import re
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import yaml

from kenshu.config import places, yaml_text
from kenshu.config.patterns import compile_custom
from kenshu.config.yaml_text import Problem, line_of

Schema = dict[str, Any]

NULL = "tag:yaml.org,2002:null"
SWITCHES = {"false": "off", "no": "off", "true": "on", "yes": "on"}
COUNTS = ("count", "at_least", *places.CHANGES)
SPOKEN = ("says", "when")  # Patterns for the message, as against a probe's output.
# A capture with one of these names would change how the probe's shell finds or loads programs.
RESERVED = re.compile(r"PATH|HOME|IFS|ENV|SHELL\w*|BASH\w*|CDPATH|PS4|(?:LD|DYLD|GIT|NODE)_\w+|PYTHON\w*")


@cache
def schema() -> Schema:
    with open(os.path.join(places.built_in_folder(), "schema.json"), encoding="utf-8") as file:
        loaded: Schema = json.load(file)
    return loaded


def parse(content: bytes, known_kinds: Collection[str]) -> tuple[dict[str, Any], list[Problem]]:
    reader = Reader(known_kinds)
    layer: dict[str, Any] = {}
    with reader.skipping():
        if node := yaml_text.document(content, reader.problems):
            reader.add_keys(layer, node, schema(), "")
    for name, rule in schema()["properties"].items():
        if name in layer and rule.get("$ref") == "#/$defs/switch":
            layer[name] = layer[name] == "on"
    return layer, sorted(reader.problems, key=lambda problem: problem.line)


class Reader:
    def __init__(self, known_kinds: Collection[str]) -> None:
        self.known_kinds = known_kinds
        self.problems: list[Problem] = []

    @contextmanager
    def skipping(self) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            if not any(problem.key == other.key == "rules.not_utf8" for other in self.problems):
                self.problems.append(problem)

    def value(self, node: yaml.Node, rule: Schema, name: str) -> Any:
        if "$ref" in rule:
            rule = schema()["$defs"][rule["$ref"].rpartition("/")[2]]
        types = rule.get("type", "string")
        if isinstance(node, yaml.MappingNode) and "object" in types:
            return self.add_keys({}, node, rule, name)
        if isinstance(node, yaml.SequenceNode) and "array" in types:
            return self._items(node.value, rule["items"], name)
        if isinstance(node, yaml.ScalarNode) and name == "reader":
            return {"when": _scalar(node, rule["properties"]["when"], name)}
        if isinstance(node, yaml.ScalarNode):
            return self._single(node, rule, name)
        raise _wrong_type(node, types, name)

    def _single(self, node: yaml.ScalarNode, rule: Schema, name: str) -> Any:
        types = rule.get("type", "string")
        if node.tag == NULL and "null" in types:
            return {} if "object" in types else []
        if "array" in types and "string" in types:
            if not node.style and node.value.startswith(("-", "－", "ー", "・", "–")):
                raise Problem(line_of(node), "bullet", name=name)
            return self._items([node], rule["items"], name)
        if any(kind in types for kind in ("string", "integer", "number")):
            return _scalar(node, rule, name)
        raise _wrong_type(node, types, name)

    def add_keys(self, found: dict[str, Any], node: yaml.Node, rule: Schema, name: str) -> dict[str, Any]:
        if not isinstance(node, yaml.MappingNode):
            return found if node.tag == NULL else self.value(node, rule, name)
        for key, value in node.value:
            with self.skipping():
                self._add_key(found, key, value, rule, name)
        if "maxProperties" in rule and len(node.value) != 1:
            raise Problem(line_of(node), "wants_one", name=name, known=", ".join(rule["properties"]))
        return found

    def _add_key(self, found: Schema, key: yaml.Node, node: yaml.Node, rule: Schema, name: str) -> None:
        if not isinstance(key, yaml.ScalarNode):
            raise Problem(line_of(key), "wants_text", name=name or "/")
        inner = rule.get("properties", {}).get(key.value) or rule["additionalProperties"]
        if not inner:
            raise _unknown(key, rule["properties"], "unknown_key")
        before = len(self.problems)
        value = self.value(node, inner, key.value)
        if key.value == "reader" and len(self.problems) > before:
            return  # With a misspelt `command`, the record would go to another model than was meant.
        if name == "kinds" and key.value not in (*self.known_kinds, *found):
            if len(self.problems) > before:
                return  # Without the commands that prove it, the kind would block every such claim.
            if not value.get("says"):
                raise _unknown(key, self.known_kinds, "kind_without_says")
        if key.value in found:
            self.problems.append(Problem(line_of(key), "duplicate_key", name=key.value))
        found[key.value] = _joined(found.get(key.value), value)

    def _items(self, nodes: list[yaml.Node], rule: Schema, name: str) -> list[Any]:
        found: list[Any] = []
        for node in nodes:
            with self.skipping():
                if name == "probes":
                    found += [self._probe(each, line_of(node)) for each in self._whole(node, rule, name)]
                elif name == "done_when" and node.value:
                    found += self._whole(node, rule, name)
                elif node.tag == NULL and not node.value:
                    yaml_text.check_unquoted(node, name)  # type: ignore[arg-type]
                else:
                    value = self.value(node, rule, name)
                    found.append((value, line_of(node)) if name == "drop" else value)
        return found

    def _whole(self, node: yaml.Node, rule: Schema, name: str) -> list[Schema]:
        """All of an entry or nothing: a misspelt `expect` must not become the weakest expectation."""
        before = len(self.problems)
        entry = self.value(node, rule, name)
        if len(self.problems) > before or yaml_text.UNDECODED in str(node):
            return []
        entry = {"run": entry} if isinstance(entry, str) else entry
        for required in rule["required"]:
            if required not in entry:
                raise Problem(line_of(node), "missing_key", name=required)
        return [entry]

    def _probe(self, probe: Schema, line: int) -> Schema:
        if ("when" in probe) == ("kind" in probe):
            raise Problem(line, "wants_one", name=probe["name"], known="when, kind")
        if "kind" in probe and probe["kind"] not in self.known_kinds:
            raise Problem(
                line, "bad_value", name="kind", value=probe["kind"], known=", ".join(self.known_kinds)
            )
        if not isinstance(probe.get("expect"), dict):
            probe["expect"] = {"nonempty": True}
        _check_captures(probe, line)
        return probe


def _joined(earlier: Any, later: Any) -> Any:
    """A key given twice counts as it would in two layers."""
    if isinstance(earlier, list):
        return earlier + later
    if isinstance(earlier, dict) and isinstance(later, dict):
        return earlier | {key: _joined(earlier.get(key), value) for key, value in later.items()}
    return later


def _check_captures(probe: dict[str, Any], line: int) -> None:
    captures = compile_custom(probe["when"]).groupindex if "when" in probe else ["count"]
    ((expectation, value),) = probe["expect"].items()
    for name in captures:
        if RESERVED.fullmatch(name):
            raise Problem(line, "reserved_capture", name=name)
        if expectation in places.CHANGES and re.search(rf"\$\{{?{name}\b", probe["run"]):
            raise Problem(line, "capture_too_early", name=name, expectation=expectation)
    for name in re.findall(r"\$\{?(\w+)" if expectation in COUNTS else r"\$\{?([A-Za-z_]\w*)", str(value)):
        if name not in captures:
            raise Problem(line, "unknown_capture", name=name)


def _wrong_type(node: yaml.Node, types: Collection[str], name: str) -> Problem:
    wanted = "mapping" if "object" in types else "list" if "array" in types else "text"
    return Problem(line_of(node), f"wants_{wanted}", name=name or "/")


def _unknown(node: yaml.Node, known: Collection[str], key: str) -> Problem:
    word = unicodedata.normalize("NFKC", str(node.value)).lower()
    close = difflib.get_close_matches(word, list(known), n=1)
    if close:
        return Problem(line_of(node), "did_you_mean", name=str(node.value), close=close[0])
    return Problem(line_of(node), key, name=str(node.value), known=", ".join(known))


def _scalar(node: yaml.ScalarNode, rule: Schema, name: str) -> Any:
    text: str = node.value if node.style else node.value.strip()
    word = unicodedata.normalize("NFKC", text).strip().lower()
    line = line_of(node)
    if yaml_text.UNDECODED in text:
        raise Problem(line, "not_utf8")
    if "enum" in rule:
        return _choice(text, word, rule, name, line)
    if "string" not in rule["type"]:
        return _number(word, rule, name, line)
    yaml_text.check_unquoted(node, name)
    if rule.get("minLength") and not word:
        raise Problem(line, "wants_text", name=name)
    if "pattern" in rule and not re.search(rule["pattern"], text):
        known = ", ".join(rule.get("properties", ("45", "$rows")))
        raise Problem(line, "bad_value", name=name, value=text, known=known)
    return _pattern(text, name, line) if rule.get("format") == "regex" else text


def _choice(text: str, word: str, rule: Schema, name: str, line: int) -> str:
    choices = [SWITCHES.get(str(choice).lower(), choice) for choice in rule["enum"]]
    if SWITCHES.get(word, word) not in choices:
        known = ", ".join(dict.fromkeys(choices))
        raise Problem(line, "bad_value", name=name, value=text, known=known)
    return SWITCHES.get(word, word)


def _number(word: str, rule: Schema, name: str, line: int) -> float:
    whole = rule["type"] == "integer"
    if re.fullmatch(r"[0-9]{1,9}" if whole else r"[0-9]{0,9}\.?[0-9]{1,9}", word):
        number = int(word) if whole else float(word)
        if rule["minimum"] <= number <= rule["maximum"]:
            return number
    raise Problem(line, "wants_number", name=name, low=str(rule["minimum"]), high=str(rule["maximum"]))


def _pattern(text: str, name: str, line: int) -> str:
    if "\b" in text:  # What YAML makes of "\b" between double quotes.
        raise Problem(line, "backspace")
    if name in SPOKEN:
        # Outside a class, these are far more likely meant as syntax than as text.
        bare = re.sub(r"\\.|\[.*?\]", "_", text)
        if syntax := re.search(r"｜|（[?？]|[＼¥￥][bdsw]|\.[＊＋]", bare):
            raise Problem(line, "wide_syntax", text=syntax[0])
        # With an alternative or an optional part, it may match all the same.
        if not re.search(r"\||[)「『][?*]|\(\?<?!", bare) and (quoted := re.search("「.*?」|『.*?』", bare)):
            raise Problem(line, "quotation", text=quoted[0])
        text = yaml_text.as_a_pattern(text)
    try:
        compile_custom(text)
    except Exception as error:  # `regex` also raises ValueError, RecursionError and others.
        raise Problem(line, "bad_pattern", cause=str(error)) from None
    return text
