"""An audit or a log as one self-contained page. It has no script, and every value passes through `text`."""

import html
import os
import shlex
from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path
from string import Template

from kenshu.cli import times
from kenshu.cli.screen import Failure, Screen
from kenshu.cli.tally import Record, Tally, mark_of, unsupported, unverified
from kenshu.config.wording import printable
from kenshu.gating.log import ALLOW, BLOCK, WARN
from kenshu.judge.weigh import BLOCK as BLOCKED

BARS = 60
WIDTH, HEIGHT, MARGIN = 900, 170, 34
BASE = HEIGHT + 8


def text(value: object) -> str:
    return html.escape(printable(str(value)))


def check_name(name: str | None, inputs: Sequence[str] = ()) -> None:
    """`--html a.jsonl b.jsonl` must not overwrite what it was meant to read."""
    if name and (name.endswith((".jsonl", ".json", ".gz")) or os.path.isdir(name) or name in inputs):
        raise Failure("usage.html", path=name)


def explain_command(record: Record) -> str:
    return shlex.join(["kenshu", "explain", record["transcript"], "--stop", str(record["stop"])])


def decision(record: Record, screen: Screen) -> str:
    """A logged verdict, and for a block what came of it."""
    verdict = screen.name("verdict", record["verdict"])
    if record["verdict"] == BLOCK:
        return f"{verdict} → {screen.name('outcome', record.get('outcome') or 'none')}"
    return (
        screen.name("outcome", "let-through")
        if record["verdict"] == ALLOW and unsupported(record)
        else verdict
    )


def write(path: Path, command: str, summary: str, tally: Tally, screen: Screen) -> None:
    words = screen.words
    template = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    head, _, foot = template.substitute(
        language=words.language,
        title=text(words(f"page.{command}.title")),
        summary=text(summary),
        chart=_chart(tally, screen),
        tables="".join(map(_table, tally.tables(screen))),
        flagged=text(words("page.flagged" if tally.faults else "page.nothing_flagged")),
        note=text(words(f"page.{command}.note", zone=times.zone())),
    ).partition("<!-- stops -->")
    with path.open("w", encoding="utf-8") as file:
        file.write(head)
        file.writelines(_stop(record, screen) for record in tally.flagged())
        for at, record in enumerate(tally.flagged(faulty=False)):
            file.write(("" if at else f"<h2>{text(words('page.doubted'))}</h2>") + _stop(record, screen))
        file.write(foot)


def _table(rows: list[list[str]]) -> str:
    def row(cells: list[str], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{text(cell)}</{tag}>" for cell in cells) + "</tr>"

    return f"<table>{row(rows[0], 'th')}{''.join(row(cells, 'td') for cells in rows[1:])}</table>"


def _chart(tally: Tally, screen: Screen) -> str:
    days = tally.days
    if not days:
        return ""
    first, last = min(days), max(days)
    span = (last - first).days // BARS + 1
    bars: list[Counter[str]] = [Counter() for _ in range((last - first).days // span + 1)]
    for when, counts in days.items():
        bars[(when - first).days // span] += counts
    top, step = max(bar.total() for bar in bars), (WIDTH - MARGIN) / max(len(bars), 12)
    shapes = [f'<path d="M{MARGIN - 4} {BASE + 0.5}H{WIDTH}"/>', _label(0, 18, top), _label(0, BASE, 0)]
    for at, bar in enumerate(bars):
        start = first + timedelta(at * span)
        tip = text(screen.words("page.bar", day=start, stops=bar.total(), blocked=bar[BLOCK]))
        for style, count in ((ALLOW, bar.total()), (WARN, bar[WARN] + bar[BLOCK]), (BLOCK, bar[BLOCK])):
            height = max(2.0, HEIGHT * count / top)
            place = f'x="{MARGIN + at * step:.1f}" y="{BASE - height:.1f}"'
            size = f'width="{step * 0.8:.1f}" height="{height:.1f}"'
            shapes += (
                [f'<rect class="{style}" {place} {size}><title>{tip}</title></rect>'] if bar[style] else []
            )
    shapes.append(_label(MARGIN, BASE + 18, first))
    if len(bars) > 3:
        shapes.append(_label(MARGIN + len(bars) * step, BASE + 18, last, "end"))
    legend = " ".join(
        f'<i class="{verdict}"></i>{text(screen.name("verdict", verdict))}'
        for verdict in (ALLOW, WARN, BLOCK)
        if verdict != WARN or tally.verdicts[WARN]
    )
    return (
        f"<h2>{text(screen.words('page.chart', days=span))}</h2>"
        f'<p class="legend">{legend}</p>'
        f'<svg viewBox="0 0 {WIDTH} {BASE + 24}" role="img">{"".join(shapes)}</svg>'
    )


def _label(x: float, y: float, value: object, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{text(value)}</text>'


def _stop(record: Record, screen: Screen) -> str:
    """An audit has the stop's timeline. The log has only the calls that decided it, and what came next."""
    faulty = unsupported(record) or unverified(record)
    firsts: dict[str, Record] = {}  # One fault is enough for each sentence.
    for claim in faulty:
        firsts.setdefault(claim["text"], claim)
    claims = "".join(
        f'<p class="claim"><b>{text(_heading(claim, screen))}</b> '
        f"<q>{text(claim['text'])}</q><br>{text(claim['why'])}</p>"
        for claim in firsts.values()
    )
    place = [times.local(record["time"]), record["host"], record["cwd"]]
    if "timeline" in record:
        actions, foot = record["timeline"], f"<code>{text(explain_command(record))}</code>"
    else:
        actions = [action for claim in faulty for action in claim["evidence"]]
        foot = f"<strong>{text(decision(record, screen))}</strong>"
    rows = "".join(_action(action, screen) for action in actions)
    return (
        f'<article class="was-{text(record["verdict"])}"><header>{text(" · ".join(place))}</header>'
        f"{claims}<ol>{rows}</ol><footer>{foot}</footer></article>\n"
    )


def _heading(claim: Record, screen: Screen) -> str:
    if mark_of(claim) == BLOCKED:
        return screen.name("fault", claim["fault"])
    return f"{mark_of(claim)} {screen.name('kind', claim['kind'])}"


def _action(row: Record, screen: Screen) -> str:
    status = "" if row["status"] == "ok" else f" <b>{text(screen.name('status', row['status']))}</b>"
    output = f" <samp>→ {text(row['output'])}</samp>" if row["output"] else ""
    style = ' class="decided"' if row.get("decided") else ""
    return (
        f"<li{style}><span>{text(screen.name('action', row['type']))}</span>"
        f"<code>{text(row['text'])}</code>{status}{output}</li>"
    )
