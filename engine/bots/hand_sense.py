"""What any player knows about a hand, and the side decisions that need no more than that."""

from collections.abc import Sequence
from functools import partial

from engine.bots.stand_ins import stand_in
from engine.game.cards import Card, Color, Kind
from engine.game.moves import Action, Move, NameColor, Pick, Trade
from engine.game.phases import AwaitingColor
from engine.game.view import View

NEARLY_OUT = 2  # cards in hand

# How gladly a card is held. Those that can make their own user draw are poor last cards.
_APPEAL = {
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


def appeal(card: Card) -> int:
    return _APPEAL[stand_in(card).kind]


def held(hand: Sequence[Card], color: Color | None) -> int:
    return [card.color for card in hand].count(color)


def usefulness(hand: Sequence[Card], card: Card) -> tuple[int, int]:
    """Ranks the cards of a Trade."""
    return appeal(card), held(hand, card.color)


def side_move(view: View) -> Move | None:
    """The move for a color to name, a War or a Trade; None on any other turn."""
    hand = view.hand
    if Action.COLOR in view.may:
        # Under a Color Roulette, the color that one holds least of is likely to come soonest.
        best = min if view.phase == AwaitingColor("roulette") else max
        return NameColor(best(view.colors, key=lambda color: held(hand, color)))
    if Action.PICK in view.may:
        return Pick(max(view.leads, key=lambda card: (card.points, -held(hand, card.color))))
    if Action.TRADE in view.may:
        use = partial(usefulness, hand)
        return Trade(max(view.their_hand, key=use), min(hand, key=use))
    return None
