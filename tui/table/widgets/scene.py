"""The table at one moment, as its widgets show it."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.game.cards import Card
from engine.game.view import View
from engine.table.updates import SeatInfo
from tui.text.people import People


class Scene(NamedTuple):
    view: View
    seats: tuple[SeatInfo, ...]
    seconds_left: int | None = None

    @property
    def people(self) -> People:
        return People([seat.name for seat in self.seats], self.view.seat, self.view.rules)

    @property
    def order(self) -> list[int]:
        """Every seat, from the viewer's on."""
        first = self.view.seat or 0
        return [*range(first, len(self.seats)), *range(first)]

    @property
    def two_sided(self) -> bool:
        return bool(self.view.backs)

    def backs(self, seat: int) -> tuple[Card, ...]:
        return self.view.backs[seat] if self.two_sided else ()

    def with_only_bots_backs(self) -> "Scene":
        """For when any of the people may be looking: none may see the backs of their own cards."""
        backs = tuple(cards if self.seats[seat].bot else () for seat, cards in enumerate(self.view.backs))
        return self._replace(view=replace(self.view, backs=backs))
