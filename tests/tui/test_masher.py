import pytest

from tests.tui.masher import PLACES, mash


@pytest.mark.parametrize("place", PLACES)
async def test_random_input_breaks_nothing_and_sticks_nowhere(place):
    """A run that happens to quit is followed by another, until enough has been tried."""
    made = 0
    for seed in range(20):
        made += await mash(place, seed, 200)
        if made >= 300:
            break
    assert made >= 300
