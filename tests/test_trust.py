import hashlib
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

RULES = "probes:\n  - {name: rows, when: Inserted, run: 'touch ran; echo 1'}\n"


def runs(project, folder=None):
    folder = folder or project.cwd
    (folder / "ran").unlink(missing_ok=True)
    project.stop("Inserted 45 rows.", cwd=str(folder))
    return (folder / "ran").exists()


@pytest.fixture
def tree(project):
    project.rules(RULES)
    project.git("init", "-q")
    project.git("add", ".")
    project.git("commit", "-qm", "first")
    project.git("worktree", "add", "-q", project.folder / "tree")
    return project.folder / "tree"


def test_only_the_user_can_give_it_and_only_for_one_place(project):
    project.rules(RULES)
    assert "run `kenshu trust`" in project.stop("Inserted 45 rows.")["systemMessage"]
    assert "agent's shell" in project.kenshu("trust", "--yes", CODEX_THREAD_ID="1").stderr
    assert project.kenshu("trust", stdin="n\n").returncode == 1
    assert not runs(project)
    assert "touch ran; echo 1" in project.kenshu("trust", stdin="y\n").stdout
    assert runs(project)
    elsewhere = project.write("sub/x", "").parent
    (elsewhere / ".kenshu.yaml").symlink_to(project.cwd / ".kenshu.yaml")
    assert not runs(project, elsewhere)
    project.kenshu("trust", "--revoke")
    assert not runs(project)


def test_the_notice_names_the_command_that_a_plugin_gives(project):
    project.rules(RULES)
    reply = project.hook(project.event("Inserted 45 rows."), KENSHU_COMMAND="/plugin/kenshu")
    assert "run `/plugin/kenshu trust`" in reply["systemMessage"]


@pytest.mark.parametrize(
    ("edited", "trusted"),
    [
        (RULES + "ignore: [a]  # why\nfrom_the_future: 1", True),
        (RULES.replace("name: rows", "name: shops, timeout: 9, expect: {count: 1}"), True),
        (RULES.replace("echo 1", "echo 2"), False),
        (RULES.replace("when: Inserted", "when: '(?P<A>Inserted)'"), False),
        (RULES + "notify: 'true'", False),
    ],
)
def test_it_covers_what_runs(project, edited, trusted):
    project.rules(RULES + "  - {name: other, when: other, run: ls}", trusted=True)
    project.rules(edited)
    assert runs(project) == trusted


def test_a_worktree_with_the_same_commands_is_trusted(project, tree):
    assert not runs(project, tree)
    project.kenshu("trust", "--yes")
    assert runs(project, tree)
    (tree / ".kenshu.yaml").write_text(RULES.replace("echo 1", "echo 2"))
    assert not runs(project, tree)
    project.kenshu("trust", "--yes", cwd=tree)
    assert runs(project, tree) and runs(project)
    project.kenshu("trust", "--revoke")
    assert not runs(project, tree) and not runs(project)


def test_a_revoke_in_a_worktree_holds_there_and_only_there(project, tree):
    project.kenshu("trust", "--yes")
    assert project.kenshu("trust", "--revoke", cwd=tree).returncode == 0
    assert runs(project) and not runs(project, tree)
    project.kenshu("trust", "--yes", cwd=tree)
    assert runs(project, tree)
    (tree / ".kenshu.yaml").unlink()  # It now uses the main checkout's file.
    done = project.kenshu("trust", "--revoke", cwd=tree)
    assert done.returncode == 1 and "not this worktree's own" in done.stdout and runs(project)


def test_a_copy_of_a_worktree_is_not_one(project, tree):
    project.kenshu("trust", "--yes")
    for name in (".git", ".kenshu.yaml"):
        copy = project.write(f"../copy/{name}", (tree / name).read_bytes()).parent.resolve()
    assert not runs(project, copy)


def test_the_local_file_and_an_inherited_one_need_it_too(project):
    project.rules(RULES)
    package = project.write("web/.kenshu.yaml", "inherit: true").parent
    project.write("web/.kenshu.local.yaml", RULES)
    assert not runs(project, package) and not (project.cwd / "ran").exists()
    assert project.kenshu("trust", "--yes", cwd=package).stdout.count("Trusted") == 2
    assert runs(project, package) and (project.cwd / "ran").exists()


def test_a_record_of_the_whole_file_still_works_and_then_outlasts_an_edit(project, tree):
    path = str((project.cwd / ".kenshu.yaml").resolve())
    stored = {
        "format": 1,
        "trusted": {path: hashlib.sha256(f"{path}\0{RULES}".encode()).hexdigest(), "/b": "0"},
    }
    store = project.write("../home dir/.config/kenshu/trust.json", json.dumps(stored))
    project.rules(RULES.replace("echo 1", "echo 2"))
    assert not runs(project)
    project.rules(RULES)
    assert runs(project, tree) and runs(project)
    project.rules(RULES + "ignore: a")
    assert runs(project)
    assert json.loads(store.read_text()).items() >= stored.items()


def test_runs_at_once_lose_no_record(project):
    folders = [project.write(f"{number}/.kenshu.yaml", RULES).parent for number in range(12)]
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda folder: project.kenshu("trust", "--yes", cwd=folder), folders))
    assert len(json.loads((project.home / ".config/kenshu/trust.json").read_text())["commands"]) == 12


def test_a_damaged_store_trusts_nothing_and_is_left_alone(project):
    project.rules(RULES)
    store = project.write("../home dir/.config/kenshu/trust.json", "{broken")
    assert "is damaged" in project.kenshu("trust", "--yes").stderr
    assert not runs(project) and store.read_text() == "{broken"


def test_it_shows_what_a_terminal_or_a_mask_would_hide(project):
    project.rules(f"notify: {json.dumps('TOKEN=`id` one' + chr(13) + chr(27) + '[2Ktwo')}")
    assert "TOKEN=`id` one\\r\\x1b[2Ktwo" in project.kenshu("trust").stdout
