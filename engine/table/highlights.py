"""The best moments of a match, picked from its events for the finale."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from msgspec import Struct

from engine.game import events
from engine.game.events import Cause, Event

SHOWN = 4


class Feat(StrEnum):
    BIG_DRAW = "big-draw"  # drew `amount` cards in one move
    COMEBACK = "comeback"  # won a round after holding `amount` cards
    BIG_ROUND = "big-round"  # scored `amount` points
    CATCHES = "catches"  # caught someone without UNO, `amount` times
    BLUFFS_CALLED = "bluffs-called"  # won `amount` challenges
    NEAR_MISS = "near-miss"  # was down to one card, and ended the round with `amount`


# For each: the least amount that is worth telling, and an amount that is remarkable.
_SCALES = {
    Feat.BIG_DRAW: (5, 8),
    Feat.COMEBACK: (9, 14),
    Feat.BIG_ROUND: (100, 250),
    Feat.CATCHES: (1, 2),
    Feat.BLUFFS_CALLED: (1, 1),
    Feat.NEAR_MISS: (4, 6),
}


class Highlight(Struct, frozen=True):
    feat: Feat
    seat: int
    amount: int
    round: int  # in which it happened, or last happened


class Highlights:
    """Keeps the greatest of each feat. It reads only what is public."""

    def __init__(self) -> None:
        self._greatest: dict[Feat, Highlight] = {}
        self._times: dict[tuple[Feat, int], int] = {}
        self._round = 0
        self._most_held: dict[int, int] = {}
        self._called: set[int] = set()

    @property
    def best(self) -> tuple[Highlight, ...]:
        """The most remarkable first."""
        ranked = sorted(self._greatest.values(), key=lambda each: -each.amount / _SCALES[each.feat][1])
        return tuple(ranked[:SHOWN])

    def observe(self, happened: Iterable[Event], hands: Sequence[Sequence[object]]) -> None:
        """The events of one move or deal, and the hands after it, of which only the sizes are read."""
        drawn: dict[int, int] = {}
        for event in happened:
            if type(event) is events.Drew:
                seat = event.seat
                self._most_held[seat] = max(self._most_held.get(seat, 0), len(hands[seat]))
                if event.cause is not Cause.TURN or event.count > 1:
                    drawn[seat] = drawn.get(seat, 0) + event.count
                    self._note(Feat.BIG_DRAW, seat, drawn[seat])
            elif type(event) is not events.Played:  # the commonest, and never a feat
                self._observe_rare(event, hands)

    def _observe_rare(self, event: Event, hands: Sequence[Sequence[object]]) -> None:
        match event:
            case events.Dealt():
                self._round, self._most_held, self._called = event.round, {}, set()
            case events.Called():
                self._called.add(event.seat)
            case events.Caught():
                self._called.add(event.seat)
                self._count(Feat.CATCHES, event.by)
            case events.Challenged(guilty=True):
                self._count(Feat.BLUFFS_CALLED, event.seat)
            case events.RoundWon():
                self._note(Feat.BIG_ROUND, event.seat, event.points)
                self._note(Feat.COMEBACK, event.seat, self._most_held.get(event.seat, 0))
                for seat in sorted(self._called - {event.seat}):
                    self._note(Feat.NEAR_MISS, seat, len(hands[seat]))

    def _count(self, feat: Feat, seat: int) -> None:
        times = self._times[feat, seat] = self._times.get((feat, seat), 0) + 1
        self._note(feat, seat, times)

    def _note(self, feat: Feat, seat: int, amount: int) -> None:
        greatest = self._greatest.get(feat)
        if amount >= (greatest.amount + 1 if greatest else _SCALES[feat][0]):
            self._greatest[feat] = Highlight(feat, seat, amount, self._round)
