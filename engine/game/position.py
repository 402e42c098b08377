"""What everyone at the table knows, and the one turn order. A round and a view both have it."""

from engine.game.cards import SIDE_COLORS, Card, Color, Side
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
    out: tuple[int, ...]
    side: Side

    @property
    def seats(self) -> int:
        return len(self.scores)

    @property
    def players_in(self) -> int:
        return len(self.scores) - len(self.out)

    @property
    def colors(self) -> tuple[Color, ...]:
        """Those that can be named."""
        return SIDE_COLORS[self.side]

    def after(self, seat: int, steps: int = 1) -> int:
        """The player so many steps on from a seat, as play now runs; -1 gives the one before."""
        if self.out and steps:
            others = [other for other in self.starting_with(seat) if other != seat]
            if seat in self.out:
                return others[(steps - (steps > 0)) % len(others)]
            return [seat, *others][steps % self.players_in]
        return (seat + steps * self.direction) % len(self.scores)

    def starting_with(self, seat: int) -> list[int]:
        """Every player who is still in, in turn order."""
        seats = len(self.scores)
        order = [(seat + steps * self.direction) % seats for steps in range(seats)]
        return [other for other in order if other not in self.out] if self.out else order

    def team(self, seat: int) -> tuple[int, ...]:
        return self.rules.team(seat, len(self.scores))
