import pytest

from engine.game.moves import Action
from engine.game.refusals import Reason
from engine.game.rules import CLASSIC, KORBO
from tests.engine.game.position import position


def facing_two(hand, rules=KORBO, **options):
    return position(f"red-draw2 blue-1 | {hand} green-1 | green-2 | green-3", rules, **options).after(
        "0 red-draw2"
    )


def facing_mark(hand):
    return position(f"red-skip blue-1 | {hand} green-1 | green-2 | green-3", KORBO).after("0 red-skip")


def test_the_game_waits_even_for_a_player_with_no_answer():
    game = facing_two("red-1")
    assert game.view(1).may == (Action.ACCEPT,)
    assert (game.refusal("1 draw"), game.refusal("1 red-1")) == (Reason.MUST_ANSWER, Reason.NOT_AN_ANSWER)


def test_any_draw_card_moves_the_stack_and_takes_effect():
    assert facing_two("lottery").after("1 lottery roll=13").stacks == (None, None, 5, None)
    assert facing_two("explosive").after("1 explosive").stacks == (4, None, 6, 4)


def test_a_trade_is_no_draw_card():
    assert facing_two("trade").refusal("1 trade") is Reason.NOT_AN_ANSWER


def test_same_stacking_asks_for_the_card_that_added_last():
    game = facing_two("wild-draw4 blue-draw2", CLASSIC, stacking="same")
    assert game.refusal("1 wild-draw4 color=red") is Reason.NOT_AN_ANSWER
    assert game.after("1 blue-draw2").stacks == (None, None, 4, None)


def test_a_reverse_sends_the_stack_back():
    game = facing_two("blue-reverse").after("1 blue-reverse")
    assert (game.stacks, game.turn, game.direction) == ((2, None, None, None), 0, -1)


def test_a_reverse_as_an_answer_gives_no_extra_turn():
    assert (
        position("red-draw2 blue-1 | blue-reverse green-1", KORBO).after("0 red-draw2", "1 blue-reverse").turn
        == 0
    )


def test_of_those_hit_by_skips_the_last_gets_the_stack_and_no_mark():
    game = facing_two("blue-skip green-skip").after("1 blue-skip green-skip")
    assert (game.marks, game.stacks) == (((), (), (1,), ()), (None, None, None, 2))


def test_a_reverse_returns_a_mark_to_whoever_put_it():
    game = position("red-skip blue-skip blue-1 | green-1 | green-reverse green-2", KORBO)
    game.after("0 red-skip blue-skip", "1 accept", "2 green-reverse")
    assert (game.marks, game.turn) == (((2,), (), ()), 1)


def test_a_skip_passes_a_mark_on():
    assert facing_mark("blue-skip").after("1 blue-skip").marks == ((), (), (1,), ())


def test_a_draw_card_does_not_answer_a_mark():
    assert facing_mark("red-draw2").refusal("1 red-draw2") is Reason.NOT_AN_ANSWER


@pytest.mark.parametrize(("play", "turn"), [("red-draw2", 0), ("lottery roll=12", 2)])
def test_a_stack_comes_before_a_mark_which_waits_if_the_turn_is_lost(play, turn):
    game = position("override red-skip blue-1 | red-draw2 lottery | green-2", KORBO)
    game.after("0 override red-skip target=2", f"1 {play}", "2 accept")
    assert (game.counts[2], game.marks[2], game.turn) == (3, (0,), turn)
