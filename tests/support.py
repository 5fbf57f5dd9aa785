"""A user's machine in a temporary folder, and shortcuts to the judge."""

import json
import os
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import cache
from pathlib import Path

import yaml

from kenshu import hosts
from kenshu.claims.message import Message
from kenshu.config import loading
from kenshu.gating.inspection import Inspection
from render_case import render

ROOT = Path(__file__).resolve().parent.parent
# All that the tests inherit: their own settings, and what pip needs to reach its index.
KEPT = ("KENSHU_", "PYTEST_", "HYPOTHESIS_", "PIP_", "SSL_", "REQUESTS_CA", "SYSTEMROOT", "TEMP")
KEPT += ("HTTPS_PROXY", "https_proxy")

EDIT = {"edit": "src/a.py"}
PASS = {"run": "pytest -q", "out": "42 passed in 0.31s"}
FAIL = {"run": "pytest -q", "exit": 1, "out": "1 failed, 41 passed in 0.35s"}


@cache
def rules():
    return loading.load([])


@cache
def scenarios(limits=False):
    """Those that Kenshu gets right, or else those that it is known to get wrong."""
    paths = [
        path
        for path in sorted((ROOT / "tests/scenarios").glob("*.yaml"))
        if limits == ("limits" in path.name)
    ]
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return [case for path in paths for case in yaml.load(path.read_text(encoding="utf-8"), loader)]


def inspect(given):
    event = hosts.event(json.dumps(given).encode())
    message = Message("" if event.planning() else event.final_message(), rules())
    return Inspection(message, hosts.read(event.transcript), event.cwd, live=True)


def judged(case, host, folder):
    return inspect(render(case, host, folder))


class Project:
    def __init__(self, folder):
        self.folder, self.cwd, self.home = folder, folder / "app", folder / "home dir"
        self.cwd.mkdir()
        self.home.mkdir()
        # One cache for all, or every test would begin by building it.
        self.env = os.environ | {"HOME": str(self.home), "XDG_CACHE_HOME": str(Path.home() / ".cache")}

    def write(self, name, content):
        path = self.cwd / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def rules(self, content, trusted=False):
        self.write(".kenshu.yaml", content)
        if trusted:
            assert self.kenshu("trust", "--yes").returncode == 0

    def kenshu(self, *args, stdin="", cwd=None, **env):
        command = [sys.executable, "-I", "-m", "kenshu", *map(str, args)]
        options = {"capture_output": True, "encoding": "utf-8", "timeout": 60}
        return subprocess.run(command, input=stdin, cwd=cwd or self.cwd, env=self.env | env, **options)

    def git(self, *args):
        command = ["git", "-c", "user.name=dev", "-c", "user.email=dev@example.com", *map(str, args)]
        return subprocess.run(
            command, cwd=self.cwd, env=self.env, check=True, capture_output=True, text=True
        ).stdout.strip()

    def event(self, final, *steps, host="claude", **more):
        return render({"id": "case", "steps": list(steps), "final": final}, host, self.folder) | more

    def hook(self, event, **env):
        done = self.kenshu("hook", stdin=event if isinstance(event, str) else json.dumps(event), **env)
        assert (done.returncode, done.stderr) == (0, "")
        reply = json.loads(done.stdout)
        assert reply.keys() <= {"decision", "reason", "systemMessage"}  # Codex fails on any other key.
        return reply

    def hook_with(self, limits, event):
        """The hook under other limits, so that a test of a deadline need not wait for the real one."""
        code = f"from kenshu.base import limits; vars(limits).update({limits})\n"
        code += "from kenshu.gating import hook; hook.main()"
        options = {"input": json.dumps(event), "capture_output": True, "encoding": "utf-8", "timeout": 60}
        return json.loads(subprocess.run([sys.executable, "-I", "-c", code], env=self.env, **options).stdout)

    def database(self, rows):
        """Add rows to app.db. As in a careless import, one that is None is skipped without a word."""
        with closing(sqlite3.connect(self.cwd / "app.db")) as db, db:
            db.execute("create table if not exists shops (name text not null)")
            db.executemany("insert or ignore into shops values (?)", [(row,) for row in rows])
        # The sqlite3 program is not on every machine.
        code = "import sqlite3,sys; print(*sqlite3.connect(sys.argv[1]).execute(sys.argv[2]).fetchone())"
        script = f'#!/bin/sh\nexec {shlex.join([sys.executable, "-c", code])} "$@"'
        self.write("bin/sqlite3", script).chmod(0o755)
        self.env["PATH"] = f"{self.cwd / 'bin'}:{os.defpath}"

    def prompt(self, host="claude", **more):
        event = self.event("", host=host, **more) | {
            "hook_event_name": "UserPromptSubmit",
            "prompt": "Go ahead.",
        }
        assert self.hook(event) == {}

    def own_rules(self, content):
        return self.write(self.home / ".config/kenshu/rules.yaml", content)

    def logged(self, *args):
        return [json.loads(line) for line in self.kenshu("log", "--json", *args).stdout.splitlines()]

    def on_a_terminal(self, *args, typed):
        ours, theirs = os.openpty()
        os.write(ours, typed.encode())
        command = [sys.executable, "-I", "-m", "kenshu", *args]
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        subprocess.run(
            command, cwd=self.cwd, env=self.env | {"NO_COLOR": "1"}, timeout=60, check=True, **streams
        )
        os.close(theirs)
        with open(ours, "rb", buffering=0) as screen:
            return screen.read(1 << 16).decode()

    def stop(self, final, *steps, **more):
        return self.hook(self.event(final, *steps, **more))
