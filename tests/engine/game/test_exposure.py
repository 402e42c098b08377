import pytest

from engine.game.refusals import Reason
from engine.game.rules import KORBO, OFFICIAL
from tests.engine.game.position import position


def down_to_one(flag="", **options):
    return position("red-1 blue-1 | red-2 green-1 green-2 | green-3", **options).after(f"0 red-1 {flag}")


def test_one_card_left_exposes_unless_called_ahead():
    assert (down_to_one().exposed, down_to_one("uno").exposed) == ((0,), ())


def test_a_catch_costs_two_cards():
    game = down_to_one().after("2 do=catch target=0")
    assert (game.counts, game.exposed, game.turn) == ((3, 3, 1), (), 1)


def test_a_call_comes_in_time_until_the_catch():
    assert down_to_one().after("0 call").refusal("1 do=catch target=0") is Reason.NOT_EXPOSED


def test_only_the_exposed_call_and_only_others_catch():
    assert down_to_one().refusal("2 call") is Reason.NOT_EXPOSED
    assert down_to_one().refusal("0 do=catch target=0") is Reason.BAD_TARGET


@pytest.mark.parametrize(("window", "exposed"), [("open", (0,)), ("next-move", ())])
@pytest.mark.parametrize("move", ["1 red-2", "1 draw"])
def test_the_catch_window(window, exposed, move):
    assert down_to_one(catch_window=window).after(move).exposed == exposed


def test_a_stack_that_the_game_accepts_by_itself_leaves_the_window_open():
    assert position("red-draw2 blue-1 | green-1", OFFICIAL).after("0 red-draw2").exposed == (0,)


def test_a_call_does_not_outlast_a_change_of_hand():
    game = position("red-1 blue-1 | red-2 green-1 green-2", draw="red-9").after("0 red-1 uno", "1 red-2")
    assert game.after("0 draw", "0 red-9").exposed == (0,)


def test_a_swap_exposes_whoever_is_handed_one_card():
    game = position("red-7 blue-1 | green-1", seven_zero=True).after("0 red-7 target=1 uno")
    assert game.exposed == (1,)


def test_a_call_ahead_lasts_through_a_war():
    game = position("war blue-9 wild | green-1 wild", KORBO).after("0 war uno")
    assert game.after("0 do=pick card=blue-9", "1 do=pick card=green-1").exposed == (1,)
