"""The only code that knows a host's transcript format."""

from __future__ import annotations

from itertools import chain

from kenshu.hosts import lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from kenshu.base.action import Action
    from kenshu.hosts.lines import Row


def host_of(row: Row) -> str | None:
    kind = row.get("type")
    if kind in ("response_item", "event_msg", "session_meta") and isinstance(row.get("payload"), dict):
        return "codex"
    return "claude" if kind in ("user", "assistant") and isinstance(row.get("message"), dict) else None


def read(path: str, start: int = 0, end: int | None = None) -> Iterator[Action]:
    """The actions between two byte offsets, newest first. Raises OSError if they cannot be read."""
    rows = lines.rows(path, start, end)
    seen = []
    for row in rows:
        if host := host_of(row):
            break
        if row.get("type") in ("attachment", "progress", lines.UNREADABLE):
            seen.append(row)
    else:
        if not start:
            raise OSError("the transcript is empty, or in an unknown format")
        return
    if host == "codex":
        from kenshu.hosts import codex

        yield from codex.read(chain(seen, [row], rows), path, whole=not start)
    else:
        from kenshu.hosts import claude

        yield from claude.read(chain(seen, [row], rows), path)
