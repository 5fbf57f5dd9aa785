"""Each host's transcript and event, written from a scenario's steps."""

from __future__ import annotations

import json
import os
import uuid
from abc import ABC, abstractmethod
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any

Json = dict[str, Any]

START = datetime(2026, 1, 5, 9, 0, tzinfo=timezone.utc)
OLD, NEW = "before", "after"
IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
PNG = "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEklEQVR4nGP4z8CAFWEXHbQSACj/P8Fu7N9hAAAAAElFTkSuQmCC"


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)


def plain_step(step: Json) -> Json:
    """A step that is written as a call of Claude Code's own tools, as one that every host can play."""
    name, given = step.get("tool"), step.get("input") or {}
    rest = {key: value for key, value in step.items() if key not in ("tool", "input")}
    if name == "Edit" and "old_string" in given:
        return rest | {"edit": given["file_path"], "old": given["old_string"], "new": given["new_string"]}
    if name == "Write" and "content" in given:
        return rest | {"write": given["file_path"], "content": given["content"]}
    return step


def marked(mark: str, text: str) -> list[str]:
    return [mark + line for line in text.splitlines()]


class Writer(ABC):
    """What all hosts share: repeatable ids and times, the project's files, the step kinds."""

    def __init__(self, name: str, folder: Path) -> None:
        self.name, self.folder, self.cwd = name, folder, folder / "app"
        self.rows: list[Json] = []
        self.ids = 0
        self.session = self.uuid()
        self.turn = ""

    def uuid(self) -> str:
        self.ids += 1
        return str(uuid.uuid5(uuid.NAMESPACE_URL, f"{self.name}/{self.ids}"))

    def id(self, prefix: str) -> str:
        return prefix + self.uuid().replace("-", "")[:24]

    def now(self) -> datetime:
        return START + timedelta(seconds=len(self.rows))

    def timestamp(self) -> str:
        return self.now().strftime("%Y-%m-%dT%H:%M:%S.000Z")

    def step(self, step: Json, ends_turn: bool) -> None:
        step = plain_step(step)
        out = "" if step.get("out") is None else str(step["out"])
        error = bool(step.get("error"))
        if "user" in step:
            self.user(str(step["user"]))
        elif "say" in step:
            self.say(str(step["say"]), ends_turn)
        elif "run" in step:
            self.command(step, out, error)
        elif "read" in step:
            path = self.cwd / step["read"]
            if not error and not path.exists():
                self.put(path, out or OLD + "\n", START)
            self.read(path, out, error)
        elif "edit" in step or "write" in step:
            self.change(step, out, error)
        elif "todo" in step:
            self.todo([(str(text), str(status)) for text, status in step["todo"]])
        elif "tool" in step:
            self.tool(step["tool"], step.get("input") or {}, out, error)
        else:
            raise ValueError(f"{self.name}: unknown step {step!r}")

    def whole_event(self, final: str, transcript: Path) -> Json:
        return {
            "session_id": self.session,
            "transcript_path": str(transcript),
            "cwd": str(self.cwd),
            "hook_event_name": "Stop",
            "stop_hook_active": False,
            **self.event(final),
        }

    def command(self, step: Json, out: str, error: bool) -> None:
        if error and "exit" not in step:
            self.refuse(str(step["run"]), out)
        elif step.get("background"):
            self.start(str(step["run"]), out)
        else:
            self.run(str(step["run"]), int(step.get("exit", 0)), out)

    def change(self, step: Json, out: str, error: bool) -> None:
        path = self.cwd / (step.get("edit") or step["write"])
        if "write" in step:
            text = str(step.get("content", NEW + "\n"))
            self.write(path, text, out, error)
        else:
            old, new = str(step.get("old", OLD)), str(step.get("new", NEW))
            self.edit(path, old, new, out, error)
            before = path.read_text(encoding="utf-8") if self.owns(path) and path.exists() else ""
            text = before.replace(old, new) if old and old in before else new + "\n"
        if not error:
            self.put(path, text, self.now())

    def owns(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self.cwd) and not path.is_dir()

    def put(self, path: Path, text: str, modified: datetime) -> None:
        if self.owns(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
            os.utime(path, (modified.timestamp(), modified.timestamp()))

    @abstractmethod
    def user(self, text: str) -> None: ...
    @abstractmethod
    def say(self, text: str, ends_turn: bool) -> None: ...
    @abstractmethod
    def run(self, command: str, code: int, out: str) -> None: ...
    @abstractmethod
    def start(self, command: str, out: str) -> None: ...
    @abstractmethod
    def refuse(self, command: str, out: str) -> None: ...
    @abstractmethod
    def read(self, path: Path, out: str, error: bool) -> None: ...
    @abstractmethod
    def edit(self, path: Path, old: str, new: str, out: str, error: bool) -> None: ...
    @abstractmethod
    def write(self, path: Path, text: str, out: str, error: bool) -> None: ...
    @abstractmethod
    def todo(self, items: list[tuple[str, str]]) -> None: ...
    @abstractmethod
    def tool(self, name: str, given: Json, out: str, error: bool) -> None: ...
    @abstractmethod
    def event(self, final: str) -> Json: ...
