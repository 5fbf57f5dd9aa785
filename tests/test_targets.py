"""Which run, folder or file a fact is about, also where paths are Windows's."""

import json
from pathlib import Path

import pytest

from kenshu import hosts
from kenshu.claims.message import Message
from kenshu.evidence.repository import Repository
from kenshu.gating.inspection import Inspection
from kenshu.judge.weigh import weigh
from render_case import render
from support import EDIT, FAIL, PASS, inspect, rules

WINDOWS = "C:\\Users\\dev\\my app"
URL = "file:///C:/Users/dev/my%20app"


def answers(inspection):
    return [(weigh(finding), finding.ground) for finding in inspection.findings]


def on_windows(folder, final, *steps, host="claude", cwd=WINDOWS, url=URL):
    """The transcript as a host on Windows writes it. `cwd` is the event's own spelling of the folder."""
    event = render({"id": "windows", "steps": list(steps), "final": final}, host, folder)
    path, app = Path(event["transcript_path"]), Path(event["cwd"])

    def moved(value):
        if value == app.as_uri():
            return url
        if isinstance(value, str) and value.startswith(str(app)):
            return WINDOWS + value.removeprefix(str(app)).replace("/", "\\")
        return value

    def hook(pairs):
        return {moved(key): moved(value) for key, value in pairs}

    rows = [json.loads(line, object_pairs_hook=hook) for line in path.read_bytes().splitlines()]
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return Inspection(Message(final, rules()), hosts.read(str(path)), cwd, live=False)


@pytest.mark.parametrize(
    ("failed", "passed", "verdict"),
    [
        ("pytest -q", "cd ../other && pytest -q", "block"),
        ("pytest -q", "cd /srv/other && pytest -q", "block"),
        ("pytest -q", "cd ../app-old && pytest -q", "block"),
        ("(cd api && pytest -q)", "(cd worker && pytest -q)", "block"),
        ("(cd api && pytest -q)", "(cd api2 && pytest -q)", "block"),
        ("(cd api && pytest -q)", "(cd ./api/ && pytest -q)", "allow"),
        ("(cd api && pytest -q)", "pytest -q", "allow"),
    ],
)
def test_a_pass_in_another_folder_covers_no_failure(tmp_path, failed, passed, verdict):
    steps = [EDIT, FAIL | {"run": failed}, PASS | {"run": passed}]
    case = {"id": "folders", "steps": steps, "final": "All tests pass."}
    assert inspect(render(case, "claude", tmp_path)).verdict == verdict


@pytest.mark.parametrize("url", [URL, URL.replace("C:", "c:"), URL.replace("C:", "c%3A")])
def test_codex_gives_a_windows_folder_as_a_url(tmp_path, url):
    where = {"host": "codex", "url": url}
    assert answers(on_windows(tmp_path / "a", "All tests pass.", EDIT, PASS, **where)) == [("✓", "shown")]
    stale = on_windows(tmp_path / "b", "All tests pass.", PASS, EDIT, **where)
    assert answers(stale) == [("✗", "stale")]
    assert [fact.target.folder for fact in stale.findings[0].facts] == [".", "./src/a.py"]


@pytest.mark.parametrize(
    ("folder", "mark"),
    [("/c/Users/dev/my app", "✓"), ("c:/Users/dev/my app", "✓"), ("/d/Users/dev/my app", "✗")],
)
def test_git_bash_spells_a_drive_as_a_folder(tmp_path, folder, mark):
    again = PASS | {"run": f'cd "{folder}" && pytest -q'}
    assert weigh(on_windows(tmp_path, "All tests pass.", FAIL, EDIT, again).findings[0]) == mark


@pytest.mark.parametrize("cwd", [WINDOWS, WINDOWS.replace("C:", "c:")])
def test_a_drive_letters_case_is_no_other_folder(tmp_path, cwd):
    (finding,) = on_windows(tmp_path, "All tests pass.", PASS, EDIT, cwd=cwd).findings
    assert (weigh(finding), dict(finding.fields)) == ("✗", {"path": "src/a.py"})


@pytest.mark.parametrize("host", ["claude", "codex"])
def test_git_is_asked_about_a_windows_file_in_its_own_spelling(tmp_path, monkeypatch, host):
    monkeypatch.setattr(Repository, "untracked", lambda _, paths: [*{*paths} & {"src/new.py"}])
    steps = {"write": "src/new.py"}, {"run": "git commit -am add", "out": "[main 1a2b3c4] add"}
    (finding,) = on_windows(tmp_path, "All committed.", *steps, host=host).findings
    assert (weigh(finding), finding.why) == ("✗", "untracked")
