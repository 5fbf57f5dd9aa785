"""`kenshu verify`: read the state back, for any agent or script."""

import json
import subprocess
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kenshu.base import limits, process
from kenshu.cli.screen import Failure, Screen
from kenshu.config.masking import mask
from kenshu.config.wording import printable
from kenshu.readback import expect, library
from kenshu.readback.library import Verdict

Ask = Callable[[expect.Expectation | None, float], Verdict]  # Takes an expectation and a timeout.

EXIT = {"verified": 0, "empty": 1, "mismatch": 1, "error": 3, "timeout": 3}
SHOWN_CHARS = 4000


def verify(args: Namespace, screen: Screen) -> int:
    wanted, ask = _wanted(args), _asker(args)
    wanted, failure = _prepare(ask, wanted, args, screen)
    verdict, attempts = (failure, 0) if failure is not None else _poll(partial(ask, wanted), args, screen)
    if isinstance(wanted, expect.Change):
        verdict = replace(verdict, before=wanted.before)
    if args.json:
        print(json.dumps(_as_json(verdict, args.action, attempts), ensure_ascii=False))
        _warn_of_zero(verdict, screen)
    else:
        report(verdict, args.action, screen)
    return EXIT[verdict.reason]


def _wanted(args: Namespace) -> expect.Expectation | None:
    given = {name: getattr(args, name.replace("-", "_")) for name in expect.NAMES}
    name = next((name for name, value in given.items() if value is not None), None)
    if name and expect.is_change(name) and args.around is None:
        raise Failure("usage.needs_around", name=name)
    if args.around is not None and not args.around.strip():
        raise Failure("usage.around")
    try:
        return expect.named(name, given[name]) if name else None
    except expect.BadExpectation as error:
        raise Failure(error.key, **error.fields) from None


def _asker(args: Namespace) -> Ask:
    if args.url is not None:
        if not args.url.startswith(("http://", "https://")):
            raise Failure("usage.url")
        return partial(_request, args.url, args.status or 200)
    if args.status is not None or not args.probe.strip():
        raise Failure("usage.probe")
    return lambda wanted, timeout: library.verify(lambda: process.run(args.probe, timeout), wanted)


def _prepare(
    ask: Ask, wanted: expect.Expectation | None, args: Namespace, screen: Screen
) -> tuple[expect.Expectation | None, Verdict | None]:
    """Take a change's first reading, then run `--around`. A verdict here means that one of them failed."""
    if isinstance(wanted, expect.Change):
        is_count = expect.Expectation(str(wanted), lambda value: expect.as_count(value) is not None)
        first = ask(is_count, args.timeout)
        if not first:
            cause = screen.words("verify.no_reading", cause=first.error or screen.words("verify.no_count"))
            reason = first.reason if first.error else "error"
            return wanted, Verdict(reason, str(wanted), error=process.ProbeFailed(cause, first.output))
        wanted = wanted.since(first.output.splitlines()[-1])  # A request's status is on the line above.
    # It has no time limit. Its output goes to stderr, so that no line of it can pass for a verdict.
    if args.around and (code := subprocess.call(process.shell_argv(args.around), stdout=sys.stderr)):
        error = AroundFailed(screen.words("verify.around_failed", code=code))
        return wanted, Verdict("error", str(wanted or expect.nonempty()), error=error)
    return wanted, None


class AroundFailed(process.ProbeFailed):
    pass


def _as_json(verdict: Verdict, action: str, attempts: int) -> dict[str, object]:
    return {
        "ok": verdict.ok,
        "reason": verdict.reason,
        "action": mask(action),
        "expected": mask(verdict.expected),
        **({} if verdict.before is None else {"before": int(verdict.before)}),
        "output": mask(verdict.output),
        "error": mask(str(verdict.error or "")) or None,
        "attempts": attempts,
    }


