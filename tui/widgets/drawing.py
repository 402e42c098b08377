"""The base of the widgets that draw on a canvas."""

from typing import Self

from rich.style import Style
from textual import events, getters
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from tui.drawing.canvas import Canvas
from tui.widgets.base_app import BaseApp


class Drawing(Widget):
    """It draws again whenever it is refreshed, as by a change to a reactive attribute."""

    app = getters.app(BaseApp)
    _canvas: Canvas | None = None
    _outdated = False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None or self._outdated or self._canvas.area.size != self.size:
            look, background, old = self.app.look, self.background_colors[1].rich_color, self._canvas
            self._canvas = Canvas(*self.size, look, look.palette.page + Style(bgcolor=background))
            self._outdated = False
            self.draw(self._canvas)
            if old:
                self._canvas.reuse_strips(old)
        return self._canvas

    @property
    def cursor_screen_offset(self) -> Offset | None:
        cursor = self.canvas.cursor
        return None if cursor is None else self.region.offset + cursor

    def refresh(
        self, *regions: Region, repaint: bool = True, layout: bool = False, recompose: bool = False
    ) -> Self:
        self._outdated = True
        return super().refresh(*regions, repaint=repaint, layout=layout, recompose=recompose)

    def render_lines(self, crop: Region) -> list[Strip]:
        canvas = self.canvas
        if crop == canvas.area:
            return canvas.strips
        return [row.crop(crop.x, crop.right) for row in canvas.strips[crop.y : crop.bottom]]

    def on_click(self, event: events.Click) -> None:
        if event.button == 1 and (message := self.canvas.message_at(event.x, event.y)):
            self.post_message(message)
