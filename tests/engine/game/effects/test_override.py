import pytest

from engine.game.refusals import Reason
from engine.game.rules import KORBO
from tests.engine.game.position import position


def test_it_changes_who_is_hit_and_not_who_plays_next():
    game = position("override red-draw2 blue-1 | green-1 | green-2", KORBO).after(
        "0 override red-draw2 target=2"
    )
    assert (game.stacks, game.turn) == ((None, None, 2), 1)


def test_aimed_skips_go_on_from_the_target():
    game = position("override red-skip blue-skip blue-1 | green-1 | green-2 | green-3", KORBO)
    assert game.after("0 override red-skip blue-skip target=3").marks == ((), (0,), (), (0,))


def test_it_aims_an_answer():
    game = position("red-draw2 blue-1 | override blue-skip green-1 | green-2", KORBO)
    assert game.after("0 red-draw2", "1 override blue-skip target=0").stacks == (2, None, None)


@pytest.mark.parametrize("card", ["red-1", "red-reverse", "wild", "match", "explosive", "override"])
def test_it_goes_only_with_cards_that_hit_one_player(card):
    game = position(f"override {card} red-skip | green-1", KORBO)
    assert game.refusal(f"0 override {card} target=1") is Reason.OVERRIDE_NEEDS_CARD


def test_the_card_after_it_must_be_playable():
    game = position("override blue-skip red-skip | green-1", KORBO)
    assert game.refusal("0 override blue-skip target=1") is Reason.NO_MATCH


@pytest.mark.parametrize("card", ["trade", "war"])
def test_nobody_trades_or_fights_with_themselves(card):
    assert (
        position(f"override {card} | green-1", KORBO).refusal(f"0 override {card} target=0")
        is Reason.BAD_TARGET
    )


def test_it_goes_alone_only_from_a_hand_of_overrides():
    assert position("override red-skip | green-1", KORBO).refusal("0 override") is Reason.OVERRIDE_NEEDS_CARD
    game = position("override override | green-1", KORBO).after("0 override")
    assert (game.color, game.turn) == ("red", 1)


def test_alone_it_is_no_answer():
    game = position("red-draw2 blue-1 | override", KORBO).after("0 red-draw2")
    assert game.refusal("1 override") is Reason.OVERRIDE_NEEDS_CARD
