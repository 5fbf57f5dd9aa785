"""Split a shell line into its simple commands. It reads the line and runs nothing.

A scanner of our own, because `shlex` misreads most lines that agents write and a full parser costs
more to import than a whole verdict. The tests compare it with tree-sitter-bash.
"""

import re

TOKEN = re.compile(
    r"(?P<space>(?:[ \t\r]|\\\n)+)|(?P<redirect>(?:\d?|&)(?:<<<|<<-?|>>|[<>]&|>\|?(?!\()|<(?!\()))"
    r"|(?P<joint>&&|\|\||\|&|;;|[|;&\n()])|(?P<comment>#.*)"
)
PLAIN = re.compile(r"""[^ \t\r\n|&;()<>'"`$\\]+""")
QUOTED = re.compile(r'[^"\\$`]+')
OPENING = ("if", "then", "else", "elif", "while", "until", "do", "!", "{", "}", "fi", "done", "esac", "time")
HEADS = ("for", "case", "select", "function")
DEPTH = 12


class Simple:
    """One command. `joint` is the operator after it: `&&`, `||`, `|`, `&` or `;`."""

    def __init__(self) -> None:
        self.words: list[str] = []
        self.writes: list[str] = []
        self.stdin = ""
        self.joint = ";"
        self.looped = False  # It may run many times, and only its last status is kept.


def scan(line: str) -> list[Simple]:
    scanner = _Scanner(line)
    scanner.commands("", 0)
    return [simple for simple in scanner.found if simple.words or simple.writes]


def _escaped(char: str) -> str:
    """What a backslash makes of a character. Before a letter it is far more often a Windows path."""
    if char.isalnum() or char == ".":
        return f"\\{char}"
    return "" if char == "\n" else char


class _Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.found: list[Simple] = []
        self.loops = 0
        self.heredocs: list[tuple[str, Simple]] = []

    def commands(self, closer: str, depth: int) -> None:
        current, groups = Simple(), 0
        while self.at < len(self.text):
            token = TOKEN.match(self.text, self.at)
            if not token:
                self.add_word(current, depth)
                continue
            self.at = token.end()
            if token.lastgroup == "redirect":
                self.redirect(token[0].lstrip("0123456789"), current, depth)
            elif token.lastgroup == "joint":
                joint = token[0]
                if joint == ")" and groups:
                    groups -= 1
                elif joint == ")" and closer:
                    break
                elif joint == ")":
                    current.words.clear()  # A pattern of `case`.
                elif joint == "(":
                    groups += 1
                    if self.text.startswith(")", self.at):
                        current.words.clear()  # A function's name.
                self.finish(current, joint)
                current = Simple()
                if joint == "\n":
                    self.read_heredocs()
        self.finish(current, ";")

    def add_word(self, simple: Simple, depth: int) -> None:
        """A keyword that opens a command is left out, unless it is quoted."""
        quoted = self.text[self.at] in "'\"\\"
        word = self.word(depth)
        if simple.words or quoted or word not in OPENING:
            simple.words.append(word)
        else:
            self.loops += {"do": 1, "done": -1}.get(word, 0)

    def finish(self, simple: Simple, joint: str) -> None:
        joint = {"|&": "|", "\n": ";", ";;": ";", "(": ";", ")": ";"}.get(joint, joint)
        if simple.words and simple.words[0] in HEADS:
            return
        if simple.words or simple.writes:
            simple.joint, simple.looped = joint, self.loops > 0
            self.found.append(simple)
        elif self.found and joint != ";":
            self.found[-1].joint = joint  # The operator after a group belongs to its last command.

    def redirect(self, operator: str, simple: Simple, depth: int) -> None:
        while self.text.startswith((" ", "\t"), self.at):
            self.at += 1
        target = self.word(depth)
        if operator == "<<<":
            simple.stdin = target
        elif operator.startswith("<<"):
            self.heredocs.append((target, simple))
        elif operator == "<":
            simple.stdin = f"< {target}"
        elif not operator.endswith("&") and target not in ("/dev/null", "/dev/stderr", "$null", "NUL", ""):
            simple.writes.append(target)

    def read_heredocs(self) -> None:
        for delimiter, simple in self.heredocs:
            body = []
            while self.at < len(self.text):
                line = self.until("\n")
                if line.strip() == delimiter:
                    break
                body.append(line)
            simple.stdin = "\n".join(body)
        self.heredocs = []

    def until(self, closer: str) -> str:
        end = self.text.find(closer, self.at)
        end = len(self.text) if end < 0 else end
        text, self.at = self.text[self.at : end], end + len(closer)
        return text

    def word(self, depth: int) -> str:
        parts: list[str] = []
        quoted = False
        while self.at < len(self.text):
            if plain := (QUOTED if quoted else PLAIN).match(self.text, self.at):
                parts.append(plain[0])
                self.at = plain.end()
                continue
            char, following = self.text[self.at], self.text[self.at + 1 : self.at + 2]
            if char not in "'\"`$\\" and not (char in "<>" and following == "("):
                break
            self.at += 1
            if char == '"':
                quoted = not quoted
            elif char == "'":
                parts.append(self.until("'"))
            elif char == "\\":
                self.at += 1
                parts.append(_escaped(following))
            else:
                parts.append(self.expansion(char, following, depth))
        return "".join(parts)

    def expansion(self, char: str, following: str, depth: int) -> str:
        if char == "`":
            inner = self.until("`")
            self.found += scan(inner)
            return "$()"
        if following == "{":
            return f"${self.until('}')}}}"
        if self.text.startswith("((", self.at):
            return f"${self.until('))')}))"
        if following != "(":
            return char
        self.at += 1
        if depth < DEPTH:
            before = len(self.found)
            self.commands(")", depth + 1)
            if len(self.found) > before:
                self.found[-1].joint = ";"
        return "$()"
