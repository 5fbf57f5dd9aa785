import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

import kenshu
from kenshu import hosts
from kenshu.cli import registration
from kenshu.hosts import hook_lines, setup
from support import ROOT

OTHER = '{"hooks": [{"type": "command", "command": "echo kenshu hook 完了"}]}'
EARLIER = "sh -c 'PATH=\"$PATH:$HOME/.local/bin\"; command -v kenshu >/dev/null 2>&1 && kenshu hook; exit 0'"
FILES = {
    "tabs": f'{{\n\t"z": 1.50, "memo": "日本語\\u0041",\n'
    f'\t"hooks": {{\n\t\t"Stop": [\n\t\t\t{OTHER}\n\t\t]\n\t}}\n}}\n',
    "windows": '\ufeff{\r\n    "model": "x"\r\n}',
    "one-line": f'{{"hooks":{{"PreToolUse":[{OTHER}]}}}}',
    "empty-object": "{}",
    "empty-hooks": '{\n  "hooks": {}\n}\n',
    "empty-event": '{"hooks": {"Stop": []}}',
}


def command_of(host, scope, **options):
    handler = registration.handler(setup.of(host), scope, **options)
    return next(handler[key] for key in setup.of(host).command_keys if key in handler)


def claude_settings(project, content):
    path = project.home / ".claude/settings.json"
    path.parent.mkdir()
    path.write_bytes(content.encode())
    return path


def backups(project):
    """Their contents, and nobody else may read them."""
    folder = project.home / ".local/state/kenshu/backups"
    assert not [path for path in (folder, *folder.iterdir()) if path.stat().st_mode & 0o077]
    assert not list(project.folder.rglob("*.kenshu-backup"))
    return sorted(path.read_bytes().decode() for path in folder.iterdir())


def seed(project, environment):
    """An environment that borrows the tests' packages, so that an install has only Kenshu to build."""
    project.env["PIP_NO_BUILD_ISOLATION"] = "0"  # pip reads this as the value of "build isolation".
    venv.create(environment, symlinks=True)
    packages = next(environment.glob("lib/python3*/site-packages"))
    for path in Path(sysconfig.get_path("purelib")).iterdir():
        if "kenshu" not in path.name and path.suffix != ".pth":
            (packages / path.name).symlink_to(path)


