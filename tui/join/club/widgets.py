"""The widgets of the club's page."""

from textual.reactive import var

from tui.drawing.canvas import Canvas
from tui.drawing.logo import draw_banner
from tui.text.lines import Line
from tui.widgets.drawing import Drawing
from tui.widgets.menu import Menu
from tui.widgets.text import Caption, content

_ANNOUNCEMENT_SECONDS = 8
_BANNER_WIDTH = 80  # a wider fan of cards would need more rows


class ClubBanner(Drawing):
    def draw(self, canvas: Canvas) -> None:
        margin = max(0, canvas.width - _BANNER_WIDTH) // 2
        draw_banner(canvas, canvas.area.shrink((0, margin, 0, margin)))


class AnnouncementBar(Caption):
    """Lies across the title bar of any page, for long enough to be read."""

    def on_mount(self) -> None:
        self.app.context.clock.later(_ANNOUNCEMENT_SECONDS, self.remove)


class Pane(Menu):
    """A menu with a title in its frame."""

    title: var[Line] = var[Line]("", init=False)

    def watch_title(self) -> None:
        self.border_title = content(self.title, self.app.look)

    on_look_changed = watch_title
