"""The first readings of `increased_by` and `decreased_by` probes: one set for each prompt of a session."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from typing import Any

from kenshu.base import files, process
from kenshu.config.loading import Rules
from kenshu.gating import probe_jobs, state
from kenshu.hosts.host import Event
from kenshu.readback import expect, trust

KEPT_PROMPTS = 50


def take(event: Event, rules: Rules, probes: list[dict[str, Any]]) -> None:
    """A probe that fails, or is not trusted, has no reading for this prompt. The stop will say so."""
    jobs = {
        _key(probe, rules, event): probe_jobs.Job.of(probe, rules, event.cwd, {})
        for probe in probes
        if trust.is_trusted(rules, probe["from"])
    }
    earlier = _load(event)
    with suppress(OSError):
        # First an empty set: if the host ends the hook, the last prompt's readings must not pass for new.
        _save(event, [{}, *earlier])
        outputs = probe_jobs.run_all(list(jobs.values()))
        counts = {
            key: expect.as_count(output)
            for key, output in zip(jobs, outputs, strict=True)
            if not isinstance(output, process.ProbeFailed)
        }
        _save(event, [counts, *earlier])
        files.prune(os.path.dirname(_path(event)), state.KEPT_FILES)


def taken(event: Event, rules: Rules, probe: dict[str, Any]) -> list[float | None]:
    """The probe's reading at each prompt, the latest first."""
    return [counts.get(_key(probe, rules, event)) for counts in _load(event)]


def _key(probe: dict[str, Any], rules: Rules, event: Event) -> str:
    return state.key(probe["run"], os.path.realpath(rules.folder(probe["from"], event.cwd)))


def _path(event: Event) -> str:
    return files.state_path("readings", state.key(event.session))


def _load(event: Event) -> list[dict[str, float | None]]:
    try:
        stored = json.loads(files.read(_path(event)))
        return list(map(dict, stored["prompts"])) if stored["session"] == event.session else []
    except (ValueError, LookupError, TypeError):
        return []


def _save(event: Event, prompts: list[dict[str, float | None]]) -> None:
    stored = {"session": event.session, "prompts": prompts[:KEPT_PROMPTS]}
    files.replace(_path(event), json.dumps(stored).encode())
