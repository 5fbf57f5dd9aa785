"""How a host's own client is asked for one answer. Each host that can be isolated has a `client.py`."""

import os
import shutil
from typing import NamedTuple, Protocol

from kenshu.base import process
from kenshu.hosts.host import INSIDE


class NoAnswer(Exception):
    """`key` names a message under `reader.`, and `cause` fills it in."""

    def __init__(self, key: str, cause: str = "") -> None:
        super().__init__(key, cause)
        self.key, self.cause = key, cause


class Session(NamedTuple):
    """The conversation that is to be read. `live` is whether its client is waiting for this process."""

    transcript: str  # Empty for a sample, which may go to whichever provider the client has.
    cwd: str
    live: bool
    model: str = ""


class Question(NamedTuple):
    instructions: str
    text: str
    folder: str  # Empty and private.
    deadline: float  # On the monotonic clock.


class Reply(NamedTuple):
    text: str
    tokens: int | None = None


class Client(Protocol):
    def ask(self, question: Question, session: Session) -> Reply:
        """Raises NoAnswer. The text goes to the session's own provider, or nowhere."""


def on_path(name: str) -> str:
    """Never a program that the project itself holds, as a relative PATH entry would allow."""
    found = shutil.which(name, path=os.pathsep.join(filter(os.path.isabs, os.get_exec_path())))
    if not found or not os.path.isabs(found):
        raise NoAnswer("no_client", name)
    return found


def run(argv: list[str], question: Question, given: str = "", **variables: str) -> process.Ended:
    try:
        ended = process.execute(
            argv, process.left(question.deadline), question.folder, variables | {INSIDE: "1"}, given
        )
    except OSError as error:
        raise NoAnswer("failed", str(error)) from None
    if ended.code is None:
        raise NoAnswer("timeout")
    return ended


def write(question: Question, name: str, text: str) -> str:
    path = os.path.join(question.folder, name)
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
    return path
