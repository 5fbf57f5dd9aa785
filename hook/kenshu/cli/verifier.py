"""`kenshu verify` and `kenshu guard`: read the state back, for any agent or script."""

from __future__ import annotations

import json
import os
import time
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from kenshu.base import files, limits, process
from kenshu.cli.screen import Failure, Screen
from kenshu.gating import contracts, turnstile
from kenshu.readback import expect, library
from kenshu.readback.library import Verdict

EXIT = {"verified": 0, "empty": 1, "mismatch": 1, "error": 3, "timeout": 3}
UNMET = 2
FLAGS = ("nonempty", "count", "at_least", "contains", "equals", "matches")
SHOWN_CHARS = 4000


def verify(args: Namespace, screen: Screen) -> int:
    given = [(name, getattr(args, name)) for name in FLAGS if getattr(args, name) is not None]
    try:
        wanted = expect.named(*given[0]) if given else None
    except ValueError as error:
        raise Failure("usage.expectation", cause=error) from None
    if args.url is not None:
        if not args.url.startswith(("http://", "https://")):
            raise Failure("usage.url")
        ask = partial(_request, args.url, args.status or 200, wanted)
    elif args.status is not None or not args.probe.strip():
        raise Failure("usage.probe")
    else:
        ask = partial(_command, args.probe, wanted, None)
    verdict, attempts = _poll(ask, args, screen)
    if args.json:
        result = {
            "ok": verdict.ok,
            "reason": verdict.reason,
            "action": args.action,
            "expected": verdict.expected,
        }
        result |= {"output": verdict.output, "error": str(verdict.error or "") or None, "attempts": attempts}
        print(json.dumps(result, ensure_ascii=False))
    else:
        _report(verdict, args.action, screen)
    return EXIT[verdict.reason]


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


def _command(line: str, wanted: expect.Expectation | None, folder: str | None, timeout: float) -> Verdict:
    return library.verify(lambda: process.run(line, timeout, folder), wanted)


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
        while len(body) < limits.PROBE_OUTPUT_BYTES and (piece := response.read1(1 << 16)):
            body += piece
            if time.monotonic() > deadline:
                raise TimeoutError("timed out")
        return response.status, body.decode(errors="replace")


def _report(verdict: Verdict, action: str, screen: Screen) -> None:
    head = f"{'✓' if verdict else '✗'} {screen.words(f'verify.{verdict.reason}')}"
    screen.print(f"{head}: {' '.join(action.split())}" if action else head, "green" if verdict else "red")
    screen.say("verify.expected", expected=verdict.expected)
    if verdict.error:
        screen.say("verify.cause", cause=verdict.error)
    output = verdict.output[:SHOWN_CHARS] + "…" * (len(verdict.output) > SHOWN_CHARS)
    # Indented, so that no line of the probe's can pass for a verdict.
    screen.print(
        screen.words("verify.output")
        + " "
        + ("\n    ".join(output.splitlines()) or screen.words("verify.blank"))
    )


def guard(args: Namespace, screen: Screen) -> int:
    pending = turnstile.pending_path(os.getcwd())
    if not args.file and not pending:
        screen.say("guard.none")
        return 0
    path = Path(args.file or pending or "")
    try:
        lines = path.read_bytes().splitlines()
    except OSError as error:
        screen.error(f"{path}: {error.strerror}")
        return UNMET
    default = pending is not None and path.resolve() == Path(pending).resolve()
    folder = str(Path(pending or "").parent.parent) if default else None
    met, total = [], 0
    for number, line in enumerate(lines, 1):
        if not line.decode("utf-8-sig", "replace").strip():
            continue
        total += 1
        try:
            contract = contracts.parse(line)
        except ValueError as error:
            screen.print(f"✗ {path}:{number}: {error}", "red")
            continue
        verdict = _command(contract.probe, contract.expectation, folder, args.timeout)
        _report(verdict, contract.action, screen)
        met += [line] if verdict else []
    if default and met:
        # Read again: the agent may have added a line while the probes ran.
        rest = [
            line for line in path.read_bytes().splitlines(keepends=True) if line.rstrip(b"\r\n") not in met
        ]
        files.replace(str(path.resolve()), b"".join(rest), path.stat().st_mode & 0o777)
    screen.say("guard.total", met=len(met), total=total)
    return 0 if len(met) == total else UNMET
