"""`kenshu doctor`: is the gate really on? Each failure says how to mend it."""

import os
import re
import time
import unicodedata
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from kenshu.base import files, limits
from kenshu.cli import registration, sample, times
from kenshu.cli.screen import STYLES, Failure, Screen
from kenshu.config import places, validation
from kenshu.config.masking import mask
from kenshu.gating import opinion, state
from kenshu.hosts.client import NoAnswer
from kenshu.hosts.host import PROMPT, STOP
from kenshu.hosts.setup import USER, Check, Entry, Place, Setup
from kenshu.readback import trust

Result = tuple[bool | None, str]  # None where it cannot be known.

MARKS = {True: "✓", None: "?", False: "✗"}
# A backup or an example has other words in its name, and is not meant to be read.
LOOKALIKE = re.compile(
    r"[._]?kens[hy]u(?:rc)?(?:[._ -](?:local|config|rules|ya?ml?|json|toml|txt))*"
    r"|\.?kenshu/.*\.(?:ya?ml|json|toml|txt)"
)
RECENT_DAYS = 7
TRIAL_BYTES = 1 << 16


def doctor(args: Namespace, screen: Screen) -> int:
    results = [result for host in registration.found() for result in _host(host, screen)]
    results += [
        *_rules(screen),
        *_reader(args.reader, screen),
        *_misnamed(screen),
        *_storage(screen),
        _errors(screen),
    ]
    for good, text in dict.fromkeys(results):
        screen.print(f"{MARKS[good]} {text}", STYLES[MARKS[good]])
    return int(any(good is False for good, _ in results))


def _host(host: Setup, screen: Screen) -> Iterator[Result]:
    try:
        for check in _checks(host, registration.place(screen), screen):
            yield check.good, registration.text(check, host, screen)
    except Failure as failure:
        yield False, f"{host.host.name}: {screen.words(failure.key, **failure.fields)}"


def _checks(host: Setup, where: Place, screen: Screen) -> Iterator[Check]:
    compares = _compares(screen)
    entries = [each for each in registration.entries(host, where) if compares or each.kind != PROMPT]
    stops = [each for each in entries if each.kind == STOP]
    if stops:
        yield Check(True, "doctor.registered", places=", ".join(str(each.path) for each in stops))
        yield from _trials(stops, screen)
        if compares and not any(each.kind == PROMPT for each in entries):
            yield Check(False, "doctor.no_prompt", scope=stops[0].scope)
        yield from _room(host, stops, screen)
    elif host.plugin(where):
        yield from _plugin(host, screen)
    else:
        yield from list(registration.unread(host, where)) or [Check(False, "doctor.not_registered")]
        return
    yield from host.checks(where, entries if stops else [])
    yield _last_run(host, where, stops)


def _last_run(host: Setup, where: Place, stops: list[Entry]) -> Check:
    """The only proof that the host accepts its settings and trusts the hook."""
    if not (ran := state.last_run(host.host.id, str(where.project))):
        return Check(None, "doctor.never_ran")
    if any(entry.path.stat().st_mtime > ran for entry in stops):
        return Check(None, "doctor.ran_before", time=times.local(ran))
    return Check(True, "doctor.ran", time=times.local(ran))


def _compares(screen: Screen) -> bool:
    """The prompt's hook matters only to what compares the end of a turn with its start."""
    data = screen.rules.data
    return any(
        [
            data["done_when"],
            data["checklist"],
            *(each["expect"].keys() & places.CHANGES for each in data["probes"]),
        ]
    )


def _room(host: Setup, stops: list[Entry], screen: Screen) -> Iterator[Check]:
    """A host that ends the hook early lets the stop through without a word."""
    chosen, checks = opinion.settings(screen.rules)[0], screen.rules.data["done_when"]
    needed = min(limits.ALL_CHECKS_SECONDS, sum(each.get("timeout", limits.CHECK_SECONDS) for each in checks))
    needed += chosen.timeout if chosen.when != "off" else 0
    for entry in stops if needed else ():
        given = entry.handler.get(host.timeout_key)
        if not isinstance(given, int | float) or given < (needed + limits.PROMPT_TIMEOUT) * host.second:
            wanted = f'"{host.timeout_key}": {limits.HOOK_TIMEOUT * host.second}'
            yield Check(False, "doctor.no_room", path=entry.path, wanted=wanted, scope=entry.scope)


def _reader(ask: bool, screen: Screen) -> Iterator[Result]:
    chosen, words = opinion.settings(screen.rules)[0], screen.words
    found = [each.host for each in registration.found()]
    yield (
        (None, words("doctor.reader_off"))
        if chosen.when == "off"
        else (True, words("doctor.reader", when=chosen.when))
    )
    for host in found[:1] if chosen.command else found:
        name = mask(chosen.command) or host.name
        try:
            if ask:
                yield sample.try_reader(host, name, screen)
            elif chosen.when != "off" and not (chosen.command or host.can_read):
                yield None, words("reader.host", cause=name)
        except NoAnswer as error:
            yield False, words("doctor.reader_failed", name=name, cause=opinion.failure(error, words))


