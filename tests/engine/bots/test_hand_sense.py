from engine.bots.hand_sense import side_move
from engine.game.cards import Card, Color
from engine.game.moves import NameColor, Pick, Trade
from engine.game.rules import KORBO
from tests.engine.game.position import position


def test_names_the_longest_color():
    assert side_move(position("red-1 blue-1 blue-2 | red-2", top="wild").view(0)) == NameColor(Color.BLUE)


def test_goes_to_war_with_the_highest_number():
    game = position("war red-1 blue-8 red-skip | red-2", KORBO).after("0 war")
    assert side_move(game.view(0)) == Pick(Card.BLUE_8)


def test_trades_a_stray_number_for_a_wild():
    game = position("trade red-1 red-2 blue-8 | red-3 wild", KORBO).after("0 trade")
    assert side_move(game.view(0)) == Trade(Card.WILD, Card.BLUE_8)
