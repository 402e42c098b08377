from engine.game.rules import KORBO
from tests.engine.game.position import position


def test_a_skip_takes_the_next_turn():
    assert position("red-skip blue-1 | green-1 | green-2").after("0 red-skip").turn == 2


def test_a_reverse_turns_play_around():
    game = position("red-reverse blue-1 | green-1 | green-2").after("0 red-reverse")
    assert (game.turn, game.direction) == (2, -1)


def test_with_two_players_a_reverse_plays_again():
    assert position("red-reverse blue-1 | green-1").after("0 red-reverse").turn == 0


def test_a_plus_two_costs_two_cards_and_the_turn():
    game = position("red-draw2 blue-1 | green-1 | green-2").after("0 red-draw2")
    assert (game.counts, game.turn) == ((1, 3, 1), 2)


def test_a_wild_plus_four_may_be_played_while_holding_the_color():
    game = position("wild-draw4 red-1 | green-1 | green-2").after("0 wild-draw4 color=blue")
    assert (game.counts, game.turn, game.color) == ((1, 5, 1), 2, "blue")


def test_several_plus_cards_add_up_and_the_last_sets_the_color():
    game = position("wild-draw4 blue-draw2 blue-1 | green-1", KORBO).after("0 wild-draw4 blue-draw2")
    assert (game.stacks, game.color, game.top) == ((None, 6), "blue", "blue-draw2")


def test_several_skips_go_round_and_pass_over_their_user():
    game = position("red-skip blue-skip green-skip blue-1 | green-1 | green-2", KORBO)
    assert game.after("0 red-skip blue-skip green-skip").marks == ((), (0, 0), (0,))
