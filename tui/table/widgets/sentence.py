"""The centered lines of a board: the recap, the prompt and the advice.

They change with nearly every key, and a `Caption` takes three times as long to render.
"""

from textual.reactive import reactive, var

from tui.drawing.canvas import Canvas
from tui.drawing.cells import wrap
from tui.text.lines import Line
from tui.widgets.drawing import Drawing

_MARGIN = 1


class Sentence(Drawing):
    line: reactive[Line] = reactive[Line]("")

    @property
    def room(self) -> int:
        return self.size.width - 2 * _MARGIN

    def draw(self, canvas: Canvas) -> None:
        rows = wrap(self.line, self.room) if canvas.height > 1 else [self.line]
        canvas.write_rows(_MARGIN, 0, rows, self.room, "center")


class GrowingSentence(Sentence):
    """Takes more rows than the style sheet gives it only while it needs them, which costs a layout."""

    may_overlap = var(False, init=False)  # it then takes one row from the widget above, so that nothing moves
    overlap = reactive(0, layout=True)

    def watch_line(self) -> None:
        room = self.room
        rows = len(wrap(self.line, room)) if room > 0 else 0
        self.overlap = int(self.may_overlap and rows > 1)
        rows -= self.overlap
        if rows > 1 or self.styles.inline.has_rule("min_height"):  # even clearing no rule lays out again
            self.styles.min_height = rows if rows > 1 else None

    on_resize = watch_may_overlap = watch_line
