"""What a user stored with the first release still works after `install.py`."""

import io
import json
import subprocess
import sys
import tarfile

import pytest

from kenshu.hosts import setup
from support import EDIT, ROOT
from test_doctor import approve_in_codex, faults
from test_install import run_registered

RELEASE = "20fdfc6"
RULES = r"""
kinds:
  tests:
    commands: [./bin/smoke]
ignore: [Lint is clean]
probes:
  - name: rows
    when: 'Inserted (?P<rows>\d+) rows'
    run: cat rows.txt
    expect: {count: $rows}
"""


def test_an_upgrade_from_the_first_release(project):
    archive = subprocess.run(["git", "-C", ROOT, "archive", RELEASE], capture_output=True)
    if archive.returncode:
        pytest.skip(f"this clone lacks commit {RELEASE}")
    old = project.folder / "old"
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as file:
        file.extraction_filter = getattr(tarfile, "data_filter", None)
        file.extractall(old)
    del project.env["XDG_CACHE_HOME"]  # Its cache is part of what it leaves behind.

    def run(*command):
        return subprocess.run(command, cwd=project.cwd, env=project.env, capture_output=True, text=True)

    def stop_command(path):
        return setup.peek(path, "hooks", "Stop")[0]["hooks"][0]["command"]

    kenshu = project.home / ".local/bin/kenshu"
    claude, codex = project.home / ".claude/settings.json", project.home / ".codex/hooks.json"
    project.write(claude, '{"model": "mine"}\n')
    assert run(sys.executable, old / "install.py", "--host", "all").returncode == 0
    assert run(kenshu, "install", "--host", "claude", "--scope", "project").returncode == 0
    approve_in_codex(project, "user")
    project.write(project.home / ".config/kenshu/rules.yaml", "kinds: {build: {mode: warn}}\n")
    project.write(".kenshu.yaml", RULES)
    project.write("rows.txt", "3\n")
    contract = {"action": "import", "probe": "cat rows.txt", "expect": {"type": "count", "value": 45}}
    assert run(kenshu, "trust", "--yes").returncode == 0
    registered = [stop_command(claude), stop_command(project.cwd / ".claude/settings.json")]
    asked = iter(range(100))

    def verdicts(command):
        stops = [
            ("All tests pass.", EDIT),
            ("All tests pass.", EDIT, {"run": "./bin/smoke", "out": "ok"}),
            ("Lint is clean.", EDIT),
            ("The build succeeds.", EDIT),
            ("Inserted 3 rows.", EDIT),
            ("Inserted 45 rows.", {"run": "python load.py", "out": "inserted 45 rows"}),
        ]
        events = (project.event(*stop, session_id=str(next(asked))) for stop in stops)
        return [
            json.loads(run_registered(project, command, event).stdout).get("decision") for event in events
        ]

    expected = ["block", None, None, None, None, "block"]
    assert verdicts(registered[0]) == expected
    project.write(".kenshu/pending.jsonl", json.dumps(contract) + "\n")
    assert run(kenshu, "guard").returncode == 2

    done = run(sys.executable, ROOT / "install.py")
    assert done.returncode == 0, done.stderr
    assert run(kenshu, "log").returncode == 0  # A command that the first release lacks.
    assert run(kenshu, "guard").returncode == 2
    project.write("rows.txt", "45\n")
    assert run(kenshu, "guard").returncode == 0
    project.write("rows.txt", "3\n")
    (project.cwd / ".kenshu/pending.jsonl").unlink(missing_ok=True)
    assert [verdicts(command) for command in (*registered, stop_command(claude))] == [expected] * 3
    # Codex's trust is in the very command, so that one stays, and the new hook gives the notice in its place.
    assert stop_command(codex) == registered[0] != stop_command(claude)
    assert "Kenshu is down" in json.dumps(setup.peek(codex, "hooks", "UserPromptSubmit"))
    assert faults(project) == []
    assert run(kenshu, "uninstall").returncode == 0
    assert (
        claude.read_text()
        == claude.with_name("settings.json.kenshu-backup").read_text()
        == '{"model": "mine"}\n'
    )
