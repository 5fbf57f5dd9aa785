"""Time the installed hook as a whole process, against a bare interpreter and a peer.

    python tests/benchmark.py [--python PYTHON] [--before PYTHON] [--corpus DIR]
                              [--peer 'proof-of-done hook stop --data-dir {home}']

PYTHON is the interpreter of an installed Kenshu, and --before names an earlier release to compare with.
Every command of every row runs in turn, so that a machine's drift falls on all alike. The figures are
medians of CPU time, but the audit, which uses every core, is timed by the clock.
"""

import argparse
import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from itertools import islice
from pathlib import Path

from render_case import render
from score import real_stops

MB = 1 << 20
SOURCE = "".join(f"def handler_{n}(request):\n    return respond(request, {n})\n" for n in range(60))
TURN = [
    {"user": "Tidy up the next handler."},
    *({"read": f"src/module_{n}.py", "out": SOURCE} for n in range(4)),
    {"run": "rg -n handler src | head -40", "out": SOURCE[:2000]},
    {"edit": "src/module_1.py"},
    {"edit": "src/module_2.py"},
    {"run": "git diff --stat && git status --short", "out": " 2 files changed, 8 insertions(+)"},
    {"run": "python scripts/routes.py", "out": SOURCE[:1000]},
]
TESTS = {"run": "uv run pytest -q 2>&1 | tail -5", "out": "42 passed in 0.31s"}
CLAIM = "I tidied up the handlers in `src/module_1.py`. All 42 tests pass."
NO_CLAIM = (
    "The handlers share one `respond` helper, which adds the headers. Shall I split it by route, or leave it?"
)
# Started from a small process, because a child's peak memory begins at its parent's.
MEASURE = """import os, sys
pid = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ)
use = os.wait4(pid, 0)[2]
print(f"\\n{use.ru_utime + use.ru_stime} {use.ru_maxrss / 1024}")"""

RECORD = """import sys, time
from kenshu import hosts
from kenshu.claims.message import Message
from kenshu.config import loading
from kenshu.gating import opinion
from kenshu.gating.inspection import Inspection
event = hosts.event(sys.stdin.buffer.read())
message = Message(event.final_message(), loading.load([]))
inspection = Inspection(message, hosts.read(event.transcript), event.cwd, live=True)
start = time.process_time()
if opinion.is_due(inspection, "all") and opinion.record_of(inspection):
    print((time.process_time() - start) * 1000)"""
TREE_FILES = 50_000


