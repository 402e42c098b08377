"""A Textual app that writes only changed cells, shows the real cursor, and keeps crashes private."""

import asyncio
import os
from typing import cast

from rich.console import RenderableType
from textual import events
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual._styles_cache import StylesCache
from textual.app import App
from textual.geometry import Offset
from textual.screen import Screen
from textual.strip import Strip
from textual.worker import WorkerFailed

from tui.terminal.capabilities import erases_in_color
from tui.terminal.compositor import use_lazy_compositor
from tui.terminal.frame_diff import FrameDiff
from tui.terminal.strip_caches import lighten_strips

lighten_strips()
use_lazy_compositor()


def screen_rows(screen: Screen[None]) -> list[Strip]:
    """What a screen shows, whether or not it is on top."""
    return screen._compositor.render_strips()


def free_removed_widgets() -> None:
    """A cache of Textual's would keep the rendered rows of the last thousand, which is some 30 MiB."""
    StylesCache.get_inner_outer.cache_clear()


class TerminalApp(App[None], inherit_bindings=False):
    def __init__(self) -> None:
        super().__init__(ansi_color=True)
        self._disable_tooltips = self._disable_notifications = True  # two unused widgets on every screen
        self.failure: BaseException | None = None
        self.drawn = asyncio.Event()  # set once the screen that was opened last has had its first frame
        self._frame_diff = FrameDiff(self.console.color_system, erases_in_color(os.environ.get("TERM", "")))

    def action_redraw(self) -> None:
        """For when the terminal may show anything: after a resize, or a return from the background."""
        self._frame_diff.forget()
        if self.screen_stack:
            self.screen.refresh()

    def on_resize(self, event: events.Resize) -> None:
        self.action_redraw()

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        # Textual drops a frame during a batch, and the diff must not remember one that was never shown.
        if not isinstance(renderable, ChopsUpdate | LayoutUpdate) or self._batch_count:
            super()._display(screen, renderable)
        elif screen.outer_size == self.size:  # not a frame that was laid out before a resize
            # Input has this attribute, and so does any widget of ours that wants the cursor.
            cursor: Offset | None = getattr(screen.focused, "cursor_screen_offset", None)
            self.cursor_position = cursor or Offset()
            super()._display(
                screen, cast(RenderableType | None, self._frame_diff.changes(renderable, cursor))
            )
            if screen in self.screen_stack[1:][-1:]:  # Textual's default screen is blank
                self.drawn.set()

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print every local variable, and with them the other players' cards."""
        self.fail(error.error if isinstance(error, WorkerFailed) else error)

    def fail(self, error: BaseException) -> None:
        self.failure = self.failure or error
        self.exit(return_code=1)
