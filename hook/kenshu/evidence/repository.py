"""Questions for the working directory: read-only, local, brief, and running nothing that it configures."""

from __future__ import annotations

import json
import os

from kenshu.base import files, limits

# Only plumbing that reads objects and refs is used: `git status` and `git diff` would run a
# repository's fsmonitor and filters. A partial clone would fetch a missing object, hence the protocols.
OPTIONS = ("--no-pager", "--no-optional-locks", "-c", "core.fsmonitor=false", "-c", "protocol.allow=never")
ENVIRONMENT = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "", "GIT_TERMINAL_PROMPT": "0"}


class Repository:
    """Every answer is None where it cannot be had. A replay has no `cwd`, and so gets none."""

    def __init__(self, cwd: str | None = None) -> None:
        self.cwd = cwd
        self._answers: dict[tuple[str, ...], str | None] = {}
        self._scripts: dict[str, object] = {}

    def root(self) -> str | None:
        folders = files.ancestors(self.cwd) if self.cwd else []
        return next((folder for folder in folders if os.path.exists(os.path.join(folder, ".git"))), None)

    def has_commit(self, name: str) -> bool | None:
        answer = self._git("cat-file", "--batch-check", stdin=f"{name}\n")
        return None if answer is None else not answer.endswith("missing")

    def unpushed(self) -> int | None:
        """How many commits the branch is ahead of its upstream."""
        answer = self._git("rev-list", "--count", "@{upstream}..HEAD")
        return int(answer) if answer and answer.isdigit() else None

    def has_file(self, path: str) -> bool | None:
        root = self.root()
        if not root or not self.cwd:
            return None
        if any(os.path.exists(os.path.join(folder, path)) for folder in (self.cwd, root)):
            return True
        return None if "/" not in path else False  # A bare name may be in any folder.

    def script(self, folder: str, name: str) -> str:
        """The command of a package.json script."""
        if self.cwd and folder not in self._scripts:
            try:
                self._scripts[folder] = json.loads(files.read(f"{folder}/package.json", limits.MB))["scripts"]
            except (ValueError, LookupError, TypeError, RecursionError):
                self._scripts[folder] = {}
        scripts = self._scripts.get(folder)
        return str(scripts.get(name, "")) if isinstance(scripts, dict) else ""

    def _git(self, *args: str, stdin: str = "") -> str | None:
        key = (*args, stdin)
        if key not in self._answers and self.root():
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
                self._answers[key] = None if done.returncode else done.stdout.decode(errors="replace").strip()
            except (OSError, subprocess.TimeoutExpired):
                self.cwd = None  # Do not wait for it a second time.
        return self._answers.get(key)
