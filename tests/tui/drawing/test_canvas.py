import sys

from rich.style import Style

from tui.drawing.canvas import Canvas
from tui.drawing.palette import Depth, Look, palette
from tui.text.lines import Inked


def test_a_row_is_divided_at_its_cuts_and_never_keeps_itself_in_memory():
    canvas = Canvas(5, 1, Look(palette("dark", Depth.FULL)), Style())
    canvas.put(0, 0, "Hello", Style())
    (row,) = canvas.strips
    references = sys.getrefcount(row)
    for cuts, texts in ([5], ["Hello"]), ([2, 5], ["He", "llo"]):
        assert [piece.text for piece in row.divide(cuts)] == texts
    assert sys.getrefcount(row) == references


def test_only_the_rows_whose_cells_or_colors_differ_are_unlike():
    old, new, fresh = (Canvas(4, 3, Look(palette("dark", Depth.FULL)), Style()) for _ in range(3))
    old.write_rows(0, 0, ["ab", "cd", "ef"])
    for canvas in new, fresh:
        canvas.write_rows(0, 0, ["ab", "cx", [Inked("ef", "red")]])
    assert [row.y for row in new.rows_unlike(old)] == [1, 2]
    assert new.strips == fresh.strips
