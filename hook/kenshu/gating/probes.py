"""Probes at the stop: read the state back where the message makes a claim that a rule describes."""

from __future__ import annotations

import re
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any

from kenshu.base import limits, process
from kenshu.claims.message import Claim
from kenshu.gating import reply
from kenshu.judge.finding import CONTRADICTED, EMPTY, MISSING, PROVEN, UNKNOWN, UNSUPPORTED, Finding
from kenshu.readback import expect, library, trust

if TYPE_CHECKING:
    from kenshu.claims.message import Probed
    from kenshu.config.wording import Words
    from kenshu.gating.inspection import Inspection

DEFAULT_TIMEOUT = 5
RUNS = 16  # They run side by side, so that together they take no longer than the slowest.


def run(inspection: Inspection, cwd: str, words: Words) -> list[str]:
    """Let each probe's answer settle the claims that it matched. Returns notices for the user."""
    rules, notices = inspection.rules, []
    due: dict[str, list[Probed]] = {}
    for probed in inspection.message.probed:
        probe = probed.probe
        if trust.is_trusted(rules, probe["from"]):
            due.setdefault(repr((probe["run"], probe["expect"], probed.captures)), []).append(probed)
        else:
            notices.append(words("notice.untrusted", name=probe["name"], path=probe["from"]))
    groups = list(due.values())[:RUNS]
    with ThreadPoolExecutor(RUNS) as pool:
        verdicts = pool.map(lambda group: _ask(group[0], rules.folder(group[0].probe["from"], cwd)), groups)
        for group, verdict in zip(groups, verdicts, strict=True):
            for probed in group:
                finding = _settle(inspection, probed, verdict)
                if finding.state == UNKNOWN:
                    notices.append(f"Kenshu: {reply.why(finding, words)}")
    return notices


def _ask(probed: Probed, folder: str) -> library.Verdict:
    probe, captures = probed.probe, probed.captures
    ((name, value),) = probe["expect"].items()

    def fill(match: re.Match[str]) -> str:
        text = captures[match[1] or match[2]]
        return re.escape(text) if name == "matches" else text

    try:
        wanted = expect.named(name, re.sub(r"\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})", fill, str(value)))
    except ValueError as error:
        return library.Verdict("error", name, error=error)
    timeout = min(probe.get("timeout", DEFAULT_TIMEOUT), limits.PROBE_SECONDS)
    return library.verify(lambda: process.run(probe["run"], timeout, folder, captures), wanted)


def _settle(inspection: Inspection, probed: Probed, verdict: library.Verdict) -> Finding:
    sentence = probed.sentence
    judged = [each for each in inspection.findings if not each.why.startswith("probe")]
    matched = [each for each in judged if each.claim.sentence is sentence and probed.overlaps(each.claim)]
    rule = {"kind": "probe", "role": "probe", "id": probed.probe["name"]}
    claim = matched[0].claim if matched else Claim(rule, sentence, (0, len(sentence.text)), 0, 0)
    fields: dict[str, Any] = {
        "name": probed.probe["name"],
        "expected": verdict.expected,
        "output": verdict.output,
    }
    if verdict.reason in ("error", "timeout"):
        fields["output"] = f"{verdict.error}: {verdict.output}".strip(": ")
        finding = Finding(claim, UNKNOWN, f"probe_{verdict.reason}", **fields)
        # What the transcript leaves unsupported stays so, and nothing is shown as proven.
        matched = [each for each in matched if each.state != UNSUPPORTED]
    elif verdict.ok:
        finding = Finding(claim, PROVEN, "probe_match", **fields)
        matched += [each for each in judged if each.claim.role == "done" and each.fault == MISSING]
    else:
        finding = Finding(
            claim, UNSUPPORTED, "probe_mismatch", fault=CONTRADICTED if verdict.output else EMPTY, **fields
        )
    inspection.findings = [finding, *(each for each in inspection.findings if each not in matched)]
    return finding
