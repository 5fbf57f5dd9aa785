"""Real tools' output, behind a pipe that hides the exit status, and the table of commands."""

import pytest

from kenshu.base.action import command
from kenshu.config import builtin, loading
from kenshu.evidence.job import Job
from kenshu.evidence.outcome import outcome
from support import rules
from tool_outputs import SAMPLES

ROLES = {
    "lint": ("lint", "types", "format"),
    "pushed": ("pushed", "pr", "merge", "ci"),
    "data": ("data", "query"),
    "running": ("serve", "run"),
}
READ_AS = {"serve": "running", "run": "running", "query": "data"}
COUNTED = [sample for sample in SAMPLES if "count" in sample]


def _name(sample):
    return f"{sample['command']}-{sample['outcome']}"


def _job(sample, using=None):
    return Job(command(f"{sample['command']} 2>&1 | tail", sample["out"], 0), using or rules(), "/app")


def _readings(sample, using=None):
    """One for each role of the sample's kind that the command has, its main role first."""
    job, wanted = _job(sample, using), ROLES.get(sample["kind"], (sample["kind"],))
    pairs = [(step, role) for step in job.steps for role in step.roles if role in wanted]
    return [outcome(job, step, READ_AS.get(role, role))[0] for step, role in pairs] or ["nothing"]


def _expected(sample):
    return sample.get("reads", sample["outcome"])


@pytest.mark.parametrize("sample", SAMPLES, ids=_name)
def test_output_is_read_as_exactly_its_outcome(sample):
    main, *others = _readings(sample)
    assert main == _expected(sample)
    if sample["outcome"] == "passed":
        assert {*others} <= {"passed", "unclear"}


@pytest.mark.parametrize("sample", COUNTED, ids=_name)
def test_output_gives_exactly_its_count(sample):
    job, count = _job(sample), sample["count"]
    numbers = job.counts(f"{sample['kind']}.passed")
    assert numbers == sample.get("numbers", [count])
    if numbers:
        assert count in (numbers[-1], sum(numbers), numbers[-1] - sum(job.counts("tests.skipped")))


def test_a_sample_may_be_excused_from_a_verdict_but_never_given_the_wrong_one():
    for sample in SAMPLES:
        assert sample["outcome"] in ("passed", "failed", "empty", "pending"), _name(sample)
        if "reads" in sample:
            assert sample["why"], _name(sample)
            excuses = {"unclear", "nothing"} | ({"pending"} if sample["outcome"] == "failed" else set())
            assert sample["reads"] in excuses, _name(sample)


def test_most_samples_would_fail_without_the_patterns():
    emptied = {f"{group}.{name}" for group, lists in builtin.built_in("outputs").items() for name in lists}
    kept = {name: specs for name, specs in rules().part("patterns").items() if name not in emptied}
    without = loading.Rules(rules().data | {"patterns": kept}, [])
    still_right = [sample for sample in SAMPLES if _readings(sample, without)[0] == _expected(sample)]
    assert len(still_right) < len(SAMPLES) / 3
    # Only a compiler's or a linter's silence gives a verdict by itself.
    verdicts = {(sample["kind"], sample["outcome"]) for sample in still_right if "reads" not in sample}
    assert verdicts <= {("build", "passed"), ("lint", "passed")}


@pytest.mark.parametrize(
    ("line", "out", "role", "expected"),
    [
        ("ruff check && ty check", "All checks passed!\nerror[x]: No\n --> a.py:5:12", "lint", "passed"),
        ("ruff check -q; ruff format --check", "File would be reformatted\n --> a.py:1:3", "lint", "unclear"),
        ("turbo run lint test", "Failed:    web#lint\n\n ERROR  run failed: command", "tests", "unclear"),
        ("nx run-many -t lint test", "Failed tasks:\n\n- web:lint", "tests", "unclear"),
        ("nx affected -t lint", " NX   No tasks were run", "lint", "unclear"),
        ("git push", "warning: unable to access '.gitconfig'\nEverything up-to-date", "pushed", "empty"),
        ("gh run list", "completed\tcancelled\tFix\tCI\ncompleted\tsuccess\tFix\tCI", "ci", "unclear"),
        ("gh run list", '[{"conclusion":"success"},{"conclusion":"failure"}]', "ci", "passed"),
        ("gh pr checks", '[{"name":"a","state":"FAILURE"},{"name":"b","state":"SUCCESS"}]', "ci", "failed"),
    ],
)
def test_a_line_is_held_only_against_what_it_is_about(line, out, role, expected):
    job = _job({"command": line, "out": out})
    step = next(step for step in job.steps if role in step.roles)
    assert outcome(job, step, role)[0] == expected


@pytest.mark.parametrize(
    ("line", "role"),
    [
        ("ansible-lint site.yml", "lint"),
        ("uv run lint-imports", "lint"),
        ("npx prettier -l .", "format"),
        ("terraform fmt -check", "format"),
        ("terraform fmt", "formatter"),
        ("bazelisk test //...", "tests"),
        ("stack test", "tests"),
        ("cargo nextest run", "tests"),
        ("cargo nextest list", "look"),
        ("golangci-lint cache clean", "look"),
    ],
)
def test_a_command_has_its_role(line, role):
    assert _job({"command": line, "out": ""}).steps[0].roles[0] == role
