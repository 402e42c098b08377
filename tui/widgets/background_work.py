"""A page that reads records in the gaps between keys."""

import asyncio
from collections.abc import Iterator
from time import perf_counter

from tui.widgets.page import Page

# Real seconds, since it is the processor's time that is shared out.
_SLICE = 0.002
_BREATH = 0.001
_AFTER_A_KEY = 0.02
_BETWEEN_PAINTS = 0.25
_HEAD_START = 0.05


def work_for(seconds: float, steps: Iterator[None]) -> bool:
    """Says whether there is more to do."""
    end = perf_counter() + seconds
    return any(perf_counter() >= end for _ in steps)


class WorkingPage(Page):
    def __init__(self, steps: Iterator[None]) -> None:
        """Most work is done before the first frame. The rest goes on while the page is on top."""
        super().__init__()
        self._steps = steps
        self._reading: asyncio.Task[object] | None = None
        self._last_key = 0.0
        self.working = work_for(_HEAD_START, steps)

    def worth_showing(self) -> bool:
        """Whether what was just read should be shown at once."""
        return False

    def press(self, key: str, character: str | None) -> None:
        super().press(key, character)
        self._last_key = perf_counter()

    def on_mount(self) -> None:
        if self.working:
            self._reading = self.uno.spawn(self._work())

    def on_unmount(self) -> None:
        if self._reading:
            self._reading.cancel()

    async def _work(self) -> None:
        painted = self._last_key = perf_counter()
        while self.working:
            await asyncio.sleep(_BREATH if self.is_active else _BETWEEN_PAINTS)
            if self.is_active and perf_counter() > self._last_key + _AFTER_A_KEY:
                self.working = work_for(_SLICE, self._steps)
                if not self.working or self.worth_showing() or perf_counter() > painted + _BETWEEN_PAINTS:
                    painted = perf_counter()
                    self.changed()