def _poll(ask: Callable[[float], Verdict], args: Namespace, screen: Screen) -> tuple[Verdict, int]:
    start, attempts = time.monotonic(), 0
    while True:
        left = start + (args.wait or 0) - time.monotonic()
        verdict = ask(min(args.timeout, max(left, 1)) if args.wait else args.timeout)
        attempts += 1
        elapsed = time.monotonic() - start
        if verdict or elapsed >= (args.wait or 0):
            screen.progress("")
            return verdict, attempts
        reason = screen.words(f"verify.{verdict.reason}")
        screen.progress(
            screen.words("verify.waiting", elapsed=int(elapsed), wait=f"{args.wait:g}", reason=reason)
        )
        time.sleep(min(args.every, args.wait - elapsed))


def _request(url: str, status: int, wanted: expect.Expectation | None, timeout: float) -> Verdict:
    expected = f"HTTP {status}" + (f", {wanted}" if wanted else "")
    answer = library.verify(lambda: _fetch(url, timeout, follow=not 300 <= status < 400))
    if answer.error:
        return Verdict(answer.reason, expected, error=answer.error)
    code, body = answer.value
    reason = library.verify(lambda: body, wanted).reason if wanted else "verified"
    return Verdict(reason if code == status else "mismatch", expected, f"HTTP {code}\n{body}")


def _fetch(url: str, timeout: float, follow: bool) -> tuple[int, str]:
    from urllib import error, parse, request

    opener = request.OpenerDirector()
    local = parse.urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")
    handlers = [request.ProxyHandler({} if local else None), request.HTTPHandler(), request.HTTPSHandler()]
    handlers += [
        request.HTTPErrorProcessor(),
        request.HTTPDefaultErrorHandler(),
        *[request.HTTPRedirectHandler()] * follow,
    ]
    for handler in handlers:
        opener.add_handler(handler)
    deadline, body = time.monotonic() + timeout, b""
    try:
        response = opener.open(parse.quote(url, safe="%/:=&?~#+!$,;'@()*[]"), timeout=timeout)
    except error.HTTPError as refusal:
        response = refusal
    except error.URLError as failure:
        raise failure.reason if isinstance(failure.reason, OSError) else failure from None
    with response:  # In pieces, or a server that drips its answer would outlast the timeout.
        while len(body) < limits.OUTPUT_BYTES and (piece := response.read1(1 << 16)):
            body += piece
            if time.monotonic() > deadline:
                raise TimeoutError("timed out")
        return response.status, body.decode(errors="replace")


def report(verdict: Verdict, action: str, screen: Screen) -> None:
    reason = "around" if isinstance(verdict.error, AroundFailed) else verdict.reason
    head = f"{'✓' if verdict else '✗'} {screen.words(f'verify.{reason}')}"
    screen.print(f"{head}: {' '.join(action.split())}" if action else head, "green" if verdict else "red")
    change, found, number = verdict.expected.partition(" by ")
    if found and f"verify.{change}" in screen.words:
        screen.say("verify.expected", expected=screen.words(f"verify.{change}", number=number))
    else:
        screen.say("verify.expected", expected=verdict.expected)
    if verdict.error:
        screen.say("verify.cause", cause=verdict.error)
    if verdict.before is not None:
        screen.say("verify.before", before=int(verdict.before))
    output = printable(verdict.output)
    output = output if len(output) <= SHOWN_CHARS else f"{output[:SHOWN_CHARS]}…"
    # Indented, so that no line of the probe's can pass for a verdict.
    lines = "\n    ".join(output.splitlines()) or screen.words("verify.blank")
    screen.print(f"{screen.words('verify.output')} {lines}")
    _warn_of_zero(verdict, screen)


def _warn_of_zero(verdict: Verdict, screen: Screen) -> None:
    if verdict and verdict.expected == "nonempty" and expect.is_zero(verdict.output):
        sys.stdout.flush()
        screen.error(screen.words("verify.only_zero"))
