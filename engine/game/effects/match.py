"""Match: everyone else shows a card of the named color, or draws."""

from engine.game.cards import Card, Kind
from engine.game.events import Cause, Matched
from engine.game.round import Laid, Round
from engine.game.stack import Stack

PENALTY = 3
BACKFIRE = 4


def play(round: Round, laid: Laid) -> None:
    assert round.color is not None
    shown: list[Card | None] = []
    for seat, hand in enumerate(round.hands):
        held = [card for card in hand if card.color is round.color]
        shown.append(round.chance.show(held) if held and seat != laid.user else None)
    round.events.append(Matched(laid.user, round.color, tuple(shown)))
    lacking = [seat for seat in round.starting_with(laid.user)[1:] if shown[seat] is None]
    for seat in lacking:
        round.add_stack(seat, Stack(PENALTY, Kind.MATCH))
    if not lacking:
        round.draw(laid.user, BACKFIRE, Cause.OWN_CARD)
