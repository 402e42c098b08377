"""Counts a turn's time down in whole seconds."""

import math
from collections.abc import Callable

from engine.table.alarms import Alarms
from engine.table.world import Clock


class Countdown:
    def __init__(self, clock: Clock, ticked: Callable[[int | None], None]) -> None:
        self._clock = clock
        self._alarms = Alarms(clock)
        self._ticked = ticked

    def start(self, seconds: float | None, most: int = 0) -> int | None:
        """With None, it stops. Returns the number to show first; none shown is above `most`."""
        self._alarms.follow({})
        if seconds is None:
            return None
        whole, deadline = min(most, max(0, math.ceil(seconds))), self._clock.now() + seconds

        def tick() -> None:
            self._ticked(self.start(deadline - self._clock.now(), most))

        self._alarms.follow({"tick": (seconds - whole + 1.01, tick)} if whole else {})
        return whole
