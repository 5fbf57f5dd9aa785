"""A line of prose as terms: words and phrases from the rules' lists, with code and quotations set aside."""

from collections.abc import Iterable, Iterator

from kenshu.base.atoms import atoms
from kenshu.config.loading import Rules

Tags = tuple[str, ...]

CLOSERS = {"`": "`", '"': '"', "“": "”", "「": "」", "『": "』", "[": ")", "~": "~~"}
SPAN_CHARS = 500
TEST_MARKS = (".test.", ".spec.", "_test.", "_spec.")
NAMES_IN_CODE = ("git", "forge", "environment", "bypass", "placeholder")
SHORTFALL = ("trouble", "still", "shortfall")  # "3 of 4" and "3/4" disclose that some are left.
HEX = "0123456789abcdef"


class Term:
    """`tags` are the lists that hold it, or its sort: code, file, url, hash, number or quote."""

    def __init__(self, text: str, start: int, tags: Tags = ()) -> None:
        self.text, self.tags = text, frozenset(tags)
        self.start, self.end = start, start + len(text)

    @property
    def value(self) -> int:
        """The count that it gives, in digits or as a word of the list `countN`, or else 0."""
        digits = self.text.replace(",", "")
        named = (tag.removeprefix("count") for tag in self.tags if tag.startswith("count"))
        return int(digits if digits.isdecimal() and len(digits) < 10 else next(named, 0))

    def is_any(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)


def has(terms: Iterable[Term], *tags: str) -> bool:
    """Whether any of the terms has any of the tags."""
    return any(not term.tags.isdisjoint(tags) for term in terms)


def is_at(terms: list[Term], place: int, *tags: str) -> bool:
    """Whether there is a term at this place, with any of the tags."""
    return 0 <= place < len(terms) and not terms[place].tags.isdisjoint(tags)


def tags_of(terms: Iterable[Term]) -> set[str]:
    return {tag for term in terms for tag in term.tags}


def read(line: str, rules: Rules) -> tuple[str, list[Term]]:
    """The line as a person would quote it, and its terms."""
    shown = ""
    terms: list[Term] = []
    for sort, text in _spans(line):
        if sort == "prose" or (sort == "code" and _is_summary(text)):
            text = text.replace("**", "")
            terms += _phrases(text, len(shown), rules)
        else:
            terms.append(Term(text, len(shown), _span_tags(sort, text, rules)))
        shown += text
    bare = [term for term in terms if "determiner" not in term.tags]
    for one, middle, other in zip(bare, bare[1:], bare[2:], strict=False):
        if "out_of" in middle.tags and "number" in one.tags & other.tags and one.text != other.text:
            middle.tags |= {*SHORTFALL}
    for at in (at for at, term in enumerate(terms) if "shortfall" in term.tags and _is_date(terms, at)):
        terms[at].tags = frozenset()
    return shown, terms


def _is_date(terms: list[Term], at: int) -> bool:
    """3/14 is a share only beside a word for what was counted, or for how it went."""
    month, _, day = terms[at].text.partition("/")
    fits = (
        month.isdecimal()
        and day.isdecimal()
        and len(month + day) <= 4
        and int(month) <= 12
        and int(day) <= 31
    )
    near = terms[max(0, at - 3) : at + 4]
    return fits and not has(near, "subject", "built", "verb", "records", "label", "one_file", "open")


def _span_tags(sort: str, text: str, rules: Rules) -> Tags:
    if sort == "code":
        return _code_tags(text, rules)
    return _sort(text, rules) if sort == "url" else (sort,)


def _spans(line: str) -> Iterator[tuple[str, str]]:
    done = 0
    for at in sorted(at for opener in CLOSERS if opener in line for at in _places(line, opener)):
        end = _span_end(line, at) if at >= done else 0
        if end:
            yield "prose", line[done:at]
            yield from _span(line[at:end])
            done = end
    yield "prose", line[done:]


def _places(line: str, char: str) -> Iterator[int]:
    at = line.find(char)
    while at >= 0:
        yield at
        at = line.find(char, at + 1)


def _span_end(line: str, at: int) -> int:
    """Where the code, quotation or link that opens here ends, or 0."""
    opener = line[at]
    closer = "``" if line.startswith("``", at) else CLOSERS[opener]
    start = at + len(closer)
    if opener == "[":
        start = line.find("]", at, at + SPAN_CHARS)
        if start < 0 or not line.startswith("](", start):
            return 0
    elif opener == "~" and not line.startswith("~~", at):
        return 0
    end = line.find(closer, start, start + SPAN_CHARS)
    return end + len(closer) if end >= 0 else 0


def _span(text: str) -> Iterator[tuple[str, str]]:
    if text[0] == "`":
        yield "code", text.strip("`").strip()
    elif text[0] != "[":
        yield "quote", text
    else:
        label, _, target = text[1:-1].partition("](")
        if target.startswith("http"):
            yield from (("prose", f"{label.replace('`', '')} "), ("url", target))
        else:
            yield "file", target.strip("<>").partition("#")[0]


def _is_summary(code: str) -> bool:
    """`42 passed` between backticks is still the agent's own report."""
    words = code.split()
    return len(words) > 1 and words[0].replace("/", "").isdigit() and words[1].startswith("pass")


