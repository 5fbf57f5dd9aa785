"""`kenshu checklist`: how far the list has come, and what has been dropped from it."""

import os
from argparse import Namespace

from kenshu import hosts
from kenshu.cli.screen import Failure, Screen
from kenshu.gating import checklist as lists
from kenshu.gating import progress


def checklist(args: Namespace, screen: Screen) -> int:
    name = screen.rules.data["checklist"]
    if not name:
        raise Failure("checklist.none")
    if args.accept and hosts.in_agent_shell():
        raise Failure("checklist.in_agent")
    path = lists.path_of(screen.rules, os.getcwd())
    try:
        found = lists.as_it_stands(path)
    except UnicodeDecodeError:
        raise Failure("checklist.not_utf8", path=name) from None
    if not found.items and not found.dropped:
        raise Failure("checklist.empty", path=name)
    screen.print(progress.summary(found, name, screen.words), "bold")
    for text, ticked in found.items:
        screen.print(f"  [{'x' if ticked else ' '}] {text}", "dim" if ticked else "")
    for text in found.dropped:
        screen.say("checklist.dropped", "red", text=text)
    if args.accept:
        lists.accept(path)
        screen.say("checklist.accepted", count=len(found.dropped))
    elif found.dropped:
        screen.say("checklist.how")
    return 0