def _trials(stops: list[Entry], screen: Screen) -> list[Check]:
    """One command that works is enough for the gate to be on."""
    trials = [_tried(entry, screen) for entry in stops]
    if working := next((trial for trial in trials if trial.good), None):
        return [working, *(Check(None, trial.key, **trial.fields) for trial in trials if not trial.good)]
    return trials


def _tried(entry: Entry, screen: Screen) -> Check:
    # Anything may stand in a cloned project's settings, so only Kenshu's own commands are run from there.
    if entry.scope != USER and not registration.is_own(entry):
        return Check(False, "doctor.foreign", path=entry.path, scope=entry.scope)
    return _sample(entry.command, screen)


def _sample(command: str, screen: Screen) -> Check:
    try:
        sample.try_out(command, screen.words, own_path=False)
    except Failure as failure:
        return Check(False, "doctor.failed", cause=screen.words(failure.key, **failure.fields))
    return Check(True, "doctor.blocks")


def _plugin(host: Setup, screen: Screen) -> Iterator[Check]:
    yield Check(True, "doctor.plugin")
    program = "Scripts/python.exe" if registration.WINDOWS else "bin/python"
    if python := next(host.home.glob(f"plugins/data/kenshu*/venv/{program}"), None):
        yield _sample(registration.handler(host, USER, python=str(python))["command"], screen)
    else:
        yield Check(False, "doctor.plugin_unready")


def _storage(screen: Screen) -> Iterator[Result]:
    for path in registration.stray_backups(registration.place(screen)):
        yield False, screen.words("doctor.stray_backup", path=path)
    for key, folder in (("doctor.no_state", files.state_path()), ("doctor.no_cache", files.cache_path())):
        trial = os.path.join(folder, f"trial-{os.getpid()}")
        try:
            files.replace(trial, bytes(TRIAL_BYTES))
            os.unlink(trial)
        except OSError as error:
            yield False, screen.words(key, path=folder, cause=screen.cause(error))


def _rules(screen: Screen) -> Iterator[Result]:
    rules, words = screen.rules, screen.words
    yield from ((False, words.problem(problem).removeprefix("Kenshu: ")) for problem in rules.problems)
    if not rules.problems:
        yield (
            True,
            words(
                "doctor.rules",
                sources=", ".join([words("origin.built_in"), *(layer[1] for layer in rules.layers)]),
            ),
        )
    if all(rules.mode(kind) == "off" for kind in rules.kinds):
        yield False, words("doctor.off")
    for scope, path, _ in rules.layers:
        if scope != USER and rules.data["runs"][path]:
            trusted = trust.is_trusted(rules, path)
            yield trusted, words("doctor.trusted" if trusted else "doctor.untrusted", path=path)


def _misnamed(screen: Screen) -> Iterator[Result]:
    # A file named kenshu may well be about something else: 研修 is spelt the same.
    rule = re.compile(rf'(?m)^\W*(?:{"|".join(validation.schema()["properties"])})"? *[:=]')
    read = [Path(path) for scope, path, _ in screen.rules.found if scope != places.UNREADABLE]
    folders = dict.fromkeys(registration.place(screen).folders, places.PROJECT_FILES[0])
    for folder, right in (folders | {Path(files.config_path()).parent: places.user_path()}).items():
        for path in sorted((*folder.glob("*"), *folder.glob("*kenshu/*"))):
            name = unicodedata.normalize("NFKC", path.relative_to(folder).as_posix()).lower()
            text = files.read(str(path), 1 << 16) if LOOKALIKE.fullmatch(name) else b""
            if rule.search(text.decode(errors="replace")) and not any(map(path.samefile, read)):
                right_name = places.LOCAL_FILES[0] if "local" in name else right
                yield False, screen.words("doctor.misnamed", path=path, name=right_name)


def _errors(screen: Screen) -> Result:
    recent = [row for row in state.errors() if row["time"] > time.time() - RECENT_DAYS * 86400]
    if not recent:
        return True, screen.words("doctor.no_errors", days=RECENT_DAYS)
    if all(row.get("error") == "NotifyFailed" for row in recent):
        return False, screen.words(
            "doctor.notify_failed", days=RECENT_DAYS, path=files.state_path("errors.json")
        )
    fields = {"count": len(recent), "error": recent[-1].get("error"), "path": files.state_path("errors.json")}
    return False, screen.words("doctor.errors", days=RECENT_DAYS, **fields)
