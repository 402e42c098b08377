"""Tells a key that was pressed from one that is being held, for moves that must not be made by accident."""

import math
from collections.abc import Callable

from engine.table.alarms import Alarms
from engine.table.world import Clock

# A key that is held repeats faster than this; a finger does not.
REPEAT_SECONDS = 0.1


class SinglePress:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._alarms = Alarms(clock)
        self._last = -math.inf

    def press(self, action: Callable[[], object], at_once: bool = False) -> None:
        """The first repeat of a held key looks like a new press, so `action` waits for a second to follow."""
        now = self._clock.now()
        held, self._last = now - self._last < REPEAT_SECONDS, now
        self._alarms.follow({} if held or at_once else {"press": (REPEAT_SECONDS, action)})
        if at_once and not held:
            action()
