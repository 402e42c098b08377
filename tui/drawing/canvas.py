"""A grid of cells on which cards, seats and plots are drawn."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from itertools import groupby
from typing import Literal, Self

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip

from engine.game.cards import Side
from tui.drawing.cells import ascii_cell, cells, clipped, width_of
from tui.drawing.palette import Look
from tui.text.lines import Ink, Inked, Line, pieces

ROUND = "╭─╮│╰╯"
HEAVY = "┏━┓┃┗┛"
DOUBLE = "╔═╗║╚╝"
BORDERS: dict[Side, str] = {"light": ROUND, "dark": DOUBLE}  # these tell Flip's sides apart without color

Align = Literal["left", "center", "right"]


@lru_cache(maxsize=1024)
def _over(under: Style, style: Style) -> Style:
    """Ink takes the background that it is written on."""
    return style if style.bgcolor else Style(bgcolor=under.bgcolor, reverse=under.reverse) + style


class Canvas:
    """Whatever falls outside it is dropped, so no drawing has to check that it fits."""

    def __init__(self, width: int, height: int, look: Look, ground: Style) -> None:
        self.width = width
        self.height = height
        self.area = Region(0, 0, width, height)
        self.look = look
        self.ground = ground
        self.palette = look.palette
        self._cells = [[" "] * width for _ in range(height)]
        self._styles = [[ground] * width for _ in range(height)]
        self._spots: list[tuple[Region, Callable[[], Message]]] = []
        self.cursor: Offset | None = None  # where the terminal's own cursor belongs

    def put(self, x: int, y: int, text: str, style: Style, opaque: bool = False) -> int:
        """Returns the column after the text."""
        parts = cells(text)
        start, end = max(0, x), min(self.width, x + len(parts))
        if 0 <= y < self.height and start < end:
            row = self._cells[y]
            # Never leave half of a wide character: neither of one underneath, nor of one cut by an edge.
            if not row[start]:
                row[start - 1] = " "
            if end < self.width and not row[end]:
                row[end] = " "
            row[start:end] = parts[start - x : end - x]
            row[start] = row[start] or " "
            if end - x < len(parts) and not parts[end - x]:
                row[end - 1] = " "
            styles = self._styles[y]
            styles[start:end] = [style if opaque else _over(styles[start], style)] * (end - start)
        return x + len(parts)

    def write(self, x: int, y: int, line: Line, width: int | None = None, align: Align = "left") -> int:
        """A line within `width` cells, or up to the edge, ending in … if it is too long."""
        width = self.width - x if width is None else width
        end = x + width
        if align != "left":
            x += max(0, width - width_of(line)) // (2 if align == "center" else 1)
        for text, ink, filled in pieces(line):
            shown = clipped(text, end - x)
            x = self.put(x, y, shown, (self.palette.fills if filled else self.palette.inks)[ink])
            if shown != text:
                break
        return x

    def write_rows(
        self,
        x: int,
        y: int,
        rows: Iterable[Line],
        width: int | None = None,
        align: Align = "left",
        ink: Ink = "text",
    ) -> None:
        """`ink` is for the rows that are plain strings."""
        for row, line in enumerate(rows, y):
            self.write(x, row, [Inked(line, ink)] if isinstance(line, str) else line, width, align)

    def fill(self, region: Region, style: Style) -> None:
        for y in region.line_range:
            self.put(region.x, y, " " * region.width, style, opaque=True)

    def box(self, region: Region, style: Style, lines: str = ROUND) -> None:
        x, y, width, height = region
        top_left, across, top_right, side, bottom_left, bottom_right = tuple(lines)
        self.put(x, y, top_left + across * (width - 2) + top_right, style)
        for row in range(y + 1, y + height - 1):
            self.put(x, row, side, style)
            self.put(x + width - 1, row, side, style)
        self.put(x, y + height - 1, bottom_left + across * (width - 2) + bottom_right, style)

    def spot(self, region: Region, message: Callable[[], Message]) -> None:
        """Marks where a click posts a message."""
        self._spots.append((region, message))

    def message_at(self, x: int, y: int) -> Message | None:
        return next((message() for region, message in reversed(self._spots) if region.contains(x, y)), None)

    def reuse_strips(self, old: Self) -> None:
        """For a finished drawing. An unchanged row keeps its strip, which the frame diff then passes over."""
        if (self.area, self.look) == (old.area, old.look):
            self.strips = [
                strip if (row, styles) == (old._cells[y], old._styles[y]) else self._strip(row, styles)
                for y, (row, styles, strip) in enumerate(
                    zip(self._cells, self._styles, old.strips, strict=True)
                )
            ]

    @cached_property
    def strips(self) -> list[Strip]:
        """For when the drawing is finished."""
        return list(map(self._strip, self._cells, self._styles))

    def _strip(self, row: list[str], styles: list[Style]) -> Strip:
        row = list(map(ascii_cell, row)) if self.look.ascii else row
        segments, start = [], 0
        for style, run in groupby(styles):
            end = start + len(list(run))
            segments.append(Segment("".join(row[start:end]), style))
            start = end
        return Strip(segments, self.width)
