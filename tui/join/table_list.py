"""What the pages that list tables share: a live menu, and waiting for a server."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from msgspec.structs import replace
from textual.geometry import Region

from net.client.joining import Client
from net.protocol import Join, TableListing
from tui.drawing.canvas import Canvas
from tui.drawing.cells import wrap
from tui.join.attempt import ask_name, enter
from tui.table.session import TableSession
from tui.text.lines import Inked, Line, dim, strong
from tui.text.network import table_help, table_name, table_summary
from tui.text.rules import value_name
from tui.widgets.bars import Hint
from tui.widgets.menu import Menu, MenuKeys, Row, heading
from tui.widgets.page import Page

_WIDEST = 76
_HELP_ROWS = 3


class TablesPage(MenuKeys, Page):
    """A subclass gives `rows`, and `follow` to keep them up to date."""

    def __init__(self, name: str, watch: bool, code: str | None) -> None:
        super().__init__()
        self.player = name
        self.watching = watch
        self.code = code  # to try first
        self.notice: Line = ""  # until the next key
        self.menu = Menu()
        self._steered = False  # until then the cursor rests on the likeliest row, as tables come and go
        self._waiting: asyncio.Task[object] | None = None
        self._following: asyncio.Task[object] | None = None

    def rows(self) -> list[Row]:
        raise NotImplementedError

    async def follow(self) -> None:
        raise NotImplementedError

    def table_row(self, client: Client, table: TableListing, where: str = "") -> Row:
        def join() -> None:
            enter(self, client, Join(self.player, table.id, self.code, self.watching))

        help = f"At {where}. {table_help(table)}" if where else table_help(table)
        summary = [Inked(table_summary(table), "good" if table.yours else "dim")]
        return Row([strong(table_name(table))], join, summary, help=help, key=table.id)

    def wait_for(self, work: Callable[[], Awaitable[None]]) -> None:
        """One at a time; Esc gives up on it."""

        async def wait() -> None:
            await work()
            self._waiting = None
            self.changed()

        self._waiting = self._waiting or self.uno.spawn(wait())

    async def sit(self, session: TableSession) -> None:
        """This page goes on waiting until the table's own covers it."""
        self.uno.begin_session(session)
        try:
            while session.page is None and not session.ending:
                await asyncio.sleep(0.02)
        finally:
            if session.page is None:  # given up on
                await self.uno.end_session(session)

    def title_hints(self) -> Sequence[Hint]:
        return []

    def hints(self) -> Sequence[Hint]:
        if self._waiting:
            return [Hint("back", "cancel")]
        row = self.menu.row
        act = Hint("left right", "change") if row and row.step else Hint("confirm", "choose")
        return [
            act,
            Hint("up down", "move"),
            Hint("back", "back" if len(self.app.screen_stack) > 2 else "quit"),
        ]

    def update_parts(self) -> None:
        name = Row("Your name", self._rename, f"{self.player}  ", key="name")
        role = Row("Play or watch", None, "watch" if self.watching else "play", self._switch_role, key="role")
        self.menu.set_rows([*self.rows(), heading(""), name, role, *self._look_rows()])
        if not self._steered:
            self.menu.go(0)
        super().update_parts()

    def draw(self, canvas: Canvas) -> None:
        width = min(canvas.width, _WIDEST)
        height = min(canvas.height - _HELP_ROWS, max(len(self.menu.rows), 10) + 2)
        top = min(3, (canvas.height - _HELP_ROWS - height) // 2)
        box = Region((canvas.width - width) // 2, top, width, height)
        canvas.box(box, canvas.palette.inks["dim"])
        self.draw_menu(canvas, box.shrink((1, 1, 1, 1)))
        help = self.menu.row.help if self.menu.row else ""
        text = [dim("Connecting…")] if self._waiting else self.notice or help
        for y, line in enumerate(wrap(text, width - 2), box.bottom):
            canvas.write(box.x + 1, y, line, width - 2, "center")

    def draw_menu(self, canvas: Canvas, at: Region) -> None:
        self.menu.draw(canvas, at, touch=self.steer)

    def steer(self) -> None:
        self._steered = True

    def press(self, key: str, character: str | None) -> None:
        self.notice = ""
        if not self.dialog and self.uno.keymap.action(key) != "confirm":
            self.steer()
        super().press(key, character)

    def do_back(self) -> None:
        if self._waiting:
            self._waiting.cancel()
            self._waiting = None
        else:
            super().do_back()

    def on_screen_resume(self) -> None:
        self._following = self._following or self.uno.spawn(self.follow())

    def on_screen_suspend(self) -> None:
        if self._following:
            self._following.cancel()
        self._following, self._steered = None, False

    def on_unmount(self) -> None:
        self.on_screen_suspend()

    def _look_rows(self) -> list[Row]:
        """An SSH guest has neither flags nor a Settings page."""
        app = self.uno
        settings = app.context.settings

        def switch(step: int) -> None:
            app.apply_settings(replace(settings, ascii=not settings.ascii))

        help = "Turn it on if the frames look broken."
        row = Row("ASCII only", None, value_name(settings.ascii), switch, help, key="ascii")
        return [row] if app.context.remote else []

    def _rename(self) -> None:
        ask_name(self, "What should the others call you?", self.player, partial(setattr, self, "player"))

    def _switch_role(self, step: int) -> None:
        self.watching = not self.watching
