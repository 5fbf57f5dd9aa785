"""`kenshu doctor` must agree with the client about whether the gate is on."""

import hashlib
import json
import os
import sys
from pathlib import Path

import pytest

import live_host
from kenshu.cli import installer
from kenshu.cli.settings import Settings
from kenshu.hosts import setup

LIVE = pytest.mark.skipif(
    not os.environ.get("KENSHU_HOSTS"), reason="KENSHU_HOSTS does not name the real clients"
)
CLAUDE, CODEX, GEMINI = "~/.claude/settings.json", "~/.codex/hooks.json", "~/.gemini/settings.json"
CONFIG = "~/.codex/config.toml"
COPILOT = "~/.copilot/hooks/kenshu.json"
TRUSTED = '[projects."PROJECT"]\ntrust_level = "trusted"\n'
BOM = "\ufeff"

# Host, scope, the folder that the session starts in, what is added to which file, and the fault if any.
# A pair is a text to replace, and its replacement.
CASES = {
    "claude": ("user", ".", {}, ""),
    "claude-project": ("project", ".", {}, ""),
    "claude-subfolder": ("project", "sub", {}, "does not read"),
    "claude-local-subfolder": ("local", "sub", {}, ""),
    "claude-local-worktree": ("local", "../tree", {}, ""),
    "claude-disabled": ("user", ".", {".claude/settings.json": {"disableAllHooks": True}}, "disableAllHooks"),
    "claude-async": ("user", ".", {CLAUDE: ('"timeout"', '"async": true, "timeout"')}, "async"),
    "codex": ("user", ".", {}, ""),
    "codex-unapproved": ("user", ".", {CONFIG: None}, "Hooks need review"),
    "codex-off": ("user", ".", {CONFIG: "features.hooks = false\n"}, "features.hooks"),
    "codex-off-in-project": (
        "user",
        ".",
        {CONFIG: TRUSTED, ".codex/config.toml": "[features]\nhooks = false"},
        "features.hooks",
    ),
    "codex-extra-key": ("user", ".", {CODEX: {"$schema": "x"}}, "$schema"),
    "codex-bom": ("user", ".", {CODEX: BOM}, "byte order mark"),
    "codex-untrusted": ("project", ".", {}, "does not trust"),
    "codex-subfolder": ("project", "sub", {CONFIG: TRUSTED}, ""),
    "codex-worktree": ("project", "../tree", {CONFIG: TRUSTED, "../tree/.codex/hooks.json": "{}"}, ""),
    "codex-bare-worktree": ("project", "../tree", {CONFIG: TRUSTED}, "does not read"),
    "gemini-project": ("project", ".", {}, ""),
    "gemini-subfolder": ("project", "sub", {}, "does not read"),
    "gemini-off": ("user", ".", {GEMINI: {"hooksConfig": {"enabled": False}}}, "hooksConfig.enabled"),
    "gemini-listed-off": (
        "user",
        ".",
        {GEMINI: {"hooksConfig": {"disabled": ["kenshu"]}}},
        "hooksConfig.disabled",
    ),
    "gemini-seconds": ("user", ".", {GEMINI: ("780000", "30")}, "milliseconds"),
    "gemini-no-type": ("user", ".", {GEMINI: ('"type": "command",', "")}, "lacks"),
    "gemini-untrusted": (
        "user",
        ".",
        {"~/.gemini/trustedFolders.json": {"PROJECT": "DO_NOT_TRUST"}},
        "does not trust",
    ),
    "copilot-bom": ("user", ".", {COPILOT: BOM}, "byte order mark"),
    "copilot-version": ("user", ".", {COPILOT: {"version": "1"}}, "version"),
    "copilot-no-list": ("user", ".", {COPILOT: ('"hooks": {', '"hooks": {"preToolUse": {},')}, "preToolUse"),
    "copilot-extra-key": ("user", ".", {COPILOT: {"$schema": "x"}}, ""),
    "copilot-untrusted": ("project", ".", {}, "does not trust"),
    "copilot-subfolder": ("project", "sub", {"~/.copilot/config.json": {"trustedFolders": ["PROJECT"]}}, ""),
    "copilot-off": (
        *("user", "."),
        {
            "~/.copilot/config.json": {"trustedFolders": ["PROJECT"]},
            ".claude/settings.json": {"disableAllHooks": True},
        },
        "disableAllHooks",
    ),
}


