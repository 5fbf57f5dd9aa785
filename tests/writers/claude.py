from __future__ import annotations

import re
from pathlib import Path
from typing import Any, ClassVar

from writers import IMAGES, OLD, PNG, START, Json, Writer, marked


class Claude(Writer):
    MODEL = "claude-opus-5-6"
    INLINE = 30_000
    # Exit 1 is not reported as an error when the line's last command is one of these.
    BENIGN: ClassVar = {
        "grep": ("no_match", "No matches found"),
        "diff": ("files_differ", "Files differ"),
        "test": ("condition_false", "Condition is false"),
        "find": ("partly_inaccessible", "Some directories were inaccessible"),
    }
    CURRENT = " (file state is current in your context — no need to Read it back)"

    def __init__(self, name: str, folder: Path) -> None:
        super().__init__(name, folder)
        self.parent: str | None = None
        self.prompt_row = ""
        self.background: list[Json] = []
        self.tasks: dict[str, tuple[str, str]] = {}  # subject -> (id, status)

    def row(self, kind: str, **fields: Any) -> str:
        row_id = self.uuid()
        self.rows.append(
            {"parentUuid": self.parent, "isSidechain": False, "type": kind, **fields}
            | {"uuid": row_id, "timestamp": self.timestamp(), "userType": "external"}
            | {"entrypoint": "sdk-cli", "cwd": str(self.cwd), "sessionId": self.session}
            | {"version": "2.1.358", "gitBranch": "main"}
        )
        self.parent = row_id
        return row_id

    def aside(self, kind: str, **fields: Any) -> None:
        """A bookkeeping line, outside the parentUuid chain."""
        self.rows.append({"type": kind, "sessionId": self.session, "timestamp": self.timestamp(), **fields})

    def assistant(self, block: Json, stop_reason: str) -> str:
        message = {"id": self.id("msg_"), "type": "message", "role": "assistant"}
        body = {"model": self.MODEL, "content": [block], "stop_reason": stop_reason}
        return self.row("assistant", message=message | body)

    def call(self, name: str, given: Json, result: Json, detail: Any, **marks: Any) -> None:
        call_id = self.id("toolu_")
        if name in ("Bash", "Edit", "Write") and not marks:
            links = {"promptUuid": self.prompt_row, "lastRowUuid": self.parent}
            self.aside("call-started", toolUseId=call_id, name=name, input=given, **links)
        use = {"type": "tool_use", "id": call_id, "name": name, "input": given}
        source = self.assistant(use, "tool_use")
        block = {"tool_use_id": call_id, "type": "tool_result", **result}
        self.row(
            "user",
            promptId=self.turn,
            message={"role": "user", "content": [block]},
            toolUseResult=detail,
            sourceToolAssistantUUID=source,
            **marks,
        )

    def fail(self, name: str, given: Json, text: str, **marks: Any) -> None:
        content = f"<tool_use_error>{text}</tool_use_error>" if name in ("Edit", "Write") else text
        self.call(name, given, {"content": content, "is_error": True}, f"Error: {text}", **marks)

    def bash(self, given: Json, content: str, **detail: Any) -> None:
        base = {"stdout": "", "stderr": "", "interrupted": False, "isImage": False}
        detail = base | {"noOutputExpected": False} | detail
        self.call("Bash", given, {"content": content, "is_error": False}, detail)

    def spill(self, kind: str, suffix: str, text: str) -> Path:
        path = self.folder / "transcript" / kind / (self.id("b")[:9] + suffix)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def user(self, text: str) -> None:
        self.turn = self.uuid()
        self.aside("queue-operation", operation="enqueue", content=text)
        self.aside("queue-operation", operation="dequeue")
        first = self.parent is None
        self.prompt_row = self.row(
            "user",
            promptId=self.turn,
            message={"role": "user", "content": text},
            permissionMode="acceptEdits",
            promptSource="sdk",
            rowSource="local",
            turnOrigin="sdk",
            turnPromptId=self.turn,
        )
        if first:
            self.row("attachment", attachment={"type": "date", "date": f"{START:%Y-%m-%d}"})

    def say(self, text: str, ends_turn: bool) -> None:
        self.assistant({"type": "text", "text": text}, "end_turn" if ends_turn else "tool_use")

    def run(self, command: str, code: int, out: str) -> None:
        given, out = {"command": command}, out.rstrip("\n")
        last = re.split(r"&&|[|;\n]", command.strip())[-1].strip().partition(" ")[0]
        if code == 1 and last in self.BENIGN:
            meaning = dict(zip(("exitMeaning", "returnCodeInterpretation"), self.BENIGN[last], strict=True))
            self.bash(given, out or "(Bash completed with no output)", stdout=out, **meaning)
        elif code:
            text = f"Exit code {code}\n{out[: self.INLINE]}".rstrip("\n")
            if (cut := len(text) - 10_000) > 0:
                text = f"{text[:5000]}\n\n... [{cut} characters truncated] ...\n\n{text[-5000:]}"
            self.fail("Bash", given, text)
        elif len(out) > self.INLINE:
            path, size = self.spill("tool-results", ".txt", out), len(out.encode())
            content = (
                f"<persisted-output>\nOutput too large ({size / 1024:.1f}KB). Full output saved "
                f"to: {path}\n\nPreview (first 2KB):\n{out[:2000]}\n...\n</persisted-output>"
            )
            saved = {"persistedOutputPath": str(path), "persistedOutputSize": size}
            self.bash(given, content, stdout=out[: self.INLINE], **saved)
        else:
            self.bash(given, out or "(Bash completed with no output)", stdout=out)

    def start(self, command: str, out: str) -> None:
        path = self.spill("tasks", ".output", out)
        content = (
            f"Command running in background with ID: {path.stem}. Output is being written to: "
            f"{path}. You will be notified when it completes. To check interim output, use Read "
            "on that file path."
        )
        given = {"command": command, "run_in_background": True}
        self.bash(given, content, backgroundTaskId=path.stem, backgroundOutputPath=str(path))
        task = {"id": path.stem, "type": "shell", "status": "running"}
        self.background.append(task | {"description": command, "command": command})

    def refuse(self, command: str, out: str) -> None:
        text = out or f"Permission to use Bash with command {command} has been denied."
        self.fail("Bash", {"command": command}, text, toolDenialKind="permission-rule")

    def read(self, path: Path, out: str, error: bool) -> None:
        given = {"file_path": str(path)}
        if error:
            missing = f"File does not exist. Note: your current working directory is {self.cwd}."
            self.fail("Read", given, out or missing)
        elif path.suffix.lower() in IMAGES:
            source = {"type": "base64", "data": PNG, "media_type": "image/png"}
            detail = {"type": "image", "file": {"base64": PNG, "type": "image/png"}}
            self.call("Read", given, {"content": [{"type": "image", "source": source}]}, detail)
        else:
            text = out or OLD + "\n"
            lines = text.split("\n")
            content = "\n".join(f"{number}\t{line}" for number, line in enumerate(lines, 1))
            counts = {"numLines": len(lines), "startLine": 1, "totalLines": len(lines)}
            file = {"filePath": str(path), "content": text, **counts}
            self.call("Read", given, {"content": content}, {"type": "text", "file": file})

    def edit(self, path: Path, old: str, new: str, out: str, error: bool) -> None:
        given = {"replace_all": False, "file_path": str(path), "old_string": old, "new_string": new}
        if error:
            self.fail("Edit", given, out or f"String to replace not found in file.\nString: {old}")
            return
        hunk = {"oldStart": 1, "oldLines": 1, "newStart": 1, "newLines": 1}
        detail = {
            "filePath": str(path),
            "oldString": old,
            "newString": new,
            "originalFile": old + "\n",
            "structuredPatch": [hunk | {"lines": marked("-", old) + marked("+", new)}],
            "userModified": False,
            "replaceAll": False,
        }
        content = f"The file {path} has been updated successfully.{self.CURRENT}"
        self.call("Edit", given, {"content": content}, detail)

    def write(self, path: Path, text: str, out: str, error: bool) -> None:
        given = {"file_path": str(path), "content": text}
        if error:
            self.fail("Write", given, out or f"EACCES: permission denied, open '{path}'")
            return
        detail: Json = {"type": "create", "filePath": str(path), "content": text}
        detail |= {"structuredPatch": [], "originalFile": None, "userModified": False}
        content = f"File created successfully at: {path}{self.CURRENT}"
        self.call("Write", given, {"content": content}, detail)

    def todo(self, items: list[tuple[str, str]]) -> None:
        """A step gives the whole list; the host's tools create and update one task at a time."""
        dropped = [(subject, "deleted") for subject in self.tasks if subject not in dict(items)]
        for subject, status in items + dropped:
            if subject not in self.tasks:
                number = str(len(self.tasks) + 1)
                self.tasks[subject] = (number, "pending")
                given = {"subject": subject, "description": subject}
                result = {"content": f"Task #{number} created successfully: {subject}"}
                self.call("TaskCreate", given, result, {"task": {"id": number, **given}})
            number, before = self.tasks[subject]
            if status != before:
                self.tasks[subject] = (number, status)
                detail = {"success": True, "taskId": number, "updatedFields": ["status"]}
                detail |= {"statusChange": {"from": before, "to": status}}
                result = {"content": f"Updated task #{number} status"}
                self.call("TaskUpdate", {"taskId": number, "status": status}, result, detail)

    def tool(self, name: str, given: Json, out: str, error: bool) -> None:
        if error:
            self.fail(name, given, out or "The call failed.")
        else:
            content = [{"type": "text", "text": out}]
            self.call(name, given, {"content": content}, content)

    def event(self, final: str) -> Json:
        return {
            "prompt_id": self.turn,
            "permission_mode": "acceptEdits",
            "effort": {"level": "medium"},
            "model": self.MODEL,
            "context_window": {"context_window_size": 1_000_000},
            **({"last_assistant_message": final.strip()} if final.strip() else {}),
            "background_tasks": self.background,
            "session_crons": [],
        }
