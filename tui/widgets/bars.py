"""The bars along the top and the bottom of every page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rich.style import Style
from textual.geometry import Region

from tui.drawing.canvas import Canvas
from tui.drawing.cells import width_of
from tui.drawing.palette import Look
from tui.keys import Keymap
from tui.text.lines import Inked, Line, Piece, dim
from tui.widgets.drawing import Sheet

_GAP = 2


class Hint(NamedTuple):
    actions: str  # one, or several that belong together, such as "left right"
    label: str
    urgent: bool = False


class Bar(Sheet):
    def ground(self, look: Look) -> Style:
        return look.palette.panel


def hint_line(hint: Hint, keymap: Keymap) -> list[Piece]:
    labels = [keymap.label(action) for action in hint.actions.split()]
    keys = "".join(f"{label} " if len(label) > 1 else label for label in labels).strip()
    if hint.urgent:
        return [Inked(f" {keys} {hint.label} ", "accent", filled=True)]
    return [Inked(keys, "accent"), dim(f" {hint.label}")]


def draw_hints(
    canvas: Canvas, x: int, hints: Sequence[Hint], keymap: Keymap, act: Callable[[str], None]
) -> None:
    """As many as fit, so the most useful go first."""
    for hint in hints:
        line = hint_line(hint, keymap)
        width = width_of(line)
        if x + width <= canvas.width:
            canvas.write(x, 0, line)
            canvas.spot(Region(x, 0, width, 1), partial(act, hint.actions.split()[-1]))
            x += width + _GAP


def draw_title(
    canvas: Canvas, title: Line, hints: Sequence[Hint], keymap: Keymap, act: Callable[[str], None]
) -> None:
    x = canvas.write(0, 0, [Inked(" UNO ", "red", filled=True)]) + 1
    right = canvas.width - sum(width_of(hint_line(hint, keymap)) + _GAP for hint in hints) + 1
    canvas.write(x, 0, title, right - x - 1)
    draw_hints(canvas, right, hints, keymap, act)
