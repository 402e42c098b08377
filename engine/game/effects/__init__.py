"""What each card does once it lies on the discard pile."""

from collections.abc import Callable

from engine.game.cards import Card, Kind
from engine.game.effects import draw_next, lottery, match, number, properties, rainbow, skip, trade, war
from engine.game.effects.laid import Laid
from engine.game.round import Round

# An effect returns the seat that plays next only when that may not simply be the next one.
Effect = Callable[[Round, Laid], int | None]

_OWN_EFFECTS: dict[Kind, Effect] = {
    Kind.NUMBER: number.play,
    Kind.SKIP: skip.play,
    Kind.MATCH: match.play,
    Kind.TRADE: trade.play,
    Kind.DRAW_NEXT: draw_next.play,
    Kind.LOTTERY: lottery.play,
    Kind.RAINBOW: rainbow.play,
    Kind.WAR: war.play,
}


def effect_of(card: Card) -> Effect:
    return _OWN_EFFECTS.get(card.kind, properties.play)
