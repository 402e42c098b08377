"""One seat's chance of winning through a round, with its turning points marked."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import reactive

from tui.drawing.canvas import Canvas
from tui.drawing.plots import draw_axis, draw_columns, draw_level
from tui.text.lines import Ink, Inked, dim
from tui.widgets.drawing import Drawing

_SCALE_WIDTH = 5
_SMALL = Size(12, 4)  # the least for a round's small graph, with its name
_TOPS = 0.25, 0.5, 0.75, 1


class Mark(NamedTuple):
    step: int
    label: Inked


class Curves(NamedTuple):
    chances: Sequence[Sequence[float]]  # by round; the last of each is its result
    par: float
    round: int  # the one that is shown large, from 0
    marks: Sequence[Mark]


class ChanceGraph(Drawing):
    curves: reactive[Curves | None] = reactive(None)

    @dataclass
    class RoundClicked(Message):
        round: int

    def draw(self, canvas: Canvas) -> None:
        if (curves := self.curves) is None or canvas.height < 2:
            return
        end = canvas.write(0, 0, [dim("Chance of winning")])
        at = canvas.area.shrink((1, 0, 0, _SCALE_WIDTH))
        if len(curves.chances) > 1 and at.height >= 3 * _SMALL.height:
            at, below = at.split_horizontal(-_SMALL.height - 1)
            self._draw_rounds(canvas, below.shrink((1, 0, 0, 0)), curves, _SMALL.width)
        elif len(curves.chances) > 1:
            width = len(str(len(curves.chances))) + 3
            room = min(len(curves.chances), (canvas.width - end - len("  round")) // width) * width
            canvas.write(0, 0, [dim("round")], canvas.width - room, "right")
            self._draw_rounds(canvas, Region(canvas.width - room, 0, room, 1), curves, width)
        chances = curves.chances[curves.round]
        top = next(top for top in _TOPS if top >= max(2 * curves.par, *chances))
        draw_axis(canvas, at, {_row_of(at, level / top): f"{level:.0%}" for level in (0, top, curves.par)})
        draw_level(canvas, at, _row_of(at, curves.par / top))
        shares = _draw_curve(canvas, at, chances, curves.par, top)
        for step, label in curves.marks:
            x = round(step * (at.width - 1) / max(1, len(chances) - 1))
            y = max(at.y, _row_of(at, max(shares[max(0, x - 1) : x + 2])) - 1)
            canvas.write(at.x + min(max(0, x - 1), at.width - 3), y, [label])

    def _draw_rounds(self, canvas: Canvas, at: Region, curves: Curves, least_width: int) -> None:
        """The page of them that has the one shown: a number, a star if it was won, and a small graph."""
        room = max(1, min(len(curves.chances), at.width // least_width))
        first, width = min(curves.round - curves.round % room, len(curves.chances) - room), at.width // room
        for place, chances in enumerate(curves.chances[first : first + room], first):
            cell, won = Region(at.x + (place - first) * width, at.y, width, at.height), chances[-1] == 1
            name, current = f"{place + 1}{'★' * won}", place == curves.round
            ink: Ink = "accent" if current else "good" if won else "dim"
            if cell.height > 1:
                name = f"round {name}"
                _draw_curve(canvas, cell.shrink((0, 2, 1, 0)), chances, curves.par, 1)
            canvas.write(
                cell.x, cell.bottom - 1, [Inked(f"[{name}]" if current else name, ink)], width, "center"
            )
            canvas.spot(cell, partial(self.RoundClicked, place))


def _draw_curve(canvas: Canvas, at: Region, chances: Sequence[float], par: float, top: float) -> list[float]:
    """Returns each column's share of the height."""
    shares = [chance / top for chance in _stretched(chances, at.width)]
    inks: list[Ink] = ["good" if share * top >= par else "bad" for share in shares]
    draw_columns(canvas, at, shares, inks)
    return shares


def _row_of(at: Region, share: float) -> int:
    return at.bottom - 1 - min(at.height - 1, int(share * at.height - 1e-9))


def _stretched(values: Sequence[float], width: int) -> list[float]:
    """One value for each column, on straight lines between those given."""
    last, columns = len(values) - 1, []
    for x in range(width):
        step, part = divmod(x * last / max(1, width - 1), 1)
        here, following = values[int(step)], values[min(int(step) + 1, last)]
        columns.append(here + (following - here) * part)
    return columns
