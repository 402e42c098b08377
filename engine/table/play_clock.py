"""A match's own time, which stands still while screens show moments and while the table is paused.

Every wait in a match is measured on it, so neither animation nor a pause uses up anybody's time.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from engine.table.world import Alarm, Clock


@dataclass(eq=False)
class _PlayAlarm:
    due: float
    action: Callable[[], object]
    among: list["_PlayAlarm"]
    real: Alarm | None = None

    def cancel(self) -> None:
        self.among.remove(self)
        if self.real:
            self.real.cancel()


class PlayClock:
    def __init__(self, real: Clock) -> None:
        self.paused = False
        self.pauses = 0  # that have ended
        self._real = real
        self._time = 0.0  # when it last stopped
        self._runs_from = real.now()
        self._alarms: list[_PlayAlarm] = []

    def now(self) -> float:
        return self._time if self.paused else self._time + max(0, self._real.now() - self._runs_from)

    def date(self) -> float:
        return self._real.date()

    def later(self, delay: float, action: Callable[[], object]) -> Alarm:
        alarm = _PlayAlarm(self.now() + delay, action, self._alarms)
        self._alarms.append(alarm)
        self._set(alarm)
        return alarm

    @property
    def still_for(self) -> float:
        """Real seconds until it runs again, unless it is paused."""
        return max(0, self._runs_from - self._real.now())

    def stand_still(self, seconds: float) -> None:
        """From now, in place of any earlier stop."""
        self._stop(seconds, self.paused)

    def pause(self, paused: bool) -> None:
        if paused != self.paused:
            self.pauses += not paused
            self._stop(0, paused)

    def _stop(self, seconds: float, paused: bool) -> None:
        self._time = self.now()
        self._runs_from, self.paused = self._real.now() + seconds, paused
        for alarm in self._alarms:
            self._set(alarm)

    def _set(self, alarm: _PlayAlarm) -> None:
        if alarm.real:
            alarm.real.cancel()
        delay = self.still_for + max(0, alarm.due - self.now())
        alarm.real = None if self.paused else self._real.later(delay, partial(_ring, alarm))


def _ring(alarm: _PlayAlarm) -> None:
    alarm.cancel()
    alarm.action()
