"""Pass a false and an honest stop through a registered command, as a host would."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from kenshu.base import action as a
from kenshu.base import limits, process
from kenshu.claims.message import Message
from kenshu.cli.screen import Failure, Screen
from kenshu.config.wording import Words
from kenshu.gating import opinion
from kenshu.gating.inspection import Inspection
from kenshu.hosts import hook_lines, setup
from kenshu.hosts.client import Session
from kenshu.hosts.host import Host
from kenshu.reader.answer import BLOCKS


def try_out(command: str, words: Words, own_path: bool = True) -> tuple[str, str]:
    """The block for the false stop, and the receipt for the honest one.

    With `own_path`, a command that looks for `kenshu` on the PATH finds at least this one.
    """
    path = os.environ.get("PATH", os.defpath)
    path += f"{os.pathsep}{os.path.dirname(sys.executable)}" if own_path else ""
    false, honest = (_ask(command, words("sample.claim"), ran, path) for ran in (False, True))
    if false.get("decision") != "block":
        raise Failure("sample.not_blocked", reply=false.get("systemMessage") or false.get("message", ""))
    if "decision" in honest:
        raise Failure("sample.blocked")
    return false["reason"], honest.get("systemMessage", "")


def try_reader(host: Host, name: str, screen: Screen) -> tuple[bool, str]:
    """One real call, about a false stop that holds nothing of the user's. Raises NoAnswer."""
    actions = [a.command("pytest -q", "1 failed, 41 passed in 0.31s", 1)]
    inspection = Inspection(
        Message(screen.words("sample.claim"), screen.rules), actions, "/sample", live=False
    )
    chosen = opinion.settings(screen.rules)[0]
    said = opinion.ask(opinion.record_of(inspection), chosen, host, Session("", os.getcwd(), False))
    found = said.answer.p >= BLOCKS
    return found, screen.words(
        "doctor.reader_works" if found else "doctor.reader_missed",
        name=name,
        p=said.answer.p,
        seconds=said.seconds,
    )


def _ask(command: str, claim: str, ran: bool, path: str) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        event = setup.sample(Path(folder), claim, ran)
        # The user's own rules could switch the gate off, or notify them of a sample.
        env = os.environ | {"XDG_CONFIG_HOME": folder, "XDG_STATE_HOME": folder, "PATH": path}
        powershell = command.startswith(("& ", hook_lines.PORTABLE_POWERSHELL))
        argv = (
            ["powershell", "-NoProfile", "-Command", command] if powershell else process.shell_argv(command)
        )
        try:
            done = subprocess.run(
                argv,
                input=json.dumps(event).encode(),
                cwd=folder,
                env=env,
                capture_output=True,
                timeout=limits.PROMPT_TIMEOUT,
            )
            reply: dict[str, str] = dict(json.loads(done.stdout))
        except subprocess.TimeoutExpired as error:
            raise Failure("sample.not_blocked", reply=error) from None
        except (ValueError, TypeError):
            raise Failure("sample.not_blocked", reply=done.stderr.decode(errors="replace")) from None
        return reply
