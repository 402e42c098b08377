import pytest
from rich.style import Style

from tui.drawing.canvas import Canvas
from tui.drawing.palette import Depth, Look, palette
from tui.drawing.plots import draw_columns, draw_steps


@pytest.mark.parametrize(("ascii", "rows"), [(False, ["---▄█", " ▁███"]), (True, ["---.#", " _###"])])
def test_columns_rise_from_the_floor_and_leave_what_is_above_them(ascii, rows):
    canvas = Canvas(5, 2, Look(palette("dark", Depth.BASIC), ascii), Style())
    canvas.write(0, 0, "-----")
    draw_columns(canvas, canvas.area, [0, 0.001, 0.5, 0.75, 1], "good")
    assert [strip.text for strip in canvas.strips] == rows


def test_with_enough_colors_a_full_cell_is_a_colored_space():
    canvas = Canvas(1, 2, Look(palette("dark", Depth.FULL)), Style())
    draw_columns(canvas, canvas.area, [0.75], "good")
    [top], [bottom] = canvas.strips
    assert (top.text, bottom.text, bottom.style.bgcolor) == ("▄", " ", top.style.color)


def test_steps_go_up_and_down():
    canvas = Canvas(7, 3, Look(palette("dark", Depth.FULL)), Style())
    draw_steps(canvas, [(-1, 2), (2, 0), (4, 1), (6, 1)], "good")
    assert [strip.text for strip in canvas.strips] == ["  ╭─╮  ", "  │ ╰──", "──╯    "]
