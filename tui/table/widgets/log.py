"""The latest lines of the log, under an open partner's hand and a picture of the last reveal."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size
from textual.reactive import reactive, var

from tui.drawing.canvas import Canvas
from tui.drawing.card_runs import draw_cards
from tui.drawing.cells import clipped, wrap
from tui.drawing.faces import SMALL, TINY
from tui.table.widgets import reveal
from tui.table.widgets.reveal import Reveal
from tui.table.widgets.scene import Scene
from tui.table.widgets.scene_drawing import SceneDrawing
from tui.text.lines import Inked, Line, dim, pieces

_ROWS_WITHOUT_OWN_PLAY = 3  # a log that is no taller has none to spare


class RecentLog(NamedTuple):
    lines: tuple[Line, ...] = ()
    reveal: Reveal | None = None  # until the next card is played
    own_play: Line | None = None  # the reader's last, which stays in sight
    facing: int | None = None  # the seat that the last line says a stack or a skip is waiting on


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


def _last_rows(lines: Sequence[Line], room: Size) -> tuple[list[Line], int]:
    """The rows of as many lines as fit whole, the newest last, and how many lines those are."""
    rows: list[Line] = []
    for taken, line in enumerate(reversed(lines)):
        wrapped = wrap(line, room.width, indent=2) if room.height > 1 else [line]
        if rows and len(rows) + len(wrapped) > room.height:
            return rows, taken
        rows[:0] = wrapped[: room.height]
    return rows, len(lines)


def _draw_last_lines(canvas: Canvas, at: Region, recent: RecentLog) -> None:
    """The reader's last play stays on top once it would have scrolled away."""
    rows, taken = _last_rows(recent.lines, at.size)
    own = recent.own_play
    if own and at.height > _ROWS_WITHOUT_OWN_PLAY and not any(line is own for line in recent.lines[-taken:]):
        rows = [[*pieces(own), dim(" …")], *_last_rows(recent.lines, at.size - (0, 1))[0]]
    canvas.write_rows(at.x, at.y, rows, at.width)


def _drawn_of(scene: Scene) -> object:
    """All that the log takes from it."""
    return scene.people, scene.view.seat, scene.view.partner_hand, scene.view.side


class Log(SceneDrawing):
    scene = var[Scene](None, init=False)  # type: ignore[arg-type]
    recent = reactive(RecentLog())
    ruled = reactive(True)

    def watch_scene(self, old: Scene | None, new: Scene) -> None:
        if old is None or _drawn_of(old) != _drawn_of(new):
            self.refresh()

    def draw(self, canvas: Canvas) -> None:
        scene, area = self.scene, canvas.area.shrink((0, 0, 0, 1 + self.ruled))
        if self.ruled:
            canvas.write_rows(0, 0, "│" * canvas.height, ink="faint")
        if scene.view.partner_hand and scene.view.partner is not None:
            area = area.shrink((_draw_partner_hand(canvas, area, scene, scene.view.partner), 0, 0, 0))
        if self.recent.reveal and area.height >= reveal.HEIGHT + 2:
            top, area = area.split_horizontal(reveal.HEIGHT + (area.height > reveal.HEIGHT + 3))
            reveal.draw_reveal(canvas, top, self.recent.reveal, scene.people)
        _draw_last_lines(canvas, area, self.recent)
