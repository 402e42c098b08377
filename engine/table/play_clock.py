"""A match's own time, which stands still while screens show moments and while the table is paused.

Every wait in a match is measured on it, so neither animation nor a pause uses up anybody's time.
"""

from collections.abc import Hashable

from engine.table.alarms import Alarms
from engine.table.world import Clock


class PlayClock(Alarms):
    def __init__(self, real: Clock) -> None:
        super().__init__(real)
        self.paused = False
        self.pauses = 0  # that have ended
        self._time = 0.0  # when it last stopped
        self._runs_from = real.now()

    def now(self) -> float:
        return self._time if self.paused else self._time + max(0, self._clock.now() - self._runs_from)

    @property
    def still_for(self) -> float:
        """Real seconds until it runs again, unless it is paused."""
        return max(0, self._runs_from - self._clock.now())

    def stand_still(self, seconds: float) -> None:
        """From now, in place of any earlier stop."""
        self._stop(seconds, self.paused)

    def pause(self, paused: bool) -> None:
        if paused != self.paused:
            self.pauses += not paused
            self._stop(0, paused)

    def _stop(self, seconds: float, paused: bool) -> None:
        self._time = self.now()
        self._runs_from, self.paused = self._clock.now() + seconds, paused
        for key, (due, _) in self._planned.items():
            self._cancel(key)
            self._start(key, max(0, due - self._time))

    def _start(self, key: Hashable, delay: float) -> None:
        if not self.paused:
            super()._start(key, self.still_for + delay)
