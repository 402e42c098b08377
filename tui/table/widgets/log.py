"""The latest lines of the log, under a picture of the last spectacle while that is news."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region
from textual.reactive import reactive

from tui.drawing.canvas import Canvas
from tui.drawing.cells import width_of, wrap
from tui.table.widgets import spotlight
from tui.table.widgets.spotlight import Spectacle
from tui.text.lines import Line
from tui.text.people import People
from tui.widgets.drawing import Drawing


class Story(NamedTuple):
    lines: tuple[Line, ...]
    spectacle: Spectacle | None
    people: People


def _draw_last_lines(canvas: Canvas, at: Region, lines: Sequence[Line]) -> None:
    """As many as fit whole, the newest last."""
    rows: list[Line] = []
    for line in reversed(lines):
        wrapped = wrap(line, at.width, indent=2) if at.height > 1 and width_of(line) > at.width else [line]
        if rows and len(rows) + len(wrapped) > at.height:
            break
        rows[:0] = wrapped[: at.height]
    for y, row in enumerate(rows, at.y):
        canvas.write(at.x, y, row, at.width)


class Log(Drawing):
    story: reactive[Story | None] = reactive(None)
    ruled = reactive(True)

    def draw(self, canvas: Canvas) -> None:
        if (shown := self.story) is None:
            return
        area = canvas.area.shrink((0, 0, 0, 1 + self.ruled))
        if self.ruled:
            for y in area.line_range:
                canvas.put(0, y, "│", canvas.palette.inks["faint"])
        if shown.spectacle and area.height >= spotlight.HEIGHT + 2:
            stage, area = area.split_horizontal(spotlight.HEIGHT + (area.height > spotlight.HEIGHT + 3))
            spotlight.draw_spectacle(canvas, stage, shown.spectacle, shown.people)
        _draw_last_lines(canvas, area, shown.lines)
