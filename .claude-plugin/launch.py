"""The plugin's hook: run Kenshu from the plugin's data folder, setting that up in the background first."""

from __future__ import annotations

import json
import os
import shlex
import subprocess
import sys
import time

ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
DATA = os.environ.get("CLAUDE_PLUGIN_DATA", "")
ENVIRONMENT = os.path.join(DATA, "venv")
PYTHON = os.path.join(ENVIRONMENT, "Scripts/python.exe" if os.name == "nt" else "bin/python")
READY, LOCK, LOG = (os.path.join(DATA, name) for name in ("ready", "setup.lock", "setup.log"))
RETRY_SECONDS = 600
NOT_READY = (
    "The Kenshu plugin is setting itself up, so it did not check this stop / "
    f"Kenshu プラグインは準備中のため、今回は検査していません ({LOG})"
)


def read(path: str) -> str:
    try:
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.read()
    except OSError:
        return ""


def release() -> str:
    return ROOT + read(os.path.join(ROOT, ".claude-plugin", "plugin.json"))


def start_setup() -> None:
    os.makedirs(DATA, exist_ok=True)
    if os.path.exists(LOCK) and time.time() - os.path.getmtime(LOCK) > RETRY_SECONDS:
        os.unlink(LOCK)
    try:
        os.close(os.open(LOCK, os.O_CREAT | os.O_EXCL, 0o600))
    except FileExistsError:
        return  # Under way, or it failed a moment ago.
    if os.path.exists(READY):
        os.unlink(READY)
    with open(LOG, "wb") as log:
        command = [sys.executable, "-I", "-B", __file__, "setup"]
        subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True)


def setup() -> None:
    sys.path.insert(0, ROOT)
    import install

    install.make_environment(ENVIRONMENT)
    with open(READY, "w", encoding="utf-8") as file:
        file.write(release())
    if os.path.exists(LOCK):
        os.unlink(LOCK)


def run_hook() -> bool:
    """The hook itself always exits 0, so a failure means that its environment is broken."""
    # The plugin puts no `kenshu` on the PATH, so the notices name this one.
    command = shlex.quote(os.path.join(os.path.dirname(PYTHON), "kenshu"))
    env = os.environ | {"KENSHU_SCOPE": "plugin", "KENSHU_COMMAND": command}
    try:
        return subprocess.call([PYTHON, "-I", "-m", "kenshu", "hook"], env=env) == 0
    except OSError:
        return False


def main(step: str) -> str:
    """Returns a notice for the user, if there is one."""
    if step == "setup":
        setup()
        return ""
    ready = read(READY) == release() and os.path.exists(PYTHON)
    if ready and (step == "start" or run_hook()):
        return ""
    start_setup()
    return NOT_READY if step == "stop" else ""


if __name__ == "__main__":
    if tuple(sys.version_info) < (3, 10):
        sys.exit(1)  # launch.sh tries the next Python.
    try:
        notice = main(sys.argv[1]) if DATA else NOT_READY
    except Exception as error:
        notice = f"{NOT_READY}: {type(error).__name__}"
    if notice:
        print(json.dumps({"systemMessage": notice}))
