"""Plays frames in order, and keeps an update back for as long as it would give an outcome away."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from engine.table.alarms import Alarms
from engine.table.updates import Update
from engine.table.world import Clock
from tui.table.moments.frame import MomentFrame


class MomentQueue:
    def __init__(
        self, clock: Clock, show_update: Callable[[Update], None], redraw: Callable[[], None]
    ) -> None:
        self._clock = clock
        self._show_update = show_update
        self._redraw = redraw
        self._frames: deque[MomentFrame] = deque()  # the first is on screen
        self._since = 0.0  # when its time began
        self._withheld_until = -math.inf
        self._held: deque[tuple[Update, float]] = deque()  # each with the time at which it came
        self._alarms = Alarms(clock)

    @property
    def frame(self) -> MomentFrame | None:
        return self._frames[0] if self._frames else None

    @property
    def withholding(self) -> bool:
        return any(frame.withholds for frame in self._frames)

    def add(self, update: Update, frames: Sequence[MomentFrame], replacing: bool) -> None:
        """With `replacing`, frames that have yet to be shown are dropped, so a late screen catches up."""
        if replacing:
            self._frames.clear()
            self._release()
        if not self._frames:
            self._since = self._clock.now()
        self._frames += frames
        self._held.append((update, self._clock.now()))
        self._advance()

    def was_withholding(self, within: float) -> bool:
        """Now, or so few seconds ago, unless the player skipped it."""
        return self.withholding or self._clock.now() < self._withheld_until + within

    def skip(self) -> None:
        if self._frames:
            self._frames.clear()
            self._advance()

    def stop(self) -> None:
        self._alarms.follow({})

    def _advance(self, due: float = 0) -> None:
        """Frames whose time has passed are left out, so a slow screen takes no longer than a quick one."""
        now = max(due, self._clock.now())
        while self._frames and (end := self._since + self._frames[0].seconds) <= now:
            if self._frames.popleft().withholds:
                self._withheld_until = end
            self._since = end
        self._alarms.follow({end: (end - now, partial(self._advance, end))} if self._frames else {})
        if self._held and not self.withholding:
            self._release()
        else:
            self._redraw()

    def _release(self) -> None:
        while self._held:
            update, came = self._held.popleft()
            if update.seconds_left is not None:
                update = replace(update, seconds_left=max(0, update.seconds_left - self._clock.now() + came))
            self._show_update(update)
