"""Shares one event loop between a server's tables, so that busy bots delay nobody's request."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from engine.table.world import Alarm, Clock

_MAX_REST_SECONDS = 0.002


@dataclass
class _Job:
    action: Callable[[], object] | None
    timer: Alarm = field(init=False)

    def cancel(self) -> None:
        self.action = None  # it may be in the queue already
        self.timer.cancel()


class Scheduler:
    """Runs one due alarm in each turn of the loop: first those of tables where a person is playing."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self._urgent: deque[_Job] = deque()
        self._background: deque[_Job] = deque()
        self._running = False

    def add(self, job: _Job, urgent: bool) -> None:
        (self._urgent if urgent else self._background).append(job)
        if not self._running:
            self._running = True
            self.clock.later(0, self._run_one)

    def _run_one(self) -> None:
        began, job = self.clock.now(), (self._urgent or self._background).popleft()
        try:
            if job.action:
                job.action()
        finally:
            self._running = bool(self._urgent or self._background)
            if self._running:
                # A request takes several turns of the loop. Resting keeps a bot from moving between each two.
                rest = 0 if self._urgent else min(self.clock.now() - began, _MAX_REST_SECONDS)
                self.clock.later(rest, self._run_one)


class TableClock:
    """One table's clock, whose alarms wait their turn in a `Scheduler`."""

    def __init__(self, scheduler: Scheduler) -> None:
        self.urgent: Callable[[], bool] = lambda: True
        self._scheduler = scheduler

    def now(self) -> float:
        return self._scheduler.clock.now()

    def date(self) -> float:
        return self._scheduler.clock.date()

    def later(self, delay: float, action: Callable[[], object]) -> Alarm:
        job = _Job(action)
        job.timer = self._scheduler.clock.later(delay, lambda: self._scheduler.add(job, self.urgent()))
        return job
