import pytest

from engine.game.cards import Color
from engine.game.events import HandSeen, seen_by
from engine.game.phases import FacingStack
from engine.game.refusals import Reason
from engine.game.rules import KORBO, OFFICIAL
from tests.engine.game.position import cards, position


def plus_four(rest, rules=OFFICIAL):
    return position(f"wild-draw4 {rest} | green-1 | green-2", rules).after("0 wild-draw4 color=blue")


def test_a_user_who_held_the_color_draws_the_stack():
    game = plus_four("red-1").after("1 challenge")
    assert (game.counts, game.turn, game.color) == ((5, 1, 1), 1, "blue")


def test_a_false_challenge_costs_two_more_and_the_turn():
    game = plus_four("blue-5 wild").after("1 challenge")
    assert (game.counts, game.turn) == ((2, 7, 1), 2)


def test_the_challenger_alone_sees_the_hand_as_it_was():
    events = plus_four("red-1").after("1 challenge").events
    seen = HandSeen(1, 0, cards("red-1 wild-draw4"))
    assert [seen in seen_by(seat, events) for seat in (0, 1, 2, None)] == [False, True, False, False]


def test_cards_drawn_for_a_catch_are_no_evidence():
    game = position("wild-draw4 blue-1 | green-1", OFFICIAL, draw="red-1 " * 8)
    assert game.after("0 wild-draw4 color=blue", "1 do=catch target=0", "1 challenge").counts == (3, 7)


def test_it_covers_a_whole_play_that_began_with_the_plus_four():
    game = position("wild-draw4 blue-draw2 red-1 | green-1", KORBO).after(
        "0 wild-draw4 blue-draw2", "1 challenge"
    )
    assert game.counts == (7, 1)


@pytest.mark.parametrize("play", ["red-draw2 wild-draw4", "override wild-draw4 target=1"])
def test_not_a_play_that_began_with_another_card(play):
    game = position("override red-draw2 wild-draw4 red-1 | green-1", KORBO).after(f"0 {play} color=red")
    assert game.refusal("1 challenge") is Reason.NO_CHALLENGE


def test_not_an_answer():
    game = position("red-draw2 red-1 | wild-draw4 red-2", KORBO).after(
        "0 red-draw2", "1 wild-draw4 color=red"
    )
    assert game.refusal("0 challenge") is Reason.NO_CHALLENGE


def test_not_a_stack_that_is_partly_older():
    game = position("override red-draw2 red-1 | wild-draw4 red-2 | green-1", KORBO)
    game.after("0 override red-draw2 target=2", "1 wild-draw4 color=red")
    assert game.refusal("2 challenge") is Reason.NO_CHALLENGE


def test_every_view_tells_whose_card_it_was_and_on_what_color():
    game = plus_four("red-1")
    assert {game.view(seat).phase for seat in (0, 1, 2, None)} == {FacingStack(0, Color.RED)}
