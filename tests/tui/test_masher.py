import logging
from collections import Counter
from itertools import count
from unittest.mock import AsyncMock

import pytest

from tests.net.namespaces import run_in_namespace
from tests.tui.masher import Masher, mash
from tests.tui.masher_places import ONLY_OFFLINE, places
from tui.table.screen import TablePage
from tui.widgets.base_app import BaseApp

INPUTS = 100
# For those that are slow to open, or soon left.
FEWER = dict.fromkeys(("daily", "saves", "review", "editor", "gallery", "server"), 25)
FEWER |= dict.fromkeys(("retry", "club"), 50)


@pytest.mark.parametrize("place", places())
async def test_random_input_breaks_nothing_and_sticks_nowhere(place):
    """A run that ends early is followed by another, until enough has been tried."""
    seen, seeds, inputs = Counter(), count(), FEWER.get(place, INPUTS)
    while seen.total() < inputs and (seed := next(seeds)) < 20:
        await mash(place, seed, inputs - seen.total(), seen)
    assert seen.total() >= inputs


def test_host_join_and_passing_a_table_on_are_mashed_where_there_is_no_network():
    script = 'ip link set lo up && "$0" -m tests.tui.masher --inputs 100 --per-run 25 "$@"'
    report = run_in_namespace(script, *(f"--place={place}" for place in ONLY_OFFLINE))
    assert all(f"--place {place} " in report for place in ONLY_OFFLINE)


async def test_a_fault_that_a_server_only_logs_is_noticed(monkeypatch):
    monkeypatch.setattr(Masher, "mash", AsyncMock(side_effect=lambda: logging.getLogger("net").error("Oh")))
    with pytest.raises(AssertionError, match="Oh"):
        await mash("home", 0, 1, Counter())


async def test_a_table_that_takes_no_move_is_found_stuck(monkeypatch):
    monkeypatch.setattr(TablePage, "send", lambda page, move: None)
    monkeypatch.setattr(Masher, "mash", AsyncMock())
    with pytest.raises(AssertionError, match="stuck"):
        for seed in range(20):  # in some, a bot has the next move
            await mash("table", seed, 1, Counter())


async def test_a_character_that_is_not_ascii_is_noticed(monkeypatch):
    monkeypatch.setattr(BaseApp, "get_line_filters", lambda app: ())
    with pytest.raises(AssertionError, match="not ASCII"):
        for seed in range(20):
            await mash("home", seed, 1, Counter())
