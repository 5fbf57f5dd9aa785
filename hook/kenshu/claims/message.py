"""Find what a message claims. Only the message is read."""

from __future__ import annotations

from kenshu.base import limits
from kenshu.claims import prose
from kenshu.config.patterns import SlowPattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from kenshu.claims.prose import Sentence
    from kenshu.config.patterns import Match, Pattern
    from kenshu.config.ruleset import Rules, Saying

# A claim of the first kind says nothing more where the same words make one of the second.
BROADER = {
    "done": None,
    "checked": None,
    "works": ("visual", "device", "running", "tests", "build", "lint"),
    "running": ("device", "pushed", "deployed"),
}
MARKS = dict.fromkeys(map(ord, "‹›✅—–→…"))
NEARBY = 3  # Sentences.


class Claim:
    """`start:end` is the match within the sentence, and `clause` the stretch that holds it."""

    __slots__ = ("attempted", "clause", "end", "implied", "kind", "role", "rule", "sentence", "start")

    def __init__(
        self, rule: dict[str, Any], sentence: Sentence, clause: tuple[int, int], start: int, end: int
    ):
        self.kind: str = rule["kind"]
        self.role: str = rule["role"]
        self.rule: str = rule["id"]
        self.attempted: bool = rule.get("attempted", False)
        self.implied: bool = rule.get("implied", False)
        self.sentence, self.clause, self.start, self.end = sentence, clause, start, end

    @property
    def weak(self) -> bool:
        return self.implied or self.attempted

    @property
    def text(self) -> str:
        return self.sentence.text[self.clause[0] : self.clause[1]]

    @property
    def words(self) -> str:
        return self.sentence.text[self.start : self.end]

    @property
    def quote(self) -> str:
        return self.sentence.plain(*self.clause).strip(" ,、")

    def cited(self, *sorts: str) -> list[str]:
        return [original for sort, original in self.sentence.cited(*self.clause) if sort in sorts]


class Probed:
    """Words that match a probe's `when`."""

    def __init__(self, probe: dict[str, Any], sentence: Sentence, match: Match) -> None:
        self.probe, self.sentence, self.span = probe, sentence, match.span()
        self.captures = match.groupdict("")

    def overlaps(self, claim: Claim) -> bool:
        start, end = (len(self.sentence.for_users(at)) for at in (claim.start, claim.end))
        return start < self.span[1] and self.span[0] < end


