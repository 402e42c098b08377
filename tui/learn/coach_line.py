"""The coach's line, above a lesson's table."""

from textual.reactive import reactive

from tui.drawing.canvas import Canvas
from tui.drawing.cells import width_of, wrap
from tui.text.lines import Inked, Line
from tui.widgets.drawing import Drawing

_BADGE = [Inked(" Coach ", "good", filled=True)]
_WIDE = 72  # from here on, two rows hold any of the coach's sentences
_WIDEST = 110


class CoachLine(Drawing):
    line: reactive[Line] = reactive[Line]("")

    def draw(self, canvas: Canvas) -> None:
        x = max(1, (canvas.width - _WIDEST) // 2)
        left = x + width_of(_BADGE) + 1 if canvas.width >= _WIDE else x
        rows = wrap(self.line, canvas.width - x - left)
        top = max(0, canvas.height - len(rows)) // 2
        if left > x:
            canvas.write(x, top, _BADGE)
        for y, row in enumerate(rows, top):
            canvas.write(left, y, row)
