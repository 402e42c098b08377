"""Text to read, which scrolls when it is long."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual.geometry import Region, Size

from tui.dialogs.dialog import Dialog
from tui.drawing.canvas import Canvas
from tui.drawing.cells import width_of, wrap
from tui.text.card_help import Section
from tui.text.lines import Inked, Line, dim, pieces
from tui.widgets.bars import Hint

_WIDEST = 92


def section_lines(sections: Iterable[Section]) -> list[Line]:
    lines: list[Line] = []
    for heading, text in sections:
        lines += "", [Inked(f"{heading}. ", "accent"), text]
    return lines[1:]


class Reading(Dialog):
    """With several tabs, left and right go between them."""

    least_width = 34
    margin = 0  # columns kept free on the left, for a picture

    def __init__(self, tabs: dict[str, Sequence[Line]], from_end: Sequence[str] = ()) -> None:
        self._tabs = tabs
        self._from_end = from_end
        self._wrapped: dict[tuple[str, int], list[Line]] = {}
        self._top = 0
        self._height = 1
        self._scrolls = False
        self._show(next(iter(tabs)))

    def inside(self, room: Size) -> Size:
        widest = max((width_of(line) for lines in self._tabs.values() for line in lines), default=0)
        width = min(
            room.width, _WIDEST, max(widest + self.margin, width_of(self.title) + 4, self.least_width)
        )
        self._scrolls = len(self._rows(self._tab, width - self.margin)) > room.height
        return Size(width, max(len(self._rows(tab, width - self.margin)) for tab in self._tabs))

    def draw_inside(self, canvas: Canvas, at: Region) -> None:
        rows = self._rows(self._tab, at.width - self.margin)
        self._height = at.height
        self._top = max(0, min(self._top, len(rows) - at.height))
        for y, line in enumerate(rows[self._top : self._top + at.height], at.y):
            canvas.write(at.x + self.margin, y, line, at.width - self.margin)
        if self._top:
            canvas.write(at.right - 8, at.y - 1, [dim(" ↑ more ")])
        if self._top + at.height < len(rows):
            canvas.write(at.right - 8, at.bottom, [dim(" ↓ more ")])
        x = at.x + 1
        for tab in self._tabs:
            canvas.spot(Region(x, 0, len(tab) + 2, 1), partial(self._show, tab))
            x += len(tab) + 2

    def hints(self) -> Sequence[Hint]:
        tabs = [Hint("left right", " / ".join(self._tabs).lower())] if len(self._tabs) > 1 else []
        return [Hint("back", "close"), *tabs, *[Hint("up down", "scroll")] * self._scrolls]

    def do_up(self) -> None:
        self._top = max(0, self._top - 1)

    def do_down(self) -> None:
        self._top += 1

    def do_page_up(self) -> None:
        self._top = max(0, self._top - self._height)

    def do_page_down(self) -> None:
        self._top += self._height

    def do_first(self) -> None:
        self._top = 0

    def do_last(self) -> None:
        self._top = 2**30

    def do_left(self) -> None:
        self._turn(-1)

    def do_right(self) -> None:
        self._turn(1)

    do_next = do_right
    do_add = do_page_down

    def do_menu(self) -> None:
        self.close()

    def _turn(self, step: int) -> None:
        names = list(self._tabs)
        if len(names) > 1:
            self._show(names[(names.index(self._tab) + step) % len(names)])

    def _show(self, tab: str) -> None:
        self._tab = tab
        self._top = 2**30 if tab in self._from_end else 0
        tabs = [Inked(f"[{name}]", "accent") if name == tab else dim(f" {name} ") for name in self._tabs]
        self.title = tabs if len(tabs) > 1 else tab

    def _rows(self, tab: str, width: int) -> list[Line]:
        if (tab, width) not in self._wrapped:
            self._wrapped[tab, width] = [row for line in self._tabs[tab] for row in _folded(line, width)]
        return self._wrapped[tab, width]


def _folded(line: Line, width: int) -> Sequence[Line]:
    """A line that begins with a padded column hangs from that column."""
    if width_of(line) <= width:
        return [line]
    first = pieces(line)[0].text
    return wrap(line, width, len(first) if first.endswith("  ") else 0)


def message(title: str, *lines: Line) -> Reading:
    return Reading({title: lines})
