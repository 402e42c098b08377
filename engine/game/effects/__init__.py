"""What each card does once it lies on the discard pile."""

from collections.abc import Callable

from engine.game.cards import Kind
from engine.game.effects import (
    draw_next,
    flip,
    lottery,
    match,
    number,
    properties,
    rainbow,
    roulette,
    skip,
    trade,
    war,
)
from engine.game.round import Laid, Round

# An effect returns the seat that plays next only when that may not simply be the next one.
Effect = Callable[[Round, Laid], int | None]

EFFECTS: dict[Kind, Effect] = {
    **dict.fromkeys((Kind.OTHER, Kind.REVERSE, Kind.DRAW2, Kind.EXPLOSIVE), properties.play),
    **dict.fromkeys((Kind.WILD, Kind.WILD_DRAW4, Kind.OVERRIDE), properties.play),
    Kind.NUMBER: number.play,
    Kind.SKIP: skip.play,
    Kind.MATCH: match.play,
    Kind.TRADE: trade.play,
    Kind.DRAW_NEXT: draw_next.play,
    Kind.LOTTERY: lottery.play,
    Kind.RAINBOW: rainbow.play,
    Kind.WAR: war.play,
    Kind.ROULETTE: roulette.play,
    Kind.FLIP: flip.play,
}
