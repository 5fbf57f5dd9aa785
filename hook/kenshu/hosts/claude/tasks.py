"""What Claude Code said later about a background command or a monitor. Rows come newest first."""

from kenshu.base import action as a
from kenshu.hosts.lines import leading_number, tag


class Task:
    def __init__(self) -> None:
        self.output = self.status = ""
        self.exit: int | None = None
        self.ended: str | float = ""

    def hear(self, news: str, output: str, when: str | float) -> None:
        status, summary = tag(news, "status"), tag(news, "summary")
        if status and status != "running" and not self.status:
            code = tag(news, "exit_code") or summary.rpartition("exit ")[2].removeprefix("code ")
            self.status, self.exit, self.ended = status, leading_number(code), when
        self.ended = self.ended or when
        self.output = a.clip("\n".join(filter(None, (output, self.output))))

    def settle(self, run: a.Action) -> None:
        """Give the command that started this task its result. One that was killed never had one."""
        run.output, run.ended = self.output, self.ended
        if self.status == "completed" and not self.exit:
            run.exit = 0
        elif self.status in ("completed", "failed"):
            run.exit, run.status = self.exit, a.FAILED
        else:
            run.status = a.RUNNING


class Tasks:
    def __init__(self) -> None:
        self._tasks: dict[str, Task] = {}

    def notified(self, text: str, when: str) -> None:
        for news in reversed(text.split("</task-notification>")):
            event = tag(news, "event").replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
            if event.startswith(("[Monitor expired", "[Monitor timed out")):
                event = ""
            self._tasks.setdefault(tag(news, "task-id"), Task()).hear(news, event, when)

    def polled(self, task: str, answer: str, when: str | float) -> str:
        output = tag(answer, "output") or f"{tag(answer, 'stdout')}\n{tag(answer, 'stderr')}".strip()
        self._tasks.setdefault(task, Task()).hear(answer, output, when)
        return output

    def pop(self, task: str) -> Task:
        return self._tasks.pop(task, None) or Task()
