import pytest

from engine.game.moves import Action
from engine.game.refusals import Reason
from engine.game.rules import KORBO, OFFICIAL
from tests.engine.game.position import cards, position


def opening(top):
    return position("blue-1 | green-1 | green-2", OFFICIAL, top=top)


@pytest.mark.parametrize(
    ("top", "turn", "direction", "held"),
    [("red-5", 0, 1, 1), ("red-skip", 1, 1, 1), ("red-draw2", 1, 1, 3), ("red-reverse", 2, -1, 1)],
)
def test_the_opening_card_takes_effect(top, turn, direction, held):
    game = opening(top)
    assert (game.turn, game.direction, game.counts[0]) == (turn, direction, held)


def test_an_opening_card_cannot_be_answered():
    assert position("blue-skip | green-1", KORBO, top="red-skip").turn == 1


def test_on_an_opening_wild_the_first_player_names_the_color_and_plays():
    assert (opening("wild").color, opening("wild").refusal("0 draw")) == (None, Reason.NOT_NOW)
    assert opening("wild").after("0 do=color color=blue", "0 blue-1").winner == 0


def test_after_a_draw_the_turn_waits_even_for_an_unplayable_card():
    game = position("red-1 | green-1").after("0 draw")
    assert (game.view(0).may, game.after("0 pass").turn) == ((Action.PASS,), 1)


def test_after_a_draw_only_that_card_may_be_played():
    game = position("red-1 blue-skip | green-1", KORBO, draw="red-skip").after("0 draw")
    assert game.refusal("0 red-1") is game.refusal("0 red-skip blue-skip") is Reason.ONLY_DRAWN_CARD
    assert game.after("0 red-skip").top == "red-skip"


def test_one_draw_a_turn_and_no_pass_without_it():
    assert position("red-1 | green-1").refusal("0 pass") is Reason.NOT_NOW
    assert position("red-1 | green-1").after("0 draw").refusal("0 draw") is Reason.NOT_NOW


def test_draw_until_playable():
    game = position("blue-1 | green-1", KORBO, draw="blue-2 override blue-5 red-1", draw_until_playable=True)
    assert (game.after("0 draw").counts, game.view(0).leads) == ((4, 1), cards("blue-5"))


def test_draw_until_playable_stops_when_the_cards_run_out():
    game = position("blue-1 | green-1", draw="blue-2 blue-3", draw_until_playable=True).after("0 draw")
    assert (game.counts, game.view(0).may) == ((3, 1), (Action.PASS,))
