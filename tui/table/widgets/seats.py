"""The players: as a list, as rows of boxes, or around a table top."""

from enum import Enum, auto

from textual.geometry import Region, Size
from textual.reactive import reactive

from tui.drawing.canvas import BORDERS, Canvas
from tui.table.widgets.ring import Ring, ring
from tui.table.widgets.scene import Scene
from tui.table.widgets.seat import BOX_HEIGHT, TALL_BOX_HEIGHT, draw_seat_box, draw_seat_line
from tui.text.cards import tint
from tui.text.lines import Inked
from tui.widgets.drawing import Drawing


class Form(Enum):
    LIST = auto()  # a line for each player, down to 40x16
    ROWS = auto()  # boxes along the top
    RING = auto()  # boxes around the piles


class Seats(Drawing):
    scene: reactive[Scene | None] = reactive(None)
    form = reactive(Form.ROWS)

    @property
    def count(self) -> int:
        return len(self.scene.seats) if self.scene else 1

    @property
    def box_height(self) -> int:
        """Where there is room. In Flip, a box holds the backs of its player's cards."""
        return TALL_BOX_HEIGHT if self.scene and self.scene.two_sided else BOX_HEIGHT

    def ring(self, area: Region) -> Ring:
        return ring(area, self.count, self.box_height)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        if self.form is Form.LIST:
            return -(-self.count // max(2, width // 20))
        if _in_one_row(self.count, width):
            return self.box_height
        return 2 * (BOX_HEIGHT if viewport.height >= 31 else BOX_HEIGHT - 1)

    def draw(self, canvas: Canvas) -> None:
        if self.scene is None:
            return
        if self.form is Form.LIST:
            _draw_list(canvas, self.scene)
        elif self.form is Form.ROWS:
            _draw_rows(canvas, self.scene)
        else:
            _draw_ring(canvas, self.scene, self.ring(canvas.area))


def _in_one_row(seats: int, width: int) -> bool:
    return seats <= max(5, width // 19)


def _draw_rows(canvas: Canvas, scene: Scene) -> None:
    rows = 1 if _in_one_row(len(scene.seats), canvas.width) else 2
    across = -(-len(scene.seats) // rows)
    gap = 3 if canvas.width // across >= (24 if scene.two_sided else 19) else 1
    width, height = min(26, (canvas.width + gap) // across - gap), canvas.height // rows
    left = (canvas.width - across * (width + gap) + gap) // 2
    arrow = Inked("▶" if scene.view.direction > 0 else "◀", "dim")
    for index, seat in enumerate(scene.order):
        at = Region(left + index % across * (width + gap), index // across * height, width, height)
        draw_seat_box(canvas, at, scene, seat)
        if index % across:
            canvas.write(at.x - 1 - gap // 2, at.y + (height - 1) // 2, [arrow])


def _draw_list(canvas: Canvas, scene: Scene) -> None:
    width = canvas.width // -(-len(scene.seats) // canvas.height)
    for index, seat in enumerate(scene.order):
        column, row = divmod(index, canvas.height)
        draw_seat_line(canvas, Region(column * width, row, width, 1), scene, seat)


def _draw_ring(canvas: Canvas, scene: Scene, places: Ring) -> None:
    top, view = places.top, scene.view
    style = canvas.palette.inks[tint(view.color) if view.color else "dim"]
    canvas.fill(top, canvas.palette.dark_panel if view.side == "dark" else canvas.palette.panel)
    canvas.box(top, style, BORDERS[view.side])
    up, right, down, left = "▲▶▼◀" if view.direction > 0 else "▼◀▲▶"
    for x in range(top.x + 4, top.right - 3, 6):
        canvas.put(x, top.y, right, style)
        canvas.put(x, top.bottom - 1, left, style)
    for y in range(top.y + 2, top.bottom - 1, 3):
        canvas.put(top.x, y, up, style)
        canvas.put(top.right - 1, y, down, style)
    for at, seat in zip(places.seats, scene.order, strict=True):
        draw_seat_box(canvas, at, scene, seat)
