"""What the user asked for in this turn, read with the same lists as a report."""

from kenshu.claims.message import Message
from kenshu.claims.prose import Sentence
from kenshu.claims.terms import has
from kenshu.config.loading import Rules

READ_CHARS = 700  # A longer one is a plan, a log or a skill, and only its opening asks for anything.
OPENING = 2  # Sentences.


class Request:
    def __init__(self, text: str, rules: Rules) -> None:
        self.message = Message(text[:READ_CHARS], rules)
        stated = {each.sentence.place for each in self.message.statements if each.sure}
        self.asked: set[str] = set()  # The roles that it asks for.
        self.told: set[str] = set()  # Those that the user reports having done or seen.
        for sentence in self.message.sentences:
            if sentence.place >= OPENING and len(text) > READ_CHARS:
                break
            if _tells(sentence, sentence.place in stated):
                self.told |= rules.topics(sentence.text) if "myself" in sentence.tags else set()
                self.told |= {each.kind for each in self.message.statements if each.sentence is sentence} - {
                    "done"
                }
            else:
                self.asked |= rules.topics(sentence.text, "asks")
        self.explains = self.message.shows("explain") and not any(map(_orders, self.message.sentences))
        self.wants_all = self.message.shows("all") or self.message.shows("rest")
        self.questions = self.message.shows("question")
        self.asked |= {"checked"} if self.questions else set()


def _orders(sentence: Sentence) -> bool:
    return "request" in sentence.tags and "unsays_sentence" not in sentence.tags


def _tells(sentence: Sentence, states: bool) -> bool:
    """Whether it says what has happened. A list in a request gives criteria."""
    if sentence.listed:
        return False
    words = [term for term in sentence.terms if "period" not in term.tags]
    return has(words[-1:], "past") or (states and not sentence.tags & {"request", "question", "purpose"})
