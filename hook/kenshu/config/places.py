"""Where the rule files are. Which of them apply depends on what they say, and is `rulebook`'s to decide."""

import os
from collections.abc import Callable

from kenshu.base import files, limits, worktrees

Reader = Callable[[str], bytes | None]

Layer = tuple[str, str, bytes]  # Scope, path, content.

USER, PROJECT, LOCAL = "user", "project", "local"
# Files that are only reported. In place of its content, an unreadable one has the cause.
TWIN, UNREADABLE = "twin", "unreadable"

PROJECT_FILES = (".kenshu.yaml", ".kenshu.yml")
LOCAL_FILES = (".kenshu.local.yaml", ".kenshu.local.yml")
PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
CHANGES = ("increased_by", "decreased_by")  # The expectations that need a reading at the prompt.


def built_in_folder() -> str:
    installed = os.path.join(PACKAGE, "rules")
    return installed if os.path.isdir(installed) else os.path.normpath(os.path.join(PACKAGE, "../../rules"))


def user_path() -> str:
    return files.config_path("rules.yaml")


def on_disk(path: str) -> bytes | None:
    """None where there is no such file. Raises OSError for one that is there and cannot be read."""
    if not os.path.lexists(path):
        return None
    with files.open_regular(path) as file:
        return file.read(limits.RULE_FILE_BYTES + 1)


def find_layers(cwd: str, read: Reader = on_disk) -> list[Layer]:
    """The user's file, then the project's files from the nearest upwards."""
    found = _named(USER, files.config_path(), ("rules.yaml",), read)
    for folder in files.ancestors(cwd):
        found += _named(PROJECT, folder, PROJECT_FILES, read) + _named(LOCAL, folder, LOCAL_FILES, read)
        main = worktrees.main_checkout(folder)
        # A worktree lacks the files that were never committed; the main checkout has them.
        if main and not _has(found, PROJECT):
            found += _named(PROJECT, main, PROJECT_FILES, read)
        if main and not _has(found, LOCAL):
            found += _named(LOCAL, main, LOCAL_FILES, read)
        if _has(found, PROJECT) and (main or os.path.isdir(os.path.join(folder, ".git"))):
            break  # Files further up belong to other projects.
    return list(dict.fromkeys(found))


def _has(found: list[Layer], scope: str) -> bool:
    return any(layer[0] == scope for layer in found)


def _named(scope: str, folder: str, names: tuple[str, ...], read: Reader) -> list[Layer]:
    found: list[Layer] = []
    for name in names:
        path = os.path.join(folder, name)
        try:
            content = read(path)
        except OSError as error:
            found.append((UNREADABLE, path, str(error.strerror or error).encode()))
            continue
        if content is not None:
            found.append((TWIN, path, b"") if found else (scope, path, content))
    return found
