"""The moment that the table's widgets show."""

from typing import NamedTuple

from engine.game.view import View
from engine.table.updates import SeatInfo
from tui.text.people import People


class Scene(NamedTuple):
    view: View
    seats: tuple[SeatInfo, ...]
    seconds_left: int | None = None

    @property
    def people(self) -> People:
        return People([seat.name for seat in self.seats], self.view.seat)
