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
        self._planned: Plan = {}  # with the time that each is due, in place of its delay
        self._set: dict[Hashable, Alarm] = {}

    def now(self) -> float:
        return self._clock.now()

    def follow(self, plan: Plan) -> None:
        """An alarm that is already set keeps its time."""
        for key in self._planned.keys() - plan.keys():
            del self._planned[key]
            self._cancel(key)
        for key, (delay, action) in plan.items():
            if key not in self._planned:
                self._planned[key] = self.now() + delay, action
                self._start(key, max(0, delay))

    def seconds_until(self, key: Hashable) -> float | None:
        return max(0, self._planned[key][0] - self.now()) if key in self._planned else None

    def _start(self, key: Hashable, delay: float) -> None:
        self._set[key] = self._clock.later(delay, partial(self._fire, key))

    def _cancel(self, key: Hashable) -> None:
        if key in self._set:
            self._set.pop(key).cancel()

    def _fire(self, key: Hashable) -> None:
        del self._set[key]
        _, action = self._planned.pop(key)
        try:
            action()
        except Exception as fault:
            raise AlarmFault(key) from fault
