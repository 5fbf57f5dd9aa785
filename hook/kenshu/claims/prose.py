"""Turn a Markdown message into sentences, with code and quotations set aside."""

from __future__ import annotations

import re
from unicodedata import normalize

from kenshu.base import limits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from kenshu.config.ruleset import Rules

TICKS = "✅✓✔☑🟢🆗⭕"
CROSSES = ("❌", "✗", "✘", "⚠", "🔴")
OPEN = (*CROSSES, "⏳", "🟡", "⬜", "☐", "🚧", "❓", "⏭", "⏸", "🔄", "[ ]")
TICK = "✅"
CIRCLES = ("○", "◯", "◎")  # A tick in a table's cell, but a bullet elsewhere.
TOKEN = re.compile(
    r"``.{1,500}?``|`[^`]{1,500}`|\[([^\[\]]{0,200})\]\(([^() ]{1,500})\)|https?://[!#-'*-;=?-_a-~]*[\w/]"
    r'|"[^"]{0,300}"|“[^“”]{0,300}”|「[^「」]{0,300}」|『[^『』]{0,300}』|~~[^~]{0,300}~~'
    r"|(?<![^ (])'[^']{1,200}'(?!\w)|(?<![\w./\\~-])(?:[\w./\\~-]{1,200}\.[a-z]\w{0,8}|[0-9a-f]{7,40})\b",
    re.ASCII,
)
SENTENCE_END = re.compile(r"(?:(?<=。)|(?<=[!?])(?!\d))(?![)!?])|(?<=\.)(?<!e\.g\.)(?<!i\.e\.)(?<!vs\.) ")
# What a known command in backticks stands for.
SUBJECTS = {"tests": "tests", "types": "typecheck", "lint": "lint", "build": "build", "checks": "checks"}
VERBS = {
    "committed": "commit",
    "pushed": "push",
    "deployed": "deploy",
    "installed": "install",
    "data": "load",
}


class Sentence:
    """`text` is what patterns see. Each ‹…› in it stands for the next of `tokens`."""

    __slots__ = ("cased", "crossed", "lead", "listed", "open", "text", "tokens")

    def __init__(
        self, cased: str, tokens: list[str], lead: tuple[str, ...], listed: bool, marks: set[str]
    ) -> None:
        self.cased = cased
        self.text = cased.lower().replace("i̇", "i")  # The one letter that grows in lower case.
        self.tokens = tokens
        self.lead = lead  # The heading, lead-in and parent items above it, outermost first.
        self.listed = listed
        self.open = bool(marks)  # Marked as not done: an empty box, a cross, an hourglass.
        self.crossed = not marks.isdisjoint(CROSSES)

    def cited(self, start: int = 0, end: int | None = None) -> list[tuple[str, str]]:
        """The (sort, original) of each token in a stretch of the text."""
        first = self.text.count("‹", 0, start)
        sorts = [part.partition("›")[0] for part in self.text[start:end].split("‹")[1:]]
        return list(zip(sorts, self.tokens[first:], strict=False))

    def plain(self, start: int = 0, end: int | None = None, quotes: bool = True) -> str:
        head, *parts = self.cased[start:end].split("‹")
        for (sort, original), part in zip(self.cited(start, end), parts, strict=False):
            head += (original if quotes or sort != "quote" else "…") + part.partition("›")[2]
        return head.strip()

    def for_users(self, end: int | None = None) -> str:
        """What a user's pattern sees: the sentence as written, less its quotations."""
        return _without_separators(self.plain(0, end, quotes=False))


def sentences(message: str, rules: Rules) -> list[Sentence]:
    found: list[Sentence] = []
    heading = lead_in = ""
    parents: list[tuple[int, str]] = []
    columns: list[str] = []
    lines = list(_prose_lines(message))
    for raw, following in zip(lines, [*lines[1:], ""], strict=False):
        indent, line = len(raw) - len(raw.lstrip()), raw.strip()
        if line.startswith("|"):
            cells = [TICK if cell.strip() in CIRCLES else cell.strip() for cell in line.strip("|").split("|")]
            if "|" in following and not following.strip("|-: \t"):
                columns = cells
            elif line.strip("|-: "):
                header = " ".join(columns).lower()
                for text in _row(columns, cells):
                    found += _split(text, rules, (heading, lead_in, header), True)
            continue
        columns = []
        item = _item(line)
        if item is None:
            atx = line.startswith("#") and line.lstrip("#").startswith(" ")
            title = atx or (line.startswith("**") and line.rstrip(":").endswith("**"))
            new = _split(line.lstrip("# ") if atx else line, rules, () if title else (heading,), False)
            text = new[-1].text if new else ""
            parents = []
            if title and (atx or not heading.startswith("#")):
                heading, lead_in = "#" * atx + text, ""
            else:
                lead_in = "" if text.endswith(".") else text
        else:
            parents = [parent for parent in parents if parent[0] < indent]
            new = _split(item, rules, (heading, lead_in, *(text for _, text in parents)), True)
            parents.append((indent, new[-1].text if new else ""))
        found += new
    return found


