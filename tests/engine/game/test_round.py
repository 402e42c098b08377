import pytest

from engine.game.events import Reshuffled
from engine.game.moves import Action
from engine.game.rules import KORBO
from tests.engine.game.position import position


def test_an_empty_pile_is_made_anew_from_all_discards_but_the_top():
    game = position("red-1 blue-1 | wild green-1", draw="").after("0 red-1", "1 wild color=green", "0 draw")
    assert (game.counts, game.pile, game.top, game.color) == ((2, 1), 1, "wild", "green")
    assert Reshuffled(2) in game.events


def test_what_cannot_be_drawn_is_forgiven():
    game = position("wild-draw4 blue-1 | green-1", draw="red-9").after("0 wild-draw4 color=red")
    assert (game.hand(1), game.stacks) == ("green-1 red-5 red-9", (None, None))


def test_a_draw_that_finds_nothing_is_followed_by_a_pass():
    assert position("red-1 | green-1", draw="").after("0 draw").view(0).may == (Action.PASS,)


@pytest.mark.parametrize(("once", "shuffled"), [(True, 2), (False, 3)])
def test_korbos_cards_are_left_out_of_a_reshuffle(once, shuffled):
    game = position("draw-next red-skip red-1 | red-0 green-1", KORBO, draw="", korbo_once=once)
    assert Reshuffled(shuffled) in game.after("0 draw-next", "1 red-0", "0 red-1", "1 draw").events
