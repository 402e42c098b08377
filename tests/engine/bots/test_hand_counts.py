from engine.bots.hand_counts import HandCounts, bridges, tally
from engine.game.cards import Color
from tests.engine.game.position import cards


def test_counts_what_is_left_after_a_play():
    left = HandCounts(tally(cards("red-1 red-1 red-skip blue-1 wild war")) - tally(cards("red-1")))
    assert (left.of_color(Color.RED), left.of_color(None), left.of_color(Color.GREEN)) == (2, 2, 0)
    assert (left.actions_of(Color.RED), left.of_face("1"), left.of_face("war")) == (1, 2, 1)
    assert left.shape()[:3] == (5, 2, 1)


def test_twins_are_no_bridge():
    assert sorted(bridges(cards("red-1 blue-1 green-2 green-2 wild wild"))) == [Color.BLUE, Color.RED]
