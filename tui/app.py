"""The application: it routes between pages, and hands keys to the one on top."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING, cast

from rich.console import RenderableType
from textual import events
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.app import App
from textual.screen import Screen

from engine.table.alarms import AlarmFault
from tui.context import Context
from tui.drawing.palette import Depth, Look, palette
from tui.keys import Keymap
from tui.storage.settings import Settings
from tui.terminal.frame_diff import FrameDiff
from tui.widgets.drawing import Drawing
from tui.widgets.page import Page

if TYPE_CHECKING:
    from tui.table.session import TableSession

# Shows the first page. It may raise `Mistake`.
Opening = Callable[["UnoApp"], Awaitable[None]]


class Mistake(Exception):
    """Ends the application with one line for the terminal."""


class UnoApp(App[None], inherit_bindings=False):
    CSS_PATH = "uno.tcss"
    TITLE = "UNO"
    ENABLE_COMMAND_PALETTE = False  # it can write files, which an SSH guest must not
    ALLOW_SELECT = False

    def __init__(self, context: Context, opening: Opening) -> None:
        super().__init__(ansi_color=True)
        self.context = context
        self.farewell: str | None = None  # printed after the screen is given back
        self.failure: Exception | None = None
        self._opening = opening
        self._frame_diff = FrameDiff()
        self._sessions: dict[TableSession, asyncio.Task[object]] = {}
        self._spawned: set[asyncio.Task[object]] = set()
        self.take_up(context.settings)

    @property
    def page(self) -> Page | None:
        top = self.screen_stack[-1] if self.screen_stack else None
        return top if isinstance(top, Page) else None

    def show_page(self, page: Page, instead_of: Page | None = None) -> None:
        if instead_of is not None and instead_of is self.page:
            self.switch_screen(page)
        else:
            self.push_screen(page)

    def leave_page(self, page: Page | None, why: str | None = None) -> None:
        """Go back to the page under it, or with none, end. `why` is shown there, or printed."""
        if page is not None and page is not self.page:
            return
        if len(self.screen_stack) - (page is not None) <= 1:
            self.farewell = why or self.farewell
            self.exit()
            return
        if page is not None:
            self.pop_screen()
        if why and self.page:
            from tui.dialogs.reading import message

            self.page.open_dialog(message("Table", why), unasked=True)

    def begin_session(self, session: "TableSession") -> None:
        """Sit at a table, on top of the current page. The visit closes its connection when it ends."""
        self.farewell = None
        self._sessions[session] = task = self.spawn(session.run())
        task.add_done_callback(lambda task: self._sessions.pop(session))

    async def end_session(self, session: "TableSession") -> None:
        if task := self._sessions.get(session):
            if not session.ending:
                task.cancel()
            await asyncio.wait([task])

    def spawn(self, work: Coroutine[object, object, object]) -> asyncio.Task[object]:
        """Run `work` beside the screen. If it raises, the application ends."""
        with self._context():
            task = asyncio.create_task(work)
        self._spawned.add(task)
        task.add_done_callback(self._reap)
        return task

    def apply_settings(self, settings: Settings) -> str | None:
        """They hold at once, and are saved. Returns why they could not be, if so."""
        problem = self.context.save_settings(settings)
        self.take_up(settings)
        for screen in self.screen_stack:
            screen.refresh()
            for drawing in screen.query(Drawing):
                drawing.redraw()
        return problem

    def on_resize(self) -> None:
        """This also comes when the process returns from the background."""
        self._paint_afresh()

    def on_mount(self) -> None:
        asyncio.get_running_loop().set_exception_handler(self._alarm_failed)
        self.spawn(self._open())

    async def on_unmount(self) -> None:
        for session in list(self._sessions):
            await self.end_session(session)
        for task in self._spawned:
            task.cancel()

    async def on_event(self, event: events.Event) -> None:
        # Keys are handled here, one at a time and to the end, so that one typed ahead always goes to the
        # dialog that the one before it opened.
        if isinstance(event, events.Key):
            if self.keymap.action(event.key) == "redraw":
                self._paint_afresh()
            elif self.page:
                self.page.press(event.key, event.character)
            elif self.keymap.action(event.key) == "quit":
                self.exit()
        elif isinstance(event, events.Paste):
            if self.page:
                self.page.paste(event.text)
        else:
            await super().on_event(event)

    async def _open(self) -> None:
        await self._opening(self)

    def _paint_afresh(self) -> None:
        self._frame_diff.forget()
        if self.page:
            self.page.refresh()

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        # Textual drops a frame during a batch, and the glass must not remember one that was never shown.
        if isinstance(renderable, ChopsUpdate | LayoutUpdate) and not self._batch_count:
            fitting = screen.outer_size == self.size  # not a frame that was laid out before a resize
            renderable = cast(
                RenderableType | None, self._frame_diff.changes(renderable) if fitting else None
            )
        super()._display(screen, renderable)

    def take_up(self, settings: Settings) -> None:
        self.context.settings = settings
        self.keymap = Keymap(settings.keys)
        self.look = Look(
            palette(settings.theme, self.context.depth or self._terminal_depth()), settings.ascii
        )

    def _terminal_depth(self) -> Depth:
        if self.no_color or self.console.color_system is None:
            return Depth.NONE
        return Depth.FULL if self.console.color_system in ("256", "truecolor") else Depth.BASIC

    def _reap(self, task: asyncio.Task[object]) -> None:
        self._spawned.discard(task)
        with suppress(asyncio.CancelledError):
            if isinstance(error := task.exception(), Exception):
                self._handle_exception(error)

    def _alarm_failed(self, loop: asyncio.AbstractEventLoop, report: dict[str, object]) -> None:
        """A fault in a table's alarm would otherwise leave a game that silently never moves."""
        if isinstance(error := report.get("exception"), AlarmFault):
            self._handle_exception(error)

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print every local variable, and with them the other players' cards."""
        self.failure = self.failure or error
        self.exit(return_code=1)
