"""What a probe's answer should be: `kenshu.expect.count(45)`."""

from kenshu.readback.expect import (
    Expectation,
    at_least,
    contains,
    count,
    decreased_by,
    equals,
    increased_by,
    matches,
    named,
    nonempty,
)

__all__ = [
    "Expectation",
    "at_least",
    "contains",
    "count",
    "decreased_by",
    "equals",
    "increased_by",
    "matches",
    "named",
    "nonempty",
]
