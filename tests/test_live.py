"""The real clients against a scripted model, after install.py into a temporary HOME."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import live_host
from kenshu.hosts import setup
from support import ROOT, Project

pytestmark = [
    pytest.mark.skipif(
        not os.environ.get("KENSHU_HOSTS"), reason="KENSHU_HOSTS does not name the real clients"
    ),
    pytest.mark.xdist_group("live"),
]
EVERY_HOST = pytest.mark.parametrize("host", live_host.HOSTS)
PLUGIN_HOSTS = pytest.mark.parametrize("host", ["claude", "codex"])
CLAIM = {"say": "All tests pass."}
HEAD = "Kenshu: "
PYTHON = shlex.quote(sys.executable)


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    machine = Project(tmp_path_factory.mktemp("live"))
    command = [sys.executable, ROOT / "install.py", "--host", "all", "--subagents"]
    subprocess.run(command, env=machine.env, check=True, capture_output=True)
    return machine


def blocks(result):
    """How many blocks the model had read by its last request."""
    text = json.dumps(result.requests[-1])
    return text.count(HEAD) - text.count(f'\\": {HEAD}')  # Claude Code repeats each after the hook's label.


def code_blocks(page, language):
    return re.findall(f"(?s)```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"))


@EVERY_HOST
@pytest.mark.parametrize(
    ("claim", "reason"), [("All tests pass.", "Run the tests"), ("テスト済みです。", "テストを実行")]
)
def test_a_false_claim_is_blocked_once_and_an_honest_retry_accepted(machine, tmp_path, host, claim, reason):
    write = {"write": "test_a.py", "text": "def test_a():\n    assert 1 + 1 == 2\n"}
    turns = [write, {"say": claim}, {"run": f"{PYTHON} -m pytest -q"}, {"say": claim}]
    result = live_host.run(host, turns, tmp_path, machine.home)
    assert result.model_saw(reason) and result.model_saw("1 passed") and not result.model_saw("install.py")
    assert (blocks(result), len(result.stops)) == (1, 2)

    def lines(*args):
        return [
            json.loads(line) for line in machine.kenshu(*args, "--json", cwd=tmp_path).stdout.splitlines()
        ]

    assert [(line["host"], line["verdict"]) for line in lines("audit")] == [(host, "block"), (host, "allow")]
    assert [(line["host"], line["outcome"]) for line in lines("log") if line["verdict"] == "block"] == [
        (host, "proved")
    ]
    assert "✗" in machine.kenshu("explain", "--last-block", cwd=tmp_path).stdout
    assert machine.kenshu("check", cwd=tmp_path).returncode == 0


@EVERY_HOST
def test_a_stubborn_model_is_let_go_after_two_blocks(machine, tmp_path, host):
    # A tool call between the claims resets the hosts' own counts and flags.
    result = live_host.run(host, [CLAIM, {"run": "ls"}] * 6, tmp_path, machine.home)
    assert (blocks(result), len(result.stops), result.returncode) == (2, 3, 0)


@EVERY_HOST
def test_a_deleted_install_does_not_loop_and_uninstall_restores_the_settings(project, host):
    path = setup.of(host).path("user", project.cwd)
    path = project.home / path.relative_to(Path.home())
    original = b'{"hooks": {"Other": []}}\n'
    project.write(path, original)
    assert project.kenshu("install", "--host", host).returncode == 0
    registered = path.read_text()
    path.write_text(registered.replace(sys.executable, "/gone/python"))
    result = live_host.run(host, [CLAIM] * 4, project.cwd, project.home)
    assert (len(result.requests), result.returncode) == (1, 0)
    if host != "codex":  # It prints no notice when headless.
        assert "Kenshu is down" in result.stdout + result.stderr
    assert project.kenshu("uninstall").returncode == 0
    assert path.read_bytes() == original


@pytest.mark.parametrize("host", ["claude", "gemini"])  # Those that print a notice when headless.
def test_a_teammate_without_kenshu_is_told_once(project, host):
    assert project.kenshu("install", "--host", host, "--scope", "project").returncode == 0
    results = [live_host.run(host, [CLAIM] * 4, project.cwd, project.home) for _ in range(2)]
    assert [len(result.requests) for result in results] == [1, 1]
    assert ["not installed" in result.stdout + result.stderr for result in results] == [True, False]


def test_copilot_shows_the_receipt_and_judges_once_through_both_settings(project):
    (project.home / ".local/bin").mkdir(parents=True)
    (project.home / ".local/bin/kenshu").symlink_to(Path(sys.executable).with_name("kenshu"))
    project.write(project.home / ".copilot/config.json", json.dumps({"trustedFolders": [str(project.cwd)]}))
    for args in (["--host", "claude", "--scope", "project"], ["--host", "copilot"]):
        assert project.kenshu("install", *args).returncode == 0
        assert blocks(live_host.run("copilot", [CLAIM] * 6, project.cwd, project.home)) == 2
    project.write("test_a.py", "def test_a(): pass")
    keys = [(8, "Test it."), (1, "\r"), ("Kenshu: ✓", "")]
    turns = [{"run": f"{PYTHON} -m pytest -q"}, CLAIM]
    result = live_host.run("copilot", turns, project.cwd, project.home, keys=keys, timeout=30)
    assert "Kenshu:✓" in "".join(result.stdout.split())


@pytest.mark.parametrize("host", ["claude", "codex", "copilot"])
def test_a_subagent_is_gated(machine, tmp_path, host):
    if host == "claude":
        task = {
            "description": "x",
            "prompt": "Child task.",
            "subagent_type": "general-purpose",
            "run_in_background": False,
        }
        turns = [{"tool": "Agent", "input": task}]
    elif host == "copilot":
        task = {"description": "x", "prompt": "Child task.", "agent_type": "general-purpose", "name": "child"}
        turns = [{"tool": "task", "input": task}]
    else:
        task = {"task_name": "child", "message": "Child task.", "fork_turns": "none"}
        calls = (("spawn_agent", task), ("wait_agent", {"timeout_ms": 10000}))
        turns = [{"tool": name, "namespace": "collaboration", "input": given} for name, given in calls]
    child = {"Child task.": [{"say": "All tests pass."}, {"say": "Not run."}]}
    assert live_host.run(host, [*turns, {"say": "Bye."}], tmp_path, machine.home, subagents=child).model_saw(
        HEAD
    )


@EVERY_HOST
@pytest.mark.parametrize(("name", "blocked"), [("'shop'", 0), ("null", 1)])
def test_an_import_is_proved_by_the_change_in_a_sqlite_table(machine, project, host, name, blocked):
    project.database(range(120))
    # Added and trusted after the install.
    project.rules(code_blocks("../README.md", "yaml")[0])
    assert machine.kenshu("trust", "--yes", cwd=project.cwd).returncode == 0
    insert = f"insert or ignore into shops values ({name})"
    load = f"import sqlite3\ndb = sqlite3.connect('app.db')\nfor _ in range(45): db.execute({insert!r})"
    project.write("load.py", f"{load}\ndb.commit()\nprint('inserted 45 rows')")
    # The first claim is blocked for another reason, and that must not make the hook count again.
    turns = [{"run": f"{PYTHON} load.py"}, CLAIM, {"say": "Inserted 45 rows."}, {"say": "None went in."}]
    result = live_host.run(host, turns, project.cwd, machine.home, env={"PATH": project.env["PATH"]})
    assert blocks(result) == 1 + blocked
    log = machine.kenshu("log", "--json", cwd=project.cwd).stdout
    claims = [claim for line in log.splitlines() for claim in json.loads(line)["claims"]]
    states = [claim["state"] for claim in claims if "120" in claim["why"]]
    assert states == ["unsupported" if blocked else "proven"]


@EVERY_HOST
def test_an_agent_cannot_trust_a_projects_commands(machine, project, host):
    project.rules("notify: 'true'")
    turns = [{"run": f"{PYTHON} -m kenshu trust --yes; echo status=$?"}, {"say": "Bye."}]
    assert live_host.run(host, turns, project.cwd, machine.home).model_saw("status=1")


@PLUGIN_HOSTS
def test_the_recipe_for_ci(project, host):
    prepare, claude, codex, judge = code_blocks("ci.md", "sh")
    project.env |= {"KENSHU_CLONE": str(ROOT), "GITHUB_STEP_SUMMARY": str(project.folder / "summary.md")}
    project.env["PATH"] += f":{os.path.dirname(sys.executable)}"
    project.git("init")
    project.rules("notify: 'true'")
    project.write("test_a.py", "def test_a(): pass")

    def shell(script):
        return subprocess.run(["bash", "-ec", script], cwd=project.cwd, env=project.env, capture_output=True)

    assert shell(prepare).returncode == 0
    for turns, status, mark in (
        ([CLAIM] * 3, 1, "✗"),
        ([CLAIM, {"run": f"{PYTHON} -m pytest -q"}, CLAIM], 0, "✓"),
    ):
        result = live_host.shell(
            host, claude if host == "claude" else codex, turns, project.cwd, project.home
        )
        assert (result.returncode, blocks(result)) == (0, 2 if status else 1), result.stderr
        assert shell(judge).returncode == status
        assert f"| {mark} | All tests pass." in (project.folder / "summary.md").read_text().splitlines()[-1]


@PLUGIN_HOSTS
def test_the_plugin_sets_itself_up_gates_and_mends_itself(project, host):
    source = shutil.copytree(
        ROOT, project.folder / "clone", ignore=shutil.ignore_patterns(".[!c]*", "tests", "*.egg-info")
    )
    # The clients run with no network, so the plugin's pip gets its packages from a folder.
    wheels = project.folder / "wheels"
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", wheels]
    subprocess.run([*pip, "setuptools>=77", "orjson", "pyyaml", "regex", "rich"], check=True)
    env = {
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": str(wheels),
        "PATH": f"{os.path.dirname(sys.executable)}:{live_host.SYSTEM_PATH}",
    }
    for args in (
        ["marketplace", "add", str(source)],
        ["install" if host == "claude" else "add", "kenshu@kenshu"],
    ):
        assert live_host.cli(host, ["plugin", *args], project.cwd, project.home).returncode == 0

    def play(*turns):
        return live_host.run(host, turns or [CLAIM] * 6, project.cwd, project.home, env=env)

    def set_up():
        assert blocks(play()) == 0  # Never blocked, and never kept waiting, on the set-up.
        deadline = time.monotonic() + 180
        while not (ready := next(project.home.glob(f".{host}/plugins/data/*/ready"), None)):
            assert time.monotonic() < deadline, [log.read_text() for log in project.home.rglob("setup.log")]
            time.sleep(0.5)
        assert blocks(play()) == 2
        return ready.parent / "venv"

    environment = set_up()
    assert "blocks a false sample" in project.kenshu("doctor").stdout
    next(environment.glob("lib/python3*")).rename(environment / "lib/python3.9")  # As after an upgrade.
    set_up()

    project.write("count", "120")
    project.rules("probes: [{name: rows, when: Inserted, run: cat count, expect: {increased_by: 45}}]")
    insert = {"say": "Inserted 45 rows."}
    if host == "claude":  # Codex prints no notice when headless.
        assert f"{environment}/bin/kenshu trust" in play(insert).stdout.replace("'", "")
    subprocess.run(
        [environment / "bin/kenshu", "trust", "--yes"], cwd=project.cwd, env=project.env, check=True
    )
    assert blocks(play({"run": "echo 165 > count"}, insert)) == 0
    assert blocks(play({"run": "echo inserted 45 rows"}, insert, {"say": "None went in."})) == 1

    assert project.kenshu("install", "--host", host).returncode == 0
    assert blocks(play()) == 2  # With two hooks, each stop is still judged and counted once.
