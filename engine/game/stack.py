"""A Draw Stack: the cards that a seat will draw unless its player answers."""

from msgspec import Struct

from engine.game.cards import Color


class Stack(Struct, frozen=True, gc=False):
    count: int  # cards to draw
    last: str  # the key of the last card that added to it
    costs_turn: bool = False  # whoever accepts it also loses their turn
    rainbows: tuple[Color, ...] = ()  # oldest first
    colors: tuple[Color, ...] = ()  # to draw to, oldest first
    worth: int = 0  # of the last card that added to it

    def then(self, later: "Stack") -> "Stack":
        return Stack(
            self.count + later.count,
            later.last,
            self.costs_turn or later.costs_turn,
            self.rainbows + later.rainbows,
            self.colors + later.colors,
            later.worth,
        )