def _phrases(text: str, offset: int, rules: Rules) -> list[Term]:
    """The longest listed phrase at each place. Japanese that no list holds is kept in one piece."""
    lexicon = rules.lexicon
    parts = [part for atom in atoms(text) for part in _joined(atom, lexicon)]
    lowered = [part.lower() for part in parts]
    terms: list[Term] = []
    at = place = 0
    while at < len(parts):
        tags, last = _longest(lowered, at, lexicon)
        start = text.find(parts[at], place)
        for part in parts[at : last + 1]:
            place = text.find(part, place) + len(part)
        word = text[start:place]
        if not tags and terms and not terms[-1].tags and not word.isascii() and not terms[-1].text.isascii():
            start = terms.pop().start - offset
        terms.append(Term(text[start:place], offset + start, tags or _sort(word, rules)))
        at = last + 1
    return terms


def _longest(words: list[str], at: int, lexicon: dict[str, Tags]) -> tuple[Tags, int]:
    found: tuple[Tags, int] = (), at
    key = words[at]
    while key in lexicon:  # The beginning of a phrase is there too, with no tags.
        if lexicon[key]:
            found = lexicon[key], at
        at += 1
        if at == len(words):
            break
        key = f"{key} {words[at]}"
    return found


def _joined(atom: str, lexicon: dict[str, Tags]) -> list[str]:
    """`lint/test` and `Lint:OK` are two words each, but `src/test` and `test:unit` are one."""
    if len(atom) == 1 or atom.isalnum() or atom.lower() in lexicon:
        return [atom]
    parts = atom.replace("/", " / ").replace(":", " : ").replace("+", " + ").split()
    all_known = all(lexicon.get(part.lower()) or part.isdigit() for part in parts)
    return parts if all_known and not parts[0].isdigit() else [atom]


def _sort(word: str, rules: Rules) -> Tags:
    if word.isalpha() or not word.isascii() or not word:
        return ()
    if word.startswith(("http://", "https://")):
        return ("url", _place(word))
    if sort := _numeric_sort(word):
        return sort
    if word.startswith("-") and word.strip("-"):
        return ("option",)
    path = word.partition(":")[0].partition("#")[0]
    product = word[:1].isupper() and word.endswith(".js")  # Node.js is no file.
    return ("file",) if path.lower().endswith(rules.files["known"]) and not product else ()


def _numeric_sort(word: str) -> Tags:
    if 7 <= len(word) <= 40 and not word.strip(HEX) and not word.isdigit():
        return ("hash",)
    count, _, total = word.replace(",", "").partition("/")
    if count.isdigit() and not total:
        return ("number",)
    if count.isdigit() and total.isdigit():
        return ("number", "ratio") if count == total else ("number", *SHORTFALL)
    if word[0] == "#" and word[1:].isdigit():
        return ("ref", "forge", "git")
    if word.count(".") == 2 and word.lstrip("v").replace(".", "").isdigit():
        return ("version",)
    return ()


def _place(url: str) -> str:
    if "/pull/" in url or "/merge_requests/" in url:
        return "pr_url"
    return "local" if url.partition("//")[2].startswith(("localhost", "127.", "0.0.0.0")) else "environment"


def _code_tags(code: str, rules: Rules) -> Tags:
    """A command between backticks stands for what it does."""
    first = code.partition(" ")[0]
    sort = _sort(first, rules)
    if "hash" in sort or "url" in sort:
        return sort
    subjects = tuple(tag for tag in rules.lexicon.get(code.lower(), ()) if tag in rules.data["checks"])
    if subjects:
        return ("subject", "tool", "runner", *subjects)
    if code.startswith(("./", "bin/", "scripts/")):
        return (*_command_tags(code, rules), *(sort if first == code else ()))
    if first == code:
        return _by_words(code, rules) if ":" in code and not sort else _named(code, sort, rules)
    if "=" in first or first.rpartition("/")[2] in rules.data["programs"]:
        return _command_tags(code, rules)
    return _by_words(code, rules)


def _command_tags(code: str, rules: Rules) -> Tags:
    from kenshu.shell import commands

    roles = {role for step in commands.steps(code, rules) for role in _main_roles(step.roles)}
    tags = (role if role in rules.data["checks"] else f"{role}_command" for role in sorted(roles))
    words = (tag for word in code.split() for tag in rules.lexicon.get(word, ()) if tag in NAMES_IN_CODE)
    return ("code", "command", "runner", "subject", *tags, *words)


def _by_words(code: str, rules: Rules) -> Tags:
    """A runner that Kenshu does not know, by its task or its tool: `web-ext lint`, `clippy -D warnings`."""
    first, *others = [rules.lexicon.get(word, ()) for word in code.replace(":", " ").split()[:3]] or [()]
    words = [first, *others] if "tool" in first else others
    role = next((tag for tags in words for tag in tags if tag in rules.data["checks"][:4]), "")
    return ("code", "subject", "runner", role) if role else ("code",)


def _named(code: str, sort: Tags, rules: Rules) -> Tags:
    """A file or an identifier, which may be a test's."""
    name = code.rpartition("/")[2].lower()
    is_test = (name.startswith("test") and len(name) > 5) or any(mark in name for mark in TEST_MARKS)
    known = (tag for tag in rules.lexicon.get(code.lower(), ()) if tag in NAMES_IN_CODE)
    return (*(sort if sort == ("file",) else ("code",)), *known, *(("test_name",) if is_test else ()))


def _main_roles(roles: Tags) -> Tags:
    """`tsc` builds too, but one who reports it speaks of types."""
    known = [role for role in roles if role != "run" and not role.endswith("?")]
    if not known and "any?" in roles:
        known = [role.removesuffix("?") for role in roles if role in ("tests?", "build?", "lint?")]
    return tuple(known[:1])
