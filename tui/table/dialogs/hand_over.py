"""The cover that hides every hand while a shared keyboard changes hands."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region

from tui.dialogs.dialog import Dialog
from tui.drawing.canvas import Canvas
from tui.drawing.faces import SMALL, draw_back
from tui.text.lines import dim, strong
from tui.text.prompts import your_turn
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind
from tui.widgets.drawing import Drawing
from tui.widgets.text import Caption

_BACKS = 4


class CardBacks(Drawing):
    def draw(self, canvas: Canvas) -> None:
        left = (canvas.width - _BACKS * (SMALL.width + 1) + 1) // 2
        for index in range(_BACKS):
            draw_back(canvas, Region(left + index * (SMALL.width + 1), 0, *SMALL))


class HandOverDialog(Dialog):
    BINDINGS = bind("confirm", challenge="for_page('challenge')")

    def __init__(self, seat: int, name: str, reveal: Callable[[], None]) -> None:
        hints = Hint("confirm", "show my hand"), Hint("menu", "menu")
        super().__init__(your_turn("take the keyboard", name=name), hints)
        self.seat = seat
        self._player = name
        self._reveal = reveal

    def compose_body(self) -> ComposeResult:
        yield CardBacks()
        yield Caption(["Only ", strong(self._player), " should look now."])
        yield Caption([dim("Enter shows the hand.")])

    def preferred_area(self) -> Region:
        """Where the hand would be, so that the table stays in sight."""
        return self.app.size.region.shrink((0, 0, 1, 0)).split_horizontal(-SMALL.height - 4)[1]

    def ignores_repeats(self, action: str | None) -> bool:
        return action == "confirm"  # the last player may still be holding it down

    def on_click(self, event: events.Click) -> None:
        if self.frame.region.contains(*event.screen_offset):
            self._reveal()

    def action_confirm(self) -> None:
        self._reveal()
