"""YAML as people type it: into nodes, or the line and the cause of what is wrong."""

import re
import unicodedata

import yaml

from kenshu.base import limits

# A block scalar, whose lines are left as they are, or the start of a line: its indent, hyphen and key.
LINE_START = re.compile(
    r"(?m)^( *)\S.*: +[|>][-+\d]*\s*\n(?:\1 .*\n?|\n)*"
    r"|^(?P<indent>[ \u3000\xa0]*)(?P<lead>(?:-[ \u3000\xa0]+)?(?:[a-z_]+:[ \u3000\xa0]+)?)"
)
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
UNPARSED = ("rules.not_yaml", "rules.too_large", "rules.unreadable")  # None of such a file applies.
UNDECODED = "\ufffd"


class Problem(Exception):
    def __init__(self, line: int, key: str, **fields: str) -> None:
        self.line, self.key, self.fields = line, f"rules.{key}", fields


def line_of(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def as_in_a_message(text: str) -> str:
    """A message is read in this form, so whatever is compared with one must have it too."""
    return unicodedata.normalize("NFKC", text).replace("’", "'").replace("\ufe0f", "")


def as_a_pattern(source: str) -> str:
    """A user's pattern, in the form of the sentences that it will see."""
    return _without_thousands(_half_width(source))


def _half_width(source: str) -> str:
    """A full-width character stands for its half-width self, and never for syntax: （ is `\\(`."""

    def narrow(found: re.Match[str]) -> str:
        changed = found[1] and as_in_a_message(found[1]) != found[1]
        return re.escape(as_in_a_message(found[1])) if changed else found[0]

    return re.sub(r"\\[\0-\x7f]|\\?([^\0-\x7f]+)", narrow, source)


def _without_thousands(source: str) -> str:
    """A pattern sees 1,200 as 1200. Between braces or brackets, the comma is syntax."""
    return re.sub(rf"(\{{[\d,]*\}}|\[.*?\])|{THOUSANDS.pattern}", lambda found: found[1] or "", source)


def without_markup(text: str) -> str:
    """A sentence is read without its backquotes and bold."""
    return re.sub(r"(`|\*\*)([^\s`*].*?)\1", r"\2", text)


def document(content: bytes, problems: list[Problem]) -> yaml.Node | None:
    """Raises Problem for a file of which nothing can be used."""
    if len(content) > limits.RULE_FILE_BYTES:
        raise Problem(1, "too_large")
    text = LINE_START.sub(_plain_spaces, content.decode("utf-8-sig", "replace").replace("\r\n", "\n"))
    if UNDECODED in text or "\0" in text:
        problems.append(Problem(text.count("\n", 0, max(0, text.find(UNDECODED))) + 1, "not_utf8"))
    try:
        root: yaml.Node | None = yaml.compose(text, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        # An unclosed bracket or quote shows only further down, so the line is where it opens.
        mark = error.context_mark if re.search("flow|quoted|key", error.context or "") else error.problem_mark
        cause = ", ".join(filter(None, (error.context, error.problem)))
        raise Problem(mark.line + 1 if mark else 1, "not_yaml", cause=cause) from None
    except (yaml.YAMLError, RecursionError) as error:
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        raise Problem(line, "not_yaml", cause=str(error).split("\n")[0]) from None
    if root and root.value and not isinstance(root, yaml.MappingNode):
        raise Problem(line_of(root), "not_yaml", cause="expected `key: value`")
    return root


def _plain_spaces(found: re.Match[str]) -> str:
    """A full-width space in an indent is as wide as it looks."""
    if found["indent"] is None:
        return found[0]
    return (found["indent"].replace("\u3000", "  ") + found["lead"].replace("\u3000", " ")).replace(
        "\xa0", " "
    )


def check_unquoted(node: yaml.ScalarNode, name: str) -> None:
    """Refuse a value that YAML reads, but not as its writer meant."""
    mark, line = node.end_mark, line_of(node)
    if node.style:
        return
    source, start, end = mark.buffer or "", node.start_mark.pointer or 0, mark.pointer or 0
    if re.match(r" *#\d", source[end : end + 20]):
        raise Problem(line, "comment", name=name)
    if re.fullmatch(r"(?s)[“”].*”|[‘’].*’|＂.*＂|＇.*＇|［.*］", node.value):
        raise Problem(line, "wide_quotes", name=name)
    if re.search("\u3000[#＃]", node.value):
        raise Problem(line, "wide_comment", name=name)
    if re.search(r"\n +- ", source[start:end]):
        raise Problem(line, "folded_item", name=name)
    if THOUSANDS.match(source, end) or THOUSANDS.match(source, max(0, start - 1)):
        raise Problem(line, "split_number", name=name)
    if name in ("commands", "never_stale", "paths") and re.search(r"\w, |\w/, |[、，]", node.value):
        raise Problem(line, "joined_items", name=name)
