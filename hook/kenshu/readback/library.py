"""Verify a side effect by reading the state back: `kenshu.verify` and `kenshu.gate`."""

from __future__ import annotations

import inspect
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from kenshu.base.process import ProbeFailed, ProbeTimedOut
from kenshu.readback import expect as expectations

Probe = Callable[[], Any]
Predicate = Callable[[Any], object]
Reason = Literal["verified", "empty", "mismatch", "error", "timeout"]


@dataclass(frozen=True)
class Verdict:
    """True only when the probe answered and the expectation held."""

    reason: Reason
    expected: str
    value: Any = None
    error: Exception | None = None
    action: str = ""

    @property
    def ok(self) -> bool:
        return self.reason == "verified"

    @property
    def output(self) -> str:
        """What the probe itself returned or printed."""
        if isinstance(self.error, ProbeFailed):
            return self.error.output
        return "" if self.value is None else str(self.value).strip()

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        got = f"the probe failed: {self.error!r}" if self.error else f"the probe returned {self.value!r}"
        return f"{self.action or 'read-back'}: {self.reason}; expected {self.expected}, and {got}"


class NotVerified(Exception):
    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.verdict = verdict


def verify(probe: Probe, expect: Predicate | None = None, *, action: str = "") -> Verdict:
    """Call `probe` now and judge its answer. An async probe is run to its end; in a running event loop,
    use `verify_async`."""
    expect = _checked(probe, expect)
    try:
        value = probe()
    except Exception as error:
        return _failure(error, expect, action)
    if not inspect.isawaitable(value):
        return _judge(value, expect, action)
    import asyncio

    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return asyncio.run(verify_async(lambda: value, expect, action=action))
    _discard(value)
    raise TypeError("inside an event loop, await kenshu.verify_async() or kenshu.gate_async()")


async def verify_async(probe: Probe, expect: Predicate | None = None, *, action: str = "") -> Verdict:
    expect = _checked(probe, expect)
    try:
        value = probe()
        value = await value if inspect.isawaitable(value) else value
    except Exception as error:
        return _failure(error, expect, action)
    return _judge(value, expect, action)


def gate(probe: Probe, expect: Predicate | None = None, *, action: str = "") -> Verdict:
    """As `verify`, but raises NotVerified unless the expectation holds."""
    return _enforced(verify(probe, expect, action=action))


async def gate_async(probe: Probe, expect: Predicate | None = None, *, action: str = "") -> Verdict:
    return _enforced(await verify_async(probe, expect, action=action))


def _enforced(verdict: Verdict) -> Verdict:
    if not verdict:
        raise NotVerified(verdict) from verdict.error
    return verdict


def _checked(probe: Probe, expect: Predicate | None) -> Predicate:
    if not callable(probe):
        raise TypeError("probe must be a callable that reads the state back, not a value already in hand")
    uncalled: object = expectations.nonempty  # It can mean nothing else.
    if expect is None or expect is uncalled:
        return expectations.nonempty()
    if not callable(expect) or (
        getattr(expect, "__module__", "") == expectations.__name__ and inspect.isfunction(expect)
    ):
        raise TypeError("expect must be a predicate, such as kenshu.expect.count(45)")
    return expect


def _described(expect: Predicate) -> str:
    return str(getattr(expect, "__name__", expect))


def _failure(error: Exception, expect: Predicate, action: str) -> Verdict:
    timed_out = isinstance(error, ProbeTimedOut | TimeoutError)
    return Verdict("timeout" if timed_out else "error", _described(expect), None, error, action)


def _judge(value: object, expect: Predicate, action: str) -> Verdict:
    try:
        value = list(value) if isinstance(value, Iterator) else value  # A cursor is true with no rows in it.
        holds = expect(value)
        if inspect.isawaitable(holds):  # It would count as true without ever having run.
            _discard(holds)
            raise TypeError("expect must not be async")
        reason: Reason = "verified" if holds else "empty" if expectations.is_empty(value) else "mismatch"
    except Exception as error:
        return Verdict("error", _described(expect), value, error, action)
    return Verdict(reason, _described(expect), value, None, action)


def _discard(awaitable: Awaitable[Any]) -> None:
    if inspect.iscoroutine(awaitable):
        awaitable.close()
