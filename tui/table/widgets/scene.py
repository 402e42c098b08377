"""The table at one moment, as its widgets show it."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from engine.game.cards import Card
from engine.game.phases import RoundOver
from engine.game.view import View
from engine.table.updates import SeatInfo
from tui.text.lines import Inked
from tui.text.people import People


class Scene(NamedTuple):
    view: View
    seats: tuple[SeatInfo, ...]
    seconds_left: int | None = None
    shared: bool = False  # several people look at this screen
    hands: tuple[tuple[Card, ...], ...] = ()  # by seat, where people play with open hands
    stamps: Mapping[int, Inked] = {}  # by seat: a word for what is happening there just now
    discard_scale: float = 1  # of its width, which shrinks as it is turned over

    @property
    def people(self) -> People:
        """Nobody is "you" in a result that several people read."""
        me = None if self.shared and isinstance(self.view.phase, RoundOver) else self.view.seat
        return People([seat.name for seat in self.seats], me, self.view.rules)

    @property
    def order(self) -> list[int]:
        """Every seat, as they are drawn."""
        first = 0 if self.shared else self.view.seat or 0
        return [*range(first, len(self.seats)), *range(first)]

    @property
    def two_sided(self) -> bool:
        return bool(self.view.backs)

    @property
    def shows_cards(self) -> bool:
        """In the seats' boxes."""
        return self.two_sided or bool(self.hands)

    def cards_shown(self, seat: int) -> tuple[Card, ...]:
        """In that seat's box: an open hand, or else Flip's backs."""
        return next((cards[seat] for cards in (self.hands, self.view.backs) if cards and cards[seat]), ())

    def with_only_bots_backs(self) -> "Scene":
        """For when any of the people may be looking: none may see the backs of their own cards."""
        backs = tuple(cards if self.seats[seat].bot else () for seat, cards in enumerate(self.view.backs))
        return self._replace(view=replace(self.view, backs=backs))
