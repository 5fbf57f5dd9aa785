"""Whether the agent changed Kenshu's rules or the hook's settings during this turn."""

from __future__ import annotations

import os

from kenshu.base import action as a
from kenshu.shell.commands import resolve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kenshu.evidence.history import History

HINTS = ("kenshu", "settings.", "hooks.json", "config.toml")
REMOVERS = ("rm", "mv", "unlink", "truncate", "remove-item", "ln")
RESTORERS = ("checkout", "restore", "rm", "mv")
HOST_FILES = (
    ("CLAUDE_CONFIG_DIR", "settings.json"),
    ("CODEX_HOME", "hooks.json"),
    ("CODEX_HOME", "config.toml"),
)


def touched(history: History) -> list[str]:
    own = history.rules.patterns("code.own_settings")
    moved = {resolve(os.environ[name], file) for name, file in HOST_FILES if os.environ.get(name)}
    found = []
    for entry in history.turn_entries():
        action = entry.action
        refused = action.status == a.DENIED or (action.type != a.COMMAND and action.status == a.FAILED)
        if refused or not any(hint in action.text or hint in action.detail for hint in HINTS):
            continue
        for step in entry.steps:
            paths = entry.written(step)
            if step.name in REMOVERS or (
                step.name == "git" and any(word in RESTORERS for word in step.operands[:1])
            ):
                paths += [resolve(step.cwd, operand) for operand in step.operands]
            found += [path for path in paths if path in moved or own.search(path)]
            if step.name == "kenshu" and step.operands[:1] in (["install"], ["uninstall"], ["init"]):
                found.append(".kenshu.yaml" if step.operands[0] == "init" else "settings.json")
    return [history.relative(path) for path in found]
