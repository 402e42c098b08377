from engine.game.cards import Color, Kind
from engine.game.stack import Stack


def test_an_arriving_stack_is_the_later_part():
    lying, arriving = Stack(2, Kind.DRAW2, True, (Color.RED,)), Stack(3, Kind.WAR, False, (Color.BLUE,))
    assert lying.then(arriving) == Stack(5, Kind.WAR, True, (Color.RED, Color.BLUE))