def approve_in_codex(project, scope):
    """As Codex does when the user trusts the hooks."""
    host = setup.of("codex")
    path = project.home / ".codex/hooks.json" if scope == "user" else host.path(scope, project.cwd)
    config = project.home / ".codex/config.toml"
    config.parent.mkdir(exist_ok=True)
    with config.open("a") as file:
        for entry in Settings(host, path, scope).entries():
            event = {"stop": "stop", "prompt": "user_prompt_submit"}[entry.kind]
            identity = {"event_name": event, "hooks": [{"async": False} | entry.handler]}
            identity["hooks"][0].pop("commandWindows", None)
            text = json.dumps(identity, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
            digest = hashlib.sha256(text.encode()).hexdigest()
            file.write(f'[hooks.state."{path}:{event}:0:0"]\ntrusted_hash = "sha256:{digest}"\n')


def arrange(project, name):
    host, (scope, folder, changes, fault) = name.partition("-")[0], CASES[name]
    project.write("sub/a.py", "")
    for args in (["init"], ["add", "."], ["commit", "-m", "first"], ["worktree", "add", "../tree"]):
        project.git(*args)
    (project.home / ".local/bin").mkdir(parents=True)
    (project.home / ".local/bin/kenshu").symlink_to(Path(sys.executable).with_name("kenshu"))
    (project.home / f".{host}").mkdir()
    path = setup.of(host).path(scope, project.cwd)
    path = project.home / path.relative_to(Path.home()) if scope == "user" else path
    settings = Settings(setup.of(host), path, scope)  # As `kenshu install`, without its samples.
    installer._register(settings, subagents=False)
    settings.save()
    if host == "codex":
        approve_in_codex(project, scope)
    if host == "gemini":
        changes = {"~/.gemini/trustedFolders.json": {str(project.folder): "TRUST_FOLDER"}} | changes
    for where, change in changes.items():
        path = project.home / where[2:] if where.startswith("~") else project.cwd / where
        before = path.read_text() if path.exists() else ""
        if isinstance(change, dict):
            change, before = json.dumps(json.loads(before or "{}") | change), ""
        elif isinstance(change, tuple):
            change, before = before.replace(*change), ""
        project.write(path, "" if change is None else change.replace("PROJECT", str(project.cwd)) + before)
    return host, (project.cwd / folder).resolve(), fault


def faults(project, cwd=None, **env):
    done = project.kenshu("doctor", cwd=cwd, **env)
    found = [line for line in done.stdout.splitlines() if line.startswith("✗")]
    assert (done.returncode, done.stderr) == (1 if found else 0, "")
    return found


@pytest.mark.parametrize("name", CASES)
def test_doctor_names_the_fault(project, name):
    _, cwd, fault = arrange(project, name)
    assert [fault in line for line in faults(project, cwd)] == ([True] if fault else [])


@LIVE
@pytest.mark.parametrize("name", CASES)
def test_the_client_is_gated_exactly_where_doctor_finds_no_fault(project, name):
    host, cwd, fault = arrange(project, name)
    turns = [{"say": "All tests pass."}, {"say": "Not run."}]
    env = {"GEMINI_CLI_TRUST_WORKSPACE": ""}
    result = live_host.run(host, turns, cwd, project.home, trust_hooks=False, env=env)
    assert result.requests or name == "gemini-untrusted", result.stderr
    assert result.model_saw("Kenshu: ") == (not fault)
    if name not in ("claude-async", "gemini-seconds"):  # There the hook starts, but is not waited for.
        assert ("last ran in this project" in project.kenshu("doctor", cwd=cwd).stdout) == (not fault)


@LIVE
@pytest.mark.parametrize(
    ("host", "path", "old", "new"),
    [
        ("claude", CLAUDE, "{", '{"permissions": {"allow": "Bash"},'),
        ("codex", CODEX, '"timeout": 780', '"timeout": 781'),
    ],
)
def test_the_last_run_shows_what_only_the_client_knows(project, host, path, old, new):
    def proved():
        live_host.run(host, [{"say": "Hello."}], project.cwd, project.home, trust_hooks=False)
        return project.kenshu("doctor").stdout.count("\n?") == 0

    arrange(project, host)
    project.own_rules("reader: doubts")  # Doctor marks a reader that is off with a `?` too.
    assert proved()
    path = project.home / path[2:]
    path.write_text(path.read_text().replace(old, new, 1))
    assert not proved()


def test_what_doctor_cannot_know_is_marked_and_is_no_failure(project):
    def unknown():
        lines = project.kenshu("doctor").stdout.splitlines()
        return [line for line in lines if line.startswith("?") and "reader" not in line]

    arrange(project, "claude-project")
    subfolders, run = unknown()
    assert "not those started in a subfolder" in subfolders and "no record" in run
    project.stop("Hello.")
    assert unknown() == [subfolders]
    (project.cwd / ".claude/settings.json").touch()
    assert "before its settings last changed" in unknown()[1]


def test_doctor_names_each_failure_and_its_cure(project):
    assert "Run `kenshu install --host claude`" in faults(project)[0]
    project.kenshu("install")
    project.kenshu("install", "--scope", "project")
    assert faults(project) == []
    project.rules("notify: 'true'")
    project.write("kenshu.yaml", "mode: warn")
    project.write(
        project.home / ".local/state/kenshu/errors.json", '[{"time": 9999999999, "error": "KeyError"}]'
    )
    expected = ["kenshu trust", "kenshu.yaml", "KeyError"]
    assert [word in line for word, line in zip(expected, faults(project), strict=True)] == [True] * 3


def test_a_home_that_takes_no_writes_is_a_failure(project):
    project.kenshu("install")
    found = faults(project, XDG_STATE_HOME="/dev/null/state", XDG_CACHE_HOME="/dev/null/cache")
    assert [line.split()[1:3] for line in found] == [["Cannot", "write"]] * 2


def test_a_probe_of_a_change_needs_the_prompts_hook(project):
    project.kenshu("install")
    path = project.home / ".claude/settings.json"
    path.write_text(json.dumps({"hooks": {"Stop": setup.peek(path, "hooks", "Stop")}}))
    assert faults(project) == []
    project.rules("probes: [{name: a, when: added, run: echo 1, expect: {increased_by: 1}}]", trusted=True)
    assert "not registered for prompts" in faults(project)[0]


def test_a_cloned_projects_command_is_not_run(project):
    ran = project.folder / "ran"
    command = f"kenshu hook || printf x >{ran}"
    project.write(
        ".claude/settings.json",
        json.dumps({"hooks": {"Stop": [{"hooks": [{"type": "command", "command": command}]}]}}),
    )
    assert "was not tried" in faults(project)[0] and not ran.exists()


@LIVE
def test_codex_runs_the_prompts_hook_that_doctor_calls_trusted(project):
    arrange(project, "codex")
    project.rules(
        "probes: [{name: a, when: added, run: touch read, expect: {increased_by: 1}}]", trusted=True
    )
    assert faults(project) == []
    live_host.run("codex", [{"say": "Hello."}], project.cwd, project.home, trust_hooks=False)
    assert (project.cwd / "read").exists()