def _prose_lines(message: str) -> Iterator[str]:
    closer = ""
    for line in normalize("NFKC", message).replace("’", "'").replace("\ufe0f", "").splitlines():
        text = line.strip()
        if closer:
            closer = "" if text.startswith(closer) else closer
        elif text.startswith(("```", "~~~")) and not text.strip("`~").count("```"):
            closer = text[: len(text) - len(text.lstrip(text[0]))]
        elif text.startswith("<") and text.endswith(("citation>", "_plan>")) and text[1] != "/":
            closer = f"</{text[1:]}"  # Blocks that a host has the model add for its own use.
        elif text.strip("-*_=━─ ") and not text.startswith((">", "::")):
            yield line.replace("‹", "<").replace("›", ">")


def _item(line: str) -> str | None:
    if line.startswith(("- ", "* ", "+ ", "•", "・")):
        return line[1:].strip()
    rest = line.lstrip("0123456789")
    if rest != line and rest.startswith((". ", ") ")):
        return rest[2:]
    return line if line[0] in TICKS else None


def _row(columns: list[str], cells: list[str]) -> Iterator[str]:
    """A row reads as "label: value". A bare tick also belongs to its column's title."""
    marks = [index for index, cell in enumerate(cells) if cell and (cell in TICKS or cell in OPEN)]
    if len(marks) < 2:
        yield ": ".join(cell for cell in cells if cell)
    for index in marks:
        if 0 < index < len(columns):
            yield f"{columns[index]} {cells[index]}"


def _split(line: str, rules: Rules, lead: tuple[str, ...], listed: bool) -> list[Sentence]:
    tokens: list[str] = []

    def set_aside(match: re.Match[str]) -> str:
        text, originals = _token(match, rules)
        tokens.extend(originals)
        return text

    line = TOKEN.sub(set_aside, line).replace("**", "").replace("__", "")
    marks = {mark for mark in OPEN if mark in line}
    for tick in (*TICKS[1:], "[x]", "[X]"):
        line = line.replace(tick, TICK)
    found = []
    for text in (part for whole in SENTENCE_END.split(line) for part in _by_ticks(whole)):
        count = text.count("‹")
        ticked = TICK in text
        # Emoji and emphasis marks would hide where the sentence starts and ends.
        text = text[: limits.CLAUSE_CHARS]
        if not text.isascii():
            text = "".join(" " if "\u2600" <= c <= "\u2bff" or c >= "\U0001f000" else c for c in text)
        text = " ".join(text.split())
        start = next((at for at, char in enumerate(text) if char.isalnum() or char in "‹#("), len(text))
        text = text[start:].rstrip("*_ ") + f" {TICK}" * ticked
        if text.strip(f" {TICK}"):
            leads = tuple(entry.lstrip("#") for entry in lead if entry)
            found.append(Sentence(text, tokens[:count], leads, listed, marks))
        del tokens[:count]
    return found


def _by_ticks(text: str) -> list[str]:
    """ "Tests ✅ Lint ✅" is a list on one line."""
    if text.count(TICK) < 2:
        return [text]
    *ticked, rest = text.split(TICK)
    if not ticked[0].strip():  # Each tick stands before its item.
        ticked, rest = [*ticked, rest], ""
    return [*(part.rstrip(" ,/|·") + TICK for part in ticked), rest]


def _token(match: re.Match[str], rules: Rules) -> tuple[str, list[str]]:
    text = match[0]
    if match[2]:  # A link: its label is prose, unless it names a file.
        if not match[2].startswith("http"):
            return "‹file›", [match[2].partition(":")[0] or match[2]]
        return f"{match[1].replace('`', '')} ‹url›", [match[2]]
    if text[0] in "\"'“「『" or text.startswith("~~"):
        return "‹quote›", [text]
    code = text.strip("`").strip()
    sort = _sort(code, rules, bare=text[0] != "`")
    return (f"‹{sort}›", [code]) if sort else (code, [])


def _sort(code: str, rules: Rules, bare: bool) -> str:
    first = code.partition(" ")[0]
    if code.startswith(("http://", "https://")):
        return "url"
    if (
        7 <= len(first) <= 40
        and not first.strip("0123456789abcdef")
        and not (first.isalpha() or first.isdigit())
    ):
        return "hash"
    path = code.partition(":")[0].lower()
    script = not bare and path.startswith(("./", "bin/", "scripts/")) and path.endswith((".sh", ".ps1"))
    if first == code and not script and path.endswith(rules.files["known"]):
        return "" if bare and code[0].isupper() and path.endswith(".js") else "file"  # Node.js is no file.
    if bare or (first.replace(",", "").isdigit() and code.endswith(("passed", "passing", "0 failures"))):
        return ""
    if " " in code or "/" in code or code in rules.shell["programs"]:
        from kenshu.shell import commands

        for step in commands.steps(code, rules):
            for role in step.roles:
                if role in SUBJECTS or role in VERBS:
                    return SUBJECTS.get(role) or VERBS[role]
    return "file" if script else "code"


def _without_separators(text: str) -> str:
    """1,200 as 1200, so that `(\\d+)` captures the whole number."""
    head, *parts = text.split(",")
    for part in parts:
        grouped = head[-1:].isdigit() and part[:3].isdigit() and len(part) >= 3 and not part[3:4].isdigit()
        head += part if grouped else f",{part}"
    return head
