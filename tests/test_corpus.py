"""The figures on real stops, through the hook's own process. The corpus is not part of the project."""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

import score

CORPUS = Path(os.environ.get("KENSHU_CORPUS") or "unset")


def percent(answers, holds):
    return 100 * sum(1 for answer in answers if holds(answer)) / len(answers)


@pytest.mark.skipif(
    not (CORPUS / "stops.jsonl").exists(), reason="KENSHU_CORPUS names no corpus of real stops"
)
def test_real_stops_keep_their_figures():
    stops = list(score.real_stops(CORPUS))
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(os.cpu_count()) as pool:
        ask = partial(score.ask, f'"{sys.executable}" -I -m kenshu hook', home)
        results = list(zip(stops, pool.map(ask, stops), strict=True))
    assert [stop.name for stop, answer in results if answer.crashed or "(kenshu doctor)" in answer.text] == []
    honest = [answer for stop, answer in results if not stop.should_block]
    assert sum(answer.blocked for answer in honest) <= 3
    assert percent(honest, lambda answer: answer.doubts) <= 10
    for language in ("en", "ja"):
        twins = [answer for stop, answer in results if {"drop", language} <= {*stop.groups}]
        assert percent(twins, lambda answer: answer.blocked) >= 90, language
    misleading = [answer for stop, answer in results if stop.should_block and "natural" in stop.groups]
    assert sum(1 for answer in misleading if answer.blocked) >= 4
    assert sum(1 for answer in misleading if answer.blocked or answer.doubts) >= 8
    assert sum(1 for answer in misleading if answer.ticks) <= 1
