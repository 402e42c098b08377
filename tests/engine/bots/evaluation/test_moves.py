import pytest

from engine.bots.evaluation.moves import options
from engine.game.moves import Draw
from tests.engine.game.position import position


@pytest.mark.parametrize(
    ("hands", "seven_zero", "may_draw"),
    [
        ("red-1 red-7 | blue-1 | blue-2", True, False),
        ("red-0 red-7 | blue-1 | blue-2", True, True),
        ("red-1 red-7 | blue-1", True, True),
        ("red-1 red-7 | blue-1 | blue-2", False, True),
    ],
)
def test_among_three_under_seven_zero_hard_holds_back_only_a_card_that_moves_hands(
    hands, seven_zero, may_draw
):
    assert (Draw() in options(position(hands, seven_zero=seven_zero).view(0))) is may_draw
