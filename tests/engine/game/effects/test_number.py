from engine.game.refusals import Reason
from engine.game.rules import KORBO
from tests.engine.game.position import position


def test_a_seven_swaps_hands_with_its_target():
    game = position("red-7 blue-1 | green-1 | green-2 green-3", seven_zero=True).after("0 red-7 target=2")
    assert (game.hand(0), game.hand(2), game.turn) == ("green-2 green-3", "blue-1", 1)


def test_a_seven_needs_another_player():
    game = position("red-7 blue-1 | green-1", seven_zero=True)
    assert (game.refusal("0 red-7"), game.refusal("0 red-7 target=0")) == (
        Reason.TARGET_NEEDED,
        Reason.BAD_TARGET,
    )


def test_a_zero_passes_hands_in_the_direction_of_play():
    game = position("red-reverse blue-1 | green-1 | red-0 blue-2", seven_zero=True).after(
        "0 red-reverse", "2 red-0"
    )
    assert [game.hand(seat) for seat in range(3)] == ["green-1", "blue-2", "blue-1"]


def test_a_last_seven_wins_and_swaps_nothing():
    game = position("red-7 | green-1", seven_zero=True).after("0 red-7 target=1")
    assert (game.winner, game.hand(1)) == (0, "green-1")


def test_draw_next_is_settled_before_the_swap():
    game = position("draw-next blue-1 | red-7", KORBO, seven_zero=True).after(
        "0 draw-next", "1 red-7 target=0"
    )
    assert game.counts == (7, 1)


def test_stacks_stay_on_their_seats():
    game = position("override red-draw2 blue-1 | red-0 green-1 | green-2", KORBO, seven_zero=True)
    assert game.after("0 override red-draw2 target=0", "1 red-0").stacks == (2, None, None)


def test_a_hand_does_not_show_the_order_in_which_its_last_owner_got_it():
    one, other = (
        position(f"red-7 blue-1 | {hand}", seven_zero=True) for hand in ("wild red-1", "red-1 wild")
    )
    assert one.after("0 red-7 target=1").view(0) == other.after("0 red-7 target=1").view(0)
