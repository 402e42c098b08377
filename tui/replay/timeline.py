"""Where a replay stands in its match, with a notch at each deal."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.reactive import reactive

from tui.drawing.canvas import Canvas
from tui.text.lines import Inked, dim
from tui.widgets.drawing import Drawing

_WIDEST = 100


class Playback(NamedTuple):
    at: int
    last: int
    rounds: tuple[int, ...]
    motion: str
    whole: bool


class Timeline(Drawing):
    playback = reactive(Playback(0, 0, (), "", False))
    _bar = Region()  # where it was last drawn

    @dataclass
    class Clicked(Message):
        frame: int

    def draw(self, canvas: Canvas) -> None:
        at, last, rounds, motion, whole = self.playback
        x, y = max(1, (canvas.width - _WIDEST) // 2), canvas.height - 1
        total = f"/{last}{'' if whole else '…'}"
        left = canvas.write(x, y, [Inked(motion.ljust(6), "accent")]) + 1
        width = canvas.width - x - left - len(f" {last}{total}")

        def column(frame: int) -> int:
            return frame * (width - 1) // max(1, last)

        notches, here = set(map(column, rounds[1:])) if len(rounds) <= width // 3 else set(), column(at)
        bar = "".join(
            "●" if place == here else "┼" if place in notches else "━" if place < here else "─"
            for place in range(width)
        )
        canvas.write(left, y, [Inked(bar[: here + 1], "accent"), Inked(bar[here + 1 :], "faint")])
        self._bar = Region(left, y, width, 1)
        canvas.write(left + width, y, [str(at), dim(total)], canvas.width - x - left - width, "right")

    def on_click(self, event: events.Click) -> None:
        bar = self._bar
        if event.button == 1 and bar.contains(event.x, event.y):
            self.post_message(self.Clicked((event.x - bar.x) * self.playback.last // max(1, bar.width - 1)))
