"""The UNO race: when each exposure began, and when a catch may land on it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from engine.table.play_clock import PlayClock
from engine.table.world import World


@dataclass(eq=False)
class Exposure:
    since: float
    safe_until: float
    catcher: int | None  # the bot that will notice, if any does


class UnoRace:
    def __init__(self, clock: PlayClock, world: World) -> None:
        self._clock = clock
        self._world = world
        self.exposures: dict[int, Exposure] = {}
        self.sheltered: frozenset[int] = frozenset()  # cannot be caught: they have had no chance to call

    def begin(self, seat: int, person: bool, catcher: int | None) -> None:
        now = self._clock.now()
        self.exposures[seat] = Exposure(now, now + self._world.timings.grace * person, catcher)

    def keep_only(self, exposed: Iterable[int]) -> None:
        self.exposures = {seat: self.exposures[seat] for seat in exposed if seat in self.exposures}

    def grace_left(self, seat: int) -> float:
        exposure = self.exposures.get(seat)
        return max(0, exposure.safe_until - self._clock.now()) if exposure else 0

    def hold_left(self) -> float:
        """How long bots must still wait, for a person to get a catch in."""
        latest = max((exposure.since for exposure in self.exposures.values()), default=-math.inf)
        return max(0, latest + self._world.timings.hold - self._clock.now())

    def shelter(self, seats: frozenset[int]) -> None:
        """These seats cannot be caught. For one that no longer is among them, the time to call starts now."""
        for seat in (self.sheltered - seats) & self.exposures.keys():
            self.begin(seat, True, self.exposures[seat].catcher)
        self.sheltered = seats

    def end_grace(self, seat: int) -> None:
        self.sheltered -= {seat}
        if seat in self.exposures:
            self.exposures[seat].safe_until = -math.inf
