"""A place in a replay, and its motion in time."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable

from engine.history.replay import SeekableReplay
from engine.table.alarms import Alarms, Plan
from engine.table.pace import PACES, Pace
from engine.table.world import Clock

_SPEEDS = (1, 2, 4, 8)
_QUICKEST = 0.2  # seconds a step at the first speed, so that even the instant pace can be watched


class Playhead:
    def __init__(self, replay: SeekableReplay, clock: Clock, pace: Pace, moved: Callable[[], None]) -> None:
        """`moved` is told of each change."""
        self._replay = replay
        self._alarms = Alarms(clock)
        self._seconds = max(_QUICKEST, PACES[pace].think)
        self._moved = moved
        self._at: int | None = 0  # None keeps to the end while more is read
        self.direction = 0
        self.speed = _SPEEDS[0]

    @property
    def at(self) -> int:
        return self._replay.last if self._at is None else self._at

    def go(self, frame: int) -> None:
        self._at = min(max(0, frame), self._replay.last)
        self.pause()

    def go_to_end(self) -> None:
        self._at = None
        self.pause()

    def go_to_round(self, step: int) -> None:
        """To the next deal, or with a step of -1, to the last one before this frame."""
        rounds = self._replay.rounds
        place = bisect_right(rounds, self.at) if step > 0 else max(0, bisect_left(rounds, self.at) - 1)
        if place < len(rounds):
            self.go(rounds[place])
        else:
            self.go_to_end()

    def play(self, direction: int) -> None:
        """From the far end, if there is nothing left that way. A direction of 0 pauses."""
        self._at = self.at
        if self._spent(direction):
            self._at = 0 if direction > 0 else self._replay.last
        self.direction = direction
        self._plan()

    def pause(self) -> None:
        self.direction = 0
        self._plan()

    def change_speed(self) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]
        self._plan()

    def _spent(self, direction: int) -> bool:
        return not 0 <= self.at + direction <= self._replay.last

    def _plan(self) -> None:
        if self._spent(self.direction):
            self.direction = 0
        plan: Plan = {(self.direction, self.speed): (self._seconds / self.speed, self._step)}
        self._alarms.follow(plan if self.direction else {})
        self._moved()

    def _step(self) -> None:
        self._at = self.at + self.direction
        self._plan()
