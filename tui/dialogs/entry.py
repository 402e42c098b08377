"""A question that is answered by typing."""

from collections.abc import Callable, Sequence

from textual.geometry import Region, Size

from tui.dialogs.dialog import Dialog
from tui.drawing.canvas import Canvas
from tui.drawing.cells import wrap
from tui.text.lines import Inked, Line
from tui.widgets.bars import Hint
from tui.widgets.field import Field

_WIDTH = 52


class Entry(Dialog):
    field: Field

    def __init__(self, title: str, text: Line, field: Field, submit: Callable[[str], str | None]) -> None:
        """`submit` returns what is wrong with the answer, which keeps the dialog open, or None."""
        self.title = title
        self.field = field
        self._text = text
        self._submit = submit

    def inside(self, room: Size) -> Size:
        width = min(room.width, _WIDTH)
        return Size(width, len(wrap(self._text, width)) + 2)

    def draw_inside(self, canvas: Canvas, at: Region) -> None:
        for y, line in enumerate(wrap(self._text, at.width), at.y):
            canvas.write(at.x, y, line, at.width)
        box = Region(at.x, at.bottom - 1, at.width, 1)
        canvas.fill(box, canvas.palette.page)
        canvas.write(box.x, box.y, [Inked("›", "accent")])
        self.field.draw(canvas, box.shrink((0, 0, 0, 2)))

    def hints(self) -> Sequence[Hint]:
        return [Hint("confirm", "OK"), Hint("back", "cancel")]

    def do_confirm(self) -> None:
        if problem := self._submit(self.field.text):
            self._text = [Inked(problem, "bad")]
        else:
            self.close()
