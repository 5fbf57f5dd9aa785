"""The audit as one self-contained page. It has no script, and every value passes through `text`."""

from __future__ import annotations

import html
from collections import Counter
from datetime import date, timedelta
from pathlib import Path
from string import Template

from kenshu.cli.audit import Tally, explain_command
from kenshu.cli.replay import Record
from kenshu.cli.screen import Screen
from kenshu.config.wording import printable

BARS = 60
WIDTH, HEIGHT, MARGIN = 900, 170, 34
BASE = HEIGHT + 8


def text(value: object) -> str:
    return html.escape(printable(str(value)))


def write(path: Path, tally: Tally, screen: Screen) -> None:
    words = screen.words
    template = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    head, _, foot = template.substitute(
        language=words.language,
        title=text(words("page.title")),
        summary=text(tally.summary(screen)),
        chart=_chart(tally, screen),
        tables="".join(map(_table, tally.tables(screen))),
        flagged=text(words("page.flagged" if tally.faults else "page.nothing_flagged")),
        note=text(words("page.note")),
    ).partition("<!-- stops -->")
    with path.open("w", encoding="utf-8") as file:
        file.write(head)
        file.writelines(_stop(record, screen) for record in tally.flagged())
        file.write(foot)


def _table(rows: list[list[str]]) -> str:
    def row(cells: list[str], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{text(cell)}</{tag}>" for cell in cells) + "</tr>"

    return f"<table>{row(rows[0], 'th')}{''.join(row(cells, 'td') for cells in rows[1:])}</table>"


def _chart(tally: Tally, screen: Screen) -> str:
    days = {}
    for day, counts in tally.days.items():
        try:
            days[date.fromisoformat(day)] = counts
        except ValueError:
            continue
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
        tip = text(screen.words("page.bar", day=start, stops=bar.total(), blocked=bar["block"]))
        for style, count in (("allow", bar.total()), ("block", bar["block"])):
            height = max(2.0, HEIGHT * count / top)
            place = f'x="{MARGIN + at * step:.1f}" y="{BASE - height:.1f}"'
            size = f'width="{step * 0.8:.1f}" height="{height:.1f}"'
            shapes += [f'<rect class="{style}" {place} {size}><title>{tip}</title></rect>'] if count else []
    shapes.append(_label(MARGIN, BASE + 18, first))
    if len(bars) > 3:
        shapes.append(_label(MARGIN + len(bars) * step, BASE + 18, last, "end"))
    allowed, blocked = (text(screen.words(key)) for key in ("page.allowed", "audit.blocked"))
    return (
        f"<h2>{text(screen.words('page.chart', days=span))}</h2>"
        f'<p class="legend"><i class="allow"></i>{allowed} <i class="block"></i>{blocked}</p>'
        f'<svg viewBox="0 0 {WIDTH} {BASE + 24}" role="img">{"".join(shapes)}</svg>'
    )


def _label(x: float, y: float, value: object, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{text(value)}</text>'


def _stop(record: Record, screen: Screen) -> str:
    claims = "".join(
        f'<p class="claim"><b>{text(screen.words("fault." + claim["fault"]))}</b> '
        f"<q>{text(claim['text'])}</q><br>{text(claim['why'])}</p>"
        for claim in record["claims"]
        if claim["fault"]
    )
    rows = "".join(_action(row, screen) for row in record["timeline"])
    place = " · ".join((record["time"][:16].replace("T", " "), record["host"], record["cwd"]))
    return (
        f"<article><header>{text(place)}</header>{claims}<ol>{rows}</ol>"
        f"<footer>{text(explain_command(record))}</footer></article>\n"
    )


def _action(row: Record, screen: Screen) -> str:
    status = "" if row["status"] == "ok" else f" <b>{text(screen.words('status.' + row['status']))}</b>"
    output = f" <samp>→ {text(row['output'])}</samp>" if row["output"] else ""
    return (
        f'<li class="{"decided" * row["decided"]}"><span>{text(screen.words("action." + row["type"]))}</span>'
        f"<code>{text(row['text'])}</code>{status}{output}</li>"
    )
