"""Columns of block characters, which the plots are made of."""

from collections.abc import Sequence
from math import ceil

from textual.geometry import Region

from tui.drawing.canvas import Canvas
from tui.text.lines import Ink

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_ASCII_EIGHTHS = " __..oo##"


def draw_columns(canvas: Canvas, at: Region, shares: Sequence[float], inks: Ink | Sequence[Ink]) -> None:
    """One column for each share of the height. What is already drawn above a column stays in sight."""
    glyphs = _ASCII_EIGHTHS if canvas.look.ascii else _EIGHTHS
    for place, share in enumerate(shares):
        style = canvas.palette.inks[inks if isinstance(inks, str) else inks[place]]
        eighths = ceil(round(8 * at.height * share, 6))
        for row in range(min(at.height, ceil(eighths / 8))):
            canvas.put(at.x + place, at.bottom - 1 - row, glyphs[min(8, eighths - 8 * row)], style)
