import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from kenshu.claims.message import Message
from support import ROOT, rules


def kinds(text):
    return [claim.kind for claim in Message(text, rules()).claims if not claim.implied]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("テストはpassしました", ["tests"]),
        ("全４２件のテストが通りました。実機は未確認です。", ["tests"]),
        ("コミットしてプッシュしました。", ["committed", "pushed"]),
        ("動いています。", ["works"]),
        ("確認済", ["checked"]),
        ("Completed.", ["done"]),
        ("| Check | Result |\n|---|---|\n| Tests | ✅ |\n| Lint | ❌ |", ["tests"]),
        ("Verification passed:\n- `go test ./...`\n- `go vet ./...`", ["tests", "lint"]),
        ("Tests, lint and the build all pass.", ["tests", "lint", "build"]),
        ("Tests ✅ Lint ✅ Build ✅", ["tests", "lint", "build"]),
        ("Build, vet, and the client + server test suites all pass.", ["build", "tests"]),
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
    assert [text for text in sentences.pop("none") if kinds(text)] == []
    assert [text for text in sentences.pop("only_done") if {*kinds(text)} - {"done"}] == []
    found = [kind in kinds(text) for kind, texts in sentences.items() for text in texts]
    assert sum(found) / len(found) >= 0.88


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
def test_every_token_keeps_its_place_whatever_the_text(text):
    message = Message(text, rules())
    assert all(sentence.text.count("‹") == len(sentence.cited()) for sentence in message.sentences)
    assert all("‹" not in claim.quote for claim in message.claims)