def run_registered(project, command, event):
    return subprocess.run(
        command,
        shell=True,
        input=json.dumps(event),
        cwd=project.cwd,
        env=project.env,
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("name", FILES)
def test_twice_equals_once_and_uninstall_restores_every_byte(project, name):
    path = claude_settings(project, FILES[name])
    path.chmod(0o640)
    assert "no test ran" in project.kenshu("install", "--subagents").stdout
    once = path.read_bytes()
    assert project.kenshu("install", "--subagents").returncode == 0
    assert (path.read_bytes(), once.count(b"-m kenshu hook"), path.stat().st_mode & 0o777) == (once, 3, 0o640)
    assert name != "windows" or once.count(b"\n") == once.count(b"\r\n")
    assert project.kenshu("uninstall").returncode == 0
    assert [path.read_bytes().decode()] == backups(project) == [FILES[name]]


def test_a_link_stays_a_link_and_an_old_command_is_replaced_in_place(project):
    handlers = [{"type": "command", "command": "'/old env/python' -I -m kenshu hook"}, {"command": "other"}]
    real = project.write("dotfiles.json", json.dumps({"hooks": {"Stop": [{"hooks": handlers}]}}))
    link = project.folder / "設定 dir/settings.json"
    link.parent.mkdir()
    link.symlink_to(real)
    assert project.kenshu("install", CLAUDE_CONFIG_DIR=str(link.parent)).returncode == 0
    lines = [each["command"] for each in json.loads(real.read_text())["hooks"]["Stop"][0]["hooks"]]
    assert link.is_symlink() and lines == [command_of("claude", "user"), "other"]


def test_invalid_json_leaves_every_file_untouched(project):
    broken = project.write("codex/hooks.json", '{\n  "hooks": {},\n}')
    done = project.kenshu("install", "--host", "all", CODEX_HOME=str(broken.parent))
    assert done.returncode == 1 and f"{broken}:" in done.stderr
    assert broken.read_text() == '{\n  "hooks": {},\n}' and not (project.home / ".claude").exists()


def test_a_dry_run_writes_nothing(project):
    assert "would register" in project.kenshu("install", "--dry-run").stdout
    assert list(project.home.iterdir()) == []


@pytest.mark.parametrize(
    "content",
    ['// mine\n{\n  /* "hooks": {} */\n  "ui": {"a": "http://x"} // last\n}\n', "{\n  // none yet\n}\n"],
)
def test_geminis_comments_stay(project, content):
    path = project.home / ".gemini/settings.json"
    path.parent.mkdir()
    path.write_text(content)
    assert "Gemini CLI: registered" in project.kenshu("install").stdout
    assert setup.peek(path, "hooks", "AfterAgent")[0]["hooks"][0]["timeout"] == 780_000
    assert project.kenshu("uninstall").returncode == 0
    assert path.read_text() == content


def test_all_hosts_need_not_be_there_and_the_files_that_were_made_go_again(project):
    assert project.kenshu("install", "--host", "all").stdout.count(": registered in") == len(hosts.IDS)
    assert project.kenshu("uninstall").stdout.count(": removed from") == len(hosts.IDS)
    assert list(project.home.iterdir()) == []


def test_a_read_only_file_is_left_alone_with_all_the_others(project):
    path = project.write("codex/hooks.json", "{}")
    path.chmod(0o444)
    done = project.kenshu("install", "--host", "all", CODEX_HOME=str(path.parent))
    assert done.returncode == 1 and f"{path} is read-only" in done.stderr
    assert path.read_text() == "{}" and not (project.home / ".claude").exists()


def test_a_second_install_keeps_the_backup_of_the_original(project):
    claude_settings(project, '{"model": "x"}')
    project.kenshu("install")
    project.kenshu("install", "--subagents")
    assert backups(project) == ['{"model": "x"}']


def test_git_never_sees_a_backup(project):
    project.git("init", "-q")
    project.write(".git/info/exclude", "settings.local.json")
    project.write(".claude/settings.local.json", '{"env": {"KEY": "hunter2"}}')
    assert project.kenshu("install", "--scope", "local").returncode == 0
    assert project.git("status", "--porcelain") == "" and backups(project) == ['{"env": {"KEY": "hunter2"}}']


@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_a_backup_beside_any_settings_is_named_and_then_moved(project, command):
    strays = [".claude/settings.local.json", ".gemini/settings.json", project.home / ".codex/hooks.json"]
    for number, name in enumerate(strays):
        project.write(f"{name}.kenshu-backup", str(number))
    project.kenshu(command, "--dry-run")
    assert project.kenshu("doctor").stdout.count("could be committed") == 3
    assert project.kenshu(command, "--host", "claude").stdout.count("Moved the backup") == 3
    assert backups(project) == ["0", "1", "2"]


@pytest.mark.parametrize("host", hosts.IDS)
def test_a_teammate_without_kenshu_is_told_once(project, host):
    assert project.kenshu("install", "--scope", "project", "--host", host).returncode == 0
    written = setup.of(host).path("project", project.cwd).read_text()
    assert json.dumps(command_of(host, "project"), ensure_ascii=False) in written
    assert str(project.home) not in written and sys.prefix not in written
    prompt = run_registered(project, command_of(host, "project", kind="prompt"), {})
    first, second = (run_registered(project, command_of(host, "project"), {}) for _ in range(2))
    assert [(done.returncode, done.stderr) for done in (prompt, first, second)] == [(0, "")] * 3
    assert (
        "python3 install.py" in json.loads(first.stdout)["message" if host == "copilot" else "systemMessage"]
    )
    assert prompt.stdout == second.stdout == ""


def test_the_earlier_project_command_is_upgraded_in_place(project):
    group = {"hooks": [{"type": "command", "command": EARLIER, "timeout": 45}]}
    path = project.write(".claude/settings.json", json.dumps({"hooks": {"Stop": [group]}}))
    assert project.kenshu("install", "--scope", "project").returncode == 0
    group["hooks"][0] |= {"command": command_of("claude", "project"), "statusMessage": "kenshu"}
    assert setup.peek(path, "hooks", "Stop") == [group]


@pytest.mark.parametrize("host", hosts.IDS)
@pytest.mark.parametrize("kind", ["stop", "prompt"])
def test_windows_commands_are_powershells_and_are_recognised(host, kind):
    options = {"python": "C:\\it's a\\python.exe", "windows": True, "kind": kind}
    command = command_of(host, "user", **options)
    assert command.startswith("& 'C:\\it''s a\\python.exe' -I -m kenshu hook; ") and command.isascii()
    assert hook_lines.is_ours(command) and hook_lines.is_ours(command_of(host, "project", **options))
    shell = registration.handler(setup.of(host), "user", **options).get("shell")
    assert shell == ("powershell" if host == "claude" else None)


@pytest.mark.skipif(not os.environ.get("KENSHU_PWSH"), reason="KENSHU_PWSH does not name PowerShell")
def test_powershell_runs_the_commands(project):
    event = json.dumps(project.event("テスト済みです。"))

    def reply(command, path=os.defpath):
        env = project.env | {
            "PATH": path,
            "POWERSHELL_TELEMETRY_OPTOUT": "1",
            "POWERSHELL_UPDATECHECK": "Off",
        }
        env["DOTNET_ROOT"] = str(Path(os.environ["KENSHU_PWSH"]).parent.parent / "lib/dotnet")
        argv = [os.environ["KENSHU_PWSH"], "-NoProfile", "-NonInteractive", "-Command", command]
        done = subprocess.run(argv, input=event, env=env, capture_output=True, text=True, check=True)
        project.env["XDG_STATE_HOME"] = project.env.get("XDG_STATE_HOME", str(project.folder)) + "/next"
        return json.loads(done.stdout or "{}")

    assert "テスト済み" in reply(command_of("claude", "user", windows=True))["reason"]
    assert reply(command_of("claude", "user", windows=True, python="/gone")) == {
        "systemMessage": hook_lines.DOWN
    }
    shared = command_of("claude", "project")
    assert reply(shared, f"{os.path.dirname(sys.executable)}:{os.defpath}")["decision"] == "block"
    assert [reply(shared), reply(shared)] == [{"systemMessage": hook_lines.MISSING}, {}]


def test_the_example_and_the_manifest_are_in_step():
    python = "/home/you/.local/share/kenshu/venv/bin/python"
    assert json.loads((ROOT / "settings.example.json").read_text())["hooks"] == {
        event: [{"hooks": [registration.handler(setup.of("claude"), "user", kind, python)]}]
        for event, kind in (("Stop", "stop"), ("UserPromptSubmit", "prompt"))
    }
    assert json.loads((ROOT / ".claude-plugin/plugin.json").read_text())["version"] == kenshu.__version__


def test_an_old_python_gets_a_clear_message():
    code = (
        "import runpy, sys; sys.version_info = (3, 8, 0); runpy.run_path('install.py', run_name='__main__')"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1 and "needs Python 3.10 or newer" in done.stderr


@pytest.mark.parametrize(("args", "env"), [(["--lang=ja"], {}), ([], {"LANG": "ja_JP.UTF-8"})])
def test_install_py_speaks_japanese(project, args, env):
    def run(*more):
        command = [sys.executable, ROOT / "install.py", *args, *more]
        return subprocess.run(command, env=project.env | env, capture_output=True, text=True)

    for wrong in (["--host", "x"], ["--hots"]):
        done = run(*wrong)
        assert done.returncode == 2 and done.stderr.endswith(f"引数が正しくありません: {wrong[0]}\n")
    assert run("--help").stdout.startswith("使い方: install.py")


def test_a_broken_environment_is_heard_of_and_install_py_rebuilds_it(project):
    clone = shutil.copytree(ROOT, project.folder / "my clone", ignore=shutil.ignore_patterns(".*", "tests"))
    project.write("kenshu.py", "raise SystemExit(2)")
    environment = project.home / ".local/share/kenshu/venv"
    python = str(environment / "bin/python")
    lines = [command_of("claude", "user", python=python), command_of("claude", "project")]

    def install():
        command = [sys.executable, clone / "install.py"]
        done = subprocess.run(command, env=project.env, capture_output=True, text=True)
        assert done.returncode == 0 and "no test ran" in done.stdout, done.stderr
        return done.stdout

    def replies(*tried):
        for number, line in enumerate(tried):
            event = project.event("All tests pass.", prompt_id=f"{len(tried)}-{number}")
            done = run_registered(project, line, event)
            assert done.returncode == 0
            yield json.loads(done.stdout)

    def is_down():
        done = run_registered(project, "~/.local/bin/kenshu doctor", {})
        return done.returncode == 1 and re.fullmatch("kenshu: .* Run install.py again.*\n", done.stderr)

    seed(project, environment)
    assert "anew" not in install()
    # What a minor upgrade does: the interpreter looks in another version's folder.
    next(environment.glob("lib/python3*")).rename(environment / "lib/python3.9")
    assert list(replies(*lines)) == [{"systemMessage": hook_lines.DOWN}] * 2
    assert is_down()
    Path(python).unlink()  # And what removing the old version does.
    assert is_down()
    del project.env["PIP_NO_BUILD_ISOLATION"]  # This one is built from nothing.
    assert "anew" in install()
    shutil.rmtree(clone)
    earlier = f"{shlex.quote(python)} -I -m kenshu hook", EARLIER
    assert [reply["decision"] for reply in replies(*lines, *earlier)] == ["block"] * 4
    shutil.rmtree(environment)
    assert [reply["systemMessage"] for reply in replies(*lines)] == [hook_lines.DOWN, hook_lines.MISSING]


def test_only_the_hosts_package_names_a_host():
    paths = [path for path in (ROOT / "hook/kenshu").rglob("*.py") if "hosts" not in path.parts]
    paths += [ROOT / "install.py", *(ROOT / "rules" / f"{name}.yaml" for name in ("cli", "notices", "setup"))]
    names = re.compile("|".join(hosts.IDS), re.IGNORECASE)
    assert [
        str(path.relative_to(ROOT)) for path in paths if names.search(path.read_text(encoding="utf-8"))
    ] == []


def test_install_and_uninstall_name_what_is_in_their_way(project):
    project.write(".claude/settings.json", '{"disableAllHooks": true}')
    shown = project.kenshu("install", "--scope", "project").stdout
    assert "switched off" in shown and "are gated" not in shown
    assert "add `--scope project`" in project.kenshu("uninstall").stdout
