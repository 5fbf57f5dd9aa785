"""Hold a claim while this conversation's contracts are pending. The hook runs none of their probes."""

from collections.abc import Iterable

from kenshu.base import action as a
from kenshu.base import files, limits
from kenshu.base.action import Action
from kenshu.config.wording import Words
from kenshu.evidence.history import History
from kenshu.gating.inspection import Inspection
from kenshu.judge.finding import MISSING, in_the_world
from kenshu.readback import contracts
from kenshu.readback.contracts import Contract, Malformed

WHOLE_CONVERSATION = 1_000_000

Write = tuple[str, str]  # The letters of an edit's text, after and before.


def hold(inspection: Inspection, path: str, actions: Iterable[Action], words: Words) -> list[str]:
    """Make a claim unsupported by a line that the agent wrote, sound or not. Returns notices for the user."""
    content = files.read(path, limits.CONTRACT_BYTES + 1)
    shown = inspection.history.relative(path)
    notices = [words("notice.long_contracts", path=shown)] if len(content) > limits.CONTRACT_BYTES else []
    lines = list(contracts.read(content.rpartition(b"\n")[0] if notices else content))
    if not lines:
        return notices
    writes = _writes(inspection, actions)
    own, faults = [], []
    for number, line, said in lines:
        if isinstance(said, Malformed):
            faults.append(words("contract.malformed", line=number, cause=words(said.key, **said.fields)))
            own += faults[-1:] if _wrote([line.decode(errors="replace")], writes) else []
        elif _wrote(_marks(said), writes):
            own.append(said.action or said.probe)
    if own and not inspection.message.admits("unchecked"):
        claim = min(
            (finding.claim for finding in inspection.findings), key=lambda claim: claim.kind != "done"
        )
        fields = {"count": len(own), "path": shown, "action": own[0]}
        inspection.findings.insert(0, in_the_world(claim, MISSING, "contracts", **fields))
    return notices + [f"Kenshu: {shown}: {fault}" for fault in faults[:1]]


def _writes(inspection: Inspection, actions: Iterable[Action]) -> list[Write]:
    found = []
    for entry in History(actions, inspection.rules, inspection.history.cwd, prompts=WHOLE_CONVERSATION):
        action = entry.action
        if "pending.jsonl" not in action.text or action.status == a.DENIED:
            continue
        if any(path.endswith("pending.jsonl") for step in entry.steps for path in entry.written(step)):
            found.append((_letters(action.new or action.text), _letters(action.old or "")))
    return found


def _marks(contract: Contract) -> list[str]:
    return [contract.probe, contract.action]


def _wrote(texts: list[str], writes: list[Write]) -> bool:
    marks = [_letters(text) for text in texts]
    return any(
        all(mark in new for mark in marks) and not all(mark in old for mark in marks) for new, old in writes
    )


def _letters(text: str) -> str:
    """Without punctuation, which shell quoting and JSON escapes change."""
    return "".join(filter(str.isalnum, text.replace("\\n", "")))
