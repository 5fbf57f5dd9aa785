"""Contracts: read-backs that an agent wrote down as JSON lines, to be met by `kenshu guard`."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from kenshu.readback import expect
from kenshu.readback.expect import BadExpectation


class Contract(NamedTuple):
    action: str
    probe: str
    expectation: expect.Expectation


class Malformed(Exception):
    """A line that is no contract, with the cause as a key of the messages and its fields."""

    def __init__(self, key: str, **fields: object) -> None:
        self.key, self.fields = key, fields


def read(content: bytes) -> Iterator[tuple[int, bytes, Contract | Malformed]]:
    """Each line that is not blank, with its number and what it says."""
    for number, line in enumerate(content.splitlines(), 1):
        if line.decode("utf-8-sig", "replace").strip():
            try:
                yield number, line, _parse(line)
            except Malformed as error:
                yield number, line, error


def _parse(line: bytes) -> Contract:
    try:
        row = json.loads(line.decode("utf-8-sig").strip(), object_pairs_hook=_once_each)
    except UnicodeDecodeError:
        raise Malformed("rules.not_utf8") from None
    except (ValueError, RecursionError) as error:
        raise Malformed("contract.not_json", column=getattr(error, "colno", 1)) from None
    if not isinstance(row, dict) or not isinstance(row.get("probe"), str) or not row["probe"].strip():
        raise Malformed("contract.no_probe")
    # A misspelt "expect" must not quietly become the weakest expectation.
    if "expect" not in row and (unknown := row.keys() - {"action", "probe"}):
        raise Malformed("contract.unknown_key", name=min(unknown))
    return Contract(
        str(row.get("action", "")), row["probe"], _wanted(row.get("expect", {"type": "nonempty"}))
    )


def _wanted(given: object) -> expect.Expectation:
    if not isinstance(given, dict) or "type" not in given:
        raise Malformed("contract.bad_expect")
    # A condition that is written down and never checked must not look met.
    takes_value = given["type"] != "nonempty"
    written = {key for key, value in given.items() if value is not None}
    if unused := written - ({"type", "value"} if takes_value else {"type"}):
        raise Malformed("contract.unused_key", name=min(unused), type=given["type"])
    try:
        wanted = expect.named(str(given["type"]), given.get("value"))
    except BadExpectation as error:
        raise Malformed(error.key, **error.fields) from None
    if isinstance(wanted, expect.Change):
        raise Malformed("contract.change")
    return wanted


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Malformed("contract.duplicate_key", name=key)
        found[key] = value
    return found
