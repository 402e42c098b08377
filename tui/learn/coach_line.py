"""The coach's line, and the room that a table makes for it."""

from rich.style import Style
from textual.geometry import Region
from textual.widget import Widget

from tui.drawing.canvas import Canvas
from tui.drawing.cells import width_of, wrap
from tui.drawing.palette import Look
from tui.table.widgets.arrangement import Form, arrange
from tui.table.widgets.board import Board
from tui.text.lines import Inked, Line
from tui.widgets.drawing import Showing

_BADGE = [Inked(" Coach ", "good", filled=True)]
_WIDE = 70  # from here on, two rows hold any of the coach's sentences
_WIDEST = 110


class CoachLine(Showing[Line]):
    def ground(self, look: Look) -> Style:
        return look.palette.fills["text"]

    def draw_shown(self, canvas: Canvas, shown: Line) -> None:
        x = max(1, (canvas.width - _WIDEST) // 2)
        left = x + width_of(_BADGE) + 1 if canvas.width >= _WIDE else x
        rows = wrap(shown, canvas.width - x - left)
        top = max(0, canvas.height - len(rows)) // 2
        if left > x:
            canvas.write(x, top, _BADGE)
        for y, row in enumerate(rows, top):
            canvas.write(left, y, row)


def with_coach(area: Region, board: Board, coach: CoachLine, seats: int) -> dict[Widget, Region]:
    height = 4 if area.width < _WIDE else 3 if area.height >= 30 else 2
    band, rest = area.split_horizontal(height)
    if arrange(rest, seats).form is not Form.LIST or arrange(area, seats).form is Form.LIST:
        return {**board.place(rest, seats), coach: band}
    # Rather than shrink the whole table, take the rows from around the piles.
    regions = board.place(area, seats)
    regions[board.seats] = above = regions[board.seats].translate((0, height))
    for part in board.piles, board.log:
        x, _, width, _ = regions[part]
        regions[part] = Region(x, above.bottom, width, regions[board.prompt].y - above.bottom)
    return {**regions, coach: band}
