"""Work out which literals a pattern cannot match without. Done once, when the rules are cached."""

import re

TOKEN = re.compile(
    r"(?s)\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\((?:\?(?:P?<\w+>|<?[=!]|[a-z]*:))?|(?:[?*+]|\{\d*,?\d*\})[?+]?|."
)
# Syntax beyond what is read here. No literals is always a safe answer.
UNREAD = re.compile(r"\(\?(?![:=!]|<[=!]|P?<\w+>|i:)|\(\*|\[\[|\{(?!\d*,?\d*\})|\\[xuUNpPgLX0]|\\\d\d")
GROUPS = 3


def branches(source: str) -> list[str]:
    """A pattern's outermost alternatives, so that a stop compiles only those that could match."""
    return ["".join(tokens) for tokens in _alternatives(TOKEN.findall(source))]


def needs(source: str, fold: bool = False) -> tuple[tuple[str, ...], ...]:
    """Groups of literals, each with one member in every match. With `fold`, in lower case."""
    if UNREAD.search(source):
        return ()
    groups = sorted(_either(TOKEN.findall(source), fold), key=_rarity, reverse=True)[:GROUPS]
    return tuple(tuple(sorted(text.lower() if fold else text for text in group)) for group in groups)


def _rarity(group: set[str]) -> tuple[int, int]:
    return min(8, *(len(text.strip().encode()) for text in group)), -len(group)


def _alternatives(tokens: list[str]) -> list[list[str]]:
    found: list[list[str]] = [[]]
    depth = 0
    for token in tokens:
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if token == "|" and not depth:
            found.append([])
        else:
            found[-1].append(token)
    return found


def _either(tokens: list[str], fold: bool) -> list[set[str]]:
    sequences = [_sequence(each, fold) for each in _alternatives(tokens)]
    if len(sequences) == 1 or not all(sequences):
        return sequences[0] if len(sequences) == 1 else []
    return [{text for groups in sequences for text in max(groups, key=_rarity)}]


def _sequence(tokens: list[str], fold: bool) -> list[set[str]]:
    groups: list[set[str]] = []
    run, at = "", 0
    while at < len(tokens):
        token, end = tokens[at], _item_end(tokens, at)
        repeat = next((each for each in tokens[end : end + 1] if each[0] in "?*+{"), "")
        required = not repeat.startswith(("?", "*", "{0", "{,"))
        run += _literal(token) if required else ""
        if repeat or not _literal(token):
            groups.append({run})
            run = ""
        if required and _is_plain_group(token, fold):
            groups += _either(tokens[at + 1 : end - 1], fold)
        at = end + 1 if repeat else end
    return [group for group in (*groups, {run}) if "" not in group]


def _item_end(tokens: list[str], at: int) -> int:
    depth = 0
    for end in range(at, len(tokens)):
        depth += {"(": 1, ")": -1}.get(tokens[end][0], 0)
        if depth <= 0:
            return end + 1
    return len(tokens)


def _is_plain_group(token: str, fold: bool) -> bool:
    return token in ("(", "(?:") or (token[0] == "(" and token[-1] == ">") or (fold and token == "(?i:")


def _literal(token: str) -> str:
    if token[0] == "\\":
        return {"t": "\t", "n": "\n"}.get(token[1:], "" if token[1:].isalnum() else token[1:])
    return token if len(token) == 1 and token not in ".^$()" else ""
