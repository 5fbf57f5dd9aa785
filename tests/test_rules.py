import json
import re
import time

import jsonschema
import pytest
import yaml

from kenshu.config import layering, loading, validation
from kenshu.config.wording import Words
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
    assert project.stop("Tests pass.", PASS, {"user": "And?"}, EDIT)["reason"].count("実行されていません")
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
        (
            b"ignore: [2026-01-31, 1.10, 1e3, 0x1F, 12:30, null, ~, yes]",
            {"ignore": ["2026-01-31", "1.10", "1e3", "0x1F", "12:30", "null", "~", "yes"]},
        ),
        ("kinds:\n　tests:\n　　mode: warn\n".encode(), {"kinds": {"tests": {"mode": "warn"}}}),
        ("ignore:\n  - a　\n　- b\n\xa0\xa0- c # why".encode(), {"ignore": ["a", "b", "c"]}),
        (
            "mode:　warn\nlookback:\xa03\nignore:\n-　a　b".encode(),
            {"mode": "warn", "lookback": 3, "ignore": ["a　b"]},
        ),
        ("notify: |\n  say 'a\n  　b'\nlog: No".encode(), {"notify": "say 'a\n　b'\n", "log": False}),
    ],
)
def test_files_as_people_type_them(content, expected):
    assert validation.parse(content, rules().kinds) == (expected, [])


MISTAKES = [
    ("ignroe: [a]", ":1: unknown key `ignroe`; did you mean `ignore`?"),
    ("from_the_future: {a: [1]}", ":1: unknown key `from_the_future`"),
    ("kinds:\n  test:\n    mode: off", ":2: unknown key `test`; did you mean `tests`?"),
    ("lookback: 3\nlookback: 4", ":2: duplicate key `lookback`"),
    ("kinds:\n  a:\n    says: '('", ":3: bad pattern"),
    ('kinds:\n  a:\n    says: "\\bx"', ":3: bad pattern: between double quotes"),
    ("kinds:\n  a:\n    says: （取得｜保存）済み", ":3: in a pattern, the full-width `｜`"),
    ("profile: default\nignore: 完了".encode("shift_jis"), ":2: not UTF-8"),
    ("lookback: many", ":1: `lookback` takes a number"),
    ("profile: paranoid", ":1: `profile` cannot be `paranoid`"),
    ("ignore:\n  - tests #12 pass", ":2: in `ignore`, YAML reads the text from # on as a comment"),
    ("ignore:\n  - #12", ":2: in `ignore`, YAML reads the text from # on as a comment"),
    ("ignore: “a”", ":1: in `ignore`, curly or full-width quotes"),
    ("ignore:\n  ・検収完了", ":2: an item of `ignore` starts with a half-width hyphen"),
    ("ignore:\n  - 検収完了　# 社内用語", ":2: in `ignore`, a # after a full-width space"),
    ("ignore:\n  - a\n    - b", ":2: in `ignore`, YAML joins the next item"),
    ("ignore: [1,000 tests]", ":1: in `ignore`, YAML splits a number"),
    ("never_stale: gen/, dist/", ":1: `never_stale` reads this as one item"),
    ("kinds: {tests: {commands: [smoke、e2e]}}", ":1: `commands` reads this as one item"),
    ("kinds:\n  a:\n    says: 「本番」に反映", ":3: a pattern does not see quotations, so `「本番」`"),
    ("ignore:\n  - Status: done", ":2: `ignore` takes a piece of text"),
    ("probes:\n  - {name: a, when: b, run: c, expect: {count: $n}}", ":2: `expect` uses $n"),
    ("probes:\n  - {name: a, when: pass, run: c, expcet: {count: 1}}", ":2: unknown key `expcet`"),
    ("probes:\n  - {name: a, when: '(?P<PATH>.)', run: c}", ":2: a group may not be named PATH"),
    (
        "probes:\n  - {name: a, when: '(?P<t>.)', run: 'wc -l $t', expect: {increased_by: 1}}",
        ":2: with `increased_by`, `run` cannot use $t",
    ),
    ("drop: [nonsense]", ":1: `drop` names `nonsense`"),
]


