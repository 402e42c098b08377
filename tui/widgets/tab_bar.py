"""The names of a page's tabs. Textual's `Tabs` is ten widgets, which would slow the page's opening."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from textual.geometry import Region
from textual.message import Message
from textual.reactive import reactive

from tui.drawing.canvas import Canvas
from tui.text.lines import Inked, dim
from tui.widgets.drawing import Drawing


class TabBar(Drawing):
    active = reactive(0)

    @dataclass
    class Clicked(Message):
        tab: int

    def __init__(self, names: Sequence[str], short_names: Sequence[str] = ()) -> None:
        """`short_names` are for a narrow terminal. The style sheet's `text-align` may center them."""
        super().__init__()
        self._names, self._short_names = names, short_names or names

    def draw(self, canvas: Canvas) -> None:
        spare = canvas.width - sum(len(name) + 3 for name in self._names)
        x = (spare + 1) // 2 if self.styles.text_align == "center" else int(spare >= 0)
        for tab, name in enumerate(self._names if spare >= 0 else self._short_names):
            label = Inked(f"[{name}]", "accent", True) if tab == self.active else dim(f" {name} ")
            canvas.spot(Region(x, 0, len(label.text), 1), partial(self.Clicked, tab))
            x = canvas.write(x, 0, [label]) + (spare >= 0)
