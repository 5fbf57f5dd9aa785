"""Turn the languages' word lists into one lexicon, and their rules into a list that `drop:` can shorten."""

from collections import defaultdict
from typing import Any

from kenshu.base.atoms import atoms, is_wide

Data = dict[str, Any]

TRIGGERS = ("subject", "verb", "phrase", "word")
# Subjects that say nothing of what is meant, so that no other subject has to stop at them.
VAGUE = ("number", "ratio", "all", "they", "work", "git", "store")


def compile_all(vocabularies: dict[str, Data]) -> Data:
    says = [rule for language, vocabulary in vocabularies.items() for rule in _rules(language, vocabulary)]
    tables = {name: _beginnings(vocabularies, name) for name in ("topics", "asks")}
    lexicon = _lexicon(vocabularies, says)
    # Half of the words are Japanese, and most English messages need none of them unpacked.
    wide = {key: lexicon.pop(key) for key in [*lexicon] if is_wide(key)}
    return {"says": says, "lexicon": lexicon, "wide_lexicon": wide} | tables


def _beginnings(vocabularies: dict[str, Data], table: str) -> dict[str, list[str]]:
    found: defaultdict[str, list[str]] = defaultdict(list)
    for vocabulary in vocabularies.values():
        for roles, words in vocabulary.get(table, {}).items():
            for role in roles.split():
                found[role] += [f" {word}" if word.isascii() else word for word in words]
    return dict(found)


def _rules(language: str, vocabulary: Data) -> list[Data]:
    found = []
    for kind, rules in vocabulary["says"].items():
        for name, rule in rules.items():
            trigger = next(rule[frame] for frame in TRIGGERS if frame in rule)
            kept = {key: value for key, value in rule.items() if key != "catches"}
            named = {"id": f"{language}.{kind}.{name}", "language": language, "trigger": trigger}
            found.append({"kind": kind, "role": kind} | kept | named)
    return found


def _lexicon(vocabularies: dict[str, Data], says: list[Data]) -> dict[str, tuple[str, ...]]:
    """Each phrase with the lists that hold it. The beginning of a phrase is a key too, with none."""
    frames = {frame: {rule[frame] for rule in says if frame in rule} - {*VAGUE} for frame in TRIGGERS[:2]}
    tags: defaultdict[str, set[str]] = defaultdict(set)
    for vocabulary in vocabularies.values():
        for names, phrases in vocabulary["words"].items():
            lists = {*names.split()}
            lists |= {frame for frame, used in frames.items() if used & lists}
            for parts in map(atoms, phrases):
                for length in range(1, len(parts) + 1):
                    tags[" ".join(parts[:length])] |= lists if length == len(parts) else set()
    shared: dict[tuple[str, ...], tuple[str, ...]] = {}  # The cache stores an object once.
    return {key: shared.setdefault(each := tuple(sorted(lists)), each) for key, lists in tags.items()}
