import pytest

from engine.game.events import seen_by
from engine.game.refusals import Reason
from engine.game.rules import KORBO
from tests.engine.game.position import position


def war(user, target):
    return position(f"war {user} | {target} | red-9", KORBO).after("0 war")


@pytest.mark.parametrize(
    ("theirs", "held", "stack"), [("green-1", 1, 3), ("green-9", 4, None), ("green-4", 4, 3)]
)
def test_the_lower_number_draws_three_and_both_on_a_tie(theirs, held, stack):
    game = war("blue-4 wild", f"{theirs} wild").after(f"1 do=pick card={theirs}", "0 do=pick card=blue-4")
    assert (game.counts, game.stacks, game.top, game.turn) == ((held, 1, 1), (None, stack, None), "war", 1)


def test_a_first_pick_shows_nothing_to_the_others():
    game = war("blue-4 wild", "green-1 wild")
    before = game.view(0)
    assert (game.after("1 do=pick card=green-1 uno").view(0), seen_by(0, game.events)) == (before, [])


def test_a_pick_is_one_number_card_from_one_of_the_two():
    game = war("blue-4 blue-5", "green-1 wild").after("0 do=pick card=blue-4")
    assert game.refusal("1 do=pick card=wild") is Reason.NOT_A_NUMBER
    assert (
        game.refusal("0 do=pick card=blue-5") is game.refusal("2 do=pick card=red-9") is Reason.NOT_YOUR_TURN
    )


def test_no_number_loses_to_a_zero():
    assert war("blue-0 wild", "wild").after("0 do=pick card=blue-0").stacks == (None, 3, None)


def test_two_hands_without_a_number_tie_at_once():
    game = war("wild", "wild")
    assert (game.counts, game.stacks) == ((4, 1, 1), (None, 3, None))


def test_a_number_drawn_during_the_war_is_not_picked():
    game = war("wild", "green-1 wild").after("2 do=catch target=0")
    assert (game.hand(0), game.match.waiting_for) == ("wild yellow-1 yellow-1", [1])


@pytest.mark.parametrize(("mine", "winner"), [("blue-9", 0), ("blue-1", 1), ("blue-4", None)])
def test_either_side_goes_out_by_winning_with_a_last_card(mine, winner):
    assert war(mine, "green-4").after(f"0 do=pick card={mine}", "1 do=pick card=green-4").winner == winner


def test_picked_cards_do_not_set_off_draw_next():
    game = position("draw-next blue-1 wild | war green-9 wild", KORBO).after("0 draw-next", "1 war")
    assert game.after("0 do=pick card=blue-1", "1 do=pick card=green-9").draw_next == (None,)
