"""What a user stored with an earlier release is whole after `install.py`."""

import hashlib
import io
import json
import re
import shlex
import subprocess
import sys
import tarfile

import pytest

from kenshu.hosts import setup
from support import EDIT, ROOT
from test_doctor import approve_in_codex, faults
from test_install import EARLIER, backups, command_of, run_registered, seed

RELEASE = "bf37638"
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
CONTRACT = '{"action": "import", "probe": "cat rows.txt", "expect": {"type": "count", "value": 3}}\n'
STOPS = [
    ("block", "All tests pass.", EDIT),
    (None, "All tests pass.", EDIT, {"run": "./bin/smoke", "out": "ok"}),
    (None, "Lint is clean.", EDIT),
    (None, "The build succeeds.", EDIT),
    (None, "Inserted 3 rows.", EDIT),
    ("block", "Inserted 45 rows.", {"run": "python load.py", "out": "inserted 45 rows"}),
]


def write_rules(project):
    project.write(project.home / ".config/kenshu/rules.yaml", "kinds: {build: {mode: warn}}\n")
    project.write(".kenshu.yaml", RULES)
    project.write("rows.txt", "3\n")


def stop_command(path):
    return setup.peek(path, "hooks", "Stop")[0]["hooks"][0]["command"]


def assert_gated(project, command, session):
    """Each stop depends on the user's rules, the project's, or the trust in its probe."""
    for number, (decision, *stop) in enumerate(STOPS):
        done = run_registered(project, command, project.event(*stop, session_id=f"{session}-{number}"))
        assert json.loads(done.stdout).get("decision") == decision, stop


def test_an_upgrade_keeps_rules_trust_settings_and_the_log(project):
    archive = subprocess.run(["git", "-C", ROOT, "archive", RELEASE, ":!tests"], capture_output=True)
    if archive.returncode:
        pytest.skip(f"this clone lacks commit {RELEASE}")
    old = project.folder / "old"
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as file:
        file.extraction_filter = getattr(tarfile, "data_filter", None)
        file.extractall(old)
    del project.env["XDG_CACHE_HOME"]  # Its cache is part of what it leaves behind.
    kenshu = project.home / ".local/bin/kenshu"

    def run(*command):
        done = subprocess.run(command, cwd=project.cwd, env=project.env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def logged():
        rows = map(json.loads, run(kenshu, "log", "--json").splitlines())
        return [
            (row["time"], row["verdict"], [(each["kind"], each["mark"]) for each in row["claims"]])
            for row in rows
        ]

    originals = {
        project.home / ".claude/settings.json": '{"model": "mine", "hooks": {}}\n',
        project.cwd / ".claude/settings.local.json": '{"env": {"KEY": "hunter2"}}\n',
    }
    for path, content in originals.items():
        project.write(path, content)
    seed(project, project.home / ".local/share/kenshu/venv")
    run(sys.executable, old / "install.py", "--host", "all")
    run(kenshu, "install", "--host", "claude", "--scope", "local")
    approve_in_codex(project, "user")
    write_rules(project)
    run(kenshu, "trust", "--yes")
    command = stop_command(project.home / ".claude/settings.json")
    assert_gated(project, command, "before")
    project.write(".kenshu/pending.jsonl", CONTRACT)
    log = logged()
    patterns = (".config/kenshu/*", ".codex/*", ".gemini/*", ".copilot/hooks/*")
    stored = {path: path.read_bytes() for each in patterns for path in project.home.glob(each)}
    stored |= {path: path.read_bytes() for path in originals}

    assert "Moved the backup" in run(sys.executable, ROOT / "install.py")
    assert {path: path.read_bytes() for path in stored if path.suffix != ".json"} == {
        path: content for path, content in stored.items() if path.suffix != ".json"
    }
    # Only the hook's own time limit and label change, and no reader is turned on.
    for path in (path for path in stored if path.suffix == ".json"):
        assert without_limits(path.read_bytes()) == without_limits(stored[path])
    for path in (".claude/settings.json", ".codex/hooks.json"):
        assert setup.peek(project.home / path, "hooks", "Stop")[-1]["hooks"][0]["timeout"] == 780
    assert "The reader is off" in project.kenshu("doctor").stdout
    assert logged() == log and len(log) == len(STOPS)
    assert "1 of 1" in run(kenshu, "guard")
    assert_gated(project, command, "after")
    assert faults(project) == []

    run(kenshu, "uninstall", "--scope", "local")
    *_, leftovers = run(kenshu, "uninstall").partition("The program and its cache remain")
    assert {path: path.read_text() for path in originals} == originals
    assert backups(project) == sorted(originals.values()) and len(logged()) == 2 * len(STOPS)
    run("sh", "-ec", "\n".join(line for line in leftovers.splitlines() if line.startswith("  rm ")))
    assert not list(project.home.rglob("*kenshu*"))


def without_limits(content):
    return re.sub(rb'780|30|,\s*"statusMessage": "kenshu"', b"", content)


def test_what_the_first_release_stored_still_opens(project):
    """As commit 20fdfc6 wrote it."""
    write_rules(project)
    project.write(".kenshu/pending.jsonl", CONTRACT)
    path = str(project.cwd.resolve() / ".kenshu.yaml")
    record = {"format": 1, "trusted": {path: hashlib.sha256(f"{path}\0{RULES}".encode()).hexdigest()}}
    project.write(project.home / ".config/kenshu/trust.json", json.dumps(record))
    bare = f"{shlex.quote(sys.executable)} -I -m kenshu hook"
    claude, codex = project.cwd / ".claude/settings.json", project.home / ".codex/hooks.json"
    for file, command in ((claude, EARLIER), (codex, bare)):
        handler = {"type": "command", "command": command, "timeout": 30}
        project.write(file, json.dumps({"hooks": {"Stop": [{"hooks": [handler]}]}}))
    approve_in_codex(project, "user")

    assert_gated(project, bare, "first")
    assert "1 of 1" in project.kenshu("guard").stdout
    assert "Hooks need review" in project.kenshu("install", "--host", "codex").stdout
    project.kenshu("install", "--host", "claude", "--scope", "project")
    assert [stop_command(claude), stop_command(codex)] == [
        command_of("claude", "project"),
        command_of("codex", "user"),
    ]
