"""`kenshu check`: judge a finished run by its final stop, for CI or a pull request."""

import html
import re
from argparse import Namespace
from pathlib import Path

from kenshu import hosts
from kenshu.base import action as a
from kenshu.base import limits
from kenshu.cli import logbook, opinions, replay
from kenshu.cli.screen import Failure, Screen
from kenshu.cli.tally import Record, mark_of, unverified
from kenshu.config.wording import printable
from kenshu.gating import log, records
from kenshu.gating.inspection import Inspection
from kenshu.hosts.stops import Stop
from kenshu.judge.finding import READER, UNCLEAR, WORLD, Finding, found
from kenshu.judge.weigh import PROVEN, TICK, UNSUPPORTED, weigh

HOLDS, DOES_NOT_HOLD, NO_STOP = 0, 1, 3


def check(args: Namespace, screen: Screen) -> int:
    try:
        source = Path(args.transcript) if args.transcript else replay.latest(screen.project)
        with replay.unpacked(source) as path:
            _, stop = replay.choose(path, -1, source)
            claims, notes = _judge(source, path, stop, args, screen)
            notes += [screen.words("check.went_on")] if _went_on(path, stop) else []
    except Failure as failure:
        screen.error(screen.words(failure.key, **failure.fields))
        return NO_STOP
    except OSError as error:
        screen.error(f"{args.transcript or error.filename}: {screen.cause(error)}")
        return NO_STOP
    states = [claim["state"] for claim in claims]
    summary = screen.words(
        "check.fails" if UNSUPPORTED in states else "check.holds" if claims else "check.no_claim",
        count=len(claims),
        proven=states.count(PROVEN),
        unsupported=states.count(UNSUPPORTED),
        unknown=len(claims) - states.count(PROVEN) - states.count(UNSUPPORTED),
    )
    if args.markdown:
        print(_markdown(summary, claims, notes, screen))
    else:
        for claim in claims:
            screen.claim(claim)
        for note in notes:
            screen.print(note, "yellow")
        screen.print(summary, "bold")
    doubted = args.fail_on == "doubt" and unverified({"claims": claims})
    return DOES_NOT_HOLD if UNSUPPORTED in states or doubted else HOLDS


def _judge(
    source: Path, path: str, stop: Stop, args: Namespace, screen: Screen
) -> tuple[list[Record], list[str]]:
    """The claims, and notes on them. Only the hook asks the world, so those answers come from its log."""
    words, inspection = screen.words, replay.inspect(path, stop)
    notes = [words.problem(problem) for problem in inspection.rules.problems]
    notes += [words("notice.long_message")] if len(stop.message) > limits.MESSAGE_CHARS else []
    logged = _logged(source, path, stop)
    known = [claim for claim in logged.get("claims", ()) if claim.get("source") == WORLD]
    if "p" in logged.get("reader", ()) or (logged and (known or inspection.probed) and not args.reader):
        return logged["claims"], [*notes, words("check.from_log")]
    if args.reader:
        notes.append(opinions.consult(source, stop, inspection, screen))
    if inspection.probed and not known:
        notes.append(words("check.not_probed", name=inspection.probed[0].probe["name"]))
    return known + records.claims(_unsettled(inspection, known), inspection.history, words), notes


def _unsettled(inspection: Inspection, known: list[Record]) -> list[Finding]:
    kinds = {claim["kind"] for claim in known}
    left = [each for each in inspection.marked if each.claim.kind not in kinds or each.source == READER]
    return [_unprobed(each, inspection) for each in left]


def _logged(source: Path, path: str, stop: Stop) -> Record:
    """The hook's record of this very stop, if any. An earlier stop may have had the same report."""
    for record in reversed(logbook.own()):
        if (
            record.get("message") == log.digest(stop.message)
            and Path(record["transcript"]).resolve() == source.resolve()
        ):
            between = hosts.read(path, record["offset"], stop.end) if record["offset"] < stop.end else ()
            return record if all(action.type == a.SAY for action in between) else {}
    return {}


def _unprobed(finding: Finding, inspection: Inspection) -> Finding:
    """As in the hook, a claim whose probe gave no answer is not proven."""
    probed = next((each for each in inspection.probed if each.overlaps(finding.claim.place)), None)
    if not probed or weigh(finding) != TICK:
        return finding
    return found(finding.claim, UNCLEAR, "probe_unlogged", name=probed.probe["name"])


def _went_on(path: str, stop: Stop) -> bool:
    return any(action.type in (a.PROMPT, a.RESUMED) for action in hosts.read(path, stop.end))


def _markdown(summary: str, claims: list[Record], notes: list[str], screen: Screen) -> str:
    lines = [f"**Kenshu:** {summary}"]
    if claims:
        header = ["", *(screen.words(f"check.{column}") for column in ("claim", "kind", "why", "evidence"))]
        rows = [header, ["---"] * len(header), *(_row(claim, screen) for claim in claims)]
        lines += ["", *(f"| {' | '.join(row)} |" for row in rows)]
    return "\n".join([*lines, *(f"\n> {_text(note)}" for note in notes)])


def _row(claim: Record, screen: Screen) -> list[str]:
    evidence = (
        f"<code>{_text(action['text'])}</code>{' → ' + _text(action['output']) if action['output'] else ''}"
        for action in claim["evidence"]
    )
    kind, why = screen.name("kind", claim["kind"]), claim["why"].replace("`", "")
    return [mark_of(claim), _text(claim["text"]), _text(kind), _text(why), "<br>".join(evidence)]


def _text(text: str) -> str:
    """Nothing in it is markup, a link, an emoji code, or a mention that notifies someone."""
    text = html.escape(" ".join(printable(text).split()), quote=False).replace("|", "&#124;")
    text = re.sub(r"[\\`*_\[\]~$]|:(?=\S)|(?<=www)\.", r"\\\g<0>", text)
    return re.sub(r"@|(?<!&)#|GH-", r"\g<0>&#8203;", text)
