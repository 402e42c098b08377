"""What each card does once it lies on the discard pile."""

from collections.abc import Callable

from engine.game.cards import Kind
from engine.game.effects import actions, draw_next, explosive, lottery, match, number, rainbow, trade, war
from engine.game.effects.laid import Laid
from engine.game.round import Round

# An effect returns the seat that plays next only when that is not simply the next one.
Effect = Callable[[Round, Laid], int | None]


def _nothing(round: Round, laid: Laid) -> None:
    pass


EFFECTS: dict[Kind, Effect] = {
    **actions.COLORED,
    Kind.NUMBER: number.play,
    Kind.WILD: _nothing,
    Kind.WILD_DRAW4: actions.plus,
    Kind.MATCH: match.play,
    Kind.TRADE: trade.play,
    Kind.DRAW_NEXT: draw_next.play,
    Kind.LOTTERY: lottery.play,
    Kind.RAINBOW: rainbow.play,
    Kind.EXPLOSIVE: explosive.play,
    Kind.WAR: war.play,
    Kind.OVERRIDE: _nothing,  # alone; with other cards, it only changes `Laid.target`
}
