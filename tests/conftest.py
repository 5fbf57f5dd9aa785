import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

from support import KEPT, Project

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=150)
settings.register_profile("fuzz", deadline=None, database=None, max_examples=5000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


def pytest_configure(config):
    """Build the environment from nothing before any test module loads: no test can reach real settings."""
    home = tempfile.TemporaryDirectory(prefix="kenshu-home-")
    config.add_cleanup(home.cleanup)
    kept = {name: value for name, value in os.environ.items() if name.startswith(KEPT)}
    os.environ.clear()
    os.environ.update(kept, HOME=home.name, USERPROFILE=home.name, LANG="C.UTF-8", PATH=os.defpath)
    os.environ["PIP_COMPILE"] = "no"  # It takes longer than the rest of an install.


@pytest.fixture(autouse=True)
def isolated():
    assert "kenshu-home-" in str(Path.home())
    assert not [
        name
        for name in os.environ
        if name.startswith(("CLAUDE", "CODEX", "ANTHROPIC", "XDG_", "GEMINI", "GOOGLE", "COPILOT"))
    ]


@pytest.fixture(scope="session")
def warm_cache():
    """The tests' many rule files would push the built-in rules out of the shared cache, oldest first."""
    subprocess.run(
        [sys.executable, "-I", "-m", "kenshu", "rules"], cwd=Path.home(), capture_output=True, check=True
    )
    for path in Path.home().glob(".cache/kenshu/*"):
        os.utime(path, (2**32, 2**32))


@pytest.fixture
def project(tmp_path, warm_cache):
    return Project(tmp_path)
