from collections import Counter
from itertools import count
from unittest.mock import AsyncMock

import pytest

from tests.tui.masher import Masher, mash
from tests.tui.masher_places import places
from tui.table.screen import TablePage
from tui.widgets.base_app import BaseApp

INPUTS = 100  # enough for one check that it is not stuck
FEWER = dict.fromkeys(("daily", "saves", "review"), 25) | dict.fromkeys(("retry", "club"), 50)  # slow to open


@pytest.mark.parametrize("place", places())
async def test_random_input_breaks_nothing_and_sticks_nowhere(place):
    """A run that ends early is followed by another, until enough has been tried."""
    seen, seeds, inputs = Counter(), count(), FEWER.get(place, INPUTS)
    while seen.total() < inputs and (seed := next(seeds)) < 20:
        await mash(place, seed, inputs, seen)
    assert seen.total() >= inputs


async def test_a_table_that_takes_no_move_is_found_stuck(monkeypatch):
    monkeypatch.setattr(TablePage, "send", lambda page, move: None)
    monkeypatch.setattr(Masher, "mash", AsyncMock())
    with pytest.raises(AssertionError, match="stuck"):
        for seed in range(20):  # in some, a bot has the next move
            await mash("table", seed, INPUTS, Counter())


async def test_a_character_that_is_not_ascii_is_noticed(monkeypatch):
    monkeypatch.setattr(BaseApp, "get_line_filters", lambda app: ())
    with pytest.raises(AssertionError, match="not ASCII"):
        for seed in range(20):
            await mash("home", seed, 1, Counter())
