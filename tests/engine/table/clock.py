"""A clock that moves only when a test moves it."""

import heapq
from dataclasses import dataclass, field
from itertools import count


@dataclass(order=True)
class FakeAlarm:
    at: float
    number: int
    action: object = field(compare=False)

    def cancel(self):
        self.action = None


class FakeClock:
    def __init__(self):
        self.time = 0.0
        self._alarms = []
        self._numbers = count()

    def now(self):
        return self.time

    def date(self):
        return 1_800_000_000 + self.time

    def later(self, delay, action):
        alarm = FakeAlarm(self.time + delay, next(self._numbers), action)
        heapq.heappush(self._alarms, alarm)
        return alarm

    @property
    def idle(self):
        return not any(alarm.action for alarm in self._alarms)

    def advance(self, seconds):
        end = self.time + seconds
        while self._alarms and self._alarms[0].at <= end:
            alarm = heapq.heappop(self._alarms)
            if alarm.action:
                self.time = alarm.at
                alarm.action()
        self.time = end
