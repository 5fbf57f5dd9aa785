"""Where the rule files are. Which of them apply depends on what they say, and is `rulebook`'s to decide."""

from __future__ import annotations

import os
from collections.abc import Callable

from kenshu.base import files, limits, worktrees

Reader = Callable[[str], bytes | None]
Lister = Callable[[str], tuple[str, ...]]

Layer = tuple[str, str, bytes]  # Scope, path, content.

USER, PROJECT, LOCAL = "user", "project", "local"
# Files that are only reported. In place of its content, an unreadable one has the cause.
MISNAMED, TWIN, UNREADABLE = "misnamed", "twin", "unreadable"

PROJECT_FILES = (".kenshu.yaml", ".kenshu.yml")
LOCAL_FILES = (".kenshu.local.yaml", ".kenshu.local.yml")
# A stop has only fixed lists, because listing a folder can take any time.
WRONG_PROJECT_FILES = (
    *("kenshu.yaml", "kenshu.yml", ".Kenshu.yaml", ".kenshu.yaml.txt", ".kenshu.json", ".kenshu.toml"),
    *(".kenshurc", ".kenshu/rules.yaml", ".kenshu/config.yaml", "kenshu.local.yaml", ".kenshu.yaml.local"),
    *("kenshu.yaml.txt", ".kenshu.yml.txt", "kenshu.json", "kenshu.toml", "kenshu.local.yml", ".kenshu"),
)
WRONG_USER_FILES = ("rules.yml", "rules.yaml.txt", "config.yaml", "config.yml", "kenshu.yaml", ".kenshu.yaml")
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


def find_layers(cwd: str, read: Reader = on_disk, lookalikes: Lister = lambda _: ()) -> list[Layer]:
    """The user's file, then the project's files from the nearest upwards.

    `lookalikes` gives more names in a folder that may have been meant as a rule file's.
    """
    user = files.config_path()
    found = _named(USER, user, ("rules.yaml",), read) + _misnamed(user, WRONG_USER_FILES)
    for folder in files.ancestors(cwd):
        here = _named(PROJECT, folder, PROJECT_FILES, read) + _named(LOCAL, folder, LOCAL_FILES, read)
        # Where the file system ignores case, `.Kenshu.yaml` is the rule file itself.
        taken = {layer[1].lower() for layer in here}
        wrong = _misnamed(folder, (*WRONG_PROJECT_FILES, *lookalikes(folder)))
        found += here + [each for each in wrong if each[2] and each[1].lower() not in taken]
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


def _misnamed(folder: str, names: tuple[str, ...]) -> list[Layer]:
    if "\0" in folder:
        return []
    paths = (f"{folder.rstrip(os.sep)}{os.sep}{name}" for name in names)
    return [(MISNAMED, path, files.read(path, 1 << 16)) for path in paths if os.access(path, os.F_OK)]
