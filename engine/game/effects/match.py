"""Match: everyone else shows a card of the named color, or draws."""

from engine.game.cards import Card, Kind
from engine.game.effects.laid import Laid, make_draw
from engine.game.events import Matched
from engine.game.round import Round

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
        make_draw(round, laid.user, seat, PENALTY, Kind.MATCH)
    if not lacking:
        make_draw(round, laid.user, laid.user, BACKFIRE, Kind.MATCH)
