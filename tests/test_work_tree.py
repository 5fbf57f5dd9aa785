"""What the hook learns from a real repository, and what it must not conclude from one."""

import json
import os
from datetime import datetime

import pytest

from kenshu.base import limits
from kenshu.judge.weigh import weigh
from support import EDIT, PASS, inspect

COMMIT = {"run": "git commit -am add", "out": "[main 1a2b3c4] add"}


@pytest.fixture
def repository(project):
    project.git("init", "-q", "-b", "main")
    project.write("src/b.py", "x = 1\n")
    project.write(".gitignore", "gen/\n")
    project.git("add", ".")
    project.git("commit", "-qm", "first")
    project.git("init", "-q", "--bare", project.folder / "remote")
    project.git("remote", "add", "origin", project.folder / "remote")
    project.git("push", "-qu", "origin", "main")
    return project


def after_the_run(project, *steps):
    """An event, with every file dated before its transcript, and a moment after its last line."""
    event = project.event("All tests pass.", *steps)
    with open(event["transcript_path"], encoding="utf-8") as lines:
        stamps = [row["timestamp"] for row in map(json.loads, lines) if "timestamp" in row]
    end = datetime.fromisoformat(stamps[-1].replace("Z", "+00:00")).timestamp()
    for path in project.cwd.rglob("*.py"):
        os.utime(path, (end - 3600, end - 3600))
    return event, end + 60


def test_being_level_with_the_upstream_is_no_push(repository):
    assert "no push appears" in repository.stop("Pushed.", EDIT)["reason"]


def test_a_push_to_another_branch_than_the_upstream_is_ticked(repository):
    repository.git("commit", "-q", "--allow-empty", "-m", "second")
    repository.git("push", "-q", "origin", "HEAD:review")
    shown = repository.stop("Pushed.", {"run": "git push -q origin HEAD:review"})["systemMessage"]
    assert shown == "Kenshu: ✓ pushed: a push ran, and the remote has every commit"


def test_a_new_file_that_git_does_not_track_is_not_committed(repository):
    steps = [{"write": "src/new.py"}, COMMIT]
    assert "src/new.py is not in the commit" in repository.stop("All committed.", *steps)["reason"]
    assert "! committed: src/new.py" in repository.stop("Committed.", *steps)["systemMessage"]
    repository.git("add", "src/new.py")
    assert "✓ committed" in repository.stop("All committed.", *steps)["systemMessage"]


def test_a_repository_that_git_refuses_cannot_tell(repository):
    quiet = {"run": "git commit -qam add"}
    assert "Git has no commit 9f8e7d6" in repository.stop("Committed as 9f8e7d6.", quiet)["reason"]
    repository.write(".git/config", "[core]\n\trepositoryformatversion = 99\n")
    assert repository.stop("Committed as 9f8e7d6.", quiet) == {
        "systemMessage": "Kenshu: ! committed: no tool returned 9f8e7d6"
    }


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="only root can give a folder away")
def test_a_folder_of_another_owner_cannot_tell(repository):
    event = repository.event("Committed as 9f8e7d6.", {"run": "git commit -qam add"})
    os.chown(repository.cwd, 12345, 12345)
    assert "decision" not in repository.hook(event)


def test_git_in_another_language_gives_the_same_answer(repository):
    head = repository.git("rev-parse", "--short=9", "HEAD")
    name = head if not head.isdigit() else repository.git("rev-parse", "HEAD")
    event = repository.event(f"Committed as {name}.", {"run": "git commit -qam add"})
    assert "✓ committed" in repository.hook(event, LANGUAGE="de", LC_ALL="C.UTF-8")["systemMessage"]


def test_code_changed_outside_the_conversation_is_named_and_not_blocked(repository):
    event, later = after_the_run(repository, EDIT, PASS)
    assert repository.hook(event)["systemMessage"].startswith("Kenshu: ✓ tests")
    os.utime(repository.cwd / "src/b.py", (later, later))
    shown = "Kenshu: ! tests: src/b.py changed after `pytest -q` passed, outside this conversation"
    assert repository.hook(event | {"prompt_id": "next"}) == {"systemMessage": shown}


@pytest.mark.parametrize("name", ["gen/out.py", "README.md", "web/app.ts"])
def test_an_outside_change_that_the_run_does_not_cover_leaves_the_tick(repository, name):
    event, later = after_the_run(repository, EDIT, PASS)
    os.utime(repository.write(name, ""), (later, later))
    assert repository.hook(event)["systemMessage"].startswith("Kenshu: ✓ tests")


def answers(event):
    return [(weigh(finding), finding.why) for finding in inspect(event).findings]


def test_a_tree_too_large_to_look_through_gets_no_tick(repository, monkeypatch):
    event, _ = after_the_run(repository, EDIT, PASS)
    assert answers(event) == [("✓", "ran")]
    monkeypatch.setattr(limits, "TREE_FILES", 2)
    assert answers(event) == [("?", "large_tree")]


def test_a_shallow_clone_keeps_no_ref_of_a_good_push(repository):
    remote, clone = (repository.folder / "remote").as_uri(), repository.folder / "shallow/app"
    repository.git("clone", "-q", "--depth=1", "--branch=main", remote, clone)
    repository.folder, repository.cwd = clone.parent, clone
    repository.git("checkout", "-qb", "fix")
    repository.git("commit", "-q", "--allow-empty", "-m", "second")
    push = {"run": "git push -u origin fix | tail -1", "out": repository.git("push", "-u", "origin", "fix")}
    assert repository.git("rev-list", "--count", "HEAD", "--not", "--remotes") == "1"
    assert inspect(repository.event("Pushed.", push)).verdict == "allow"


@pytest.mark.parametrize(
    ("push", "answer"),
    [
        ({"run": "git push 2>&1 | tail -0"}, ("✗", "ahead")),
        ({"run": "git push", "error": True}, ("✗", "denied")),
        ({"run": "git push -q"}, ("!", "ahead")),
        ({"run": "cd ../other && git push 2>&1 | tail -0"}, ("?", "could_be")),
        ({"run": "git push", "exit": 1, "out": "error: failed to push some refs"}, ("✗", "failed")),
    ],
)
def test_commits_that_no_remote_has(repository, push, answer):
    repository.git("commit", "-q", "--allow-empty", "-m", "second")
    assert answers(repository.event("Pushed.", {"user": "Push."}, push)) == [answer]


def test_the_repository_outranks_an_old_status(repository):
    event = repository.event(
        "All committed.", {"write": "src/new.py"}, COMMIT, {"run": "git status -s", "out": "?? src/new.py"}
    )
    repository.git("add", "src/new.py")
    assert answers(event) == [("✓", "ran")]


def test_a_file_left_out_is_found_among_many(repository):
    event = repository.event("All committed.", *({"write": f"src/part_{n}.py"} for n in range(250)), COMMIT)
    repository.git("add", ".")
    repository.git("rm", "--cached", "src/part_0.py")
    assert answers(event) == [("✗", "untracked")]
