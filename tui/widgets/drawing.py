"""The base of every widget: it draws on a canvas, and repaints only the rows that changed."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, TypeVar, cast

from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from tui.drawing.canvas import Canvas
from tui.drawing.palette import Look

if TYPE_CHECKING:
    from tui.app import UnoApp

T = TypeVar("T")


class Drawing(Widget):
    class Clicked(Message):
        """A spot that was marked on the canvas."""

        def __init__(self, drawing: "Drawing", action: Callable[[], object]) -> None:
            super().__init__()
            self.drawing = drawing
            self.action = action

    def __init__(self) -> None:
        super().__init__()
        self.room = Size(0, 0)  # given by the page's layout
        self._canvas: Canvas | None = None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def ground(self, look: Look) -> Style:
        return look.palette.page

    def redraw(self) -> None:
        old, self._canvas = self._canvas, None
        if old is None or (old.width, old.height) != self.room or old.look is not self._look:
            self.refresh()
        elif changes := self._drawn().changes_since(old):
            self.refresh(*changes)

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual asks every widget for all its rows on every frame, whichever of them changed.
        canvas = self._drawn()
        if crop == canvas.area:
            return canvas.strips
        rows = [*canvas.strips[crop.y : crop.bottom], *[Strip.blank(0)] * crop.height][: crop.height]
        return [row.crop_extend(crop.x, crop.right, self.ground(canvas.look)) for row in rows]

    def on_click(self, event: events.Click) -> None:
        if event.button == 1 and (action := self._drawn().action_at(event.x, event.y)):
            self.post_message(self.Clicked(self, action))

    @property
    def _look(self) -> Look:
        return cast("UnoApp", self.app).look

    def _drawn(self) -> Canvas:
        canvas, look = self._canvas, self._look
        if canvas is None or (canvas.width, canvas.height) != self.room or canvas.look is not look:
            canvas = self._canvas = Canvas(*self.room, look, self.ground(look))
            self.draw(canvas)
        return canvas


class Showing(Drawing, Generic[T]):
    """Draws one value, and again whenever `shown` is set to a different one."""

    shown: var[T | None] = var(None, init=False)

    def watch_shown(self) -> None:
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        if self.shown is not None:
            self.draw_shown(canvas, self.shown)

    def draw_shown(self, canvas: Canvas, shown: T) -> None:
        raise NotImplementedError


class Sheet(Drawing):
    """Draws with a function."""

    def __init__(self, draw: Callable[[Canvas], None]) -> None:
        super().__init__()
        self._draw = draw

    def draw(self, canvas: Canvas) -> None:
        self._draw(canvas)