@pytest.mark.parametrize(("content", "message"), MISTAKES)
def test_a_mistake_is_named_and_the_rest_of_the_file_applies(content, message):
    content = (content if isinstance(content, bytes) else content.encode()) + b"\nmode: warn\n"
    loaded = loading.trial([("project", ".kenshu.yaml", content)])
    problem, *_ = loaded.problems
    assert (
        f".kenshu.yaml{message}" in Words.of(loaded, "en").problem(problem) and loaded.mode("tests") == "warn"
    )
    assert re.search("[ぁ-ん]", Words.of(loaded, "ja").problem(problem))


def test_a_mistake_is_told_at_a_stop_and_by_the_command(project):
    project.rules("ignroe: [a]\nmode: warn")
    reply = project.stop("All tests pass.")
    mistake, warning = reply["systemMessage"].splitlines()
    assert ".kenshu.yaml:1: unknown key" in mistake and "decision" not in reply
    assert warning.startswith('Kenshu warns: "All tests pass."')
    done = project.kenshu("rules", "--lang", "ja")
    assert done.returncode == 1 and re.search("[ぁ-ん]", done.stderr)


def test_a_bad_item_costs_only_itself():
    content = b"ignore: [a, {b: c}, d]\nkinds:\n  tests: {mode: warn, x: 1}\n"
    content += b"  own: {says: a, comands: b}\nignore: e"
    layer, problems = validation.parse(content, rules().kinds)
    # A kind of the project's own goes as a whole: without its commands it could only block.
    assert layer == {"ignore": ["a", "d", "e"], "kinds": {"tests": {"mode": "warn"}}}
    assert [problem.line for problem in problems] == [1, 3, 4, 5]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "mode: warn\nignore:\n\t- a",
            ":3: not valid YAML: while scanning for the next token, found character",
        ),
        ("ignore: [a,\n  b\nmode: warn", ":1: not valid YAML: while parsing a flow sequence"),
        ("ignore: 'a\nmode: warn\n", ":1: not valid YAML: while scanning a quoted scalar"),
        ("mode: warn\nnever_stale: *.snap", ":2: not valid YAML"),
        ("mode: warn\n<<<<<<< HEAD\nlookback: 3", ":2: not valid YAML"),
        ("mode: warn\nignore: a\x1b", ":2: not valid YAML: unacceptable character"),
        ("# ours\nmode：warn", ":2: not valid YAML: expected `key: value`"),
        ("mode: warn".encode("utf-16"), ":1: not UTF-8"),
        pytest.param("mode: warn\n" + "#" * 2**20, ":1: larger than 1 MB", id="large"),
        (None, ":1: the file cannot be read"),
    ],
)
def test_while_a_file_cannot_be_parsed_nothing_blocks(project, content, message):
    project.write(
        project.home / ".config/kenshu/rules.yaml", "kinds: {tests: {mode: block}, build: {mode: off}}"
    )
    project.write(".kenshu.yaml" if content else ".kenshu.yaml/x", content or "")
    reply = project.stop("All tests pass. Lint is clean. The build succeeds.")
    assert reply.keys() == {"systemMessage"} and reply["systemMessage"].count("Kenshu warns") == 2
    assert f".kenshu.yaml{message}" in reply["systemMessage"] and "only warns until" in reply["systemMessage"]


def test_invalid_yaml_is_not_said_to_apply_in_part(project):
    project.rules("ignore: [a")
    assert "the rest of the file applies" not in project.kenshu("rules").stderr


def test_doctor_names_any_lookalike_but_no_backup_and_nothing_about_something_else(project):
    right = {
        "app/kenshu.yaml": ".kenshu.yaml",
        "app/.kenshu.YAML": ".kenshu.yaml",
        "app/.kensyu.yaml": ".kenshu.yaml",
        "app/．kenshu.yaml": ".kenshu.yaml",
        "app/.kenshu.yaml.txt": ".kenshu.yaml",
        "app/.kenshu/settings.yml": ".kenshu.yaml",
        "app/web/.kenshu.json": ".kenshu.yaml",
        "app/.kenshu-local.yml": ".kenshu.local.yaml",
        "home dir/.config/kenshu/rules.yml": str(project.home / ".config/kenshu/rules.yaml"),
    }
    project.git("init", "-q")
    for name in (
        *right,
        "app/.kenshu.yaml.bak",
        "app/.kenshu.example.yaml",
        "app/kenshu.md",
        "app/.kenshu.yaml",
    ):
        project.write(project.folder / name, '{"mode": "warn"}' if "json" in name else "\ufeffmode: warn")
    project.write("kenshu.yml", "title: 新人研修")
    project.write("web/.kenshu.yaml", "mode: warn")
    shown = project.kenshu("doctor", cwd=project.cwd / "web").stdout
    assert (
        dict(re.findall(f"✗ {project.folder}/(.+) is not read; the rule file is named (.+)", shown)) == right
    )


