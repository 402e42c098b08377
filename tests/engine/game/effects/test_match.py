from engine.game.cards import Card, Color
from engine.game.events import Matched, seen_by
from engine.game.rules import KORBO
from tests.engine.game.position import position


def test_whoever_lacks_the_color_gets_three():
    game = position("match red-1 | green-1 | blue-2 | wild", KORBO).after("0 match color=blue")
    assert (game.stacks, game.counts, game.color) == ((None, 3, None, 3), (1, 1, 1, 1), "blue")


def test_it_backfires_when_all_hold_the_color():
    game = position("match | blue-1 | blue-2", KORBO).after("0 match color=blue")
    assert (game.counts, game.winner) == ((4, 1, 1), None)


def test_the_table_sees_one_card_from_each_other_holder():
    game = position("match blue-9 | green-1 | red-1 blue-2 blue-3", KORBO).after("0 match color=blue")
    assert Matched(0, Color.BLUE, (None, None, Card.BLUE_2)) in seen_by(None, game.events)
