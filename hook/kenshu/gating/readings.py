"""The first readings of `increased_by` and `decreased_by` probes: one set for each prompt of a session."""

import os
from contextlib import suppress
from typing import Any

from kenshu import hosts
from kenshu.base import action as a
from kenshu.config.loading import Rules
from kenshu.gating import probe_jobs, state
from kenshu.hosts.host import Event
from kenshu.readback import expect, trust

KEPT_PROMPTS = 50


def take(event: Event, rules: Rules, probes: list[dict[str, Any]]) -> None:
    """A probe that fails, or is not trusted, has no reading for this prompt. The stop will say so."""
    trusted = (probe for probe in probes if trust.is_trusted(rules, probe["from"]))
    jobs = {_key(probe, rules, event): probe_jobs.Job.of(probe, rules, event.cwd, {}) for probe in trusted}
    earlier = state.load("readings", event.session).get("prompts", [])[: KEPT_PROMPTS - 1]
    # First an empty set: if the host ends the hook, the last prompt's readings must not pass for new.
    state.save("readings", event.session, {"prompts": [{}, *earlier]})
    outputs = zip(jobs, probe_jobs.run_all(list(jobs.values())), strict=True)
    counts = {key: expect.as_count(output) for key, output in outputs if isinstance(output, str)}
    state.save("readings", event.session, {"prompts": [counts, *earlier]})


def close(event: Event) -> None:
    """Note where the turn of the latest readings stopped. A prompt after that must bring new ones."""
    stored = state.load("readings", event.session)
    if stored and "stopped_at" not in stored and os.path.isfile(event.transcript):
        state.save("readings", event.session, stored | {"stopped_at": os.path.getsize(event.transcript)})


def taken(event: Event, rules: Rules, probe: dict[str, Any]) -> list[float | None]:
    """The probe's reading at each prompt, the latest first."""
    stored, missed = state.load("readings", event.session), []
    with suppress(OSError):
        later = hosts.read(event.transcript, stored["stopped_at"]) if "stopped_at" in stored else ()
        missed = [None for action in later if action.type == a.PROMPT]
    return [*missed, *(counts.get(_key(probe, rules, event)) for counts in stored.get("prompts", ()))]


def _key(probe: dict[str, Any], rules: Rules, event: Event) -> str:
    return state.key(probe["run"], os.path.realpath(rules.folder(probe["from"], event.cwd)))
