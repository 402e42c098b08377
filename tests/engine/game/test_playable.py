import pytest

from engine.game.cards import Card, Color
from engine.game.playable import matching
from engine.game.rules import KORBO
from tests.engine.game.position import cards, position


def test_a_card_matches_by_color_or_face_and_wild_and_magenta_cards_always():
    game = position("red-1 blue-5 blue-6 blue-skip wild wild-draw4 lottery | green-1", KORBO)
    assert game.view(0).leads == cards("red-1 blue-5 wild wild-draw4 lottery")


def test_actions_match_across_colors():
    assert Card.BLUE_DRAW2 in matching(list(Card), Card.RED_DRAW2, Color.RED)


@pytest.mark.parametrize("top", cards("wild wild-draw4 war override"))
def test_on_a_card_without_color_only_the_color_in_force_counts(top):
    assert {card.color for card in matching(list(Card), top, Color.GREEN)} == {Color.GREEN, None}
