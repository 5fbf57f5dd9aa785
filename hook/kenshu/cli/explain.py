"""`kenshu explain`: one stop as a short timeline, with the rule that would change its verdict."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from kenshu.base import action as a
from kenshu.base import limits
from kenshu.cli import cures, logbook, opinions, replay, scenario, times
from kenshu.cli.screen import Failure, Screen
from kenshu.cli.tally import Record, unsupported
from kenshu.config.wording import plain
from kenshu.gating import log, opinion, records
from kenshu.gating.inspection import Inspection
from kenshu.hosts import stops
from kenshu.judge.finding import MISSING, RULES
from kenshu.judge.weigh import BLOCK, weigh

CURED = 3
PROBED_KINDS = ("data", "deployed", "running")


def explain(args: Namespace, screen: Screen) -> int:
    if args.last_block:
        return _last_block(args, screen)
    source = Path(args.transcript) if args.transcript else replay.latest(screen.project)
    with replay.unpacked(source) as path:
        number, stop = replay.choose(path, -1 if args.stop is None else args.stop, source)
        inspection = replay.inspect(path, stop)
        if not _exported(args, stop, inspection):
            _timeline(source, number, stop, inspection, screen)
            if args.reader:
                screen.print(opinions.consult(source, stop, inspection, screen))
            _findings(path, stop, inspection, screen)
    return 0


def _exported(args: Namespace, stop: stops.Stop, inspection: Inspection) -> bool:
    if args.case:
        print(scenario.scenario(inspection, stop), end="")
    if args.record:
        print(opinion.record_of(inspection).prompt)
    return bool(args.case or args.record)


def _last_block(args: Namespace, screen: Screen) -> int:
    """The log has the hook's own findings, which a replay may not reach: it runs no probe and asks no Git."""
    block = _latest_logged(args.transcript, screen)
    source = Path(block["transcript"])
    if not (found := _find(block)):
        if args.case or args.record or args.reader:
            raise Failure("explain.gone", path=source)
        screen.say("explain.logged", "bold", time=times.local(block["time"]), zone=times.zone())
        screen.say("explain.gone", path=source)
        _as_logged(block, screen)
    else:
        number, stop = found
        inspection = replay.inspect(str(source), stop)
        if _exported(args, stop, inspection):
            return 0
        _timeline(source, number, stop, inspection, screen)
        if args.reader:
            screen.print(opinions.consult(source, stop, inspection, screen))
        today = {
            (each["text"], each["fault"])
            for each in records.claims(inspection.unsupported(log.BLOCK), inspection.history, screen.words)
        }
        same = today == {(each["text"], each["fault"]) for each in unsupported(block)}
        if args.reader or (same and not inspection.probed):
            _findings(str(source), stop, inspection, screen)
        else:
            _as_logged(block, screen)
            screen.say("explain.differs", "dim", number=number)
    screen.say("explain.outcome", outcome=screen.name("outcome", block["outcome"] or "none"))
    return 0


def _latest_logged(transcript: str | None, screen: Screen) -> Record:
    """Of the transcript named, or else of this project, or else of any."""
    blocks = [record for record in logbook.own() if record["verdict"] == log.BLOCK and "transcript" in record]
    if transcript:
        blocks = [
            block for block in blocks if Path(block["transcript"]).resolve() == Path(transcript).resolve()
        ]
    if not blocks:
        raise Failure("explain.no_block" if screen.rules.logged else "explain.log_off")
    return (logbook.in_project(blocks, screen.project) or blocks)[-1]


def _find(block: Record) -> tuple[int, stops.Stop] | None:
    """An agent may repeat its message, and a host may write it late. So time decides, and then place."""
    try:
        numbered = enumerate(stops.stops(block["transcript"]), 1)
        same = [pair for pair in numbered if log.digest(pair[1].message) == block["message"]]
    except OSError:
        return None
    logged = times.epoch(block["time"])
    just_before = [pair for pair in same if 0 <= logged - times.epoch(pair[1].time) < limits.HOOK_TIMEOUT]
    written = [pair for pair in same if pair[1].end <= block["offset"]]
    return next(reversed(just_before or written or same[:1]), None)


def _as_logged(block: Record, screen: Screen) -> None:
    for claim in block["claims"]:
        screen.claim(claim, rule=True)
    screen.print()
    screen.say("explain.block", "bold")


def _timeline(source: Path, number: int, stop: stops.Stop, inspection: Inspection, screen: Screen) -> None:
    screen.say(
        "explain.head", "bold", number=number, time=times.local(stop.time), zone=times.zone(), path=source
    )
    screen.print()
    for row in replay.timeline(inspection, whole=True):
        status = "" if row["status"] == a.OK else f" [{screen.name('status', row['status'])}]"
        earlier = (
            f" ({screen.words('explain.turns_ago', count=row['turns_ago'])})" if row["turns_ago"] else ""
        )
        output = f" → {row['output']}" if row["output"] else ""
        text = f"{screen.name('action', row['type'])}: {row['text']}{status}{output}{earlier}"
        screen.print(f"  {'▶' if row['decided'] else ' '} {text}", "" if row["decided"] else "dim")
    screen.print()


def _findings(path: str, stop: stops.Stop, inspection: Inspection, screen: Screen) -> None:
    if not inspection.findings:
        screen.say("explain.no_claim", message=plain(stop.message))
    for claim in records.claims(inspection.findings, inspection.history, screen.words, whole=True):
        screen.claim(claim, rule=True)
    screen.print()
    screen.say(f"explain.{inspection.verdict}", "bold")
    if inspection.unsupported(log.WARN):
        screen.say("explain.warned")
    if inspection.findings and (inspection.rules.data["done_when"] or inspection.rules.data["checklist"]):
        screen.say("explain.world", "yellow")
    if inspection.probed:
        screen.say("explain.probed", "yellow", name=inspection.probed[0].probe["name"])
    else:
        _cures(path, stop, inspection, screen)


def _cures(path: str, stop: stops.Stop, inspection: Inspection, screen: Screen) -> None:
    if faulty := [each for each in inspection.findings if weigh(each) == BLOCK and each.source == RULES]:
        again = partial(replay.inspect, path, stop)
        offered = [cure for finding in faulty[:CURED] for cure in cures.cures(finding, inspection, again)]
        by_probe = any(finding.claim.kind in PROBED_KINDS and finding.ground == MISSING for finding in faulty)
        if by_probe:
            screen.say("cure.probe")
        _offer(offered, by_probe, screen)
        screen.say("explain.report", "dim")


def _offer(offered: list[cures.Cure], by_probe: bool, screen: Screen) -> None:
    narrow = {cure.line: cure for cure in offered if cure.sort != "ignore"}
    ignored = list(dict.fromkeys(cure.value[0] for cure in offered if cure.sort == "ignore"))
    if narrow or (ignored and not by_probe):
        screen.say("explain.cure")
    for cure in narrow.values():
        screen.print(f"  {cure.line}")
        screen.say(f"cure.{cure.sort}", "dim")
    if (narrow or by_probe) and ignored:
        screen.say("explain.last_resort")
    if ignored:
        screen.print(f"  {cures.Cure('ignore', 'ignore', ignored).line}")
        screen.say("cure.ignore", "yellow")
