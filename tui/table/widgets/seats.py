"""The players: as a list, as rows of boxes, or around a table top."""

from enum import Enum, auto
from itertools import pairwise

from textual.geometry import Region, Size
from textual.reactive import reactive

from tui.drawing.canvas import BORDERS, Canvas
from tui.table.widgets.ring import Ring, ring
from tui.table.widgets.scene import Scene
from tui.table.widgets.scene_drawing import SceneDrawing
from tui.table.widgets.seat import BOX_HEIGHT, TALL_BOX_HEIGHT, draw_seat_box, draw_seat_line
from tui.text.cards import tint
from tui.text.lines import Inked


class Form(Enum):
    LIST = auto()  # a line for each player, down to 40x16
    ROWS = auto()  # boxes along the top
    RING = auto()  # boxes around the piles


class Seats(SceneDrawing):
    form = reactive(Form.ROWS)

    @property
    def box_height(self) -> int:
        """Where there is room. A box that shows its player's cards is taller."""
        return TALL_BOX_HEIGHT if self.scene.shows_cards else BOX_HEIGHT

    def ring(self, area: Region) -> Ring:
        return ring(area, len(self.scene.seats), self.box_height)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        seats = len(self.scene.seats)
        if self.form is Form.LIST:
            return -(-seats // max(2, width // 20))
        if _in_one_row(seats, width):
            return self.box_height
        return 2 * (BOX_HEIGHT if viewport.height >= 31 else BOX_HEIGHT - 1)

    def places(self) -> dict[int, Region]:
        """Each seat's box or line."""
        if self.form is Form.RING:
            regions = self.ring(self.size.region).seats
        else:
            regions = (_lines if self.form is Form.LIST else _boxes)(self.scene, self.size)
        return dict(zip(self.scene.order, regions, strict=True))

    def draw(self, canvas: Canvas) -> None:
        scene, places = self.scene, self.places()
        if self.form is Form.RING:
            _draw_table_top(canvas, scene, self.ring(canvas.area).top)
        elif self.form is Form.ROWS:
            _draw_arrows(canvas, scene, list(places.values()))
        for seat, at in places.items():
            (draw_seat_line if self.form is Form.LIST else draw_seat_box)(canvas, at, scene, seat)


def _in_one_row(seats: int, width: int) -> bool:
    return seats <= max(5, width // 19)


def _boxes(scene: Scene, room: Size) -> list[Region]:
    seats = len(scene.seats)
    rows = 1 if _in_one_row(seats, room.width) else 2
    across = -(-seats // rows)
    gap = 3 if room.width // across >= (24 if scene.shows_cards else 19) else 1
    width, height = min(26, (room.width + gap) // across - gap), room.height // rows
    left = (room.width - across * (width + gap) + gap) // 2
    return [
        Region(left + index % across * (width + gap), index // across * height, width, height)
        for index in range(seats)
    ]


def _lines(scene: Scene, room: Size) -> list[Region]:
    seats, rows = len(scene.seats), max(1, room.height)
    width = room.width // -(-seats // rows)
    return [Region(index // rows * width, index % rows, width, 1) for index in range(seats)]


def _draw_arrows(canvas: Canvas, scene: Scene, boxes: list[Region]) -> None:
    arrow = Inked("▶" if scene.view.direction > 0 else "◀", "dim")
    for left, right in pairwise(boxes):
        if left.y == right.y:
            canvas.write((left.right + right.x) // 2, left.y + (left.height - 1) // 2, [arrow])


def _draw_table_top(canvas: Canvas, scene: Scene, top: Region) -> None:
    view = scene.view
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
