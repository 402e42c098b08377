"""What an effect is told about the play that sets it off."""

from msgspec import Struct

from engine.game.cards import Card, Kind
from engine.game.events import Cause
from engine.game.round import Round
from engine.game.stack import Stack


class Laid(Struct, gc=False):
    user: int
    cards: tuple[Card, ...]  # without the Override that may have led them
    target: int  # the next player, unless an Override names another
    named: int | None = None  # the player that the play names
    answered: Stack | None = None  # which the effect must move on


def make_draw(round: Round, user: int, seat: int, count: int, kind: Kind) -> None:
    """Only other players get a stack to answer: the user has had their play."""
    if seat == user:
        round.draw(seat, count, Cause.OWN_CARD)
    else:
        round.add_stack(seat, Stack(count, kind))
