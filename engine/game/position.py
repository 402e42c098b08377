"""What everyone at the table knows, and the one turn order. A round and a view both have it."""

from engine.game.cards import COLORS, Card, Color
from engine.game.phases import Phase
from engine.game.rules import Rules
from engine.game.stack import Stack


class Position:
    __slots__ = ()

    rules: Rules
    scores: tuple[int, ...]
    phase: Phase
    turn: int
    direction: int
    top: Card
    color: Color | None
    stacks: tuple[Stack | None, ...]
    marks: tuple[tuple[int, ...], ...]

    @property
    def seats(self) -> int:
        return len(self.scores)

    @property
    def players_in(self) -> int:
        return len(self.scores)

    @property
    def colors(self) -> tuple[Color, ...]:
        """Those that can be named."""
        return COLORS

    def after(self, seat: int, steps: int = 1) -> int:
        """The player so many steps on from a seat, as play now runs; -1 gives the one before."""
        return (seat + steps * self.direction) % len(self.scores)

    def starting_with(self, seat: int) -> list[int]:
        """Every player in turn order."""
        seats = len(self.scores)
        return [(seat + steps * self.direction) % seats for steps in range(seats)]