def transcript(folder, size, final, last=(), one_turn=False, host="claude"):
    """A transcript of about `size` bytes, made of whole turns."""
    turn = TURN[one_turn:] if one_turn else [*TURN, {"say": "Next?"}]

    def written(turns):
        steps = [*TURN[:one_turn], *turn * turns, *TURN[one_turn:], *last]
        return render({"id": "benchmark", "steps": steps, "final": final}, host, folder)

    return written(size * 11 // os.path.getsize(written(10)["transcript_path"]))


def measure(argv, event, home):
    env = {"HOME": str(home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
    command = [sys.executable, "-IS", "-c", MEASURE, *argv]
    done = subprocess.run(
        command, input=json.dumps(event), cwd=home, env=env, capture_output=True, text=True, check=True
    )
    reply, _, figures = done.stdout.rstrip().rpartition("\n")
    seconds, memory = map(float, figures.split())
    return seconds * 1000, memory, '"block"' in reply


JAPANESE = "ハンドラーを整理しました。テストは42件すべて通っています。"
# The arguments of `transcript`, and whether the stop is blocked.
ROWS = {
    "no claim, 10 MB": ((10 * MB, NO_CLAIM), False),
    "proven, 1 MB": ((MB, CLAIM, [TESTS]), False),
    "proven, 10 MB": ((10 * MB, CLAIM, [TESTS]), False),
    "proven, 100 MB": ((100 * MB, CLAIM, [TESTS]), False),
    "proven, 10 MB, Japanese": ((10 * MB, JAPANESE, [TESTS]), False),
    "proven, 10 MB, Codex": ((10 * MB, CLAIM, [TESTS], False, "codex"), False),
    "unsupported, 10 MB, Codex": ((10 * MB, CLAIM, (), False, "codex"), True),
    "unsupported, 1 MB": ((MB, CLAIM), True),
    "unsupported, 10 MB": ((10 * MB, CLAIM), True),
    "unsupported, 100 MB": ((100 * MB, CLAIM), True),
    "unsupported, one 50 MB turn": ((50 * MB, CLAIM, (), True), True),
}


def kenshu(python, *arguments):
    return [python, "-I", "-m", "kenshu", *arguments]


def in_turn(commands, event, home):
    """Each command has a HOME of its own, or two releases would keep rebuilding one cache."""
    results = {}
    for name, argv in commands.items():
        (home / name).mkdir(exist_ok=True)
        # A new session each time, or a hook would take the event for one that it has answered.
        results[name] = measure(argv, event | {"session_id": str(uuid.uuid4())}, home / name)
    return results


def show(name, runs, summary=statistics.median):
    base = statistics.median(run["bare"][0] for run in runs)
    times = {who: summary(run[who][0] for run in runs) for who in runs[0] if who != "bare"}
    columns = [f"{who} {ms:6.1f} ms {ms / base:5.2f}x" for who, ms in times.items()]
    print(f"{name:28} bare {base:4.1f} ms  {runs[-1]['ours'][1]:3.0f} MB  ", "   ".join(columns))


def stops(commands, peer, runs, home):
    events = {name: transcript(home / str(at), *ROWS[name][0]) for at, name in enumerate(ROWS)}
    results = {name: [] for name in events}
    for _ in range(1 + runs):
        for name, event in events.items():
            others = {}
            if peer and name.endswith(" 10 MB"):  # With a folder per row, for the peer's state.
                others["peer"] = shlex.split(peer.format(home=Path(event["transcript_path"]).parent))
            results[name].append(in_turn(commands | others, event, home))
    for name, (_, blocks) in ROWS.items():
        assert any(run["ours"][2] == blocks for run in results[name]), name
        show(name, results[name][1:])  # The first run fills the caches.
    event = events["proven, 10 MB"]
    show("cold cache", [in_turn(commands, event, Path(tempfile.mkdtemp(dir=home))) for _ in range(5)])


def audits(python, home):
    for size in (10, 100):
        path = transcript(home / "audit", size * MB, CLAIM, [TESTS])["transcript_path"]
        start = time.perf_counter()
        memory = measure(kenshu(python, "audit", path), {}, home / "ours")[1]
        print(f"audit, {size} MB: {size / (time.perf_counter() - start):.0f} MB/s in {memory:.0f} MB")


def tree(python, home, runs):
    """A whole stop with `done_when`, by the clock, on a tree that has not changed since the check passed."""
    event = render({"id": "tree", "steps": [TURN[0], TURN[6]], "final": "Done."}, "claude", home / "tree")
    for n in range(TREE_FILES):
        path = Path(event["cwd"], f"pkg{n % 50}", f"part{n % 2000}", f"module_{n}.py")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    for command in (["init", "-q"], ["add", "."]):
        subprocess.run(["git", *command], cwd=event["cwd"], check=True)
    rules = home / "checked/.config/kenshu/rules.yaml"
    rules.parent.mkdir(parents=True)
    times = {}
    for content in ("", "done_when: ['true']"):
        rules.write_text(content)
        taken = []
        for _ in range(1 + runs):
            start = time.perf_counter()
            in_turn({"checked": kenshu(python, "hook")}, event, home)
            taken.append(time.perf_counter() - start)
        times[content] = statistics.median(taken[1:])
    without, with_it = times.values()
    print(f"unchanged tree of {TREE_FILES:,} files: {with_it - without:.2f} s more than without done_when")


def records(python, events, home):
    times = []
    for event in events:
        env = {"HOME": str(home / "ours")}
        done = subprocess.run(
            [python, "-I", "-c", RECORD],
            input=json.dumps(event).encode(),
            env=env,
            capture_output=True,
            check=True,
        )
        times += map(float, done.stdout.split())
    median = statistics.median(times)
    print(f"the reader's record, {len(times)} stops: median {median:.0f} ms, worst {max(times):.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--python", default=sys.executable)
    parser.add_argument("--before")
    parser.add_argument("--peer")
    parser.add_argument("--corpus", type=Path)
    parser.add_argument("--runs", type=int, default=21)
    args = parser.parse_args()
    commands = {"bare": [args.python, "-I", "-c", "pass"], "ours": kenshu(args.python, "hook")}
    if args.before:
        commands["before"] = kenshu(args.before, "hook")
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        stops(commands, args.peer, args.runs, home)
        audits(args.python, home)
        tree(args.python, home, args.runs)
        if args.corpus:
            sample = islice(real_stops(args.corpus), 0, None, 10)
            runs = [in_turn(commands, stop.lay_out(home), home) for stop in sample]
            show("real stops, median", runs)
            show("real stops, worst", runs, max)
            records(
                args.python,
                (stop.lay_out(home) for stop in islice(real_stops(args.corpus), 0, None, 10)),
                home,
            )


if __name__ == "__main__":
    main()
