"""Where the rule files are."""

from __future__ import annotations

import os

from kenshu.base import files, limits

Layer = tuple[str, str, bytes]  # "user" or "project", path, content.

PROJECT_FILES = (".kenshu.yaml", ".kenshu.yml")
PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
SAYS = ("says", "says_beyond_latin")


def built_in_folder() -> str:
    installed = os.path.join(PACKAGE, "rules")
    return installed if os.path.isdir(installed) else os.path.normpath(os.path.join(PACKAGE, "../../rules"))


def user_path() -> str:
    return files.config_path("rules.yaml")


def project_paths(cwd: str) -> list[str]:
    """Where the project's file may be, nearest first."""
    folders = files.ancestors(cwd)
    # A worktree lacks a rule file that was never committed; the main checkout has it.
    for folder in folders:
        if (link := files.read(os.path.join(folder, ".git"), 4096)).startswith(b"gitdir:"):
            git_dir = os.path.normpath(os.path.join(folder, os.fsdecode(link[7:].strip())))
            common, found, _ = git_dir.rpartition(f"{os.sep}worktrees{os.sep}")
            folders += [os.path.dirname(common)] if found else []
            break
    return [os.path.join(folder, name) for folder in folders for name in PROJECT_FILES]


def find_layers(cwd: str) -> list[Layer]:
    project = next(filter(os.path.isfile, project_paths(cwd)), "")
    return [
        (scope, path, files.read(path, limits.RULE_FILE_BYTES + 1))
        for scope, path in (("user", user_path()), ("project", project))
        if os.path.isfile(path)
    ]
