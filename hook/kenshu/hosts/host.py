"""What the rest of Kenshu may ask of a host. The defaults are what most hosts do."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from typing import Any, Protocol

from kenshu.base import jsondata
from kenshu.base.action import Action

Row = dict[str, Any]


class Transcripts(Protocol):
    """The functions of a host's transcript module."""

    def read(self, rows: Iterator[Row], path: str, whole: bool = True, latest: str = "") -> Iterator[Action]:
        """Rows into actions, both newest first.

        `whole` is false if the rows are only the file's end. In a replay, `latest` is the stop's time.
        """

    def step(self, row: Row, path: str) -> tuple[str, str]:
        """A row's part in a stop: "say" and its text may be one, "end" confirms it, "go" denies it."""

    def setting(self, row: Row) -> tuple[str, str]:
        """The working folder and the mode ("plan" or another) from this row on, where it names them."""

    def conversations(self, project: str) -> list[str]:
        """Globs of the transcripts under the host's folder. `project` is only a hint to narrow the search."""

    def is_subagent(self, path: str) -> bool: ...


STOP = "stop"
PROMPT = "prompt"  # A person has sent a prompt, and the agent has not begun.
SUBAGENT = "subagent"  # A key of Host.events. Its event is a STOP.
OTHER = "other"  # Nothing for Kenshu to do.
INSIDE = "KENSHU_INSIDE_READER"  # Set for the reader, so that a hook which fires all the same does nothing.
SIGNATURE = "Kenshu: "


class BadEvent(Exception):
    pass


class Event:
    """One call of the hook, in no host's terms."""

    supported = True

    def __init__(self, host: Host, raw: Row) -> None:
        self.host, self.raw = host, raw
        name = self.text("hook_event_name") or host.events[STOP]
        self.subagent = name == host.events.get(SUBAGENT)
        self.kind = (
            STOP if self.subagent else {name: kind for kind, name in host.events.items()}.get(name, OTHER)
        )
        self.session = str(raw.get("session_id") or "")
        self.agent = str(raw.get("agent_id") or "")
        self.transcript = self.text("agent_transcript_path" if self.subagent else "transcript_path")
        self.cwd = (self.text("cwd") or os.getcwd()).replace("\0", "")
        if self.kind == PROMPT and (self.agent or _is_automatic(self.text("prompt"))):
            self.kind = OTHER

    def text(self, key: str) -> str:
        value = self.raw.get(key)
        if not isinstance(value, str | None):
            raise BadEvent(f"the event's {key} is not text")
        return value or ""

    def final_message(self) -> str:
        """From the event if it is there, because the transcript often lacks it yet. Raises OSError."""
        if "last_assistant_message" in self.raw:
            return self.text("last_assistant_message")
        return self.last_said()

    def last_said(self) -> str:
        last = next(self.own_actions(), None)
        return last.text if last and last.type == "say" else ""

    def own_actions(self) -> Iterator[Action]:
        from kenshu.hosts import lines

        if not self.transcript:
            raise OSError("the host keeps no transcript")
        return self.host.transcripts().read(lines.rows(self.transcript), self.transcript)

    def planning(self) -> bool:
        """Whether the agent may only plan. This can read the transcript, so ask only after a claim."""
        return self.raw.get("permission_mode") == "plan"

    def turn(self) -> str:
        """The same for all the stops that answer one prompt, or empty if the host does not say."""
        return ""

    def identity(self) -> str:
        """The same for two registrations that are called for one stop. Successive retries may share it."""
        return f"{self.session}/{self.agent}/{self.turn()}/{self.retry()}"

    def retry(self) -> bool:
        """Whether this stop follows a block."""
        return self.raw.get("stop_hook_active", False) is not False

    def opens_turn(self) -> bool:
        """Whether the host vouches that this is a turn's first stop, so that its blocks count from zero."""
        return not self.retry()

    def progress(self, text: str) -> None:
        """Show the user what is running, where the host allows it."""

    def answer(self, reason: str = "", notice: str = "") -> bytes:
        """What to print: `reason` blocks and goes to the agent, and `notice` goes to the user."""
        return answer(reason, notice)


def signed(reason: str) -> str:
    """For a host that sends a block's reason as a prompt, so that it can be told from a person's."""
    return reason if not reason or reason.startswith(SIGNATURE) else SIGNATURE + reason


def is_block(prompt: str) -> bool:
    """The reasons of several hooks come joined, a line apart."""
    return f"\n{SIGNATURE}" in f"\n{prompt}"


def _is_automatic(prompt: str) -> bool:
    return is_block(prompt) or prompt.startswith(("<task-notification>", "<system_notification>"))


def answer(reason: str = "", notice: str = "") -> bytes:
    fields = {"decision": "block", "reason": reason} if reason else {}
    return jsondata.line(fields | ({"systemMessage": notice} if notice else {}))


class Host:
    id = ""  # As `--host` takes it, and the name of the module and of the client's program.
    name = ""
    folder = ""  # Its folder in a home or a project.
    home_variable = ""  # Names that folder, where it is not in the home.
    instructions = ""  # The file in a project that the agent reads first.
    shell_variables: tuple[str, ...] = ()  # Set in the shell that the agent uses.
    can_read = False  # Whether its client can be isolated as the reader, by a `client.py`.
    own_files: tuple[str, ...] = ()  # In its folders, those that can switch the hook off.
    project_files: tuple[str, ...] = ()  # More of them, elsewhere in a project.

    def __init__(self, **events: str) -> None:
        self.events = events  # The host's names for "stop", "prompt" and, if it has one, "subagent".

    def event(self, raw: Row) -> Event | None:
        """The event, if it comes from this host."""
        raise NotImplementedError

    def wrote(self, row: Row) -> bool:
        """Whether a row is part of a conversation in this host's format."""
        raise NotImplementedError

    def home(self) -> str:
        return os.path.abspath(os.path.expanduser(os.environ.get(self.home_variable) or f"~/{self.folder}"))

    def transcripts(self) -> Transcripts:
        reader: Transcripts = load(f"{self.id}.transcript")
        return reader


def load(module: str) -> Any:
    """A module of this package. A stop loads only those of its own host."""
    name = f"kenshu.hosts.{module}"
    __import__(name)
    return sys.modules[name]
