from engine.game.cards import Color
from engine.game.events import RainbowRan
from engine.game.phases import AwaitingPlay, FacingMark
from engine.game.rules import KORBO
from tests.engine.game.position import position


def accepted(draw, others="green-1 | green-2"):
    return position(f"rainbow red-1 | {others}", KORBO, draw=draw).after("0 rainbow color=blue", "1 accept")


def test_the_accepter_keeps_what_comes_before_the_color_and_plays_on_a_number():
    game = accepted("wild red-2 blue-9 blue-1")
    assert (game.hand(1), game.top, game.turn) == ("green-1 red-2 wild", "blue-9", 1)


def test_a_found_skip_marks_the_accepter():
    game = accepted("blue-skip")
    assert (game.marks, game.phase) == (((), (0,), ()), FacingMark())


def test_a_found_plus_two_starts_a_new_stack():
    game = accepted("blue-draw2")
    assert (game.stacks, game.turn) == ((None, 2, None), 1)


def test_a_found_reverse_turns_play_away():
    assert (accepted("blue-reverse").turn, accepted("blue-reverse", others="green-1").turn) == (2, 0)


def test_one_that_runs_out_of_cards_finds_nothing():
    game = accepted("red-2")
    assert (game.hand(1), game.top, game.turn) == ("green-1 red-2 red-5", "rainbow", 1)
    assert RainbowRan(1, Color.BLUE, 2, None) in game.events


def test_the_count_comes_first_and_a_lost_turn_leaves_the_new_mark_waiting():
    game = position("red-draw2 red-1 | rainbow red-2 | green-2", KORBO, draw="blue-1 blue-2 blue-skip")
    game.after("0 red-draw2", "1 rainbow color=blue", "2 accept")
    assert (game.hand(2), game.marks, game.turn) == ("blue-1 blue-2 green-2", ((), (), (1,)), 0)


def test_several_run_oldest_first_and_only_the_last_card_takes_effect():
    game = position("rainbow red-1 | rainbow red-2 | green-2", KORBO, draw="green-9 blue-skip green-3")
    game.after("0 rainbow color=blue", "1 rainbow color=green", "2 accept")
    assert (game.hand(2), game.top, game.phase) == ("green-2 green-9", "green-3", AwaitingPlay())


def test_a_found_number_sets_off_draw_next_on_the_player_before():
    game = position("draw-next red-1 | rainbow red-2 | green-2", KORBO, draw="blue-2 red-8 red-9")
    assert game.after("0 draw-next", "1 rainbow color=blue", "2 accept").counts == (1, 3, 1)


def test_a_found_zero_moves_no_hands():
    game = position("rainbow red-1 | green-1", KORBO, draw="blue-0", seven_zero=True)
    assert game.after("0 rainbow color=blue", "1 accept").hand(0) == "red-1"


def test_it_lapses_when_the_round_ends():
    game = position("rainbow | green-1", KORBO).after("0 rainbow color=blue")
    assert game.scores == (1, 0)
