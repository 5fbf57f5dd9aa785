#!/usr/bin/env python3
# -*- coding: utf-8 -*-
"""Install Kenshu: a private environment, `kenshu` in ~/.local/bin, then `kenshu install [options]`.

Standard library only, in syntax that Python 2 can read too, so that an old Python gets a clear message.
"""

import argparse
import io
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile

HERE = os.path.dirname(os.path.abspath(__file__))
SOURCES = ("hook", "rules", "pyproject.toml", "README.md", "LICENSE")
WINDOWS = os.name == "nt"
# Here and not in rules/, which cannot be read before the packages are installed.
TEXTS = {
    "about": (
        "Install Kenshu: a private environment, `kenshu` in ~/.local/bin, then `kenshu install [options]`.",
        "Kenshu をインストールします。専用の環境を作り、`kenshu install` を実行します。",
    ),
    "usage": ("usage: ", "使い方: "),
    "options": ("options", "オプション"),
    "--help": ("show this help", "このヘルプを表示する"),
    "--host": (
        "default: those found, or else the first choice",
        "既定: 見つかったホスト（なければ最初の選択肢）",
    ),
    "--scope": ("user (default), project (to commit) or local", "user（既定）、project（コミット用）、local"),
    "--subagents": ("gate subagents' stops too", "サブエージェントの報告も検査する"),
    "--reader": ("which stops a model reads; default: ask", "モデルに読ませる報告の範囲（既定: 対話で確認）"),
    "--dry-run": ("say what would change", "変更せず、予定だけを表示する"),
    "--lang": ("the language of the messages", "メッセージの言語"),
    "bad_options": ("cannot use these arguments: {}", "引数が正しくありません: {}"),
    "old_python": (
        "Kenshu needs Python 3.10 or newer; this is {}. Run install.py with a newer one.",
        "Python 3.10 以上が必要です（現在は {}）。新しい Python で install.py を実行してください。",
    ),
    "own_clone": (
        "Note: --scope {} is for the current folder, which is Kenshu's own clone.",
        "注意: --scope {} の対象はカレントフォルダーです。今いるのは Kenshu 自身のクローンです。",
    ),
    "would_set_up": (
        "Would set up {}; trying it in a temporary folder instead.",
        "{} を作成する予定です。今回は一時フォルダーで試します。",
    ),
    "setting_up": ("Setting up {} ...", "{} を準備しています…"),
    "rebuilding": (
        "That environment no longer works, as happens when Python is upgraded. Building it anew ...",
        "この環境は動作しません（Python の更新後などに起こります）。作り直しています…",
    ),
    "down": (
        "the environment no longer works, as happens when Python is upgraded. Run install.py again.",
        "環境が動作しません（Python の更新後などに起こります）。install.py を再実行してください。",
    ),
    "no_venv": (
        "could not create a virtual environment (on Debian and Ubuntu, install python3-venv).",
        "仮想環境を作成できませんでした（Debian や Ubuntu では python3-venv をインストールしてください）。",
    ),
    "no_packages": ("could not install the packages.", "パッケージをインストールできませんでした。"),
    "left_alone": (
        "{} is another file and was left alone; the command is {}",
        "{} は別のファイルなので変更していません。コマンドは {} です。",
    ),
    "add_to_path": (
        "Add {} to PATH to use the `kenshu` command. The hook works without that.",
        "`kenshu` コマンドを使うには、{} を PATH に追加してください。追加しなくてもフックは動作します。",
    ),
}
# In place of pip's script, which ends in a traceback once an upgrade of Python has broken the environment.
LAUNCHER = """#!/bin/sh
[ -x {python} ] && exec {python} -I -c '
import sys
try:
    from kenshu.__main__ import main
except ImportError:
    sys.exit({literal})
sys.exit(main())' "$@"
echo '{down}' >&2
exit 1
"""


