"""Questions for the working directory: read-only, local, brief, and running nothing that it configures."""

import os
import re
import time
from contextlib import suppress

from kenshu.base import files, jsondata, limits
from kenshu.shell.commands import resolve

# Only plumbing that reads objects and refs is used: `git status` and `git diff` would run a
# repository's fsmonitor and filters. A partial clone would fetch a missing object, hence the protocols.
OPTIONS = ("--no-pager", "--no-optional-locks", "-c", "core.fsmonitor=false", "-c", "protocol.allow=never")
ENVIRONMENT = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "", "GIT_TERMINAL_PROMPT": "0"}
LISTED_PATHS = 200


class Repository:
    """Every answer is None where it cannot be had. A replay has no `cwd`, and so gets none."""

    def __init__(self, cwd: str | None = None) -> None:
        self.cwd = cwd
        self._answers: dict[tuple[str, ...], str | None] = {}
        self._scripts: dict[str, object] = {}
        self._too_slow = False

    def root(self) -> str | None:
        folders = files.ancestors(self.cwd) if self.cwd else []
        return next((folder for folder in folders if os.path.exists(os.path.join(folder, ".git"))), None)

    def has_commit(self, name: str) -> bool | None:
        answer = self._git("cat-file", "--batch-check", stdin=f"{name}\n")
        return None if answer is None else not answer.endswith("missing")  # Plumbing is never translated.

    def unpushed(self) -> int | None:
        """How many of the branch's commits are on no remote branch, whichever is its upstream."""
        # A clone of one branch keeps no ref for the others, even after a push.
        fetched = self._git("config", "--get-regexp", r"^remote\..*\.fetch$") or ""
        if "*" not in fetched or not self._git("for-each-ref", "--count=1", "refs/remotes"):
            return None
        answer = self._git("rev-list", "--count", "HEAD", "--not", "--remotes")
        return int(answer) if answer and answer.isdigit() else None

    def untracked(self, paths: list[str]) -> list[str] | None:
        """Files that Git neither tracks nor ignores, at least those among these paths."""
        if len(paths) > LISTED_PATHS:  # Too many for a command line.
            return self.new_files()
        return self._listed("--others", "--", *paths) if paths else []

    def tracked_files(self) -> list[str] | None:
        return self._listed("--cached")

    def new_files(self) -> list[str] | None:
        return self._listed("--others")

    def changed_since(self, moment: float, endings: tuple[str, ...]) -> dict[str, float] | None:
        """The files that were written after a moment, each with its time. None if there are too many."""
        if not self.root() or time.time() < moment:
            return {}
        names = self._listed("--others", "--cached")
        if names is None or len(names) > limits.TREE_FILES:
            return None if names or self._too_slow else {}
        found = {}
        for name in (name for name in names if name.lower().endswith(endings)):
            with suppress(OSError):
                if (written := os.lstat(f"{self.cwd}/{name}").st_mtime) > moment:
                    found[resolve(resolve("", self.cwd or ""), name)] = written
        return found

    def _listed(self, *which: str) -> list[str] | None:
        answer = self._git("--literal-pathspecs", "ls-files", "-z", "--exclude-standard", *which)
        return None if answer is None else [name for name in answer.split("\0") if name]

    def tsconfig_has_files(self, folder: str) -> bool:
        text = files.read(f"{folder}/tsconfig.json", limits.MB) if self.cwd else b""
        return bool(text) and not re.search(rb'"files"\s*:\s*\[\s*\]', text)

    def script(self, folder: str, name: str) -> str:
        """The command of a package.json script."""
        if self.cwd and folder not in self._scripts:
            try:
                self._scripts[folder] = jsondata.loads(
                    files.read(f"{folder}/package.json", limits.MB).decode()
                )["scripts"]
            except (ValueError, LookupError, TypeError, RecursionError):
                self._scripts[folder] = {}
        scripts = self._scripts.get(folder)
        return str(scripts.get(name, "")) if isinstance(scripts, dict) else ""

    def _git(self, *args: str, stdin: str = "") -> str | None:
        key = (*args, stdin)
        if key not in self._answers and self.root() and not self._too_slow:
            import shutil
            import subprocess

            inherited = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
            # Never a `git` that the repository itself holds, as a relative PATH entry would allow.
            program = shutil.which("git", path=os.pathsep.join(filter(os.path.isabs, os.get_exec_path())))
            try:
                done = subprocess.run(
                    [program if program and os.path.isabs(program) else os.devnull, *OPTIONS, *args],
                    cwd=self.cwd,
                    env=inherited | ENVIRONMENT,
                    input=stdin.encode(),
                    capture_output=True,
                    timeout=limits.GIT_SECONDS,
                )
                self._answers[key] = None if done.returncode else os.fsdecode(done.stdout).rstrip("\n")
            except OSError:
                self._answers[key] = None
            except subprocess.TimeoutExpired:
                self._too_slow = True  # Do not wait for it a second time.
        return self._answers.get(key)
