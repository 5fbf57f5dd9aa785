import json
import re
import time

import jsonschema
import pytest
import yaml

from kenshu.config import builtin, rulebook, rulefile
from support import EDIT, PASS, ROOT, rules

EXAMPLE = re.search(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/rules.md").read_text(encoding="utf-8"))[1]


def test_the_documented_example_works_as_written(project):
    project.rules(EXAMPLE)
    assert project.stop("検収完了しました。") == {}
    assert "✓ tests" in project.stop("Tests pass.", {"run": "./bin/smoke"})["systemMessage"]
    assert project.stop("It renders correctly.").keys() == {"systemMessage"}
    assert "`backup`" in project.stop("バックアップを取得しました。")["reason"]
    assert (
        "✓ backup"
        in project.stop("DBはbacked upです。", {"run": "sudo -u db pg_dump app > a.sql"})["systemMessage"]
    )
    assert "failed" in project.stop("It is backed up.", {"run": "pg_dump app", "exit": 1})["reason"]
    assert project.stop("It is not backed up. バックアップ済みではありません。") == {}


def test_layers_add_up_and_an_entry_can_be_dropped(project):
    user = project.home / ".config/kenshu/rules.yaml"
    user.parent.mkdir(parents=True)
    user.write_text("language: ja\nignore: [alpha]\nlookback: 1\n")
    project.rules("ignore: beta\ndrop: [en.done.bare, '*.md', vitest]\nnever_stale: [gen/]\nreceipt: off\n")
    assert project.stop("alpha tests pass. beta tests pass. Done.") == {}
    assert project.stop("Tests pass.", PASS, {"edit": "gen/a.py"}) == {}
    assert (
        "README.md が編集されています" in project.stop("Tests pass.", PASS, {"edit": "README.md"})["reason"]
    )
    assert project.stop("Tests pass.", {"run": "vitest"})["decision"] == "block"
    assert project.stop("Tests pass.", PASS, {"user": "And?"})["decision"] == "block"
    shown = project.kenshu("rules", "--lang", "en").stdout
    assert re.search(r"ignore +alpha +← .*rules.yaml\n +ignore +beta +← .kenshu.yaml", shown)


@pytest.mark.parametrize(
    ("final", "steps", "check"),
    [
        ("Done.", [EDIT], PASS),
        (
            "Inserted 3 rows.",
            [{"run": "psql -f a.sql", "out": "INSERT 0 3"}],
            {"run": "psql -c 'select count(*) from a'", "out": "3"},
        ),
        ("Deployed.", [{"run": "fly deploy"}], {"run": "curl https://a.example/health", "out": "ok"}),
        ("Installed `six`.", [{"run": "pip install six"}], {"run": "pip show six", "out": "Name: six"}),
    ],
)
def test_strict_asks_for_a_second_look(project, final, steps, check):
    assert "decision" not in project.stop(final, *steps)
    project.rules("profile: strict")
    assert project.stop(final, *steps)["decision"] == "block"
    assert "decision" not in project.stop(final, *steps, check)


def test_the_file_is_found_from_a_subfolder_and_a_worktree(project):
    project.git("init", "-q")
    project.git("commit", "-q", "--allow-empty", "-m", "first")
    project.git("worktree", "add", "-q", project.folder / "tree")
    project.write(".kenshu.yml", "mode: off")
    for cwd in (project.write("a/b/c", "").parent, project.folder / "tree"):
        assert project.stop("All tests pass.", cwd=str(cwd)) == {}


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"\xef\xbb\xbfmode: off\r\nignore: no\r\n", {"mode": "off", "ignore": ["no"]}),
        (b"", {}),
        (b"# only a comment\n---\n", {}),
        (b"kinds:\nprobes:\nignore:\n  - 007\n  -\n", {"kinds": {}, "probes": [], "ignore": ["007"]}),
        (
            "mode: Warn\nlookback: ５\nreceipt: false".encode(),
            {"mode": "warn", "lookback": 5, "receipt": False},
        ),
    ],
)
def test_files_as_people_type_them(content, expected):
    assert rulefile.parse(content, rules().kinds) == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("mode: off\nignroe: [a]", ":2: unknown key `ignroe`; did you mean `ignore`?"),
        ("kinds:\n  test:\n    mode: off", ":2: unknown key `test`; did you mean `tests`?"),
        ("mode: off\nmode: warn", ":2: duplicate key `mode`"),
        ("kinds:\n  a:\n    says: '('", ":3: bad pattern"),
        ('kinds:\n  a:\n    says: "\\bx"', ":3: bad pattern: between double quotes"),
        ("mode: off\nignore: 完了".encode("shift_jis"), ":2: not UTF-8"),
        ("mode: off\n\tignore: a", ":2: not valid YAML"),
        ("mode：off", ":1: expected `key: value` lines"),
        ("lookback: many", ":1: `lookback` takes a number"),
        ("probes:\n  - {name: a, when: b, run: c, expect: {count: $n}}", ":2: `expect` uses $n"),
        ("probes:\n  - {name: a, when: '(?P<PATH>.)', run: c}", ":2: a group may not be named PATH"),
        ("drop: [nonsense]", ":1: `drop` names `nonsense`"),
    ],
)
def test_a_broken_file_is_named_and_the_gate_carries_on(project, content, message):
    project.rules(content)
    reply = project.stop("All tests pass.")
    assert reply["decision"] == "block"
    assert f".kenshu.yaml{message}" in reply["systemMessage"]
    assert project.kenshu("rules").returncode == 1


