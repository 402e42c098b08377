import pytest
from rich.style import Style

from tui.drawing.canvas import Canvas
from tui.drawing.logo import draw_banner
from tui.drawing.palette import Depth, Look, palette


@pytest.mark.parametrize("height", [3, 9, 18])
@pytest.mark.parametrize("width", [80, 90, 100, 160])
def test_no_card_of_the_fan_is_cut_off(width, height):
    canvas = Canvas(width, height, Look(palette("dark", Depth.FULL)), Style())
    draw_banner(canvas, canvas.area)
    shown = "".join(strip.text for strip in canvas.strips)
    assert shown.count("╭") == shown.count("╰")
