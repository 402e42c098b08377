"""What all dialogs share: a frame, a place on the page, and Esc."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.geometry import Region, Size

from tui.drawing.canvas import Canvas
from tui.text.lines import Inked, Line, pieces
from tui.widgets.bars import Hint
from tui.widgets.field import Field

if TYPE_CHECKING:
    from tui.widgets.page import Page


class Dialog:
    """Plain state, drawn on demand: it takes keys from the moment it opens, and a resize loses nothing."""

    page: "Page"
    field: Field | None = None  # takes the typing, when there is one
    single = False  # opening one closes any other of its class
    deaf_until = 0.0
    title: Line = ""

    def inside(self, room: Size) -> Size:
        """The size that it wants within its frame, given the most that it can have."""
        raise NotImplementedError

    def draw_inside(self, canvas: Canvas, at: Region) -> None:
        raise NotImplementedError

    def hints(self) -> Sequence[Hint]:
        return [Hint("confirm", "OK")]

    def place(self, area: Region, preferred: Region) -> Region:
        """In the middle of `preferred`. One that is too large for that grows upward."""
        room = Size(area.width - 4, area.height - 2)
        width, height = self.inside(room)
        width, height = min(width, room.width) + 4, min(height, room.height) + 2
        across = preferred if width <= preferred.width else area
        y = preferred.bottom - height - max(0, preferred.height - height + 1) // 2
        return Region(across.x + (across.width - width) // 2, max(area.y, y), width, height)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.area, canvas.palette.panel)
        canvas.box(canvas.area, canvas.palette.inks["dim"])
        if self.title:
            title = [
                piece._replace(ink="strong") if piece.ink == "text" else piece for piece in pieces(self.title)
            ]
            canvas.write(2, 0, [Inked(" ", "text"), *title, " "], canvas.width - 4)
        self.draw_inside(canvas, Region(2, 1, canvas.width - 4, canvas.height - 2))

    def close(self) -> None:
        self.page.close_dialog(self)

    def do_back(self) -> None:
        self.close()

    def do_confirm(self) -> None:
        self.close()
