"""Allows each of many senders so many of something in a span of time."""

from collections import Counter, deque
from collections.abc import Hashable

from engine.table.world import Clock


class RateLimit:
    def __init__(self, clock: Clock, most: int, seconds: float) -> None:
        self._clock = clock
        self._most = most
        self._seconds = seconds
        self._recent: deque[tuple[float, Hashable]] = deque()
        self._counts: Counter[Hashable] = Counter()

    def take(self, sender: Hashable) -> bool:
        """Whether `sender` may have one more, which is then counted."""
        now = self._clock.now()
        while self._recent and self._recent[0][0] <= now - self._seconds:
            _, earlier = self._recent.popleft()
            self._counts[earlier] -= 1
            if not self._counts[earlier]:
                del self._counts[earlier]
        if self._counts[sender] >= self._most:
            return False
        self._recent.append((now, sender))
        self._counts[sender] += 1
        return True
