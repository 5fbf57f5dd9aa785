"""Work out which literals a pattern cannot match without. Done once, when the rules are cached."""

from __future__ import annotations

import re
import sys
import warnings
from importlib import import_module
from typing import Any

from kenshu.config.patterns import APART, TYPE_CHECKING

if TYPE_CHECKING:
    from kenshu.config.patterns import Needs

GROUPS = 3
SPELLINGS = 64


def branches(source: str) -> list[str]:
    """A pattern's outermost alternatives, so that a stop compiles only those that could match."""
    found, depth = [""], 0
    for token in re.findall(r"(?s)\\.|\[(?:\\.|[^\]\\])+\]|.", source):
        depth += (token == "(") - (token == ")")
        if token == "|" and not depth:
            found.append("")
        else:
            found[-1] += token
    return found


def needs(source: str, custom: bool = False) -> Needs:
    """Groups of literals, each with one member in every match. No groups is always a safe answer."""
    if "(?i" in source and not custom:
        return ()
    if custom and any(mark in source for mark in ("{", "[[", "(?V", "(?x", "(*")):
        return ()  # Syntax that `regex` and `re` read differently.
    try:
        parser = import_module("re._parser" if sys.version_info >= (3, 11) else "sre_parse")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            groups = sorted(_sequence(parser.parse(source)), key=_rarity, reverse=True)[:GROUPS]
    except Exception:  # The parser is private to Python and may change.
        return ()
    return tuple(_shortest({text.lower() for text in group} if custom else group) for group in groups)


def _shortest(group: set[str]) -> str:
    return APART.join(sorted(text for text in group if not any(o in text for o in group if o != text)))


def _rarity(group: set[str]) -> tuple[int, int]:
    return min(8, *(len(text.strip().encode()) for text in group)), -len(group)


def _sequence(items: Any) -> list[set[str]]:
    groups: list[set[str]] = []
    run = {""}
    for operator, argument in items:
        spellings = _spellings(operator.name, argument)
        if spellings and len(run) * len(spellings) <= SPELLINGS:
            run = {head + tail for head in run for tail in spellings}
            continue
        groups += [run, *([] if spellings else _inner(operator.name, argument))]
        run = spellings or {""}
    return [group for group in (*groups, run) if "" not in group]


def _spellings(name: str, argument: Any) -> set[str] | None:
    """Every text that an item matches, if there are few."""
    if name == "LITERAL":
        return {chr(argument)}
    if name == "AT":
        return {""}
    if name == "IN" and len(argument) <= 8 and all(kind.name == "LITERAL" for kind, _ in argument):
        return {chr(code) for _, code in argument}
    if name == "SUBPATTERN":
        return _whole(argument[3])
    if name == "MAX_REPEAT" and argument[:2] == (0, 1):
        return (inner := _whole(argument[2])) and inner | {""}
    if name == "BRANCH":
        branches = [_whole(branch) for branch in argument[1]]
        if all(branches):
            return {text for branch in branches for text in branch or ()}
    return None


def _whole(items: Any) -> set[str] | None:
    run = {""}
    for operator, argument in items:
        spellings = _spellings(operator.name, argument)
        if not spellings or len(run) * len(spellings) > SPELLINGS:
            return None
        run = {head + tail for head in run for tail in spellings}
    return run


def _inner(name: str, argument: Any) -> list[set[str]]:
    if name == "SUBPATTERN":
        return _sequence(argument[3])
    if name in ("MAX_REPEAT", "MIN_REPEAT") and argument[0]:
        return _sequence(argument[2])
    if name == "BRANCH":
        branches = [_sequence(branch) for branch in argument[1]]
        if all(branches):
            return [{text for groups in branches for text in max(groups, key=_rarity)}]
    return []
