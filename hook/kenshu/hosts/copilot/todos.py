"""Copilot CLI keeps its to-do list in a SQLite table, and the transcript has only the statements."""

import os
import sqlite3
import time
from contextlib import closing, suppress

from kenshu.base import files, limits
from kenshu.hosts import lines

TABLES = """
create table todos (id primary key, title, description, status default 'pending', created_at, updated_at);
create table todo_deps (todo_id, depends_on);
"""
# The statements are the agent's, so they may touch nothing but those tables' rows.
ALLOWED = (
    *(sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_TRANSACTION),
    *(sqlite3.SQLITE_INSERT, sqlite3.SQLITE_UPDATE, sqlite3.SQLITE_DELETE),
)
FUNCTIONS = ("datetime", "current_timestamp", "count", "like")
SECONDS = 0.2


def after(path: str, call: str) -> list[dict[str, str]]:
    """The list as a call left it, or nothing if a statement that changes it cannot be replayed."""
    deadline = time.monotonic() + SECONDS
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(TABLES)
        db.set_authorizer(_authorize)
        db.set_progress_handler(lambda: time.monotonic() > deadline, 1000)
        try:
            for statement in _statements(path, call):
                with suppress(sqlite3.IntegrityError):  # It failed for the agent too.
                    db.executescript(statement)
            rows = db.execute("select title, status from todos").fetchall()
        except sqlite3.Error:
            return []
    return [
        {"content": str(title), "status": "completed" if status == "done" else str(status)}
        for title, status in rows
    ]


def _authorize(action: int, _: str | None, name: str | None, *__: str | None) -> int:
    allowed = action in ALLOWED or (action == sqlite3.SQLITE_FUNCTION and name in FUNCTIONS)
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


def _statements(path: str, last: str) -> list[str]:
    found: list[str] = []
    with files.open_regular(path) as file:
        size = file.seek(0, os.SEEK_END)
        for line in lines.backwards(file, max(0, size - limits.LOOKBACK_BYTES), size):
            row = (b'"sql"' in line and lines.parse(line)) or {}
            if row.get("type") == "tool.execution_start" and "agentId" not in row:
                query = str(row["data"]["arguments"].get("query"))
                if (found or row["data"]["toolCallId"] == last) and "todos" in query:
                    found.append(query)
    return [
        query
        for query in reversed(found)
        if ";" in query.rstrip("; \n") or query.lstrip()[:6].lower() != "select"
    ]