def text(key, *fields):
    # type: (str, *object) -> str
    chosen = re.findall(r"--lang[ =](\w+)", " ".join(sys.argv))[::-1]
    chosen += [os.environ.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    english, japanese = TEXTS[key]
    return (japanese if next(iter(filter(None, chosen)), "").startswith("ja") else english).format(*fields)


def program(environment, name):
    # type: (str, str) -> str
    return (
        os.path.join(environment, "Scripts", name + ".exe")
        if WINDOWS
        else os.path.join(environment, "bin", name)
    )


def run(failure, *command):
    # type: (str, *str) -> None
    env = {
        name: value
        for name, value in os.environ.items()
        if name not in ("PIP_USER", "PIP_TARGET", "PIP_PREFIX")
    }
    done = subprocess.run(
        command, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    if done.returncode:
        sys.exit("{}\nkenshu: {}".format(done.stdout.decode(errors="replace")[-3000:], text(failure)))


def works(environment, modules):
    # type: (str, str) -> bool
    """After an upgrade of Python, its interpreter is gone, or no longer finds its packages."""
    try:
        command = [program(environment, "python"), "-I", "-c", "import " + modules]
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0
    except OSError:
        return False


def make_environment(environment):
    # type: (str) -> None
    """Create, update or rebuild an environment with its own copy of Kenshu, for the plugin too."""
    if works(environment, "pip"):  # An update that fails, offline say, leaves the earlier release working.
        install_packages(program(environment, "python"))
    if not works(environment, "pip, kenshu, orjson, regex, rich, yaml"):
        if os.path.exists(environment):
            print(text("rebuilding"))
            sys.stdout.flush()
        run("no_venv", sys.executable, "-I", "-m", "venv", "--clear", environment)
        install_packages(program(environment, "python"))
    if not WINDOWS:
        write_launcher(environment)


def install_packages(python):
    # type: (str) -> None
    with tempfile.TemporaryDirectory() as copy:  # pip builds in place, and the clone may be read-only.
        for name in SOURCES:
            source, target = os.path.join(HERE, name), os.path.join(copy, name)
            if os.path.isdir(source):
                shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
                for folder, _, _ in os.walk(target):
                    os.chmod(folder, 0o755)
            else:
                shutil.copyfile(source, target)
        run("no_packages", python, "-I", "-m", "pip", "install", "--disable-pip-version-check", copy)


def write_launcher(environment):
    # type: (str) -> None
    python, down = shlex.quote(program(environment, "python")), "kenshu: " + " / ".join(TEXTS["down"])
    with io.open(program(environment, "kenshu"), "w", encoding="utf-8") as file:
        # Python reads its command line in the locale's encoding, so that part is ASCII.
        file.write(LAUNCHER.format(python=python, down=down, literal=json.dumps(down)))


def link_command(environment):
    # type: (str) -> None
    folder = os.path.join(os.path.expanduser("~"), ".local", "bin")
    os.makedirs(folder, exist_ok=True)
    source = program(environment, "kenshu")
    target = os.path.join(folder, os.path.basename(source))
    if WINDOWS:
        shutil.copyfile(source, target)
    elif os.path.exists(target) and not os.path.islink(target):
        print(text("left_alone", target, source))
    else:
        if os.path.islink(target):
            os.unlink(target)
        os.symlink(source, target)
    if folder not in os.environ.get("PATH", "").split(os.pathsep):
        print(text("add_to_path", folder))


def parse(given):
    # type: (list[str]) -> argparse.Namespace
    """The options of `kenshu install`, which gets them as they are. argparse's own words are English only."""
    folder = os.path.join(HERE, "hook", "kenshu", "hosts")
    hosts = [
        name for name in sorted(os.listdir(folder)) if os.path.isfile(os.path.join(folder, name, "setup.py"))
    ]
    parser = argparse.ArgumentParser(
        description=text("about"), allow_abbrev=False, add_help=False, exit_on_error=False
    )
    options = parser.add_argument_group(text("options"))
    options.add_argument("-h", "--help", action="store_true", help=text("--help"))
    options.add_argument("--host", choices=hosts + ["all"], help=text("--host"))
    options.add_argument(
        "--scope", choices=("user", "project", "local"), default="user", help=text("--scope")
    )
    options.add_argument("--subagents", action="store_true", help=text("--subagents"))
    options.add_argument("--reader", choices=("off", "doubts", "all"), help=text("--reader"))
    options.add_argument("--dry-run", action="store_true", help=text("--dry-run"))
    options.add_argument("--lang", choices=("en", "ja"), help=text("--lang"))
    try:
        args, wrong = parser.parse_known_args(given)
    except argparse.ArgumentError as error:
        wrong = [str(error.argument_name)]
    if wrong:
        usage = parser.format_usage().replace("usage: ", text("usage"), 1)
        parser.exit(2, "{}kenshu: {}\n".format(usage, text("bad_options", " ".join(wrong))))
    if args.help:
        sys.stdout.write(parser.format_help().replace("usage: ", text("usage"), 1))
        parser.exit()
    return args


def main(options):
    # type: (list[str]) -> int
    if tuple(sys.version_info) < (3, 10):
        sys.exit(text("old_python", sys.version.split()[0]))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    args = parse(options)  # Before the slow part.
    if args.scope != "user" and os.path.realpath(os.getcwd()) == os.path.realpath(HERE):
        print(text("own_clone", args.scope))
    data = os.environ.get("XDG_DATA_HOME", "")
    data = data if os.path.isabs(data) else os.path.join(os.path.expanduser("~"), ".local", "share")
    environment = os.path.join(data, "kenshu", "venv")
    with tempfile.TemporaryDirectory() as scratch:
        if args.dry_run:
            print(text("would_set_up", environment))
            environment = os.path.join(scratch, "venv")
            os.environ.update(XDG_CACHE_HOME=scratch)
        else:
            print(text("setting_up", environment))
        sys.stdout.flush()
        make_environment(environment)
        if not args.dry_run:
            link_command(environment)
        sys.stdout.flush()
        return subprocess.call([program(environment, "python"), "-I", "-m", "kenshu", "install"] + options)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except OSError as error:
        sys.exit("kenshu: {}".format(error))
