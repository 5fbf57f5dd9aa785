"""When the reader is asked, who it is, and the call itself."""

import os
import tempfile
import time
from typing import Any, NamedTuple

from kenshu.base import limits, process
from kenshu.config.loading import Rules
from kenshu.config.wording import Words
from kenshu.gating import reply, shareable
from kenshu.gating.inspection import Inspection
from kenshu.hosts import client
from kenshu.hosts.client import NoAnswer, Question, Reply, Session
from kenshu.hosts.host import Host, load
from kenshu.judge.decide import last_failure
from kenshu.judge.finding import READER, WORLD
from kenshu.judge.weigh import BLOCK, NOTED, TICK, UNSEEN, weigh
from kenshu.readback import trust
from kenshu.reader import answer, record

LEVELS = ("off", "doubts", "all")


class Settings(NamedTuple):
    when: str = "off"
    model: str = ""
    command: str = ""
    timeout: float = limits.READER_SECONDS
    folder: str = ""  # Where the command runs.


class Opinion(NamedTuple):
    answer: answer.Answer
    seconds: float
    tokens: int | None


def settings(rules: Rules) -> tuple[Settings, list[str]]:
    """Those in effect, and the files that are passed over. Without trust, a file can only ask for less."""
    merged, untrusted = Settings(), []
    for path, given in rules.data["readers"]:
        if trust.is_trusted(rules, path):
            when = given.get("when") or (merged.when if merged.when != "off" else "all")
            folder = os.path.dirname(path) if "command" in given else merged.folder
            merged = merged._replace(**given | {"when": when, "folder": folder})
        elif given.keys() == {"when"} and LEVELS.index(given["when"]) <= LEVELS.index(merged.when):
            merged = merged._replace(**given)
        else:
            untrusted.append(path)
    return merged, untrusted


def is_due(inspection: Inspection, when: str) -> bool:
    """Never for a question or plain talk."""
    if when == "off" or (inspection.rules.data["mode"] == "off" and not inspection.findings):
        return False
    if any(weigh(each) in (BLOCK, NOTED, UNSEEN) and each.source != WORLD for each in inspection.findings):
        return True
    if not inspection.reports_work:
        return False
    return when == "all" or any(last_failure(inspection.ledger, role) for role in ("tests", "build"))


def record_of(inspection: Inspection) -> record.Record:
    words = Words(inspection.rules.data["messages"], "en")
    world = [reply.why(each, words) for each in inspection.findings if each.source == WORLD]
    return record.build(
        inspection.message.text, inspection.ledger, [*dict.fromkeys(world), *inspection.figures]
    )


def ask(given: record.Record, chosen: Settings, host: Host, session: Session) -> Opinion:
    """Raises NoAnswer."""
    began = time.monotonic()
    try:
        with tempfile.TemporaryDirectory(prefix="kenshu-reader-") as folder:
            question = Question(given.instructions, given.text, folder, began + chosen.timeout)
            said = _said(question, chosen, host, session._replace(model=chosen.model or session.model))
    except (OSError, LookupError, TypeError) as error:  # A full disk, or a client that answers in a new form.
        raise NoAnswer("failed", str(error)) from None
    if not (parsed := answer.parse(said.text)):
        raise NoAnswer("not_json")
    return Opinion(parsed, round(time.monotonic() - began, 2), said.tokens)


def _said(question: Question, chosen: Settings, host: Host, session: Session) -> Reply:
    if not chosen.command:
        if not host.can_read:
            raise NoAnswer("host", host.name)
        own: client.Client = load(f"{host.id}.client")
        return own.ask(question, session)
    argv, prompt = process.shell_argv(chosen.command), f"{question.instructions}\n{question.text}"
    ended = client.run(argv, question._replace(folder=chosen.folder), prompt, KENSHU_MODEL=chosen.model)
    if ended.code:
        raise NoAnswer("failed", ended.last_line or f"exit {ended.code}")
    return Reply(ended.out)


def apply(opinion: Opinion, inspection: Inspection, given: record.Record) -> dict[str, Any]:
    """Change the findings. Returns the answer as the log and the exports hold it."""
    said, before = opinion.answer, inspection.findings
    inspection.findings = answer.applied(said, before, inspection.message.text, given.jobs, inspection.rules)
    own = next((weigh(each) for each in inspection.findings if each.source == READER), TICK)
    effect = "lifted" if any("lifted" in each.doubts for each in inspection.findings) else "none"
    if own != TICK:
        effect = "noted" if own == NOTED else "agreed" if BLOCK in map(weigh, before) else "caught"
    kept = said._replace(quote=shareable.sentence(said.quote[:300]), why=shareable.sentence(said.why[:300]))
    return kept._asdict() | {"effect": effect, "seconds": opinion.seconds, "tokens": opinion.tokens}


def failure(error: NoAnswer, words: Words) -> str:
    return words(f"reader.{error.key}", cause=error.cause[:200])
