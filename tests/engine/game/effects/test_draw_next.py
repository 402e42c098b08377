import pytest

from engine.game.rules import KORBO
from tests.engine.game.position import position


def test_the_next_number_is_drawn_at_once():
    game = position("draw-next blue-1 | red-3 green-1", KORBO).after("0 draw-next", "1 red-3")
    assert (game.counts, game.draw_next) == ((1, 4), ())


def test_it_waits_through_other_cards_and_can_hit_its_user():
    game = position("draw-next blue-2 blue-1 | wild green-1", KORBO)
    assert game.after("0 draw-next", "1 wild color=blue", "0 blue-2").counts == (3, 1)


def test_every_waiting_one_fires_on_the_same_card():
    game = position("draw-next red-3 blue-1 | draw-next green-1", KORBO)
    assert game.after("0 draw-next", "1 draw-next", "0 red-3").counts == (7, 1)


def test_an_aimed_one_waits_for_its_player_only():
    game = position("override draw-next blue-1 | red-3 green-1 | red-2 green-2", KORBO)
    assert game.after("0 override draw-next target=2", "1 red-3", "2 red-2").counts == (1, 1, 3)


@pytest.mark.parametrize(("last", "winner"), [("red-0", 1), ("red-1", None)])
def test_only_a_zero_goes_out_under_it(last, winner):
    assert position(f"draw-next blue-1 | {last}", KORBO).after("0 draw-next", f"1 {last}").winner == winner
