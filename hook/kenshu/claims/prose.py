"""Turn a Markdown message into sentences that know which heading, list or table they stand in."""

from __future__ import annotations

from collections.abc import Iterator
from unicodedata import normalize

from kenshu.claims import terms as reading
from kenshu.claims.terms import Term, tags_of
from kenshu.config.loading import Rules

TICK = "✅"
CIRCLES = ("○", "◯", "◎")  # A tick in a table's cell, but a bullet elsewhere.
SENTENCE_TERMS = 150  # A longer one is read in parts, so that the cost stays linear.
BULLETS = ("- ", "* ", "+ ", "•", "・")


class Sentence:
    def __init__(self, line: str, terms: list[Term], lead: tuple[Sentence, ...], listed: bool) -> None:
        self.line = line  # The whole line, into which the terms point.
        self.terms = terms
        self.tags = tags_of(terms)
        self.lead = lead  # The heading, lead-in and parent items above it, outermost first.
        self.listed = listed
        self.place = 0  # How many sentences come before it.
        self.paragraph = 0  # How many paragraphs come before it. A title goes with the one below.
        self.title = False

    @property
    def text(self) -> str:
        return self.quote(0, len(self.terms))

    @property
    def japanese(self) -> bool:
        return any("\u3041" <= term.text[:1] <= "\u9fff" and "quote" not in term.tags for term in self.terms)

    def quote(self, first: int, end: int) -> str:
        """The words of a stretch of terms, as they were written."""
        terms = self.terms[first:end]
        return self.line[min(t.start for t in terms) : max(t.end for t in terms)] if terms else ""

    def for_users(self) -> str:
        """What a user's pattern sees: the sentence less its quotations, with 1,200 as 1200."""
        return "".join(self._user_parts())

    def user_ends(self) -> list[int]:
        """Where each term ends in that text."""
        ends = [0]
        for part in self._user_parts():
            ends.append(ends[-1] + len(part))
        return ends[1:]

    def _user_parts(self) -> Iterator[str]:
        place = self.terms[0].start
        for term in self.terms:
            text = term.text.replace(",", "") if term.text[:1].isdigit() else term.text
            yield self.line[place : term.start] + ("…" if "quote" in term.tags else text)
            place = term.end


class _Reader:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.heading: list[Sentence] = []
        self.under_hashes = False  # A bold line does not end the section of a real heading.
        self.lead_in: list[Sentence] = []
        self.parents: list[tuple[int, Sentence]] = []
        self.columns: list[str] = []
        self.header: list[Sentence] = []

    def line(self, raw: str, following: str) -> list[Sentence]:
        line = raw.strip()
        if line.startswith("|"):
            return self.row(line, is_header="|" in following and not following.strip("|-: \t"))
        item = _item(line)
        if item is None:
            return self.paragraph(line)
        indent = len(raw) - len(raw.lstrip())
        self.parents = [parent for parent in self.parents if parent[0] < indent]
        found = self.split(item, (*self.heading, *self.lead_in, *(each for _, each in self.parents)), True)
        self.parents += [(indent, each) for each in found[-1:]]
        return found

    def paragraph(self, line: str) -> list[Sentence]:
        title = _is_title(line)
        hashes = title and line.startswith("#")
        found = self.split(line.lstrip("# ") if hashes else line, () if title else (*self.heading,), False)
        self.parents = []
        if hashes or (title and not self.under_hashes):
            self.heading, self.lead_in, self.under_hashes = found[-1:], [], hashes
        else:
            self.lead_in = [] if line.endswith(".") else found[-1:]
        return found

    def row(self, line: str, is_header: bool) -> list[Sentence]:
        """A row reads as "label: value". Where it has several ticks, each belongs to its column's title."""
        cells = [TICK if cell.strip() in CIRCLES else cell.strip() for cell in line.strip("|").split("|")]
        if is_header:
            self.columns, self.header = cells, self.split(": ".join(cells), (), False)[:1]
        if is_header or not line.strip("|-: "):
            return []
        marks = [at for at, cell in enumerate(cells) if self.rules.lexicon.get(cell) and len(cell) == 1]
        texts = [": ".join(filter(None, cells))] if len(marks) < 2 else []
        texts += [f"{self.columns[at]} {cells[at]}" for at in marks if 0 < at < len(self.columns)]
        lead = (*self.heading, *self.lead_in, *self.header)
        return [sentence for text in texts for sentence in self.split(text, lead, True)]

    def split(self, line: str, lead: tuple[Sentence, ...], listed: bool) -> list[Sentence]:
        shown, terms = reading.read(line, self.rules)
        groups: list[list[Term]] = [[]]
        for term in terms:
            if "ornament" not in term.tags:
                groups[-1].append(term)
            if "period" in term.tags or len(groups[-1]) == SENTENCE_TERMS:
                groups.append([])
        if len(groups) > 1 and all("tick" in term.tags for term in groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
        return [Sentence(shown, part, lead, listed) for group in groups for part in _by_ticks(group) if part]


def sentences(message: str, rules: Rules) -> list[Sentence]:
    reader = _Reader(rules)
    lines = list(_prose_lines(message))
    found: list[Sentence] = []
    paragraph, last = 0, ""  # What the paragraph so far is made of.
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if not line.strip():
            paragraph, last = paragraph + (1 if last else 0), ""
            continue
        title = _is_title(line.strip())
        sort = "" if title else "list" if line.strip().startswith("|") or _item(line.strip()) else "prose"
        paragraph, last = paragraph + (1 if last and sort != last else 0), sort
        for sentence in reader.line(line, following):
            sentence.place, sentence.paragraph, sentence.title = len(found), paragraph, title
            found.append(sentence)
    return found


def _is_title(line: str) -> bool:
    hashes = line.startswith("#") and line.lstrip("#").startswith(" ")
    return hashes or (line.startswith("**") and line.rstrip(":").endswith("**"))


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
        elif not text or (text.strip("-*_=━─ ") and not text.startswith((">", "::"))):
            yield line


def _item(line: str) -> str | None:
    if line.startswith(BULLETS):
        return line[1:].strip()
    rest = line.lstrip("0123456789")
    if rest != line and rest.startswith((". ", ") ")):
        return rest[2:]
    return line if line[0] in "✅✓✔☑" else None


def _by_ticks(terms: list[Term]) -> list[list[Term]]:
    """ "Tests ✅ Lint ✅" is a list on one line. A tick is put after its item, where a state stands."""
    ticks = [at for at, term in enumerate(terms) if "tick" in term.tags]
    if not ticks:
        return [terms]
    if ticks[0] == 0:
        ends = [*ticks[1:], len(terms)]
        return [[*terms[at + 1 : end], terms[at]] for at, end in zip(ticks, ends, strict=True)]
    starts = [0, *(at + 1 for at in ticks[:-1])]
    return [terms[start:end] for start, end in zip(starts, [*starts[1:], len(terms)], strict=True)]
