"""One centered sentence: the prompt, or the line under the hand."""

from tui.drawing.canvas import Canvas
from tui.drawing.cells import wrap
from tui.text.lines import Line
from tui.widgets.drawing import Showing


class Caption(Showing[Line]):
    def draw_shown(self, canvas: Canvas, shown: Line) -> None:
        rows = wrap(shown, canvas.width - 2) if canvas.height > 1 else [shown]
        for y, row in enumerate(rows[: canvas.height]):
            canvas.write(1, y, row, canvas.width - 2, "center")
