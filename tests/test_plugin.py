"""The plugin's commands, as a host runs them. test_live.py has them in the real clients."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from support import ROOT
from test_install import seed

HOOKS = json.loads((ROOT / ".claude-plugin/hooks.json").read_text())["hooks"]
OLD = f"""#!{sys.executable}
import runpy, sys
sys.version_info, sys.argv = (3, 9, 6), sys.argv[3:]
runpy.run_path(sys.argv[0], run_name="__main__")"""


def run(project, event, shell=("/bin/sh", "-c"), root=ROOT):
    """With only sh and the project's bin on the PATH."""
    if not (project.cwd / "bin/sh").exists():
        project.write("bin/.keep", "").with_name("sh").symlink_to(shutil.which("sh"))
    env = project.env | {"PATH": str(project.cwd / "bin"), "CLAUDE_PLUGIN_DATA": str(project.home / "data")}
    command = HOOKS[event][0]["hooks"][0]["command"].replace("${CLAUDE_PLUGIN_ROOT}", str(root))
    given = json.dumps(project.event("All tests pass."))
    done = subprocess.run([*shell, command], input=given, env=env, capture_output=True, text=True, check=True)
    return json.loads(done.stdout or "{}")


@pytest.mark.parametrize("python3", [None, OLD], ids=["missing", "old"])
def test_without_a_usable_python_it_says_so(project, python3):
    if python3:
        project.write("bin/python3", python3).chmod(0o755)
    for event in ("SessionStart", "Stop"):
        assert "no Python 3.10 or newer" in run(project, event)["systemMessage"]
    assert run(project, "UserPromptSubmit") == run(project, "Stop", root="/gone") == {}


@pytest.mark.skipif(not os.environ.get("KENSHU_PWSH"), reason="KENSHU_PWSH does not name PowerShell")
def test_it_says_so_in_powershell_too(project):
    pwsh = Path(os.environ["KENSHU_PWSH"])
    project.env |= {"DOTNET_ROOT": str(pwsh.parent.parent / "lib/dotnet"), "POWERSHELL_TELEMETRY_OPTOUT": "1"}
    project.env["POWERSHELL_UPDATECHECK"] = "Off"
    project.write("bin/dirname", '#!/bin/sh\necho "${1%/*}"').chmod(0o755)  # Its own launcher needs that.
    shell = (pwsh, "-NoProfile", "-NonInteractive", "-Command")
    assert "3.10 or newer" in run(project, "Stop", shell)["systemMessage"]


def test_it_sets_itself_up_with_a_versioned_python_and_gates(project):
    project.write("bin/python3", OLD).chmod(0o755)
    (project.cwd / "bin/python3.12").symlink_to(sys.executable)
    data = project.home / "data"
    seed(project, data / "venv")
    assert "setting itself up" in run(project, "Stop")["systemMessage"]
    deadline = time.monotonic() + 120
    while (data / "setup.lock").exists():
        assert time.monotonic() < deadline, (data / "setup.log").read_text()
        time.sleep(0.1)
    assert run(project, "Stop")["decision"] == "block"
    (project.cwd / "bin/python3").unlink()
    assert run(project, "Stop")["decision"] == "block"
    assert (data / "venv/bin/kenshu").read_text().startswith("#!/bin/sh")  # As install.py leaves it.
