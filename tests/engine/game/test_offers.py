import pytest

from engine.game.events import Played
from engine.game.moves import Action
from engine.game.refusals import Reason
from engine.game.rules import KORBO
from tests.engine.game.position import cards, position


def test_force_play_allows_no_draw_and_no_pass_on_a_playable_card():
    assert position("red-1 | green-1", force_play=True).refusal("0 draw") is Reason.MUST_PLAY
    game = position("blue-1 | green-1", draw="red-9", force_play=True).after("0 draw")
    assert game.refusal("0 pass") is Reason.MUST_PLAY


def test_force_play_does_not_force_an_answer():
    game = position("red-draw2 blue-1 | blue-draw2", KORBO, force_play=True).after("0 red-draw2")
    assert game.view(1).may == (Action.PLAY, Action.ACCEPT)


@pytest.mark.parametrize(
    ("hand", "may"), [("override", (Action.PLAY,)), ("override blue-skip", (Action.DRAW,))]
)
def test_an_override_counts_as_playable_only_among_overrides(hand, may):
    assert position(f"{hand} | green-1", KORBO, force_play=True).view(0).may == may


def test_play_goes_on_from_whoever_jumps_in():
    game = position("blue-1 | green-1 | red-5 green-2 | green-3", jump_in=True).after("2 red-5")
    assert (game.turn, game.events[0]) == (3, Played(2, cards("red-5"), jumped_in=True))


def test_a_jump_in_needs_the_rule_and_the_identical_colored_card():
    assert position("blue-1 | red-5").refusal("1 red-5") is Reason.NOT_YOUR_TURN
    assert position("blue-1 | blue-5 red-4", jump_in=True).view(1).leads == ()
    assert position("wild wild | green-1", jump_in=True).after("0 wild color=red").view(0).leads == ()


def test_a_jump_in_is_one_card():
    game = position("red-skip red-skip blue-skip | green-1 | green-2", KORBO, jump_in=True).after(
        "0 red-skip", "1 accept"
    )
    assert (game.view(0).leads, game.refusal("0 red-skip blue-skip")) == (
        cards("red-skip"),
        Reason.NOT_YOUR_TURN,
    )


def test_nobody_jumps_in_after_a_draw():
    assert position("blue-1 | red-5", jump_in=True).after("0 draw").view(1).leads == ()


@pytest.mark.parametrize("card", ["red-skip", "red-draw2"])
def test_nobody_jumps_in_while_any_seat_has_a_mark_or_a_stack(card):
    game = position(f"override {card} {card} | green-1 | green-2", KORBO, jump_in=True)
    assert game.after(f"0 override {card} target=2").view(0).leads == ()
