"""The records that the judge is given, and the questions that it may ask for more."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, Protocol

# Outcomes.
PASSED = "passed"
FAILED = "failed"
EMPTY = "empty"  # It did nothing.
PENDING = "pending"  # The result has not arrived.
UNCLEAR = "unclear"

CHECKS = ("tests", "build", "lint", "types", "format")

# Roles of the facts that prove no kind.
EDITED = "edited"  # A file changed. The label is its path.
UNDOING = "undoing"  # A reset, a rollback or a kill. `names` say what sort of work it takes back.
HIDDEN = "hidden"  # A part of the transcript or a subagent's calls, which cannot be read.
SUPPLIED = "supplied"  # What the user attached or pasted. `names` are the roles that it could show.
OWN_WORD = "own-word"  # An echo, a ticked to-do, a bare summary or a spawned process.
COMMANDS = "commands"  # Any command that is more than a look.
POLL = "poll"  # Any output which says that something has finished.
CLOSING = "closing"  # The last thing in the turn that had a result.
WEAKENING = "weakening"  # An edit that makes a check ask for less. `names` are how, and what it now expects.
PLACEHOLDER = "placeholder"  # A function that the turn left without a body.
LISTING = "listing"  # Items that were listed. `names` are those that no later call names.

# Signs.
RECOGNISED = "recognised"  # The outcome is one that Kenshu saw, and not an exit status alone.
ERRORED = "errored"  # It failed with an error of any sort, or was cut short.
DIRECT = "direct"  # The step has the role itself.
SCRIPT = "script"  # A script or an unknown program, which could do anything.
COULD_REPEAT = "could-repeat"  # It could be a second try at a check that failed.
GUESS = "guess"  # Nothing but its words suggests the role.
DENIED = "denied"
NEVER_RAN = "never-ran"  # The command line itself was wrong.
ALSO_PASSED = "also-passed"  # It failed, yet printed this role's own line of success.
SELECTED = "selected"  # It ran some tests that were picked by name.
ALONE = "alone"  # No real function was written beside a placeholder.
WATCHING = "watching"  # It was left running, and may have seen later edits.
FILES = "files"  # A listing's items are files.
WARNED = "warned"
PASTED = "pasted"
QUIET = "quiet"  # It printed nothing.
NOTHING = "nothing"  # A look found nothing.
BULK = "bulk"  # A loop, a glob or a script, which could cover many items.
BYPASS = "bypass"  # It went past a hook.
REFUSED = "refused"  # A hook refused it.
# Signs of an edit.
CODE = "code"  # It could alter what a check finds.
TEST = "test"
STYLE = "style"
ASIDE = "aside"  # Settings, examples, and files that were copied or put back.
CREATED = "created"
DELETED = "deleted"
ANY_FILE = "any-file"  # A patch or a generator, which does not say which files.


class Target(NamedTuple):
    """`picks` narrow a run to a part of what is in `folder`. `family` is empty where it could be any."""

    folder: str = ""  # For an edit, the file. It is relative to the project wherever it lies inside.
    family: str = ""
    picks: frozenset[str] = frozenset()
    ecosystem: str = ""

    def takes_in(self, other: "Target") -> bool:
        if self.family and other.family and self.family != other.family:
            return False
        # A run from a subfolder is often only a second try at the same.
        if not (self.holds(other.folder) or other.holds(self.folder)):
            return False
        wider = (any(theirs.startswith(ours) for ours in self.picks) for theirs in other.picks)
        return not self.picks or (bool(other.picks) and (self.picks <= other.picks or all(wider)))

    def holds(self, path: str) -> bool:
        return f"{path}/".startswith(f"{self.folder}/")


class Fact(NamedTuple):
    role: str
    outcome: str
    label: str  # The command, the tool or the file.
    turn: int  # How many prompts ago.
    age: tuple[int, int]  # Greater is older. The first is the place of its action.
    line: str = ""  # The line of output that decided it.
    sure: bool = True  # False where the step only could have been of that role.
    target: Target = Target()
    values: tuple[int, ...] = ()  # The counts that it gave.
    names: tuple[str, ...] = ()  # For a failure, the tests and files that it names.
    signs: frozenset[str] = frozenset()
    skipped: int = 0  # How many tests it left out.

    @property
    def name(self) -> str:
        """For an edit, its file's name in lower case."""
        return self.label.rpartition("/")[2].lower()

    @property
    def decides(self) -> bool:
        return self.sure and self.outcome != UNCLEAR


class Kind(NamedTuple):
    """What proves, hints at and outdates a kind, or a part of one. rules/default.yaml explains the fields."""

    proved_by: Sequence[str] = ()
    implied_by: Sequence[str] = ()
    shown_by: Sequence[str] = ()
    hinted_by: Sequence[str] = ()
    any: str = ""
    outdated_by: Sequence[str] = ()
    undone_by: Sequence[str] = ()
    read_back_by: str = ""
    output: str = ""
    places: Mapping[str, Sequence[str]] = MappingProxyType({})
    targets: bool = False
    tries: bool = False
    side_effect: bool = False
    everyday_words: bool = False
    strict: bool = False
    own: bool = False  # It is a project's own kind.


class Evidence(Protocol):
    """The recent turns, read only as far back as is asked."""

    @property
    def goes_further(self) -> bool:
        """Whether the look-back ended before the conversation did."""

    def kind(self, role: str) -> Kind: ...

    def turns(self) -> Iterator[int]: ...

    def facts(self, role: str, turn: int) -> Sequence[Fact]:
        """Newest first."""

    def returned(self, value: str, by: Fact | None = None) -> Fact | None:
        """The latest call whose output holds a value, or else whether one fact's does."""

    def outside_edits(self, run: Fact) -> Sequence[Fact] | None:
        """What changed after a run outside the conversation. None if the tree is too large to tell."""


class World(Protocol):
    """The repository. Every answer is None where it cannot be had, as in a replay."""

    def has_commit(self, name: str) -> bool | None: ...

    def unpushed(self) -> int | None: ...

    def untracked(self, paths: list[str]) -> list[str] | None: ...
