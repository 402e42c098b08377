"""A question with a menu of answers."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from tui.dialogs.dialog import Dialog
from tui.drawing.canvas import Canvas
from tui.drawing.cells import width_of, wrap
from tui.text.lines import Line
from tui.widgets.bars import Hint
from tui.widgets.menu import Menu, MenuKeys, Row

_LEAST_WIDTH = 34
_TEXT_WIDTH = 56


class Choice(MenuKeys, Dialog):
    """Closes when a row is chosen; a row that only steps leaves it open."""

    def __init__(self, title: Line, rows: Sequence[Row], text: Line = "", cursor: int = 0) -> None:
        self.title = title
        self.text = text
        self.menu = Menu(rows, cursor)

    def inside(self, room: Size) -> Size:
        rows = max(width_of(row.label) + width_of(row.value) + 12 for row in self.menu.rows)
        width = min(
            room.width,
            max(_LEAST_WIDTH, rows, width_of(self.title) + 4, min(width_of(self.text), _TEXT_WIDTH)),
        )
        return Size(width, len(self._text_rows(width)) + len(self.menu.rows))

    def draw_inside(self, canvas: Canvas, at: Region) -> None:
        text = self._text_rows(at.width)[: max(0, at.height - min(3, len(self.menu.rows)))]
        for y, line in enumerate(text, at.y):
            canvas.write(at.x, y, line, at.width)
        self.menu.draw(canvas, at.split_horizontal(len(text))[1], touch=self._close_if_final)

    def hints(self) -> Sequence[Hint]:
        return [Hint("up down", "choose"), Hint("confirm", "OK"), Hint("back", "back")]

    def do_confirm(self) -> None:
        self._close_if_final()
        self.menu.choose()

    def _close_if_final(self) -> None:
        if self.menu.row and self.menu.row.choose:
            self.close()

    def _text_rows(self, width: int) -> list[Line]:
        return [*wrap(self.text, width), ""] if self.text else []


def nothing() -> None:
    """For a row that only closes its dialog."""