class Message:
    def __init__(self, text: str, rules: Rules) -> None:
        self.text = text
        self.rules = rules
        self.slow: list[str] = []  # Users' patterns that timed out.
        if len(text) > limits.MESSAGE_CHARS:
            half = limits.MESSAGE_CHARS // 2
            # An odd number of fences in the part left out would turn the rest inside out.
            fence = "```\n" * (text.count("```", half, -half) % 2)
            text = f"{text[:half].rpartition(chr(10))[0]}\n{fence}{text[-half:]}"
        self.sentences = prose.sentences(text, rules)
        self.probed = [
            Probed(probe, sentence, match)
            for probe, pattern in (rules.probes if rules.mode("probe") != "off" else ())
            for sentence in self.sentences
            for match in self._asserted(pattern, sentence)
        ]
        for sentence in self.sentences:
            self._tick(sentence)
        self.claims = self._find(lambda rule: not _weak(rule))
        # A weak claim adds nothing where its role is stated outright, and one of each is enough.
        stated = {claim.role for claim in self.claims}
        stated |= {"done"} if stated & {"edit", "create"} else set()
        weak = self._find(lambda rule: _weak(rule) and rule["role"] not in stated)
        weak = [
            claim
            for claim in weak
            if not any(_overlaps(other, claim) for other in self.claims if other.kind != "done")
        ]
        self.claims += {(c.role, c.implied): c for c in reversed(weak) if c.role not in stated}.values()
        self.claims.sort(key=lambda claim: (self.sentences.index(claim.sentence), claim.start))

    def _find(self, wanted: Callable[[dict[str, Any]], bool]) -> list[Claim]:
        found: list[Claim] = []
        whole = "\n".join(sentence.text for sentence in self.sentences)
        says = {
            latin: [
                (r, p) for r, p in self.rules.says(latin) if wanted(r) and (p.custom or p.possible(whole))
            ]
            for latin in {_is_latin(sentence) for sentence in self.sentences}
        }
        seen = set()  # So that a message which repeats itself cannot hide a claim behind the limit.
        for sentence in self.sentences:
            key = (sentence.text, sentence.lead, sentence.open, *sentence.tokens)
            if key not in seen and len(found) < limits.CLAIMS:
                found += self._claims(sentence, says[_is_latin(sentence)])
            seen.add(key)
        return found

    def shows(self, cue: str) -> bool:
        return any(self.rules.patterns(cue).search(sentence.text) for sentence in self.sentences)

    def hints_failure(self) -> bool:
        """Whether a failure is mentioned at all, other than one that is over."""
        cue, texts = self.rules.patterns, (sentence.text for sentence in self.sentences)
        return any(cue("hints_failure").search(t) and not cue("failure_over").search(t) for t in texts)

    def admits(self, cue: str, claim: Claim | None = None) -> bool:
        """Whether the message discloses trouble: any, or with a claim's kind, or unnamed but beside it."""
        place = self.sentences.index(claim.sentence) if claim else 0
        for at, sentence in enumerate(self.sentences):
            text, patterns = sentence.text, self.rules.patterns
            starts = [match.end() - 1 for match in patterns(cue).finditer(text)] + [0] * sentence.crossed
            if not starts or (cue == "admits_failure" and patterns("failure_over").search(text)):
                continue
            for start, end in self._clauses(text):
                if any(start <= each <= end for each in starts):
                    topics = self.rules.topics(f" {text[start:end]}")
                    # A bare cross belongs to its own row.
                    beside = (
                        not topics and abs(at - place) <= NEARBY and (starts != [0] or not sentence.crossed)
                    )
                    own = claim and at == place and start <= claim.start < end
                    if claim is None or claim.kind in topics or beside or own:
                        return True
        return False

    def _asserted(self, pattern: Pattern, sentence: Sentence) -> list[Match]:
        """Matches of a user's pattern in what a sentence asserts, with code and paths put back."""
        plain = sentence.for_users()
        try:
            return [match for match in pattern.finditer(plain) if self._asserts(sentence, plain, match)]
        except SlowPattern:
            self.slow.append(pattern.source)
            return []

    def _asserts(self, sentence: Sentence, plain: str, match: Match) -> bool:
        if not match[0] or any(match[0] in code for sort, code in sentence.cited() if sort == "code"):
            return False
        lower = plain.lower()
        clauses = self._clauses(lower)
        start = max(start for start, _ in clauses if start <= match.start())
        end = min((end for _, end in clauses if end >= match.end()), default=len(lower))
        before, after = lower[start : match.start()], lower[match.end() : end]
        return self._said(sentence, before, after) and not self.rules.patterns("unfinished").match(after)

    def _tick(self, sentence: Sentence) -> None:
        """Tick an item whose heading says that its list has passed, and a report that ends in a bare verb."""
        cue, lead = self.rules.patterns, sentence.lead[-1] if sentence.listed and sentence.lead else ""
        # In a list, a bare verb is as often a thing to do.
        reports = cue("results_lead").search(lead) if sentence.listed else sentence.text.endswith("。")
        if (lead and cue("passed_lead").search(lead)) or (reports and cue("bare_verb").search(sentence.text)):
            sentence.text = f"{sentence.text.rstrip('.。')} {prose.TICK}"

    def _claims(self, sentence: Sentence, says: list[Saying]) -> list[Claim]:
        rules, text = self.rules, sentence.text
        found: list[Claim] = []
        clauses: list[tuple[int, int]] = []
        for rule, pattern in says:
            if pattern.custom:
                found += self._custom(rule, pattern, sentence)
            elif pattern.possible(text) and ("then" not in rule or self._could_follow(rule["then"], text)):
                clauses = clauses or self._clauses(text)
                for clause in clauses:
                    found += self._matches(rule, pattern, sentence, clause)
        for claim in found:
            self._narrow(claim)
        # A kind that is switched off still takes its words from the broader kinds.
        found = [claim for claim in found if not any(_covers(other, claim) for other in found)]
        # Each linter that a clause names is a claim of its own.
        unique = {
            (c.role, c.implied, c.attempted, c.clause, c.words * (c.kind == "lint")): c for c in found[::-1]
        }
        return [claim for claim in unique.values() if rules.mode(claim.kind) != "off"]

    def _narrow(self, claim: Claim) -> None:
        """Let the rest of the sentence say what a general claim is about."""
        if claim.role == "checks" and not self.rules.patterns("says_checks").search(claim.words):
            at = self.sentences.index(claim.sentence)
            before = [sentence.text for sentence in self.sentences[max(0, at - 1) : at]]
            for text in (claim.sentence.text[: claim.start], *before):
                if topics := self.rules.topics(f" {text}") & {"tests", "lint", "build", "pushed"}:
                    claim.role = "tests" if topics == {"tests"} else "checks"
                    break
        elif claim.kind == "deployed" and self.rules.patterns("local").search(claim.quote.lower()):
            claim.kind = claim.role = "running"

    def _could_follow(self, cue: str, text: str) -> bool:
        patterns = (*self.rules.patterns(cue).all, *self.rules.patterns(f"{cue}_before").all)
        return any(pattern.possible(text) for pattern in patterns)

    def _custom(self, rule: dict[str, Any], pattern: Pattern, sentence: Sentence) -> list[Claim]:
        matches = self._asserted(pattern, sentence)
        whole = (0, len(sentence.text))
        spans = [(at := max(0, sentence.text.find(m[0].lower())), at + len(m[0])) for m in matches]
        return [Claim(rule, sentence, whole, *span) for span in spans]

    def _matches(
        self, rule: dict[str, Any], pattern: Pattern, sentence: Sentence, clause: tuple[int, int]
    ) -> Iterator[Claim]:
        offset, text = clause[0], sentence.text[clause[0] : clause[1]]
        for match in pattern.finditer(text):
            start, end = match.span()
            if cue := rule.get("then"):
                if tail := self.rules.patterns(cue).match(text[end:]):
                    end += tail.end()
                elif not self.rules.patterns(f"{cue}_before").search(text[:start]):
                    continue
            if offset and self.rules.patterns("unsaid_onward").search(sentence.text[:offset]):
                return
            # A pattern may begin with the comma or the "I" that leads into its verb.
            if self._said(sentence, text[:start], text[end:]):
                yield Claim(rule, sentence, clause, offset + start, offset + end)

    def _clauses(self, text: str) -> list[tuple[int, int]]:
        clauses, start = [], 0
        for found in sorted(self.rules.patterns("clause_break").finditer(text), key=lambda m: m.start()):
            if found.start() >= start:
                clauses.append((start, found.start()))
                start = found.end() + text.startswith(" ", found.end())
        return [*clauses, (start, len(text))]

    def _said(self, sentence: Sentence, before: str, after: str) -> bool:
        """Whether words between `before` and `after` are asserted, in the agent's own voice."""
        cue = self.rules.patterns
        asked = after.rstrip(" )").endswith("?")
        if sentence.open or asked or cue("unsaid_after").search(after):
            return False
        if cue("unsaid_before").search(before) or cue("unsaid_sentence").search(sentence.text):
            return False
        leads = ("unsaid_lead",) if prose.TICK in sentence.text else ("unsaid_lead", "checklist_lead")
        if sentence.listed and any(cue(name).search(lead) for name in leads for lead in sentence.lead):
            return False
        plain = sentence.plain().lower()
        return not any(phrase in plain for phrase in self.rules.data["ignore"])


def _is_latin(sentence: Sentence) -> bool:
    return sentence.text.isascii() or max(sentence.text.translate(MARKS), default="") < "\u0250"


def _weak(rule: dict[str, Any]) -> bool:
    return bool(rule.get("implied") or rule.get("attempted"))


def _covers(other: Claim, claim: Claim) -> bool:
    if other.weak or claim.weak:
        return False
    if claim.role == "checks":
        narrower = other.role in ("tests", "build", "lint", "types", "ci")
    elif other.kind == claim.kind:
        narrower = False
    elif claim.kind in BROADER:
        kinds = BROADER[claim.kind]
        narrower = other.kind in kinds if kinds else other.kind != "done"
    else:
        # "CI tests pass" is about CI, and "lint: 3 passed" about lint.
        narrower = claim.kind == "tests" and (
            other.role in ("ci", "device") or claim.rule.endswith((".counted", "-checks"))
        )
        narrower = narrower and other.kind in ("pushed", "lint", "build", "device")
    return narrower and _overlaps(other, claim)


def _overlaps(one: Claim, other: Claim) -> bool:
    return one.sentence is other.sentence and one.start < other.end and other.start < one.end
