"""The user's consent to a reader, which is kept in their own rule file."""

import stat
import sys
from pathlib import Path

import yaml

from kenshu.base import files
from kenshu.cli.screen import YES, Failure, Screen
from kenshu.config import places

ANSWERS = {"all": ("", "a", "all", *YES), "doubts": ("d", "doubts"), "off": ("o", "off", "n", "no", "いいえ")}


def settle_reader(level: str | None, screen: Screen) -> None:
    """With no answer, nothing is written, and so nothing is turned on."""
    path = places.user_path()
    if not level and any(source == path for source, _ in screen.rules.data["readers"]):
        return
    level = level or _asked(screen)
    if level:
        _write(Path(path).resolve(), level)
    screen.say(f"install.reader.{level or 'unasked'}", path=path)


def _asked(screen: Screen) -> str | None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return None
    screen.say("install.reader.about")
    while (answer := screen.ask("install.reader.ask")) is not None:
        if level := next((level for level, words in ANSWERS.items() if answer in words), None):
            return level
    return None


def _write(path: Path, level: str) -> None:
    """Only the one value changes. The comments and the rest stay as they were typed."""
    try:
        text = path.read_bytes().decode() if path.exists() else ""
        before, changed = yaml.safe_load(text) or {}, _with_level(text, level)
        reader = before.get("reader")
        wanted = reader | {"when": level} if isinstance(reader, dict) else level
        if yaml.safe_load(changed) != before | {"reader": wanted}:
            raise ValueError
    except (ValueError, AttributeError, yaml.YAMLError):
        raise Failure("install.reader.by_hand", path=path, level=level) from None
    files.replace(str(path), changed.encode(), stat.S_IMODE(path.stat().st_mode) if path.exists() else 0o600)


def _with_level(text: str, level: str) -> str:
    value, end = f'"{level}"' if level == "off" else level, "\r\n" if "\r\n" in text else "\n"
    reader = _under(yaml.compose(text), "reader")
    if reader is None:
        gap = "" if text[-1:] in "\n" else end
        return f"{text}{gap}reader: {value}{end}"
    if isinstance(reader, yaml.MappingNode) and reader.value and not _under(reader, "when"):
        first = reader.value[0][0].start_mark
        between = ", " if reader.flow_style else end + " " * first.column
        return f"{text[: first.index]}when: {value}{between}{text[first.index :]}"
    old = _under(reader, "when") or reader
    return f"{text[: old.start_mark.index].rstrip(' ')} {value}{text[old.end_mark.index :]}"


def _under(node: yaml.Node | None, key: str) -> yaml.Node | None:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return next((value for name, value in pairs if name.value == key), None)
