from collections import Counter
from itertools import count

import pytest

from tests.tui.masher import mash
from tests.tui.masher_places import places

INPUTS = 100  # enough for one check that it is not stuck


@pytest.mark.parametrize("place", places())
async def test_random_input_breaks_nothing_and_sticks_nowhere(place):
    """A run that ends early is followed by another, until enough has been tried."""
    seen, seeds = Counter(), count()
    while seen.total() < INPUTS and (seed := next(seeds)) < 20:
        await mash(place, seed, INPUTS, seen)
    assert seen.total() >= INPUTS
