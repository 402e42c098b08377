"""A question with a menu of answers."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from textual.app import ComposeResult

from tui.dialogs.dialog import Dialog
from tui.drawing.cells import width_of
from tui.text.lines import Line
from tui.widgets.bars import Hint
from tui.widgets.menu import FollowsCursor, Menu, Row
from tui.widgets.text import Caption

_LEAST_WIDTH = 34
_TEXT_WIDTH = 56


class Choice(Dialog, FollowsCursor):
    """Closes when a row is chosen; a row that only steps leaves it open. A row's help replaces the text."""

    def __init__(self, title: Line, rows: Sequence[Row], text: Line = "", cursor: int = 0) -> None:
        widest = max(
            width_of(row.label) + width_of(row.value) + 12 for row in rows if not callable(row.label)
        )
        width = max(_LEAST_WIDTH, widest, width_of(title) + 4, min(width_of(text), _TEXT_WIDTH))
        super().__init__(
            title, [Hint("up down", "choose"), Hint("confirm", "OK"), Hint("back", "back")], width
        )
        self.menu, self._text = Menu(), Caption(classes="question")
        self.show(rows, text)
        self.menu.go(cursor)

    def show(self, rows: Sequence[Row], text: Line) -> None:
        self.menu.rows = [
            replace(row, choose=row.choose and partial(self._choose, row.choose)) for row in rows
        ]
        self._text.line, self._text.display = text, bool(text)

    def compose_body(self) -> ComposeResult:
        yield from (self._text, self.menu)

    def follow_cursor(self) -> None:
        if self.menu.row and self.menu.row.help:
            self._text.line = self.menu.row.help

    def _choose(self, choose: Callable[[], object]) -> None:
        self.close()
        choose()


def nothing() -> None:
    """For a row that only closes its dialog."""
