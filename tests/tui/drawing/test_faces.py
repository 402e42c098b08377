import pytest
from msgspec.structs import replace
from rich.style import Style
from textual.geometry import Region

from engine.game.rules import FLIP, NO_MERCY, deck_of
from tui.drawing.canvas import Canvas
from tui.drawing.faces import LARGE, MEDIUM, SMALL, TINY, draw_card
from tui.drawing.palette import Depth, Look, palette

OWN = replace(
    NO_MERCY, korbo_cards=True, cards={"meteor": {"name": "流星" * 20}, "big": {"draw": 20}, "swap-hands": 1}
)


@pytest.mark.parametrize("size", [TINY, SMALL, MEDIUM, LARGE])
def test_every_face_stays_inside_its_border(size):
    for card in *deck_of(OWN).faces, *deck_of(FLIP).faces:
        canvas = Canvas(*size, Look(palette("dark", Depth.FULL)), Style())
        draw_card(canvas, Region(0, 0, *size), card)
        rows = [canvas.strips[row].text for row in range(1, size.height - 1)]
        assert all(row[0] == row[-1] == "│" for row in rows), card
