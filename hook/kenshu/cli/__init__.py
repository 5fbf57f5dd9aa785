"""The `kenshu` command, and its one boundary for errors."""

import io
import os
import sys
from importlib import import_module

from kenshu.cli import arguments
from kenshu.cli.arguments import USAGE
from kenshu.cli.screen import Failure, Screen

INTERRUPTED = 130


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    screen = Screen()
    screen.words.language = arguments.language_asked(sys.argv) or screen.words.language
    root = arguments.parser(screen.words)
    args = root.parse_args()
    if not args.command:
        root.print_help()
        return USAGE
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
        return USAGE if failure.key.startswith(("usage.", "expect.")) else 1
    except OSError as error:
        screen.error(f"{error.filename}: {screen.cause(error)}" if error.filename else str(error))
        return 1
