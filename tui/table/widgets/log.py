"""The latest lines of the log, under an open partner's hand and a picture of the last reveal."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region
from textual.reactive import reactive

from tui.drawing.canvas import Canvas
from tui.drawing.card_runs import draw_cards
from tui.drawing.cells import clipped, width_of, wrap
from tui.drawing.faces import SMALL, TINY
from tui.table.widgets import reveal
from tui.table.widgets.reveal import Reveal
from tui.table.widgets.scene import Scene
from tui.text.lines import Inked, Line, dim
from tui.widgets.drawing import Drawing


class RecentLog(NamedTuple):
    lines: tuple[Line, ...] = ()
    reveal: Reveal | None = None  # until the next card is played


def _draw_partner_hand(canvas: Canvas, at: Region, scene: Scene, partner: int) -> int:
    """Returns the rows that it takes, which depend on the room alone, so that the log stays in place."""
    view, name = scene.view, scene.seats[partner].name
    if at.height < TINY.height + 3:
        rows = max(1, min(2, at.height - 1))
        x = canvas.write(at.x, at.y, [Inked(clipped(name, 6), "good"), " "])
        draw_cards(canvas, Region(x, at.y, at.right - x, rows), view.partner_hand, view.side)
        return rows
    rows = SMALL.height if at.height > 3 * SMALL.height else TINY.height
    canvas.write(at.x, at.y, [Inked(name, "good"), dim(", your partner, holds")], at.width)
    draw_cards(canvas, Region(at.x, at.y + 1, at.width, rows), view.partner_hand, view.side)
    return rows + 1 + (at.height > 2 * rows + 2)


def _draw_last_lines(canvas: Canvas, at: Region, lines: Sequence[Line]) -> None:
    """As many as fit whole, the newest last."""
    rows: list[Line] = []
    for line in reversed(lines):
        wrapped = wrap(line, at.width, indent=2) if at.height > 1 and width_of(line) > at.width else [line]
        if rows and len(rows) + len(wrapped) > at.height:
            break
        rows[:0] = wrapped[: at.height]
    for y, row in enumerate(rows, at.y):
        canvas.write(at.x, y, row, at.width)


class Log(Drawing):
    scene: reactive[Scene | None] = reactive(None)
    recent = reactive(RecentLog())
    ruled = reactive(True)

    def draw(self, canvas: Canvas) -> None:
        if (scene := self.scene) is None:
            return
        area = canvas.area.shrink((0, 0, 0, 1 + self.ruled))
        if self.ruled:
            for y in area.line_range:
                canvas.put(0, y, "│", canvas.palette.inks["faint"])
        if scene.view.partner_hand and scene.view.partner is not None:
            area = area.shrink((_draw_partner_hand(canvas, area, scene, scene.view.partner), 0, 0, 0))
        if self.recent.reveal and area.height >= reveal.HEIGHT + 2:
            top, area = area.split_horizontal(reveal.HEIGHT + (area.height > reveal.HEIGHT + 3))
            reveal.draw_reveal(canvas, top, self.recent.reveal, scene.people)
        _draw_last_lines(canvas, area, self.recent.lines)
