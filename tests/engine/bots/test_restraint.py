from engine.bots.choices import choices
from engine.bots.restraint import restrained
from engine.game.moves import Accept, Draw, Play
from engine.game.rules import KORBO
from tests.engine.game.position import cards, position

CROWD = "blue-1 " * 7


def left(game, seat):
    return restrained(game.view(seat), choices(game.view(seat)))


def test_a_crowded_hand_lays_a_draw_card_only_as_a_last_resort():
    assert left(position(f"lottery red-1 {CROWD} | red-2", KORBO), 0) == [Play(cards("red-1")), Draw()]
    assert left(position(f"lottery {CROWD} | red-2", KORBO), 0) == [Play(cards("lottery")), Draw()]


def test_a_crowded_hand_takes_a_small_stack_and_answers_a_big_one():
    for roll, moves in (12, [Accept()]), (20, [Play(cards("war")), Accept()]):
        assert (
            left(position(f"lottery red-1 | war {CROWD}", KORBO).after(f"0 lottery roll={roll}"), 1) == moves
        )
