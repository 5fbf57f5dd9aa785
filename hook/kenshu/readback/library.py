"""Verify a side effect by reading the state back: `kenshu.verify` and `kenshu.gate`."""

import inspect
from collections.abc import Awaitable, Callable, Generator, Iterator
from dataclasses import dataclass, replace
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
    before: float | None = None  # The first reading of a change.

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
        got += "" if self.before is None else f" after {self.before:.0f}"
        return f"{self.action or 'read-back'}: {self.reason}; expected {self.expected}, and {got}"


Steps = Generator[Probe | Verdict, Any, None]


class NotVerified(Exception):
    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.verdict = verdict


def verify(
    probe: Probe, expect: Predicate | None = None, *, action: str = "", around: Probe | None = None
) -> Verdict:
    """Call `probe` now and judge its answer.

    `around` is the side effect itself. It is called first, or for `increased_by` and `decreased_by` between
    two readings, and what it raises is not caught. An async callable is run to its end; in a running event
    loop, use `verify_async`.
    """
    steps = _steps(probe, _checked(probe, expect, around), action, around)
    call = next(steps)
    while not isinstance(call, Verdict):
        try:
            value = call()
        except Exception as error:
            call = steps.throw(error)
            continue
        if inspect.isawaitable(value):
            return _in_a_loop(steps, value)
        call = steps.send(value)
    return call


async def verify_async(
    probe: Probe, expect: Predicate | None = None, *, action: str = "", around: Probe | None = None
) -> Verdict:
    steps = _steps(probe, _checked(probe, expect, around), action, around)
    return await _awaiting(steps, next(steps))


def gate(
    probe: Probe, expect: Predicate | None = None, *, action: str = "", around: Probe | None = None
) -> Verdict:
    """As `verify`, but raises NotVerified unless the expectation holds."""
    return _enforced(verify(probe, expect, action=action, around=around))


async def gate_async(
    probe: Probe, expect: Predicate | None = None, *, action: str = "", around: Probe | None = None
) -> Verdict:
    return _enforced(await verify_async(probe, expect, action=action, around=around))


def _steps(probe: Probe, expect: Predicate, action: str, around: Probe | None) -> Steps:
    """Yields each call to make, and at last the verdict, so that sync and async callers share the logic."""
    try:
        if around and isinstance(expect, expectations.Change):
            expect = expect.since(_listed((yield probe)))
    except Exception as error:
        yield _failure(error, expect, action)  # With nothing to compare with, the side effect is not run.
    if around:
        yield around
    try:
        verdict = _judge((yield probe), expect, action)
    except Exception as error:
        verdict = _failure(error, expect, action)
    yield replace(verdict, before=expect.before) if isinstance(expect, expectations.Change) else verdict


async def _awaiting(steps: Steps, call: Probe | Verdict) -> Verdict:
    while not isinstance(call, Verdict):
        try:
            value = call()
            value = await value if inspect.isawaitable(value) else value
        except Exception as error:
            call = steps.throw(error)
        else:
            call = steps.send(value)
    return call


def _in_a_loop(steps: Steps, value: Awaitable[Any]) -> Verdict:
    """All the remaining calls share one event loop, as a connection that they use may require."""
    import asyncio

    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return asyncio.run(_awaiting(steps, lambda: value))
    _discard(value)
    raise TypeError("inside an event loop, await kenshu.verify_async() or kenshu.gate_async()")


def _listed(value: object) -> object:
    """A cursor is true with no rows in it."""
    return list(value) if isinstance(value, Iterator) else value


def _enforced(verdict: Verdict) -> Verdict:
    if not verdict:
        raise NotVerified(verdict) from verdict.error
    return verdict


def _checked(probe: Probe, expect: Predicate | None, around: Probe | None) -> Predicate:
    if not callable(probe):
        raise TypeError("probe must be a callable that reads the state back, not a value already in hand")
    if around is not None and not callable(around):
        raise TypeError("around must be a callable that makes the change, not its result")
    if isinstance(expect, expectations.Change) and expect.before is None and around is None:
        raise TypeError(f"{expect} needs a first reading: pass around=, or use .since(count)")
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
        value = _listed(value)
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
