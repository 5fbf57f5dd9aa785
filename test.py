#!/usr/bin/env python3
"""Run the tests in an environment of their own, made on first use. Arguments go to pytest."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv-{}.{}".format(*sys.version_info)
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def lowest(project: str) -> list[str]:
    """The lowest version that each of Kenshu's own dependencies declares."""
    declared = project.partition("\ndependencies = [")[2].partition("]")[0]
    return [f"{name}=={version}" for name, version in re.findall(r'"([\w-]+)>=([\d.]+)', declared)]


def main() -> int:
    project = (ROOT / "pyproject.toml").read_bytes()
    pins = lowest(project.decode()) if os.environ.get("KENSHU_LOWEST") else []
    stamp, wanted = ENVIRONMENT / "installed", project + bytes(ROOT) + " ".join(pins).encode()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print(f"Setting up {ENVIRONMENT.name} ...", flush=True)
        subprocess.run([sys.executable, "-m", "venv", "--clear", ENVIRONMENT], check=True)
        install = [
            PYTHON,
            "-m",
            "pip",
            "install",
            "--quiet",
            "--no-compile",
            "--editable",
            f"{ROOT}[test]",
            *pins,
        ]
        subprocess.run(install, check=True)
        stamp.write_bytes(wanted)
    return subprocess.call(
        [PYTHON, "-m", "pytest", "--numprocesses=auto", "--dist=loadgroup", *sys.argv[1:]], cwd=ROOT
    )


if __name__ == "__main__":
    sys.exit(main())
