"""The `kenshu` command: its arguments, and one boundary for errors."""

from __future__ import annotations

import argparse
import io
import math
import os
import sys
from importlib import import_module
from typing import NoReturn

from kenshu import __version__, hosts
from kenshu.cli.screen import Failure, Screen

USAGE = 64
INTERRUPTED = 130


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # Not argparse's 2, which means "unmet" for guard and "block" to a host.
        self.print_usage(sys.stderr)
        self.exit(USAGE, f"{self.prog}: {message}\n")


def seconds(text: str) -> float:
    if not math.isfinite(value := float(text)) or not 0 < value <= 1e6:
        raise ValueError(text)
    return value


def parser(screen: Screen) -> Parser:
    root = Parser(prog="kenshu", description=screen.words("help.kenshu"), allow_abbrev=False)
    root.add_argument("--version", action="version", version=f"kenshu {__version__}")
    root.add_argument("--lang", choices=("en", "ja"), help=screen.words("help.--lang"))
    commands = root.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, module: str) -> argparse.ArgumentParser:
        text = screen.words(f"help.{name}")
        sub = commands.add_parser(name, help=text, description=text, allow_abbrev=False)
        sub.set_defaults(module=module)
        sub.add_argument(
            "--lang", choices=("en", "ja"), default=argparse.SUPPRESS, help=screen.words("help.--lang")
        )
        return sub

    def option(sub: argparse._ActionsContainer, flag: str, metavar: str = "", **more: object) -> None:
        kind = {"metavar": metavar} if metavar else {} if more else {"action": "store_true"}
        sub.add_argument(flag, help=screen.words(f"help.{flag}"), **kind, **more)  # type: ignore[arg-type]

    for name in ("install", "uninstall"):
        sub = command(name, "installer")
        option(sub, "--host", choices=(*hosts.IDS, "all"))
        option(sub, "--scope", choices=("user", "project", "local"), default="user")
        option(sub, "--subagents")
        option(sub, "--dry-run")
    command("doctor", "doctor")

    sub = command("explain", "explain")
    option(sub, "transcript", "TRANSCRIPT", nargs="?")
    option(sub, "--stop", "N", type=int)
    option(sub, "--case")

    sub = command("audit", "audit")
    option(sub, "paths", "PATH", nargs="*")
    option(sub, "--all")
    option(sub, "--since", "AGE")
    option(sub, "--json")
    option(sub, "--check")
    option(sub, "--html", "FILE")

    sub = command("init", "init")
    option(sub, "--contract", "FILE", nargs="?", const="")
    sub = command("rules", "configuration")
    sub.add_argument("--all", action="store_true", help=screen.words("help.rules.--all"))
    option(sub, "--schema")
    sub = command("trust", "configuration")
    option(sub, "--yes")
    option(sub, "--revoke")

    sub = command("verify", "verifier")
    source = sub.add_mutually_exclusive_group(required=True)
    option(source, "--probe", "CMD")
    option(source, "--url", "URL")
    wanted = sub.add_mutually_exclusive_group()
    option(wanted, "--nonempty", action="store_const", const="")
    for flag, metavar in (
        ("count", "N"),
        ("at-least", "N"),
        ("contains", "S"),
        ("equals", "S"),
        ("matches", "RE"),
    ):
        option(wanted, f"--{flag}", metavar)
    option(sub, "--status", "CODE", type=int)
    option(sub, "--action", "TEXT", default="")
    option(sub, "--json")
    option(sub, "--timeout", "S", type=seconds, default=30.0)
    option(sub, "--wait", "S", type=seconds)
    option(sub, "--every", "S", type=seconds, default=3.0)

    sub = command("guard", "verifier")
    option(sub, "file", "FILE", nargs="?")
    option(sub, "--timeout", "S", type=seconds, default=30.0)
    command("hook", "")
    return root


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    screen = Screen()
    root = parser(screen)
    args = root.parse_args()
    if not args.command:
        root.print_help()
        return USAGE
    screen.words.language = args.lang or screen.words.language
    try:
        status: int = getattr(import_module(f"kenshu.cli.{args.module}"), args.command)(args, screen)
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except Failure as failure:
        screen.error(screen.words(failure.key, **failure.fields))
        return USAGE if failure.key.startswith("usage.") else 1
    except OSError as error:
        screen.error(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return 1
