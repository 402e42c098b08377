"""Keeps a set of alarms in step with a plan: new ones are set, and those that it leaves out are cancelled."""

from collections.abc import Callable, Hashable
from functools import partial

from engine.table.world import Alarm, Clock

Plan = dict[Hashable, tuple[float, Callable[[], object]]]  # each alarm's delay and action, by its key


class AlarmFault(Exception):
    """An alarm's action raised. Nobody waits on an alarm, so this reaches the event loop's handler."""


class Alarms:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._set: dict[Hashable, tuple[float, Alarm]] = {}

    def follow(self, plan: Plan) -> None:
        """An alarm that is already set keeps its time."""
        for key in self._set.keys() - plan.keys():
            self._set.pop(key)[1].cancel()
        for key, (delay, action) in plan.items():
            if key not in self._set:
                alarm = self._clock.later(max(0, delay), partial(self._fire, key, action))
                self._set[key] = self._clock.now() + delay, alarm

    def seconds_until(self, key: Hashable) -> float | None:
        return max(0, self._set[key][0] - self._clock.now()) if key in self._set else None

    def _fire(self, key: Hashable, action: Callable[[], object]) -> None:
        del self._set[key]
        try:
            action()
        except Exception as fault:
            raise AlarmFault(key) from fault
