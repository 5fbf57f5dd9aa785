"""The files of Claude Code's subagents, forked skills and workflows."""

import os
import time
from contextlib import suppress

from kenshu.hosts import lines

# The client's own side requests, whose files only repeat the conversation.
ASIDES = ("agent-acompact", "agent-aprompt_suggestion", "agent-aside_question")


def under(folder: str) -> list[str]:
    return [
        os.path.join(parent, name)
        for parent, _, names in os.walk(folder)
        for name in names
        if name.startswith("agent-") and name.endswith(".jsonl") and not name.startswith(ASIDES)
    ]


def by_last_write(transcript: str) -> list[tuple[str, str]]:
    """A session's files, each after a time by which it was last written, so that old ones stay closed."""
    found = []
    for path in under(os.path.join(os.path.splitext(transcript)[0], "subagents")):
        with suppress(OSError):
            written = os.path.getmtime(path)
            # Files that were copied together have times that say nothing about their rows.
            recent = written > os.path.getmtime(transcript) - 60
            found.append(
                ("9999" if recent else time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(written + 1)), path)
            )
    return sorted(found)


def started_by(transcript: str, result: lines.Row, output: str) -> list[str]:
    """The files that a call's result names. They move along when a transcript is copied."""
    own, beside = os.path.join(os.path.splitext(transcript)[0], "subagents"), os.path.dirname(transcript)
    if run := str(result.get("transcriptDir") or lines.between(output, "\nTranscript dir: ", "\n")):
        return under(os.path.join(own, "workflows", os.path.basename(run))) or under(run)
    agent = os.path.basename(str(result.get("agentId") or lines.between(output, "agentId: ", " ")))
    paths = (os.path.join(folder, f"agent-{agent}.jsonl") for folder in (own, beside))
    return list(filter(os.path.isfile, paths))[:1]
