"""The cover that hides every hand while a shared keyboard changes hands."""

from collections.abc import Callable, Sequence

from textual.geometry import Region, Size

from engine.table.world import Clock
from tui.dialogs.dialog import Dialog
from tui.drawing.canvas import Canvas
from tui.drawing.faces import SMALL, draw_back
from tui.table.single_press import SinglePress
from tui.text.lines import dim, strong
from tui.text.prompts import your_turn
from tui.widgets.bars import Hint

_BACKS = 4


class HandOverDialog(Dialog):
    def __init__(self, seat: int, name: str, reveal: Callable[[], None], clock: Clock) -> None:
        self.seat = seat
        self._enter = SinglePress(clock)  # the last player may still be holding it down
        self.title = your_turn("take the keyboard", name=name)
        self._name = name
        self._reveal = reveal

    def inside(self, room: Size) -> Size:
        return Size(54, SMALL.height + 2)

    def place(self, area: Region, preferred: Region) -> Region:
        """Where the hand would be, so that the table stays in sight."""
        return super().place(area, area.split_horizontal(-SMALL.height - 4)[1])

    def draw_inside(self, canvas: Canvas, at: Region) -> None:
        left = at.x + (at.width - _BACKS * (SMALL.width + 1) + 1) // 2
        for index in range(_BACKS):
            draw_back(canvas, Region(left + index * (SMALL.width + 1), at.y, *SMALL))
        canvas.write(
            at.x, at.bottom - 2, ["Only ", strong(self._name), " should look now."], at.width, "center"
        )
        canvas.write(at.x, at.bottom - 1, [dim("Enter shows the hand.")], at.width, "center")
        canvas.spot(at, self.do_confirm)

    def hints(self) -> Sequence[Hint]:
        return [Hint("confirm", "show my hand"), Hint("menu", "menu")]

    def do_confirm(self) -> None:
        self._enter.press(self._reveal)
