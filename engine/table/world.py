"""The outside world as a table sees it: a clock, chance, a pace and a folder."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path
from random import Random, SystemRandom
from typing import Protocol

from msgspec import Struct, field

from engine.table.pace import PACES, Pace, Timings


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds that never run backwards."""

    def date(self) -> float:
        """Seconds since 1970."""

    def later(self, delay: float, action: Callable[[], object]) -> Alarm: ...


class LoopClock:
    """Real time, on the running event loop."""

    def now(self) -> float:
        return time.monotonic()

    def date(self) -> float:
        return time.time()

    def later(self, delay: float, action: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(delay, action)


class World(Struct):
    records: Path | None = None  # the folder for records; None keeps them in memory alone
    timings: Timings = PACES[Pace.NORMAL]
    # The system's generator, so that past deals say nothing about the next.
    rng: Random = field(default_factory=SystemRandom)
    clock: Clock = field(default_factory=LoopClock)
