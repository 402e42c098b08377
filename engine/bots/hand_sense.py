"""What any player knows about a hand, and the side decisions that need no more than that."""

from collections.abc import Sequence

from engine.game.cards import COLORS, Card, Color, Kind
from engine.game.moves import Action, Move, NameColor, Pick, Trade
from engine.game.view import View

# How gladly a card is held. Those that can make their own user draw are poor last cards.
WORTH = {
    Kind.WILD_DRAW4: 9,
    Kind.RAINBOW: 8,
    Kind.WILD: 6,
    Kind.DRAW2: 5,
    Kind.DRAW_NEXT: 4,
    Kind.TRADE: 4,
    Kind.SKIP: 4,
    Kind.REVERSE: 4,
    Kind.MATCH: 3,
    Kind.WAR: 2,
    Kind.LOTTERY: 2,
    Kind.OVERRIDE: 1,
    Kind.NUMBER: 0,
    Kind.EXPLOSIVE: -1,
}


def held(hand: Sequence[Card], color: Color | None) -> int:
    return [card.color for card in hand].count(color)


def side_move(view: View) -> Move | None:
    """The move for an opening Wild, a War or a Trade; None on any other turn."""
    hand = view.hand
    if Action.COLOR in view.may:
        return NameColor(max(COLORS, key=lambda color: held(hand, color)))
    if Action.PICK in view.may:
        return Pick(max(view.leads, key=lambda card: (card.points, -held(hand, card.color))))
    if Action.TRADE in view.may:

        def worth(card: Card) -> tuple[int, int]:
            return WORTH[card.kind], held(hand, card.color)

        return Trade(max(view.their_hand, key=worth), min(hand, key=worth))
    return None
