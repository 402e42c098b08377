"""Who sat where in a recorded match, with every name made safe to show."""

from msgspec import Struct
from msgspec.structs import replace

from engine.records import notes
from engine.records.format import Header
from engine.table.player_text import safe_name
from engine.table.updates import SeatInfo


class Players(Struct, frozen=True):
    seats: tuple[SeatInfo, ...]
    network: bool
    mine: int | None = None

    @classmethod
    def of(cls, header: Header) -> "Players":
        about = notes.about(header)
        return cls(tuple(map(SeatInfo, map(safe_name, header.players), about.bots)), about.network)

    @property
    def shared_keyboard(self) -> bool:
        return not self.network and sum(seat.bot is None for seat in self.seats) > 1

    def after(self, remark: notes.Remark | None) -> "Players":
        if not isinstance(remark, notes.Mine | notes.TookOver) or remark.seat not in range(len(self.seats)):
            return self
        if isinstance(remark, notes.Mine):
            return replace(self, mine=remark.seat)
        seats = list(self.seats)
        seats[remark.seat] = SeatInfo(safe_name(remark.name))
        return replace(self, seats=tuple(seats))
