"""How much Kenshu reads and how long it takes. Beyond a limit, a claim is unknown."""

MB = 1 << 20

EVENT_BYTES = 32 * MB
MESSAGE_CHARS = 100_000
CLAIMS = 2000
TREE_FILES = 100_000
RULE_FILE_BYTES = MB
CONTRACT_BYTES = MB
LINE_BYTES = 32 * MB
LOOKBACK_BYTES = 256 * MB
COMMAND_CHARS = 100_000
OUTPUT_HEAD = 16_000
OUTPUT_TAIL = 48_000

RULES_SECONDS = 4.0
READ_SECONDS = 2.5
JUDGE_SECONDS = 4.0
AFTER_JUDGING_SECONDS = 2.0  # For each of the later looks: changed rules, and contracts.
PATTERN_SECONDS = 0.25
GIT_SECONDS = 1.0
PROBE_SECONDS = 20.0  # All the probes of one stop together.
PROBES_AT_ONCE = 16
OUTPUT_BYTES = MB  # Of a probe.
CHECK_SECONDS = 120.0  # One entry of `done_when`, by default.
ALL_CHECKS_SECONDS = 600.0
READER_SECONDS = 45.0  # By default. The schema allows up to 120.
LOG_BYTES = 5 * MB  # The log is two files of this size.
LOGGED_CLAIMS = 50
PROMPT_TIMEOUT = 30
HOOK_TIMEOUT = 780  # What the installer registers for a stop: above all of its times together.

BLOCKS_PER_TURN = 2


class OutOfTime(BaseException):
    """The deadline has passed. Not an Exception, so that only a handler meant for it can catch it."""