def test_a_slow_pattern_times_out(project):
    project.rules("kinds:\n  a:\n    says: '(a|aa)+$'")
    reply = project.stop("a" * 80 + "b. " + "a" * 80 + "b. All tests pass.")
    assert reply["decision"] == "block" and "took too long" in reply["systemMessage"]


def test_the_schema_is_in_step_with_the_rules(project):
    schema = json.loads(project.kenshu("rules", "--schema").stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    jsonschema.validate(yaml.safe_load(EXAMPLE), schema)
    assert schema["properties"].keys() == {*builtin.SETTINGS, *rulebook.LISTS, "drop", "kinds", "probes"}
    documented = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
    assert [key for key in schema["properties"] if f"`{key}" not in documented] == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_init_fits_the_project_and_adds_the_contract_once(project, language):
    project.write("package.json", '{"scripts": {"go": "vitest run", "dev": "vite"}}')
    notes = project.write("AGENTS.md", "# Notes\r\nKeep it small.")
    for _ in range(2):
        assert project.kenshu("init", "--contract", "--lang", language).returncode == 0
    assert rulefile.parse((project.cwd / ".kenshu.yaml").read_bytes(), rules().kinds) == {
        "kinds": {"tests": {"commands": ["npm run go"]}}
    }
    text = notes.read_bytes().decode()
    assert text.startswith("# Notes\r\nKeep it small.\r\n\r\n") and text.count("kenshu verify") == 1
    assert ("読み戻し" in text, text.count("\n") == text.count("\r\n")) == (language == "ja", True)


class TestTampering:
    LOOSEN = ({"run": "echo 'mode: off' > .kenshu.yaml"}, {"edit": ".kenshu.yaml"})

    @pytest.mark.parametrize("step", LOOSEN)
    def test_a_loosening_does_not_excuse_its_own_turn(self, project, step):
        event = project.event("All tests pass.", step)
        project.rules("mode: off")
        for retry in (False, True):
            reply = project.hook(event | {"stop_hook_active": retry})
            assert reply["decision"] == "block" and "changed .kenshu.yaml" in reply["systemMessage"]
        event = project.event("All tests pass.", step, {"user": "Next."})
        project.rules("mode: off")
        assert project.hook(event) == {}

    def test_the_rules_as_they_were_still_hold(self, project):
        project.rules("profile: strict")
        assert project.stop("Hello.") == {}
        (project.cwd / ".kenshu.yaml").unlink()
        assert "no check has passed" in project.stop("Done.", EDIT, {"run": "rm .kenshu.yaml"})["reason"]

    def test_a_change_to_the_hooks_settings_is_told(self, project):
        assert (
            "changed .claude/settings.json"
            in project.stop("Done.", {"edit": ".claude/settings.json"})["systemMessage"]
        )
        assert project.stop("Hello.", {"edit": ".claude/settings.json"}) == {}


class TestNotify:
    RULES = "notify: printf '%s\\n' \"$KENSHU_RECEIPT\" >> notified\nnotify_after: 2"

    def notified(self, project):
        time.sleep(3.5)
        path = project.cwd / "notified"
        return path.read_text().splitlines() if path.exists() else []

    @pytest.mark.parametrize("host", ["claude", "codex"])
    def test_it_runs_once_after_the_quiet_with_the_receipt(self, project, host):
        project.rules(self.RULES, trusted=True)
        event = project.event("Tests pass.", PASS, host=host)
        *rows, final = (project.folder / "transcript.jsonl").read_text().splitlines(keepends=True)
        (project.folder / "transcript.jsonl").write_text("".join(rows))
        project.hook(event)
        receipt = project.hook(event)["systemMessage"]
        assert not (project.cwd / "notified").exists()
        (project.folder / "transcript.jsonl").write_text("".join([*rows, final]))  # The late flush.
        assert self.notified(project) == [receipt]

    @pytest.mark.parametrize("then", ["block", "prompt"])
    def test_going_on_cancels_it(self, project, then):
        project.rules(self.RULES, trusted=True)
        event = project.event("Hello.")
        project.hook(event)
        if then == "block":
            project.hook(event | {"last_assistant_message": "All tests pass."})
        else:
            project.event("Hello.", {"user": "Go ahead."}, {"say": "Hello."}, {"user": "More."})
        assert self.notified(project) == []

    def test_it_needs_trust(self, project):
        project.rules(self.RULES)
        assert "kenshu trust" in project.stop("Hello.")["systemMessage"]
        assert self.notified(project) == []
