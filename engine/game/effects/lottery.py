"""Lottery: a D20 decides who draws."""

from engine.game.cards import Kind
from engine.game.events import Cause, Rolled
from engine.game.round import Laid, Round
from engine.game.stack import Stack

BLANK = 10
BACKFIRE = 4


def play(round: Round, laid: Laid) -> None:
    roll = round.chance.roll()
    round.events.append(Rolled(laid.user, roll))
    if roll > BLANK:
        round.add_stack(laid.target, Stack(roll - BLANK, Kind.LOTTERY))
    elif roll < BLANK:
        round.draw(laid.user, BACKFIRE, Cause.OWN_CARD)
