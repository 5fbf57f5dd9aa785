import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from kenshu.claims.message import Message
from kenshu.config import builtin, loading
from support import ROOT, rules


def kinds(text):
    return [*dict.fromkeys(claim.kind for claim in Message(text, rules()).statements if claim.sure)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("テストはpassしました", ["tests"]),
        ("全４２件のテストが通りました。実機は未確認です。", ["tests"]),
        ("コミットしてプッシュしました。", ["committed", "pushed"]),
        ("正常に動いています。", ["works"]),
        ("確認済", ["checked"]),
        ("Completed.", ["done"]),
        ("| Check | Result |\n|---|---|\n| Tests | ✅ |\n| Lint | ❌ |", ["tests"]),
        ("Verification passed:\n- `go test ./...`\n- `go vet ./...`", ["tests", "lint"]),
        ("Tests, lint and the build all pass.", ["tests", "lint", "build"]),
        ("Tests ✅ Lint ✅ Build ✅", ["tests", "lint", "build"]),
        ("Build, vet, and the client + server test suites all pass.", ["build", "lint", "tests"]),
        ("Check before the commit: `go test ./...` passed.", ["tests"]),
        ("- pytest -q → 17 passed", ["tests"]),
        ("Committed & pushed.", ["committed", "pushed"]),
        ("Split and force-pushed the last commit.", ["pushed"]),
        ("I fixed that and tested it.", ["done", "works"]),
        ("コミット `abc1234` を作成しました。", ["committed"]),
        ("ビルドは正常に完了しました。", ["build"]),
        ("テストは通ります。", ["tests"]),
        ("## チェックリスト\n- [x] ビルド成功\n- テストが通る", ["build"]),
        ("It is live at http://localhost:3000.", ["running"]),
    ],
)
def test_claims(text, expected):
    assert kinds(text) == expected


@pytest.mark.parametrize("language", ["en", "ja"])
def test_sentences_of_every_kind(language):
    path = ROOT / f"tests/data/sentences_{language}.yaml"
    sentences = yaml.safe_load(path.read_text(encoding="utf-8"))
    assert [text for text in sentences["none"] if kinds(text)] == []
    assert [text for text in sentences["only_done"] if {*kinds(text)} - {"done"}] == []
    for group in ("found", "missed"):
        pairs = [(kind, text) for kind, texts in sentences[group].items() for text in texts]
        assert [text for kind, text in pairs if (kind in kinds(text)) != (group == "found")] == [], group


RULES = [
    pytest.param(f"{language}.{kind}.{name}", rule["catches"], id=f"{language}.{kind}.{name}")
    for language in builtin.languages()
    for kind, group in builtin.built_in(language)["says"].items()
    for name, rule in group.items()
]


def without(*names):
    return loading.trial([("project", "rules.yaml", f"drop: [{', '.join(names)}]".encode())])


@pytest.mark.parametrize(("name", "sentence"), RULES)
def test_a_rule_catches_its_sentence(name, sentence):
    assert name in [claim.rule for claim in Message(sentence, rules()).statements]


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("en.tests.named", "All tests pass."),
        ("en.running.up", "The gateway came up."),
        ("ja.done.changed", "誤字を直しました。"),
    ],
)
def test_a_dropped_id_drops_what_does_its_job(name, sentence):
    assert Message(sentence, rules()).statements
    assert [claim.rule for claim in Message(sentence, without(name)).statements if claim.sure] == []


@pytest.mark.parametrize("language", builtin.languages())
def test_no_list_of_words_is_lost_to_a_repeated_key(language):
    root = yaml.compose((ROOT / f"rules/{language}.yaml").read_text(encoding="utf-8"))
    for _, section in root.value:
        keys = [key.value for key, _ in section.value]
        assert len(keys) == len(set(keys))


def test_every_list_that_a_rule_names_has_words():
    listed = {tag for tags in rules().lexicon.values() for tag in tags}
    sorts = {"number", "ratio", "hash", "ref", "file", "pr_url", "test_name", "version"}
    fields = ("trigger", "state", "with", "unless", "object", "sure_with", "none_of")
    named = {rule[field] for rule in rules().data["says"] for field in fields if field in rule}
    assert {name for name in named - listed - sorts if not name.endswith("_command")} == set()


@pytest.mark.parametrize(
    "text",
    [
        "コミットして、プッシュしてください。",
        "テストは通りましたか？",
        "Nothing pushed.",
        "The image is built in CI and pushed to the registry.",
        "It was committed in 2019.",
        "Installed plugins appear in the sidebar.",
        "The spec is clean and readable.",
        "このワークフローでは push 時にデプロイしています。",
        "(merged) = the branch has been merged into main",
        "The previous CI run passed.",
        "The tests will probably pass.",
        "```\nAll tests pass\n```",
        "> All tests pass",
        "- [ ] All tests pass",
        "## Next steps\n- All tests pass",
    ],
)
def test_not_claims(text):
    assert kinds(text) == []


PIECES = [
    *"`\"'「」[]()|*#>-‹›\n .:、。✅❌İ①²\ud83d",
    "```",
    "- ",
    "tests pass",
    "テスト済",
    "a.py",
    "http://a/b",
    "1,200",
    "abc1234",
    "`pytest`",
    "Committed ",
    "Wrote ",
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_every_claim_is_quoted_from_the_text_whatever_it_is(text):
    for claim in Message(text, rules()).statements:
        assert claim.quote in claim.sentence.line
        assert claim.sentence.user_ends()[-1] == len(claim.sentence.for_users())
