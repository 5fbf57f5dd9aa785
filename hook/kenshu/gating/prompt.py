"""At a prompt: note the world as the turn finds it, for the stop to compare with."""

import os
from contextlib import suppress
from itertools import dropwhile, takewhile

from kenshu import hosts
from kenshu.base import action as a
from kenshu.config import places
from kenshu.config.loading import Rules
from kenshu.gating.duplicate_events import Once
from kenshu.hosts.host import Event


def note(event: Event, rules: Rules) -> None:
    data = rules.data
    probes = [probe for probe in data["probes"] if probe["expect"].keys() & places.CHANGES]
    if not (probes or data["done_when"] or data["checklist"]):
        return
    with Once(event) as first:
        if first and data["checklist"]:
            _note_list(event, rules)
        if first and data["done_when"] and data["mode"] != "off":
            from kenshu.gating import done_when

            done_when.at_prompt(event, rules)
        if first and probes and rules.mode("probe") != "off":
            from kenshu.gating import readings

            readings.take(event, rules, probes)


def _note_list(event: Event, rules: Rules) -> None:
    from kenshu.gating import checklist

    path, touched = checklist.path_of(rules, event.cwd), False
    with suppress(OSError):
        actions = (each for each in hosts.read(event.transcript) if each.type != a.SAY)
        last_turn = takewhile(
            lambda each: each.type != a.PROMPT, dropwhile(lambda each: each.type == a.PROMPT, actions)
        )
        touched = any(each.type != a.READ and os.path.basename(path) in each.text for each in last_turn)
    with suppress(UnicodeDecodeError):  # The stop will say so.
        checklist.at_prompt(path, event.session, touched)
