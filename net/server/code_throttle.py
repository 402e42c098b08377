"""Slows down whoever guesses at codes, and never shuts them out."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from msgspec import Struct, field

from engine.table.world import Clock
from net.address import source_of

DELAYS = (0.25, 0.5, 1, 2, 4, 5)  # before the next guess, by the number of wrong ones so far
FORGET_SECONDS = 600

T = TypeVar("T")


class _Guesser(Struct):
    wrong: int = 0
    not_before: float = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class CodeThrottle:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._guessers: dict[str, _Guesser] = {}

    async def check(self, address: str, look_up: Callable[[], T | None]) -> T | None:
        """Calls `look_up` after the delay. A right code waits too, or its speed would give it away."""
        guesser = self._guessers.setdefault(source_of(address), _Guesser(not_before=self._clock.now()))
        async with guesser.lock:
            if (delay := guesser.not_before - self._clock.now()) > 0:
                due = asyncio.Event()
                self._clock.later(delay, due.set)
                await due.wait()
            found = look_up()
            if found is None:
                guesser.not_before = self._clock.now() + DELAYS[min(guesser.wrong, len(DELAYS) - 1)]
                guesser.wrong += 1
            return found

    def forget_old(self) -> None:
        since = self._clock.now() - FORGET_SECONDS
        self._guessers = {source: one for source, one in self._guessers.items() if one.not_before > since}
