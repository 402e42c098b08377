"""What an effect is told about the play that sets it off."""

from msgspec import Struct

from engine.game.cards import Card
from engine.game.stack import Stack


class Laid(Struct, gc=False):
    user: int
    cards: tuple[Card, ...]  # without the Override that may have led them
    target: int  # the next player, unless an Override names another
    named: int | None = None  # the player that the play names
    answered: Stack | None = None  # which the effect must move on
