"""What the plots are made of: an axis, dotted levels, columns and steps."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import ceil

from rich.style import Style
from textual.geometry import Region

from tui.drawing.canvas import ROUND, Canvas
from tui.text.lines import Ink, Inked, dim

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_ASCII_EIGHTHS = " __..oo##"


def draw_axis(canvas: Canvas, at: Region, labels: Mapping[int, object]) -> None:
    """To the left of `at`. `labels` are by row."""
    for y in at.line_range:
        label = str(labels.get(y, ""))
        canvas.write(at.x - 1 - len(label), y, [dim(label), Inked("┤" if label else "│", "faint")])


def draw_level(canvas: Canvas, at: Region, y: int) -> None:
    canvas.write(at.x, y, [Inked(("· " * at.width)[: at.width], "faint")])


def draw_steps(canvas: Canvas, points: Sequence[tuple[int, int]], ink: Ink, lines: str = ROUND) -> None:
    """From after the first point: level as far as each of the others, and there straight up or down."""
    top_left, across, top_right, side, bottom_left, bottom_right = tuple(lines)
    style = canvas.palette.inks[ink]
    for (x, y), (next_x, next_y) in pairwise(points):
        canvas.put(x + 1, y, across * (next_x - x), style)
        if next_y != y:
            for row in range(min(y, next_y), max(y, next_y)):
                canvas.put(next_x, row, side, style)
            canvas.put(next_x, y, bottom_right if next_y < y else top_right, style)
            canvas.put(next_x, next_y, top_left if next_y < y else bottom_left, style)


def draw_columns(canvas: Canvas, at: Region, shares: Sequence[float], inks: Ink | Sequence[Ink]) -> None:
    """One column for each share of the height. What is already drawn above a column stays in sight."""
    glyphs = _ASCII_EIGHTHS if canvas.look.ascii else _EIGHTHS
    for place, share in enumerate(shares):
        style = canvas.palette.inks[inks if isinstance(inks, str) else inks[place]]
        eighths = ceil(round(8 * at.height * share, 6))
        for row in range(min(at.height, ceil(eighths / 8))):
            glyph, y = glyphs[min(8, eighths - 8 * row)], at.bottom - 1 - row
            if glyph == "█" and (solid := _solid(style)):
                canvas.put(at.x + place, y, " ", solid)
            else:
                canvas.put(at.x + place, y, glyph, style)


@cache
def _solid(ink: Style) -> Style | None:
    """A space in this looks like a full block in `ink`, and takes a third of the bytes or less.

    A terminal may brighten its first 16 colors in bold text, so those would not match.
    """
    return Style(bgcolor=ink.color) if ink.color and (ink.color.number or 0) >= 16 else None
