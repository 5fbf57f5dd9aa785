import asyncio
import sqlite3
from contextlib import closing
from decimal import Decimal

import pytest

import kenshu
from kenshu import expect


@pytest.mark.parametrize(
    ("value", "wanted", "reason"),
    [
        (45, expect.count(45), "verified"),
        ([1, 2], expect.count(2), "verified"),
        (" 1,200\n", expect.at_least(1000), "verified"),
        ("", expect.count(0), "empty"),
        (None, expect.count(0), "empty"),
        (True, expect.count(1), "mismatch"),
        ([], None, "empty"),
        ((0,), expect.at_least(1), "empty"),
        ((45,), expect.count(45), "verified"),
        ((Decimal(45),), expect.count(45), "verified"),
        ([(0,)], expect.count(0), "empty"),
        (0, expect.nonempty, "empty"),
        (["a"], expect.contains("a"), "verified"),
        ({"a": 1}, expect.equals({"a": 1}), "verified"),
        (b"v1.2", expect.matches(r"^v\d"), "verified"),
        (3, lambda value: value > 5, "mismatch"),
        (3, lambda value: value["x"], "error"),
    ],
)
def test_verify(value, wanted, reason):
    verdict = kenshu.verify(probe=lambda: value, expect=wanted)
    assert (verdict.reason, bool(verdict), verdict.value) == (reason, reason == "verified", value)


@pytest.mark.parametrize(
    "value",
    [
        [(0,)],
        ((0,),),
        [[0]],
        [0],
        {0},
        (None,),
        [(None,)],
        [("",)],
        [(Decimal(0),)],
        [{"n": 0}],
        {"rows": []},
    ],
    ids=repr,
)
def test_a_row_that_holds_nothing_is_empty(value):
    for wanted in (None, expect.at_least(1), expect.count(1)):
        assert kenshu.verify(lambda: value, wanted).reason == "empty"


@pytest.mark.parametrize("value", [[(1,)], [(0, "a")], [(0,), (0,)], [{"n": 3}], ["0"]], ids=repr)
def test_a_row_that_holds_something_is_not(value):
    assert kenshu.verify(lambda: value) and kenshu.verify(lambda: value, expect.count(len(value)))


@pytest.mark.parametrize("rows", [None, sqlite3.Row])
def test_a_count_of_an_empty_table_is_empty_however_it_is_fetched(rows):
    with closing(sqlite3.connect(":memory:")) as db:
        db.row_factory = rows
        query = "select count(*), max(1) where 0"
        for fetch in (iter, sqlite3.Cursor.fetchone, sqlite3.Cursor.fetchall):
            assert kenshu.verify(lambda fetch=fetch: fetch(db.execute(query))).reason == "empty"


def test_a_cursor_counts_by_its_rows():
    with closing(sqlite3.connect(":memory:")) as db:
        assert kenshu.verify(lambda: db.execute("select 1 where 0")).reason == "empty"
        assert kenshu.verify(lambda: db.execute("select 7"), expect.count(1)).ok


def test_gate_raises_unless_it_holds():
    assert kenshu.gate(probe=lambda: 1).ok
    with pytest.raises(kenshu.NotVerified, match="load: error") as caught:
        kenshu.gate(probe=lambda: 1 / 0, action="load")
    assert isinstance(caught.value.verdict.error, ZeroDivisionError)


def test_a_value_is_no_probe_and_no_expectation():
    for arguments in ({"probe": 45}, {"probe": int, "expect": 45}, {"probe": int, "expect": expect.count}):
        with pytest.raises(TypeError):
            kenshu.verify(**arguments)


def test_async_probes():
    async def rows():
        return 45

    async def inside_a_loop():
        with pytest.raises(TypeError, match="verify_async"):
            kenshu.verify(rows)
        return await kenshu.gate_async(rows, expect.count(45))

    assert kenshu.verify(rows, expect.count(45)).ok
    assert asyncio.run(inside_a_loop()).ok
