"""Questions for the working directory: read-only, local, brief, and running nothing that it configures."""

from __future__ import annotations

import os
from collections.abc import Callable, Container

from kenshu.base import files, jsondata, limits

# Only plumbing that reads objects and refs is used: `git status` and `git diff` would run a
# repository's fsmonitor and filters. A partial clone would fetch a missing object, hence the protocols.
OPTIONS = ("--no-pager", "--no-optional-locks", "-c", "core.fsmonitor=false", "-c", "protocol.allow=never")
ENVIRONMENT = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "", "GIT_TERMINAL_PROMPT": "0"}
LISTED_PATHS = 200


def _entries(folder: str) -> list[os.DirEntry[str]]:
    try:
        return list(os.scandir(folder))
    except OSError:
        return []


def _written_at(entry: os.DirEntry[str]) -> float:
    try:
        return entry.stat().st_mtime
    except OSError:
        return 0.0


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
        return None if answer is None else not answer.endswith("missing")  # Plumbing is never translated.

    def unpushed(self) -> int | None:
        """How many of the branch's commits are on no remote branch, whichever is its upstream."""
        if not self._git("for-each-ref", "--count=1", "refs/remotes"):
            return None
        answer = self._git("rev-list", "--count", "HEAD", "--not", "--remotes")
        return int(answer) if answer and answer.isdigit() else None

    def untracked(self, paths: list[str]) -> list[str] | None:
        """Those of the paths that Git neither tracks nor ignores."""
        return self._listed(paths, "--others")

    def changed_since(
        self, moment: float, wanted: Callable[[str], bool], skipped: Container[str]
    ) -> dict[str, float]:
        """The project's files that were written after a moment, each with its time."""
        folders = [self.cwd] if self.cwd and self.root() else []
        found: dict[str, float] = {}
        budget = limits.TREE_ENTRIES
        while folders and budget > 0:
            for entry in _entries(folders.pop()):
                budget -= 1
                if entry.name.startswith(".") or entry.name in skipped or entry.is_symlink():
                    continue
                if entry.is_dir():
                    folders.append(entry.path)
                elif wanted(entry.name) and (written := _written_at(entry)) > moment:
                    found[entry.path] = written
        # Git is asked last, and only to leave out what it ignores: starting it costs more than the walk.
        return {
            path: found[path]
            for path in self._listed([*found], "--others", "--cached") or ()
            if path in found
        }

    def _listed(self, paths: list[str], *which: str) -> list[str] | None:
        inside = [path for path in paths if path.startswith(f"{self.cwd}/")][:LISTED_PATHS]
        if not inside:
            return []
        answer = self._git(
            "--literal-pathspecs", "ls-files", "-z", "--exclude-standard", *which, "--", *inside
        )
        return None if answer is None else [f"{self.cwd}/{name}" for name in answer.split("\0") if name]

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
                self._scripts[folder] = jsondata.loads(
                    files.read(f"{folder}/package.json", limits.MB).decode()
                )["scripts"]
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
