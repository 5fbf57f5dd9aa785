"""The checkouts of one Git repository, read from its files without running Git."""

import os

from kenshu.base import files


def _pointed_at(path: str, prefix: bytes = b"") -> str:
    text = files.read(path, 4096)
    if not text or not text.startswith(prefix) or b"\0" in text:
        return ""
    return os.path.normpath(os.path.join(os.path.dirname(path), os.fsdecode(text[len(prefix) :].strip())))


def _common_folder(root: str) -> str:
    """The repository that a linked worktree says it belongs to."""
    holder = os.path.dirname(_pointed_at(os.path.join(root, ".git"), b"gitdir:"))
    return os.path.dirname(holder) if os.path.basename(holder) == "worktrees" else ""


def main_checkout(root: str) -> str:
    """The main checkout if `root` is the top of a linked worktree, and otherwise nothing."""
    return os.path.dirname(_common_folder(root))


def root_of(folder: str) -> str:
    return next((each for each in files.ancestors(folder) if os.path.exists(os.path.join(each, ".git"))), "")


def checkouts(root: str) -> list[str]:
    """The real paths of `root` and of the repository's other checkouts.

    Anyone can write a `.git` file that points at a repository, so the repository must point back.
    """
    common = _common_folder(root) or os.path.join(root, ".git")
    listed = os.path.join(common, "worktrees")
    names = os.listdir(listed) if os.path.isdir(listed) else []
    links = [common, *(_pointed_at(os.path.join(listed, name, "gitdir")) for name in names)]
    found = [os.path.realpath(os.path.dirname(link)) for link in links if os.path.basename(link) == ".git"]
    own = os.path.realpath(root)
    return list(dict.fromkeys([own, *found])) if own in found else [own]
