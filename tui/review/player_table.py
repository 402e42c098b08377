"""Each player's accuracy and luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from textual.geometry import Region
from textual.message import Message
from textual.reactive import reactive

from tui.drawing.canvas import Canvas
from tui.drawing.cells import clipped
from tui.drawing.font import large
from tui.review.text import signed_points
from tui.table.widgets.standings import BAR_WIDTH, score_bar
from tui.text.lines import Inked, Piece, dim, strong
from tui.widgets.drawing import Drawing

_COMPACT_WIDTH = 19  # of a player, where there are several to a row
_WITH_BARS = 50
_LARGE_FIGURES = 5  # rows


class PlayerRow(NamedTuple):
    name: str
    won: bool
    accuracy: float | None
    mistakes: int
    luck: float

    @property
    def accuracy_text(self) -> str:
        return "-" if self.accuracy is None else f"{self.accuracy:.0f}%"


class PlayerTable(Drawing):
    rows: reactive[Sequence[PlayerRow]] = reactive[Sequence[PlayerRow]](())
    seat = reactive(0)

    @dataclass
    class Clicked(Message):
        seat: int

    def draw(self, canvas: Canvas) -> None:
        rows, at = self.rows, canvas.area
        if not rows:
            return
        if at.height <= len(rows):
            self._draw_compact(canvas)
            return
        if at.height > len(rows) + _LARGE_FIGURES and not canvas.look.ascii:
            at = at.shrink((int(at.height > len(rows) + _LARGE_FIGURES + 1), 0, 0, 0))
            _draw_figures(canvas, at, rows[self.seat])
            at = at.shrink((_LARGE_FIGURES, 0, 0, 0))
        bars, step = at.width >= _WITH_BARS, 1 + (at.height > 2 * len(rows) + 2)
        canvas.write(0, at.y, [dim("accuracy" + "  mistakes" * bars + " luck")], at.width, "right")
        for seat, row in enumerate(rows):
            figures: list[Piece] = [strong(f"{row.accuracy_text:>5}"), f"{row.mistakes:10}" * bars]
            if bars:
                figures[:0] = score_bar(round(row.accuracy or 0), 100)
            line = Region(0, at.y + (seat + 1) * step, at.width, 1)
            self._draw_row(canvas, line, seat, figures, 10 + (BAR_WIDTH + 11) * bars)

    def _draw_compact(self, canvas: Canvas) -> None:
        """Side by side, and only the page of them that has the reviewed seat."""
        across = max(1, canvas.width // _COMPACT_WIDTH)
        width, room = (canvas.width + 1) // across, across * canvas.height
        first = self.seat - self.seat % room
        for place, row in enumerate(self.rows[first : first + room]):
            line = Region(place % across * width, place // across, width - 1, 1)
            self._draw_row(canvas, line, first + place, [strong(row.accuracy_text)], 9)

    def _draw_row(self, canvas: Canvas, at: Region, seat: int, figures: list[Piece], width: int) -> None:
        row, current = self.rows[seat], seat == self.seat
        name = clipped(row.name, at.width - width - 2 - row.won)
        canvas.write(at.x, at.y, [*figures, f"{signed_points(row.luck):>5}"], at.width, "right")
        pointer, star = Inked("▶" if current else " ", "accent"), Inked("★" * row.won, "accent")
        canvas.write(at.x, at.y, [pointer, Inked(name, "accent" if current else "text"), star])
        canvas.spot(at, partial(self.Clicked, seat))


def _draw_figures(canvas: Canvas, at: Region, row: PlayerRow) -> None:
    figures = {
        "% accuracy": Inked(f"{row.accuracy or 0:.0f}", "faint" if row.accuracy is None else "accent"),
        "mistake" if row.mistakes == 1 else "mistakes": Inked(
            str(row.mistakes), "bad" if row.mistakes else "good"
        ),
    }
    width = at.width // len(figures)
    for place, (name, figure) in enumerate(figures.items()):
        canvas.write(place * width, at.y + 3, [dim(name)], width, "center")
        for y, text in enumerate(large(figure.text), at.y):
            canvas.write(place * width, y, [figure._replace(text=text)], width, "center")
