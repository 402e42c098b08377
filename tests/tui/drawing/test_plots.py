import pytest
from rich.style import Style

from tui.drawing.canvas import Canvas
from tui.drawing.palette import Depth, Look, palette
from tui.drawing.plots import draw_columns


@pytest.mark.parametrize(("ascii", "rows"), [(False, ["---▄█", " ▁███"]), (True, ["---.#", " _###"])])
def test_columns_rise_from_the_floor_and_leave_what_is_above_them(ascii, rows):
    canvas = Canvas(5, 2, Look(palette("dark", Depth.FULL), ascii), Style())
    canvas.write(0, 0, "-----")
    draw_columns(canvas, canvas.area, [0, 0.001, 0.5, 0.75, 1], "good")
    assert [strip.text for strip in canvas.strips] == rows
