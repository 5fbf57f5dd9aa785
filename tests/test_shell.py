import pytest
import tree_sitter_bash
from hypothesis import given
from hypothesis import strategies as st
from tree_sitter import Language, Parser

from kenshu.shell import commands, scanner
from support import rules

PARSER = Parser(Language(tree_sitter_bash.language()))
NAMES = st.sampled_from(["pytest", "git", "npm", "./run.sh", "grep", "cat"])
ARGUMENTS = st.sampled_from(
    [
        "-q",
        "a/b.py",
        "'a; b && c'",
        '"x | y"',
        r"a\;b",
        '"it\'s"',
        "$HOME",
        "${A:-b c}",
        "--k=v",
        "if",
        "a#b",
        "日本語",
    ]
)
REDIRECTS = st.sampled_from(["", " 2>&1", " > out.log", " >> 'a b' 2>/dev/null", " < in.txt", " &> all.log"])
SIMPLE = st.builds(
    lambda prefix, name, args, redirect: " ".join([prefix + name, *args]) + redirect,
    st.sampled_from(["", "CI=1 ", "A='b c' "]),
    NAMES,
    st.lists(ARGUMENTS, max_size=3),
    REDIRECTS,
)
FORMS = [
    "{} && {}",
    "{} || {}",
    "{} | {}",
    "{}; {}",
    "{}\n{}",
    "( {} ) && {}",
    "if {}; then {}; fi",
    "for x in a b; do {}; {}; done",
    "while {}; do {}; done",
    'cat "$( {} )" && {}',
    "( {} # rm; ls\n{} )",
    "( cat <<'EOF'\nrm -rf; $(ls)\nEOF\n{} ) && {}",
]
LINES = st.recursive(
    SIMPLE, lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner), max_leaves=6
)


def _names(node):
    own = [node.text.decode()] if node.type == "command_name" else []
    return own + [name for child in node.children for name in _names(child)]


@given(LINES)
def test_the_scanner_agrees_with_tree_sitter(line):
    tree = PARSER.parse(line.encode()).root_node
    ours = [next(word for word in simple.words if "=" not in word) for simple in scanner.scan(line)]
    assert tree.has_error or sorted(ours) == sorted(_names(tree))


PIECES = [
    *"\"'`$(){}<>|&;#\\\n =-",
    "<<",
    "$(",
    "bash -c ",
    "sudo ",
    "ssh a ",
    "npm run ",
    "python -m ",
    "sed -i ",
    "x",
    "-- ",
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_no_line_raises(line):
    assert all(step.roles for step in commands.steps(line, rules()))


@pytest.mark.parametrize("line", ["$(" * 50_000, "bash -c " * 5000, "`" * 50_001, "(" * 50_000])
def test_deep_nesting_ends(line):
    assert len(commands.steps(line, rules())) <= 50_000


@pytest.mark.parametrize(
    ("line", "role"),
    [
        ("cd api && CI=1 uv run --with httpx pytest -q 2>&1 | tail", "tests"),
        ("bash -lc 'mise exec -- cargo +nightly test'", "tests"),
        ("docker compose -f a.yml exec -T -e A=1 web bundle exec rspec", "tests"),
        ("pnpm -F web exec vitest run", "tests"),
        ("python - <<'EOF' 2>&1 | tail\nprint(1)\nEOF\njust test", "tests"),
        ('powershell -NoProfile -Command "dotnet build .\\App.sln"', "build"),
        ("npx tsc --noEmit", "types"),
        ("git push -u heroku main", "deployed"),
        ("git -C ../x -c a=b commit -m \"$(cat <<'EOF'\nit's (done)\nEOF\n)\"", "committed"),
    ],
)
def test_wrappers_are_seen_through(line, role):
    assert any(role in step.roles for step in commands.steps(line, rules()))


@pytest.mark.parametrize(
    "line", ["echo pytest", "git log --grep commit", "pytest --collect-only", "grep 'git push' a"]
)
def test_a_mention_is_not_a_run(line):
    assert all(step.passive for step in commands.steps(line, rules()))
