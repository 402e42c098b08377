from collections import Counter

from engine.game.cards import Card, in_order, points
from engine.game.rules import CLASSIC, KORBO, deck_of
from tests.engine.game.position import cards

CLASSIC_DECK, KORBO_DECK = deck_of(CLASSIC).cards, deck_of(KORBO).cards


def test_the_decks():
    assert (len(CLASSIC_DECK), len(KORBO_DECK)) == (108, 124)
    copies = Counter(KORBO_DECK)
    assert [copies[card] for card in cards("red-0 red-1 red-skip wild wild-draw4 war override")] == [
        1,
        2,
        2,
        4,
        4,
        2,
        2,
    ]


def test_points():
    assert [card.points for card in cards("red-0 blue-9 red-draw2 wild war override")] == [
        0,
        9,
        20,
        50,
        50,
        50,
    ]
    assert points(CLASSIC_DECK) == 1240


def test_the_draw_cards():
    assert sorted({card.face for card in Card if card.draw_card}) == [
        "draw-next",
        "draw2",
        "explosive",
        "lottery",
        "match",
        "rainbow",
        "war",
        "wild-draw4",
    ]


def test_a_hand_sorts_by_color_and_then_by_face():
    assert in_order(cards("wild blue-1 red-skip red-9")) == cards("red-9 red-skip blue-1 wild")
