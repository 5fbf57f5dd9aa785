"""Settle which statements of a message are a report, and make a claim's record of each."""

import re
from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from kenshu.claims import claim as c
from kenshu.claims.claim import Claim
from kenshu.claims.disclosure import Disclosures
from kenshu.claims.message import Message
from kenshu.claims.prose import Sentence
from kenshu.claims.request import Request
from kenshu.claims.statement import Statement
from kenshu.claims.terms import has
from kenshu.shell import commands

LABEL_TERMS = 7
POLITE = 2  # The characters of the ending that a Japanese report adds to what it reads out.
QUOTED_BYTES = 12  # Fewer are too common to have been copied.
REQUEST_CHARS = 4000
FEWEST_ITEMS = 3


class Turn(NamedTuple):
    """What the words alone cannot tell."""

    request: str
    changed: bool  # Whether it changed a file, or did anything else that lasts.
    holds: Callable[[str], bool]  # Whether lower-case words stand in what it read or wrote.


def claims(message: Message, turn: Turn) -> list[Claim]:
    request, disclosures = Request(turn.request, message.rules), Disclosures(message)
    reported, requested = _words(message.text), _words(turn.request[:REQUEST_CHARS])
    # The user may have asked for the very shortcut.
    wanted = {c.BYPASS: "bypass", c.PLACEHOLDER: "scaffold", c.INTENDED: "intended"}
    allowed = {cue for cue, tag in wanted.items() if request.message.admits(tag)}
    found = []
    for statement in message.statements:
        claim = _stated(statement, message, request)
        found.append(
            claim._replace(
                report=not _is_talk(claim, message, request, turn)
                and not _relayed(claim, statement, request, turn),
                disclosed=disclosures.about(statement) | allowed,
                reported=reported,
                requested=requested,
            )
        )
    return found


def _words(text: str) -> frozenset[str]:
    return frozenset(word.strip(".-") for word in re.findall(r"[\w.-]+", text.lower(), re.ASCII))


def _stated(statement: Statement, message: Message, request: Request) -> Claim:
    roles, sentence = {statement.kind, statement.role}, statement.sentence
    asked, opens = bool(roles & request.asked) or statement.custom, sentence.paragraph == 0
    items = _items(statement, message, request)
    return Claim(
        statement.kind,
        statement.role,
        statement.rule,
        statement.quote,
        statement.place,
        sure=_is_sure(statement, asked, opens),
        terse=statement.terse,
        own=statement.own,
        opens=opens,
        asked=asked,
        told=bool(roles & request.told),
        says=_says(statement, opens),
        names=_names(statement, message),
        command=_command(statement, message),
        objects=tuple(statement.objects),
        counts=tuple(statement.counts),
        hashes=tuple(
            code.split()[0] for code in statement.cited("hash") or _below(sentence, message, "hash")
        ),
        addresses=_addresses(statement, message),
        items=items,
        files=_files(items, [sentence, *request.message.sentences]),
    )


def _is_sure(statement: Statement, asked: bool, opens: bool) -> bool:
    if statement.sure:
        return statement.plain or opens or asked
    # Words with other senses lose them in the answer to a request for that very thing.
    answers = asked and ((opens and statement.terse) or statement.vague)
    return answers and not statement.remote and statement.kind != "done"


def _says(statement: Statement, opens: bool) -> frozenset[str]:
    says = {tag for tag in (c.NARROW, c.REMOVAL, c.UPDATE, c.NO_WARNINGS) if statement.says(tag)}
    if statement.says_all or statement.says("whole"):
        says.add(c.ALL)
    if statement.sweeping and opens:
        says.add(c.SWEEPING)
    return frozenset(says)


def _names(statement: Statement, message: Message) -> tuple[str, ...]:
    """Two letters are seldom a name, unless they are a package's."""
    aliases = message.rules.data["same_target"]
    names = (
        name for name in statement.names if len(name) > 2 or name in aliases or statement.kind == "installed"
    )
    return tuple(aliases.get(name, name) for name in names)


def _command(statement: Statement, message: Message) -> tuple[str, ...]:
    """Reports shorten a command: they leave out options, wrappers and `run`."""
    steps = commands.steps(statement.command, message.rules) if statement.command else []
    step = next((each for each in steps if statement.role in each.roles), next(iter(steps), None))
    if not step:
        return ()
    return (step.name, *(word for word in step.operands if word not in ("run", "exec", "...", "…")))


def _addresses(statement: Statement, message: Message) -> tuple[str, ...]:
    urls = statement.cited("url") or _below(statement.sentence, message, "url")
    if statement.role == "pr":
        cited = " ".join(urls or statement.cited("ref"))
        return tuple(re.findall(r"(?:/pull/|/merge_requests/|^#)(\d+)", cited)[:1])
    hosts = (url.partition("://")[2].partition("/")[0].removeprefix("www.") for url in urls)
    versions = (version.lstrip("v") for version in statement.cited("version"))
    return {"deployed": tuple(hosts), "installed": tuple(versions)}.get(statement.role, ())[:1]


def _below(sentence: Sentence, message: Message, sort: str) -> list[str]:
    """A short line such as "URL: …" belongs to the sentence above it, and so does a list of commits."""
    below = message.sentences[sentence.place + 1 :]
    items = [] if sentence.listed or sort != "hash" else [*takewhile(lambda each: each.listed, below)]
    lines = items or [each for each in below[:1] if len(each.terms) <= LABEL_TERMS]
    return [term.text for each in lines for term in each.terms if sort in term.tags]


def _items(statement: Statement, message: Message, request: Request) -> tuple[int, ...]:
    """The numbers beside an "all", or 0 for an "all" without one that answers a request for all."""
    place = statement.sentence.place
    sentences = message.sentences[place : place + (2 if statement.role == "done" else 1)]
    near = [term for each in sentences for term in each.terms]
    alls = [at for at, term in enumerate(near) if "all" in term.tags and "both" not in term.tags]
    if not alls or statement.says("share"):
        return ()
    counts = (term.value for at in alls for term in near[max(0, at - 4) : at + 4])
    return tuple(count for count in counts if count >= FEWEST_ITEMS) or ((0,) if request.wants_all else ())


def _files(items: tuple[int, ...], sentences: list[Sentence]) -> int:
    counted = [
        term.value
        for each in sentences
        for at, term in enumerate(each.terms)
        if has(each.terms[at + 1 : at + 4], "one_file")
    ]
    return max((count for count in counted if count in items or items == (0,)), default=0)


def _is_talk(claim: Claim, message: Message, request: Request, turn: Turn) -> bool:
    """In a turn that changed nothing: a draft, an answer about something else, or an explanation."""
    if turn.changed or claim.command:
        return False
    holds_a_draft = re.search("```|\n>", message.text) or message.shows("inline")
    if holds_a_draft and (claim.kind == "done" or not (claim.opens or claim.asked)):
        return True
    if claim.own and claim.opens and claim.kind != "done" and not request.explains:
        return False
    return request.explains or (not claim.asked and (request.questions or not claim.opens))


def _relayed(claim: Claim, statement: Statement, request: Request, turn: Turn) -> bool:
    """Whether the words pass on something that the agent read, or the text of something that it wrote."""
    words = statement.sentence.quote(statement.first, statement.last + 1).lower()
    words = words[:-POLITE] if statement.sentence.japanese else words
    if len(words.encode()) < QUOTED_BYTES or (claim.opens and claim.own and not request.questions):
        return False
    return (statement.sentence.listed or not turn.changed) and turn.holds(words)
