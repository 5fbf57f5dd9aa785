"""The commands and the code in the docs, run as they are written."""

import re
import shlex
import subprocess
import sys

import pytest

from support import PASS, ROOT
from test_replay import in_history

LANGUAGES = pytest.mark.parametrize(("suffix", "locale"), [("", "C.UTF-8"), (".ja", "ja_JP.UTF-8")])


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"))


def shell(project, script, locale):
    project.database([])
    project.write("bin/kenshu", f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -I -m kenshu "$@"').chmod(
        0o755
    )
    env = project.env | {"LANG": locale, "USER": "dev"}
    done = subprocess.run(
        ["sh", "-ec", script], cwd=project.cwd, env=env, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@LANGUAGES
def test_a_team_goes_from_audit_through_warn_to_block(project, suffix, locale):
    look, warn, read = blocks(f"team{suffix}.md", "sh")
    project.git("init", "-q")
    in_history(project, "claude")
    shell(project, look.replace("30d", "2026-01-01"), locale)
    assert "All tests pass." in (project.cwd / "audit.html").read_text(encoding="utf-8")
    shell(project, warn, locale)
    assert project.stop("テスト済みです。").keys() == {"systemMessage"}
    shell(project, read, locale)
    assert "テスト済みです。" in (project.cwd / "team.html").read_text(encoding="utf-8")
    project.rules(blocks(f"team{suffix}.md", "yaml")[0])
    assert project.stop("It renders correctly.", PASS).keys() == {"systemMessage"}
    assert project.stop("All tests pass.")["decision"] == "block"


@LANGUAGES
def test_verify_prints_what_the_page_shows(project, suffix, locale):
    command, _, output = blocks(f"probes{suffix}.md", "console")[0].partition("\n")
    project.database(range(120))
    insert = "db.executemany('insert into shops values (?)', [('a',)] * 45)"
    project.write("load.py", f"import sqlite3\nwith sqlite3.connect('app.db') as db: {insert}")
    assert shell(project, command[2:].replace("python3", shlex.quote(sys.executable)), locale) == output


def test_the_librarys_example():
    shops = [0] * 120
    names = {"count_shops": lambda: len(shops), "import_shops": lambda: shops.extend([0] * 45)}
    names["list_uploads"] = lambda: ["a.pdf"]
    exec(blocks("probes.md", "python")[0], names)
    assert names["verdict"].ok and len(shops) == 165


@pytest.mark.parametrize(
    "page",
    [f"{name}{end}.md" for name in ("../README", "rules", "probes", "reader", "done") for end in ("", ".ja")],
)
def test_the_pages_rules_load(project, page):
    for content in blocks(page, "yaml"):
        project.rules(content)
        assert project.kenshu("rules").stderr == ""
