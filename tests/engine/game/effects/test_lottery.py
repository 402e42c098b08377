import pytest

from engine.game.events import Rolled, seen_by
from engine.game.rules import KORBO
from tests.engine.game.position import position


@pytest.mark.parametrize(
    ("roll", "held", "stack"), [(1, 5, None), (9, 5, None), (10, 1, None), (11, 1, 1), (20, 1, 10)]
)
def test_the_roll_decides_who_draws(roll, held, stack):
    game = position("lottery blue-1 | green-1", KORBO).after(f"0 lottery roll={roll}")
    assert (game.counts, game.stacks) == ((held, 1), (None, stack))


def test_everyone_sees_the_roll():
    game = position("lottery blue-1 | green-1", KORBO).after("0 lottery roll=12")
    assert Rolled(0, 12) in seen_by(None, game.events)


@pytest.mark.parametrize(("roll", "winner"), [(9, None), (10, 0), (11, 0)])
def test_as_a_last_card_it_wins_unless_it_backfires(roll, winner):
    assert position("lottery | green-1", KORBO).after(f"0 lottery roll={roll}").winner == winner


def test_aimed_at_its_user_it_makes_a_stack():
    game = position("override lottery blue-1 | green-1", KORBO).after("0 override lottery target=0 roll=15")
    assert (game.counts, game.stacks) == ((1, 1), (5, None))
