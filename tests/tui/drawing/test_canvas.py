from rich.style import Style

from tui.drawing.canvas import Canvas
from tui.drawing.palette import Depth, Look, palette
from tui.text.lines import Inked

LOOK = Look(palette("dark", Depth.FULL))


def test_only_the_rows_whose_cells_or_colors_differ_get_new_strips():
    old, new, fresh = (Canvas(4, 3, LOOK, Style()) for _ in range(3))
    old.write_rows(0, 0, ["ab", "cd", "ef"])
    for canvas in new, fresh:
        canvas.write_rows(0, 0, ["ab", "cx", [Inked("ef", "red")]])
    new.reuse_strips(old)
    assert [now is before for now, before in zip(new.strips, old.strips, strict=True)] == [True, False, False]
    assert new.strips == fresh.strips


def test_no_strip_is_reused_after_a_change_to_ascii():
    old, new = Canvas(1, 1, LOOK, Style()), Canvas(1, 1, Look(LOOK.palette, ascii=True), Style())
    for canvas in old, new:
        canvas.write(0, 0, "▶")
    new.reuse_strips(old)
    assert new.strips[0].text == ">"