def test_a_twin_is_named(project):
    project.rules("mode: warn")
    project.write(".kenshu.yml", "mode: off")
    assert ".kenshu.yml:1: ignored" in project.stop("Hello.")["systemMessage"]


@pytest.mark.parametrize(
    "final", ["ＤＢ（本番）のﾊﾞｯｸｱｯﾌﾟ３件を取得しました。", "DB(本番)のバックアップ3件を取得しました。"]
)
def test_a_pattern_matches_in_either_width(project, final):
    project.rules(
        "kinds:\n  backup:\n    says: 'ＤＢ（本番）のﾊﾞｯｸｱｯﾌﾟ[０-９]+件を取得'\n    commands: pg_dump"
    )
    assert "backup" in project.stop(final)["reason"]


@pytest.mark.parametrize("entry", ["2026-01-31", "1.10", "１．１０", "it’s"])
def test_ignore_takes_text_as_it_was_typed(project, entry):
    final = "All tests pass in 1.10 of 2026-01-31, and it’s fast."
    assert project.stop(final)["decision"] == "block"
    project.rules(f"ignore:\n  - {entry}")
    assert project.stop(final) == {}


def test_neither_half_of_a_split_number_is_ignored():
    assert validation.parse(b"ignore: [a, 1,000, '2,000', 3,4]", ())[0] == {
        "ignore": ["a", "2,000", "3", "4"]
    }


@pytest.mark.parametrize("says", ["1,000件を.+に退避", r"\d{1,100}件を(「本番」|.)に退避"])
def test_a_pattern_may_have_a_thousands_separator_or_an_optional_quotation(project, says):
    project.rules(f"kinds:\n  backup:\n    says: '{says}'\n    commands: pg_dump")
    assert "backup" in project.stop("1,000件を「本番」に退避しました。")["reason"]


def test_ignore_takes_text_that_was_copied_with_its_markup(project):
    project.rules("ignore: ['**All** tests pass with `make`']")
    assert project.stop("**All** tests pass with `make`.") == {}


class TestLayers:
    def stop(self, project, final, *steps):
        return project.stop(final, *steps, cwd=str(project.cwd / "packages/web"))

    def test_a_package_replaces_the_file_above_unless_it_inherits(self, project):
        project.rules("ignore: alpha\nkinds: {backup: {says: backed up}}")
        project.write("packages/web/.kenshu.yaml", "ignore: beta")
        assert self.stop(project, "All beta tests pass.") == {}
        assert self.stop(project, "All alpha tests pass.")["decision"] == "block"
        project.write(
            "packages/web/.kenshu.yaml", "inherit: true\nignore: beta\nkinds: {backup: {mode: off}}"
        )
        assert self.stop(project, "All alpha tests pass. All beta tests pass. It is backed up.") == {}

    @pytest.mark.parametrize(
        ("own", "blocks"),
        [("ignore: a", False), ("inherit: true", False), ("mode: block", True), ("inherit: false", True)],
    )
    @pytest.mark.parametrize("teams", ["mode: warn", "kinds: {tests: {mode: warn}}"])
    def test_a_package_keeps_the_teams_warn_mode_unless_it_says_otherwise(self, project, teams, own, blocks):
        project.rules(teams)
        project.write("packages/web/.kenshu.yaml", own)
        assert ("decision" in self.stop(project, "All tests pass.")) == blocks

    @pytest.mark.parametrize(("own", "blocks"), [("ignore: a", False), ("mode: block", True)])
    def test_a_broken_file_above_may_be_the_one_that_says_warn(self, project, own, blocks):
        project.rules("mode: warn\nignore: [a")
        project.write("packages/web/.kenshu.yaml", own)
        reply = self.stop(project, "All tests pass.")
        assert ("decision" in reply, "only warns" in reply.get("systemMessage", "")) == (blocks, not blocks)

    def test_nothing_is_inherited_from_outside_the_repository(self, project):
        project.git("init", "-q")
        project.write("../.kenshu.yaml", "mode: warn")
        project.rules("inherit: true")
        assert project.stop("All tests pass.")["decision"] == "block"

    def test_the_local_file_comes_last_in_packages_and_worktrees_too(self, project):
        project.git("init", "-q")
        project.write("packages/web/.kenshu.yaml", "mode: block\nlanguage: en")
        project.git("add", ".")
        project.git("commit", "-qm", "first")
        project.git("worktree", "add", "-q", project.folder / "tree")
        project.write(".kenshu.local.yaml", "mode: warn\nlanguage: ja")
        for root in (project.cwd, project.folder / "tree"):
            reply = project.stop("All tests pass.", cwd=str(root / "packages/web"))
            assert reply["systemMessage"].startswith("Kenshu の警告:「All tests pass.」")
        assert re.search(r"mode +warn +← .kenshu.local.yaml", project.kenshu("rules").stdout)


