"""The names of History's tabs. Textual's `Tabs` is ten widgets, which would slow the page's opening."""

from dataclasses import dataclass
from functools import partial

from textual.geometry import Region
from textual.message import Message
from textual.reactive import reactive

from tui.drawing.canvas import Canvas
from tui.text.lines import Inked, dim
from tui.widgets.drawing import Drawing

_NAMES = "Matches", "By rules", "By opponent", "Progress"
_SHORT_NAMES = "Matches", "Rules", "Rivals", "Progress"
_WIDTH_FOR_NAMES = 48


class TabBar(Drawing):
    active = reactive(0)

    @dataclass
    class Clicked(Message):
        tab: int

    def draw(self, canvas: Canvas) -> None:
        wide, end = canvas.width >= _WIDTH_FOR_NAMES, 0
        for tab, name in enumerate(_NAMES if wide else _SHORT_NAMES):
            label, x = (
                Inked(f"[{name}]", "accent", True) if tab == self.active else dim(f" {name} "),
                end + wide,
            )
            end = canvas.write(x, 0, [label])
            canvas.spot(Region(x, 0, end - x, 1), partial(self.Clicked, tab))
