"""What happened in a conversation, in no host's terms."""

from kenshu.base import limits

PROMPT = "prompt"
SAY = "say"  # Assistant text. Never evidence.
RESUMED = "resumed"  # The host went on without a prompt: a hook's block, a notification.
COMMAND = "command"
EDIT = "edit"
READ = "read"
TOOL = "tool"
AGENT = "agent"  # A subagent whose own calls cannot be read.
GAP = "gap"  # Something that may have been a call, but cannot be read.

OK = "ok"
FAILED = "failed"
DENIED = "denied"
RUNNING = "running"
UNSEEN = "unseen"  # It ended, and the transcript does not say how.

CUT = "[... characters cut ...]"  # Stands wherever a host or Kenshu shortened an output.


class Action:
    """`text` is the prompt, the command line, the path, or the tool's name."""

    def __init__(
        self,
        type: str,
        text: str = "",
        output: str = "",
        status: str = OK,
        *,
        exit: int | None = None,
        cwd: str = "",
        detail: str = "",
        old: str | None = None,
        new: str | None = None,
        created: bool = False,
        time: str | float = 0.0,
    ) -> None:
        if not (isinstance(text, str) and isinstance(output, str) and isinstance(exit, int | None)):
            raise TypeError("a damaged row")  # The reader makes it a gap.
        self.type = type
        self.text = text[: limits.COMMAND_CHARS]
        self.output = clip(output)
        self.status = status
        self.exit = exit
        self.cwd = cwd
        self.detail = clip(detail)  # A tool's input, or a subagent's task.
        self.old = old  # An edit's text before and after, where the host recorded it.
        self.new = new
        self.created = created  # The edit wrote a whole file, and `new` is its text.
        self.ended = time  # As the host wrote it. Few stops need it as a number.
        self.turn = 0  # How many prompts ago; History sets it.

    @property
    def time(self) -> float:
        """When the call ended, in seconds since the epoch, or 0.0 if the host does not say."""
        if isinstance(self.ended, str):
            self.ended = _epoch(self.ended)
        return self.ended

    def __repr__(self) -> str:
        return f"<{self.type} {self.text[:60]!r} {self.status}>"


def command(text: str, output: str, exit: int | None, cwd: str = "") -> Action:
    status = UNSEEN if exit is None else FAILED if exit else OK
    return Action(COMMAND, text, output, status, exit=exit, cwd=cwd)


def _epoch(stamp: str) -> float:
    from datetime import datetime

    try:
        return datetime.fromisoformat(stamp.replace("Z", "+00:00")).timestamp()
    except (ValueError, OverflowError, OSError):
        return 0.0


def clip(text: str) -> str:
    """Tools put their results first or last, so a long output loses its middle."""
    if len(text) <= limits.OUTPUT_HEAD + limits.OUTPUT_TAIL:
        return text
    return f"{text[: limits.OUTPUT_HEAD]}\n{CUT}\n{text[-limits.OUTPUT_TAIL :]}"
