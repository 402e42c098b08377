import sys

from rich.style import Style

from tui.drawing.canvas import Canvas
from tui.drawing.palette import Depth, Look, palette


def test_a_row_is_divided_at_its_cuts_and_never_keeps_itself_in_memory():
    canvas = Canvas(5, 1, Look(palette("dark", Depth.FULL)), Style())
    canvas.put(0, 0, "Hello", Style())
    (row,) = canvas.strips
    references = sys.getrefcount(row)
    for cuts, texts in ([5], ["Hello"]), ([2, 5], ["He", "llo"]):
        assert [piece.text for piece in row.divide(cuts)] == texts
    assert sys.getrefcount(row) == references
