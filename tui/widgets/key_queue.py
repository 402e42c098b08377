"""Hands keys to the screens one at a time, and leaves out the repeats of a key that is held down."""

import asyncio
from collections import deque
from collections.abc import Callable
from copy import copy

from textual.app import App
from textual.events import Key, Paste
from textual.message import Message

# Terminals do not say when a key is released. A held key repeats faster than a finger can press it,
# but its first repeat comes after a pause, in which a finger could have pressed it again.
REPEAT_SECONDS = 0.1
FIRST_REPEAT_SECONDS = 0.18, 0.72


class KeyQueue:
    def __init__(self) -> None:
        self._waiting: deque[Key | Paste] = deque()
        self._arrived = asyncio.Event()
        self._last: Key | None = None

    def __len__(self) -> int:
        return len(self._waiting)

    def put(self, event: Key | Paste) -> None:
        self._waiting.append(event)
        self._arrived.set()

    async def get(self, once_only: Callable[[Key], bool]) -> Key | Paste:
        """`once_only` says which keys must not act again while they are held."""
        while True:
            await self._next_arrival()
            event = self._waiting.popleft()
            if isinstance(event, Paste):
                return event
            # A copy, because the application renames the key to the bound one that it stands for.
            gap, self._last = _gap(self._last, event), copy(event)
            if gap is None or not once_only(event) or not await self._is_repeat(event, gap):
                return event

    async def _is_repeat(self, event: Key, gap: float) -> bool:
        if FIRST_REPEAT_SECONDS[0] < gap < FIRST_REPEAT_SECONDS[1]:  # only what follows it can tell
            try:
                await asyncio.wait_for(self._next_arrival(), REPEAT_SECONDS)
            except TimeoutError:
                return False
            following = _gap(event, self._waiting[0])
            return following is not None and following < REPEAT_SECONDS
        return gap < REPEAT_SECONDS

    async def _next_arrival(self) -> None:
        while not self._waiting:
            self._arrived.clear()
            await self._arrived.wait()


def _gap(first: Key | None, second: Key | Paste) -> float | None:
    """The seconds between two presses of one key; None for different keys."""
    return second.time - first.time if first and isinstance(second, Key) and first.key == second.key else None


class Marker(Message):
    """Follows a key up to the app. When it arrives, so has everything that was posted before it."""

    def __init__(self) -> None:
        super().__init__()
        self.arrived: asyncio.Future[None] = asyncio.get_running_loop().create_future()


async def handled(app: App[None]) -> None:
    """Waits for the last key to take effect, so that the next goes to any dialog that it opened.

    One marker follows the key, a second any message that its binding posts, and a third any new screen.
    """
    first = app.screen_stack[-1:]
    for round in range(3):
        if not app.is_running:
            return
        screen, marker = app.screen, Marker()
        if (round < 2 or screen not in first) and (screen.focused or screen).post_message(marker):
            # The screen may be removed before the marker is through.
            await asyncio.wait([marker.arrived, screen.task], return_when=asyncio.FIRST_COMPLETED)
