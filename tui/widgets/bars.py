"""The bars along the top and the bottom of every page."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from textual.geometry import Region
from textual.message import Message
from textual.reactive import reactive

from tui.drawing.canvas import Canvas
from tui.drawing.cells import width_of
from tui.text.lines import Inked, Line, Piece, dim
from tui.widgets.drawing import Drawing

_GAP = 2


class Hint(NamedTuple):
    actions: str  # one, or several that belong together, such as "left right"
    label: str
    urgent: bool = False


class KeyBar(Drawing):
    """The keys that matter now: as many as fit, so the most useful go first."""

    hints: reactive[Sequence[Hint]] = reactive[Sequence[Hint]](())

    @dataclass
    class Clicked(Message):
        action: str

    def draw(self, canvas: Canvas) -> None:
        self.draw_hints(canvas, 1, self.hints)

    def draw_hints(self, canvas: Canvas, x: int, hints: Sequence[Hint]) -> None:
        for hint in hints:
            line = self.line_of(hint)
            if x + (width := width_of(line)) <= canvas.width:
                canvas.write(x, 0, line)
                canvas.spot(Region(x, 0, width, 1), partial(self.Clicked, hint.actions.split()[-1]))
                x += width + _GAP

    def line_of(self, hint: Hint) -> list[Piece]:
        labels = map(self.app.keymap.label, hint.actions.split())
        keys = "".join(f"{label} " if len(label) > 1 else label for label in labels).strip()
        if hint.urgent:
            return [Inked(f" {keys} {hint.label} ", "accent", filled=True)]
        return [Inked(keys, "accent"), dim(f" {hint.label}")]

    def on_key_bar_clicked(self, message: Clicked) -> None:
        self.app.simulate_key(self.app.keymap.keys[message.action][0])


class TitleBar(KeyBar):
    heading: reactive[Line] = reactive[Line]("")

    def draw(self, canvas: Canvas) -> None:
        x = canvas.write(0, 0, [Inked(" UNO ", "red", filled=True)]) + 1
        for hints in self.hints, self.hints[-1:]:  # the last is the menu, which leads to the others
            right = canvas.width - sum(width_of(self.line_of(hint)) + _GAP for hint in hints) + 1
            if x + width_of(self.heading) < right:
                break
        canvas.write(x, 0, self.heading, right - x - 1)
        self.draw_hints(canvas, right, hints)