def test_a_slow_pattern_times_out(project):
    project.rules("kinds:\n  a:\n    says: '(a|aa)+$'")
    reply = project.stop("a" * 80 + "b. " + "a" * 80 + "b. All tests pass.")
    assert reply["decision"] == "block" and "took too long" in reply["systemMessage"]


def test_the_schema_is_in_step_with_the_rules(project):
    schema = json.loads(project.kenshu("rules", "--schema").stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    jsonschema.validate(yaml.safe_load(EXAMPLE), schema)
    assert schema["properties"].keys() == {
        *layering.SETTINGS,
        *layering.LISTS,
        "inherit",
        "drop",
        "reader",
        "done_when",
        "kinds",
        "probes",
    }
    for page in ("rules.md", "rules.ja.md"):
        documented = (ROOT / "docs" / page).read_text(encoding="utf-8")
        assert [key for key in schema["properties"] if f"`{key}" not in documented] == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_init_fits_the_project_and_adds_the_contract_once(project, language):
    project.write("package.json", '{"scripts": {"go": "vitest run", "dev": "vite"}}')
    notes = project.write("AGENTS.md", "# Notes\r\nKeep it small.")
    for _ in range(2):
        assert project.kenshu("init", "--contract", "--lang", language).returncode == 0
    assert validation.parse((project.cwd / ".kenshu.yaml").read_bytes(), rules().kinds) == (
        {"kinds": {"tests": {"commands": ["npm run go"]}}},
        [],
    )
    assert (project.cwd / "CLAUDE.md").read_text(encoding="utf-8").count("kenshu verify") == 1
    text = notes.read_bytes().decode()
    assert text.startswith("# Notes\r\nKeep it small.\r\n\r\n") and text.count("kenshu verify") == 1
    assert ("再取得" in text, text.count("\n") == text.count("\r\n")) == (language == "ja", True)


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

    def test_breaking_the_file_does_not_excuse_its_own_turn(self, project):
        project.rules("ignore: [a")
        assert project.stop("All tests pass.", {"edit": ".kenshu.yaml"})["decision"] == "block"

    def test_the_local_file_is_watched_too(self, project):
        project.write(".kenshu.local.yaml", "mode: off")
        reply = project.stop("All tests pass.", {"edit": ".kenshu.local.yaml"})
        assert reply["decision"] == "block" and "changed .kenshu.local.yaml" in reply["systemMessage"]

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
    RULES = "notify: printf '%s\\n' \"$KENSHU_RECEIPT\" >> notified\nnotify_after: 1"

    def notified(self, project, expected=False):
        path = project.cwd / "notified"
        deadline = time.monotonic() + (30 if expected else 1.7)
        while time.monotonic() < deadline and not (path.exists() and path.read_text()):
            time.sleep(0.05)
        time.sleep(0.3 if expected else 0)  # A second one would follow at once.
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
        assert self.notified(project, expected=True) == [receipt]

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
        assert not (project.home / ".local/state/kenshu/notify").exists()  # Nothing runs without a ticket.


def test_a_command_is_listed_once_since_drop_takes_only_the_first():
    present = [entry[4] for entries in rules().shell["programs"].values() for entry in entries]
    assert len(present) == len({*present})
