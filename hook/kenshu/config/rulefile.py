"""Read one rule file as a person typed it, by rules/schema.json, or say where it is wrong.

The YAML nodes are read directly. That keeps line numbers, and lets the schema decide what `off`, `no`
or `007` mean where YAML would guess.
"""

from __future__ import annotations

import difflib
import json
import os
import re
import unicodedata
from collections.abc import Container
from functools import cache
from typing import Any

import yaml

from kenshu.base import limits
from kenshu.config import places
from kenshu.config.patterns import compile_custom

Schema = dict[str, Any]

NULL = "tag:yaml.org,2002:null"
SWITCHES = {"false": "off", "no": "off", "true": "on", "yes": "on"}
# A capture with one of these names would change how the probe's shell finds or loads programs.
RESERVED = re.compile(r"PATH|HOME|IFS|ENV|SHELL\w*|BASH\w*|CDPATH|PS4|(?:LD|DYLD|GIT|NODE)_\w+|PYTHON\w*")


class Problem(Exception):
    def __init__(self, line: int, key: str, **fields: str) -> None:
        self.line, self.key, self.fields = line, f"rules.{key}", fields


@cache
def schema() -> Schema:
    with open(os.path.join(places.built_in_folder(), "schema.json"), encoding="utf-8") as file:
        loaded: Schema = json.load(file)
    return loaded


def parse(content: bytes, known_kinds: Container[str]) -> dict[str, Any]:
    if len(content) > limits.RULE_FILE_BYTES:
        raise Problem(1, "too_large")
    try:
        root = yaml.compose(content.decode("utf-8-sig"), yaml.SafeLoader)
    except UnicodeDecodeError as error:
        raise Problem(content.count(b"\n", 0, error.start) + 1, "not_utf8") from None
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        raise Problem(mark.line + 1 if mark else 1, "not_yaml", cause=str(error.problem)) from None
    except (yaml.YAMLError, RecursionError) as error:
        raise Problem(1, "not_yaml", cause=str(error).split("\n")[0]) from None
    if root is None:
        return {}
    layer: dict[str, Any] = _value(root, schema(), "") or {}
    if "receipt" in layer:
        layer["receipt"] = layer["receipt"] == "on"
    if "drop" in layer:
        layer["drop"] = [(entry, _line(_child(root, "drop"))) for entry in layer["drop"]]
    for kind, given in layer.get("kinds", {}).items():
        if kind not in known_kinds and not given.get("says"):
            raise _unknown(_child(_child(root, "kinds"), kind, key=True), known_kinds, "kind_without_says")
    for index, probe in enumerate(layer.get("probes", ())):
        _check_probe(probe, _line(_child(root, "probes").value[index]))
    return layer


def _check_probe(probe: dict[str, Any], line: int) -> None:
    captures = compile_custom(probe["when"]).groupindex
    if not isinstance(probe.setdefault("expect", "nonempty"), dict):
        probe["expect"] = {"nonempty": True}
    for name in captures:
        if RESERVED.fullmatch(name):
            raise Problem(line, "reserved_capture", name=name)
    for name in re.findall(r"\$\{?([A-Za-z_]\w*)", str(*probe["expect"].values())):
        if name not in captures:
            raise Problem(line, "unknown_capture", name=name)


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _child(node: yaml.Node, name: str, key: bool = False) -> yaml.Node:
    found: yaml.Node = next(pair[0 if key else 1] for pair in node.value if pair[0].value == name)
    return found


def _unknown(node: yaml.Node, known: Any, key: str) -> Problem:
    word = unicodedata.normalize("NFKC", str(node.value)).lower()
    close = difflib.get_close_matches(word, list(known), n=1)
    if close:
        return Problem(_line(node), "did_you_mean", name=str(node.value), close=close[0])
    return Problem(_line(node), key, name=str(node.value), known=", ".join(known))


def _value(node: yaml.Node, rule: Schema, name: str) -> Any:
    if "$ref" in rule:
        rule = schema()["$defs"][rule["$ref"].rpartition("/")[2]]
    types = rule.get("type", "string")
    if isinstance(node, yaml.MappingNode) and "object" in types:
        return _mapping(node, rule, name)
    if isinstance(node, yaml.SequenceNode) and "array" in types:
        return [
            _value(item, rule["items"], name)
            for item in node.value
            if item.tag != NULL or "required" in rule["items"]
        ]
    if isinstance(node, yaml.ScalarNode):
        if node.tag == NULL and "null" in types:
            return {} if "object" in types else []
        if "array" in types and "string" in types:
            return [_value(node, rule["items"], name)]
        if any(kind in types for kind in ("string", "integer", "number")):
            return _scalar(node, rule, name)
    wanted = "mapping" if "object" in types else "list" if "array" in types else "text"
    raise Problem(_line(node), f"wants_{wanted}", name=name or "/")


def _mapping(node: yaml.MappingNode, rule: Schema, name: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise Problem(_line(key), "wants_text", name=name or "/")
        inner = rule.get("properties", {}).get(key.value) or rule["additionalProperties"]
        if not inner:
            raise _unknown(key, rule["properties"], "unknown_key")
        if key.value in found:
            raise Problem(_line(key), "duplicate_key", name=key.value)
        found[key.value] = _value(value, inner, key.value)
    for required in rule.get("required", ()):
        if required not in found:
            raise Problem(_line(node), "missing_key", name=required)
    if "maxProperties" in rule and len(found) != 1:
        raise Problem(_line(node), "wants_one", name=name, known=", ".join(rule["properties"]))
    return found


def _scalar(node: yaml.ScalarNode, rule: Schema, name: str) -> Any:
    text: str = node.value
    word = unicodedata.normalize("NFKC", text).strip().lower()
    if "enum" in rule:
        choices = [SWITCHES.get(str(choice).lower(), choice) for choice in rule["enum"]]
        if (word := SWITCHES.get(word, word)) not in choices:
            raise Problem(
                _line(node), "bad_value", name=name, value=text, known=", ".join(dict.fromkeys(choices))
            )
        return word
    if "string" not in rule["type"]:
        whole = rule["type"] == "integer"
        if (
            re.fullmatch(r"[0-9]{1,9}" if whole else r"[0-9.]?[0-9]{1,9}(\.[0-9]+)?", word)
            and word.count(".") < 2
        ):
            number = int(word) if whole else float(word)
            if rule["minimum"] <= number <= rule["maximum"]:
                return number
        raise Problem(
            _line(node), "wants_number", name=name, low=str(rule["minimum"]), high=str(rule["maximum"])
        )
    if rule.get("minLength") and not word:
        raise Problem(_line(node), "wants_text", name=name)
    if "pattern" in rule and not re.search(rule["pattern"], text):
        known = ", ".join(rule.get("properties", ("45", "$rows")))
        raise Problem(_line(node), "bad_value", name=name, value=text, known=known)
    if rule.get("format") == "regex":
        if "\b" in text:  # What YAML makes of "\b" between double quotes.
            raise Problem(_line(node), "backspace")
        try:
            compile_custom(text)
        except Exception as error:  # `regex` also raises ValueError, RecursionError and others.
            raise Problem(_line(node), "bad_pattern", cause=str(error)) from None
    return text
