"""A Draw Stack: the cards that a seat will draw unless its player answers."""

from msgspec import Struct

from engine.game.cards import Color, Kind


class Stack(Struct, frozen=True, gc=False):
    count: int
    last: Kind  # the last card that added to it, which `stacking = same` asks for again
    costs_turn: bool = False
    rainbows: tuple[Color, ...] = ()  # oldest first

    def then(self, later: "Stack") -> "Stack":
        return Stack(
            self.count + later.count,
            later.last,
            self.costs_turn or later.costs_turn,
            self.rainbows + later.rainbows,
        )
