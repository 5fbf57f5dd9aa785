"""The arguments of the `kenshu` command, with help and usage errors in the user's language."""

import argparse
import math
import re
import sys
from collections.abc import Iterable
from functools import partial
from itertools import pairwise
from typing import Any, NoReturn

from kenshu import __version__, hosts
from kenshu.config.wording import Words, printable

USAGE = 64
LANGUAGES = ("en", "ja")


class Formatter(argparse.HelpFormatter):
    def __init__(self, words: Words, prog: str, **more: Any) -> None:
        super().__init__(prog, **more)
        self.words = words

    def start_section(self, heading: str | None) -> None:
        super().start_section(heading and _translated(heading, self.words))

    def add_usage(
        self, usage: str | None, actions: Iterable[Any], groups: Iterable[Any], prefix: str | None = None
    ) -> None:
        super().add_usage(
            usage, actions, groups, _translated("usage: ", self.words) if prefix is None else prefix
        )


class Parser(argparse.ArgumentParser):
    def __init__(self, words: Words, **more: Any) -> None:
        self.words = words
        super().__init__(
            formatter_class=partial(Formatter, words), allow_abbrev=False, add_help=False, **more
        )
        self.add_argument("-h", "--help", action="help", help=words("help.--help"))
        self.option("--lang", choices=LANGUAGES, default=argparse.SUPPRESS)

    def option(self, flag: str, metavar: str = "", group: Any = None, key: str = "", **more: Any) -> None:
        """A flag that takes nothing, unless more is said."""
        kind: dict[str, Any] = {"metavar": metavar} if metavar else {} if more else {"action": "store_true"}
        (group or self).add_argument(flag, help=self.words(f"help.{key or flag}"), **kind, **more)

    def error(self, message: str) -> NoReturn:
        # Not argparse's 2, which means "unmet" for guard and "block" to a host.
        self.print_usage(sys.stderr)
        self.exit(USAGE, f"{self.prog}: {printable(_translated(message, self.words))}\n")


def _translated(text: str, words: Words) -> str:
    """argparse's own words. It would take them from gettext, for which Python ships no catalogue."""
    for key in (key for key in words.messages if key.startswith("argparse.")):
        form = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.*?)", re.escape(words.messages[key]["en"]))
        if found := re.fullmatch(form, text, re.DOTALL):
            fields = found.groupdict()
            if "rest" in fields:
                fields["rest"] = _translated(fields["rest"], words)
            return words(key, **fields)
    return text


def language_asked(argv: list[str]) -> str | None:
    """Needed before the arguments are parsed, since help and errors come from parsing them."""
    pairs = [*pairwise(argv), *(word.partition("=")[::2] for word in argv)]
    return next((value for flag, value in reversed(pairs) if flag == "--lang" and value in LANGUAGES), None)


def seconds(text: str) -> float:
    if not math.isfinite(value := float(text)) or not 0 < value <= 1e6:
        raise ValueError(text)
    return value


def parser(words: Words) -> Parser:
    root = Parser(words, prog="kenshu", description=words("help.kenshu"))
    root.option("--version", action="version", version=f"kenshu {__version__}")
    root.set_defaults(lang=None)
    commands = root.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, module: str) -> Parser:
        text = words(f"help.{name}")
        sub = commands.add_parser(name, words=words, help=text, description=text)
        sub.set_defaults(module=module)
        return sub

    for name in ("install", "uninstall"):
        sub = command(name, "installer")
        sub.option("--host", choices=(*hosts.IDS, "all"))
        sub.option("--scope", choices=("user", "project", "local"), default="user")
        sub.option("--subagents")
        sub.option("--dry-run")
        if name == "install":
            sub.option("--reader", key="install.--reader", choices=("off", "doubts", "all"))
    command("doctor", "doctor").option("--reader", key="doctor.--reader")
    _history(command("log", "log"), "files", "FILE")

    sub = command("explain", "explain")
    sub.option("transcript", "TRANSCRIPT", nargs="?")
    which = sub.add_mutually_exclusive_group()
    sub.option("--stop", "N", which, type=int)
    sub.option("--last-block", group=which)
    shown = sub.add_mutually_exclusive_group()
    for flag in ("--case", "--reader", "--record"):
        sub.option(flag, group=shown)

    sub = command("audit", "audit")
    _history(sub, "paths", "PATH")
    for flag in ("--check", "--reader", "--yes"):
        sub.option(flag)
    sub = command("check", "check")
    sub.option("transcript", "TRANSCRIPT", nargs="?")
    sub.option("--markdown")
    sub.option("--reader")
    sub.option("--fail-on", choices=("block", "doubt"), default="block")
    command("checklist", "checklist").option("--accept")

    command("init", "init").option("--contract", "FILE", nargs="?", const="")
    sub = command("rules", "configuration")
    sub.option("--all", key="rules.--all")
    sub.option("--schema")
    sub = command("trust", "configuration")
    sub.option("--yes")
    sub.option("--revoke")

    _verify(command("verify", "verifier"))
    sub = command("guard", "guard")
    sub.option("file", "FILE", nargs="?")
    sub.option("--timeout", "S", type=seconds, default=30.0)
    command("hook", "")
    return root


def _history(sub: Parser, name: str, metavar: str) -> None:
    sub.option(name, metavar, nargs="*")
    sub.option("--all")
    sub.option("--since", "AGE")
    sub.option("--json")
    sub.option("--html", "FILE")


def _verify(sub: Parser) -> None:
    source = sub.add_mutually_exclusive_group(required=True)
    sub.option("--probe", "CMD", source)
    sub.option("--url", "URL", source)
    wanted = sub.add_mutually_exclusive_group()
    sub.option("--nonempty", group=wanted, action="store_const", const="")
    for flag in ("--count", "--at-least", "--increased-by", "--decreased-by"):
        sub.option(flag, "N", wanted)
    for flag, metavar in (("--contains", "S"), ("--equals", "S"), ("--matches", "RE")):
        sub.option(flag, metavar, wanted)
    sub.option("--around", "CMD")
    sub.option("--status", "CODE", type=int)
    sub.option("--action", "TEXT", default="")
    sub.option("--json")
    sub.option("--timeout", "S", type=seconds, default=30.0)
    sub.option("--wait", "S", type=seconds)
    sub.option("--every", "S", type=seconds, default=3.0)
