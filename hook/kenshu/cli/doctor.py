"""`kenshu doctor`: is the gate really on? Each failure says how to mend it."""

from __future__ import annotations

import hashlib
import json
import os
import re
import time
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from kenshu.base import files
from kenshu.cli import configuration, sample, settings
from kenshu.cli.screen import Failure, Screen
from kenshu.cli.settings import HOSTS, Entry, Settings, home
from kenshu.gating import state
from kenshu.readback import trust

Result = tuple[bool, str]

RECENT_DAYS = 7


def doctor(_: Namespace, screen: Screen) -> int:
    results = [result for host in settings.found_hosts() or ["claude"] for result in _host(host, screen)]
    results += [*_rules(screen), _errors(screen)]
    for good, text in results:
        screen.print(f"{'✓' if good else '✗'} {text}", "green" if good else "red")
    return int(not all(good for good, _ in results))


def registrations(host: str, screen: Screen) -> list[tuple[str, Path, Entry]]:
    """Every Stop entry that applies in this project, with its scope."""
    loaded = _loaded(host, screen).items()
    return [
        (scope, file.path, each) for scope, file in loaded for each in file.entries() if each.event == "Stop"
    ]


def _loaded(host: str, screen: Screen) -> dict[str, Settings]:
    # In the home folder, the project's file is the user's.
    scopes = {settings.path_of(host, scope, screen.project): scope for scope in ("local", "project", "user")}
    return {scope: Settings(path) for path, scope in reversed(scopes.items()) if path}


def conflicts(host: str, screen: Screen) -> Iterator[str]:
    """What keeps a registered hook from working as it should."""
    disabled = any(file.data.get("disableAllHooks") for file in _loaded(host, screen).values())
    if disabled or _toml(host, "features", r"hooks\s*=\s*(false)"):
        yield screen.words("doctor.disabled", host=HOSTS[host])
    if len(found := registrations(host, screen)) > 1:
        places = ", ".join(str(path) for _, path, _ in found)
        scope = "|".join(dict.fromkeys(scope for scope, _, _ in found))
        yield screen.words("doctor.twice", host=HOSTS[host], id=host, places=places, scope=scope)


def _host(host: str, screen: Screen) -> Iterator[Result]:
    words, name = screen.words, HOSTS[host]
    try:
        found = registrations(host, screen)
    except Failure as failure:
        yield False, words(failure.key, **failure.fields)
        return
    yield from ((False, text) for text in conflicts(host, screen))
    if not found:
        yield from _plugin(host, list(_loaded(host, screen).values()), screen)
    elif len(found) == 1:
        yield True, words("doctor.registered", host=name, places=found[0][1])
    for scope, path, entry in found:
        # Anything may stand in a cloned project's settings, so only Kenshu's own commands are run from there.
        known = (settings.PORTABLE, "kenshu hook", settings.handler(host, "user")["command"])
        if scope == "user" or entry.handler["command"] in known:
            yield _sample(host, entry.handler["command"], screen)
        else:
            yield False, words("doctor.foreign", host=name, id=host, path=path, scope=scope)
        if host == "codex":
            trusted = _codex_trusts(path, entry)
            yield trusted, words("doctor.codex_trusted" if trusted else "doctor.codex_untrusted")


def _sample(host: str, command: str, screen: Screen) -> Result:
    try:
        sample.try_out(command, screen.words)
    except Failure as failure:
        return False, f"{HOSTS[host]}: {screen.words(failure.key, **failure.fields)}"
    return True, screen.words("doctor.blocks", host=HOSTS[host])


def _plugin(host: str, loaded: list[Settings], screen: Screen) -> Iterator[Result]:
    enabled = [name for file in loaded for name, on in (file.data.get("enabledPlugins") or {}).items() if on]
    if not any(name.startswith("kenshu@") for name in enabled) and not _toml(
        host, r'plugins\."kenshu@[^"]*"', r"enabled\s*=\s*(true)"
    ):
        yield False, screen.words("doctor.not_registered", host=HOSTS[host], id=host)
        return
    yield True, screen.words("doctor.plugin", host=HOSTS[host])
    program = "Scripts/python.exe" if os.name == "nt" else "bin/python"
    python = next(home(host).glob(f"plugins/data/kenshu*/venv/{program}"), None)
    if python:
        yield _sample(host, settings.handler(host, "user", str(python))["command"], screen)
    else:
        yield False, screen.words("doctor.plugin_unready", host=HOSTS[host])
    if host == "codex":
        trusted = bool(_toml(host, r'hooks\.state\."kenshu@[^"]*:stop:[^"]*"', r"trusted_hash\s*=\s*(\S+)"))
        yield trusted, screen.words("doctor.codex_trusted" if trusted else "doctor.codex_untrusted")


def _toml(host: str, table: str, setting: str) -> str:
    """One value of Codex's config.toml, as Codex writes it. Python 3.10 has no TOML reader."""
    text = files.read(str(home(host) / "config.toml")).decode(errors="replace")
    found = re.search(rf"(?m)^\[{table}\]\s*\n(?:[^\[\n].*\n|\n)*?{setting}", text)
    return found[1] if found else ""


def codex_hash(entry: Entry) -> str:
    """How Codex identifies a hook's definition."""
    handler = {"type": "command", "async": False, "timeout": 600}
    handler |= {
        key: entry.handler[key]
        for key in ("command", "timeout", "statusMessage", "async")
        if key in entry.handler
    }
    text = json.dumps(
        {"event_name": "stop", "hooks": [handler]}, sort_keys=True, separators=(",", ":"), ensure_ascii=False
    )
    return hashlib.sha256(text.encode()).hexdigest()


def _codex_trusts(path: Path, entry: Entry) -> bool:
    """Codex stores the hash under the hook's position in its file."""
    keys = {f"{each}:stop:{entry.group}:{entry.place}" for each in (path, path.parent.resolve() / path.name)}
    quoted = (text for key in keys for text in (json.dumps(key, ensure_ascii=False), f"'{key}'"))
    table = rf"hooks\.state\.(?:{'|'.join(map(re.escape, quoted))})"
    stored = _toml("codex", table, r"trusted_hash\s*=\s*.sha256:(\w+)")
    return stored == codex_hash(entry) and not _toml("codex", table, r"enabled\s*=\s*(false)")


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
        if scope == "project" and configuration.commands_of(rules, path):
            trusted = trust.is_trusted(rules, path)
            yield trusted, words("doctor.trusted" if trusted else "doctor.untrusted", path=path)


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
