"""`kenshu guard` runs what was written here, waits for trust in what was not, and loses nothing."""

import json
import subprocess

import pytest

PENDING = ".kenshu/pending.jsonl"


def contract(name):
    return json.dumps({"action": name, "probe": f"touch {name}.ran; echo '$Id$'"}) + "\n"


def append(folder, name):
    (folder / ".kenshu").mkdir(exist_ok=True)
    with (folder / PENDING).open("a") as file:
        file.write(contract(name))


def ran(project, folder, *args, **env):
    done = project.kenshu("guard", *args, cwd=folder, **env)
    assert (done.returncode, done.stderr) == (2 if "`kenshu trust`" in done.stdout else 0, "")
    marks = sorted(folder.glob("*.ran"))
    for mark in marks:
        mark.unlink()
    return [mark.stem for mark in marks]


def commit(project, folder):
    project.git("-C", folder, "add", "-A")
    project.git("-C", folder, "commit", "-qm", "work", "--allow-empty")


def clone(project, *options):
    project.git("init", "-q")
    commit(project, project.cwd)
    project.git("clone", "-q", *options, project.cwd.as_uri(), project.folder / "copy")
    return project.folder / "copy"


@pytest.mark.parametrize("options", [(), ("--depth=1",), ("-c", "core.autocrlf=true")])
def test_a_clones_line_waits_for_trust_and_ones_own_does_not(project, options):
    append(project.cwd, "theirs")
    copy = clone(project, *options)
    assert ran(project, copy) == ran(project, copy, PENDING) == []
    append(copy, "mine")
    commit(project, copy)
    assert ran(project, copy) == ["mine"]
    assert "touch theirs.ran" in project.kenshu("trust", "--yes", cwd=copy).stdout
    assert ran(project, copy) == ["theirs"]


def test_a_pulled_line_needs_trust_anew(project):
    append(project.cwd, "first")
    copy = clone(project)
    project.kenshu("trust", "--yes", cwd=copy)
    append(project.cwd, "second")
    commit(project, project.cwd)
    project.git("-C", copy, "pull", "-q")
    project.git("-C", copy, "rm", "-q", "--cached", PENDING)
    assert ran(project, copy) == []


@pytest.mark.parametrize("way", ["linked-file", "linked-folder", "rewritten", "no-git"])
def test_a_clones_line_is_known_however_it_is_checked_out(project, way):
    append(project.cwd, "theirs")
    if way.startswith("linked"):
        link = project.cwd / (PENDING if way == "linked-file" else ".kenshu")
        link.rename(link.with_name("other"))
        link.symlink_to("other")
    project.write(".gitattributes", "*.jsonl ident" if way == "rewritten" else "")
    copy = clone(project)
    assert ran(project, copy, **({"PATH": "/nowhere"} if way == "no-git" else {})) == []


@pytest.mark.parametrize("packing", ["git archive HEAD", "tar c ."])
def test_an_archives_line_waits_for_trust_also_after_an_append(project, packing):
    append(project.cwd, "theirs")
    clone(project)
    copy = project.folder / "unpacked"
    copy.mkdir()
    subprocess.run(f"{packing} | tar x -C '{copy}'", shell=True, check=True, cwd=project.cwd)
    assert ran(project, copy) == []
    append(copy, "mine")
    assert ran(project, copy) == []
    (copy / PENDING).unlink()
    append(copy, "mine")
    assert ran(project, copy) == ["mine"]


@pytest.mark.parametrize("state", ["no repository", "no commit", "committed"])
def test_a_line_written_here_runs(project, state):
    append(project.cwd, "mine")
    if state != "no repository":
        project.git("init", "-q")
    if state == "committed":
        commit(project, project.cwd)
    assert ran(project, project.cwd) == ["mine"]
    assert project.kenshu("guard").stdout == "0 of 0 contracts met.\n"


def test_another_file_runs_because_it_was_named(project):
    project.write("checks.jsonl", contract("named"))
    assert ran(project, clone(project), "checks.jsonl") == ["named"]


def test_no_line_is_lost_that_is_appended_meanwhile(project):
    again = json.dumps({"probe": f"head -1 {PENDING} | tee -a {PENDING}"}) + "\n"
    pending = project.write(PENDING, again)
    with pending.open("a") as late:  # As `slow-command >> file` holds it open.
        assert project.kenshu("guard").returncode == 0
        late.write(contract("late"))
    assert pending.read_text().lstrip() == again + contract("late")
