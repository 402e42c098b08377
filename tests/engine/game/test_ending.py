from engine.game.refusals import Reason
from engine.game.rules import KORBO
from tests.engine.game.position import position


def test_the_winner_scores_the_other_hands():
    assert position("red-1 | green-7 blue-skip | wild").after("0 red-1").scores == (77, 0, 0)


def test_a_last_plus_two_cannot_be_answered_and_is_drawn_before_scoring():
    game = position("red-draw2 | blue-draw2", KORBO, draw="red-8 red-9").after("0 red-draw2")
    assert (game.winner, game.scores) == (0, (37, 0))


def test_an_empty_hand_under_a_stack_has_not_won():
    game = position("override red-draw2 | red-1 red-2", KORBO).after("0 override red-draw2 target=0")
    assert (game.winner, game.after("1 red-1", "0 accept").counts) == (None, (2, 1))


def test_it_wins_if_the_stack_then_gives_it_nothing():
    game = position("override rainbow | red-1 red-2", KORBO, draw="red-9")
    assert game.after("0 override rainbow target=0 color=red", "1 red-1", "0 accept").winner == 0


def test_a_mark_does_not_stop_a_win():
    assert position("override red-skip | green-1", KORBO).after("0 override red-skip target=0").winner == 0


def test_swapping_for_an_empty_hand_wins():
    game = position("override red-draw2 | red-7 red-2", KORBO, seven_zero=True)
    assert game.after("0 override red-draw2 target=0", "1 red-7 target=0").winner == 1


def test_at_the_move_limit_the_fewest_points_win_and_the_lowest_seat_on_a_tie():
    game = position("wild | blue-2 | green-2", draw="", move_limit=2).after("0 draw", "0 pass", "1 draw")
    assert (game.scores, game.phase.by_limit) == ((0, 52, 0), True)


def test_at_the_limit_hands_are_compared_before_stacks_are_drawn():
    game = position("red-draw2 blue-2 | green-1", move_limit=1).after("0 red-draw2")
    assert (game.counts, game.scores) == ((1, 3), (0, 2))


def test_the_limit_waits_for_the_last_moves_choices():
    game = position("trade blue-9 | green-1", KORBO, move_limit=1).after("0 trade")
    assert (game.winner, game.after("0 do=trade take=green-1 give=blue-9").winner) == (None, 0)


def test_nothing_is_played_after_the_round():
    assert position("red-1 | red-2").after("0 red-1").refusal("1 red-2") is Reason.NO_ROUND
