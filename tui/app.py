"""The application: it routes between screens. Each is imported when it is first shown, to start sooner."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import TYPE_CHECKING, cast

from textual import events

from engine.table.alarms import AlarmFault
from tui.context import Context
from tui.dialogs.too_small import SMALLEST, TooSmall
from tui.navigation import OpenPage, OpenReplay, OpenReview, SitDown
from tui.widgets.base_app import BaseApp, start_worker
from tui.widgets.bindings import bind_first
from tui.widgets.page import Page

if TYPE_CHECKING:
    from tui.table.session import TableSession

# Shows the first page.
Opening = Callable[["UnoApp"], Coroutine[None, None, None]]


class UnoApp(BaseApp):
    CSS_PATH = "uno.tcss"
    TITLE = "UNO"
    BINDINGS = bind_first(quit="quit", redraw="redraw")
    ENABLE_COMMAND_PALETTE = False  # it can write files, which an SSH guest must not
    ALLOW_SELECT = False

    def __init__(self, context: Context, opening: Opening) -> None:
        super().__init__(context)
        self._opening = opening
        self._sessions: list[TableSession] = []

    @property
    def page(self) -> Page | None:
        return cast(Page, self.pages[-1]) if self.pages else None

    def on_mount(self) -> None:
        asyncio.get_running_loop().set_exception_handler(self._alarm_failed)
        start_worker(self, partial(self._opening, self))

    async def on_unmount(self) -> None:
        for session in self._sessions:
            await session.stop()

    def on_resize(self, event: events.Resize) -> None:
        covers = [screen for screen in self.shown if isinstance(screen, TooSmall)]
        if event.size.region.contains_region(SMALLEST.region):
            self.close(*covers)
        elif not covers:
            self.open(TooSmall())

    def on_sit_down(self, message: SitDown) -> None:
        self._sessions = [*(other for other in self._sessions if not other.ended), message.session]
        message.session.start(message.table_page or _table_page, _lobby_page)
        if not message.remote:
            self.hold_keys_for(message.session.shown)

    def on_open_replay(self, message: OpenReplay) -> None:
        from tui.replay.screen import ReplayPage

        self.open(ReplayPage(message.replay))

    def on_open_review(self, message: OpenReview) -> None:
        from tui.review.screen import open_review

        open_review(self, message.record, message.seat)

    def on_open_page(self, message: OpenPage) -> None:
        match message.name:
            case "daily":
                from tui.daily.screen import DailyPage

                self.open(DailyPage())
            case "learn":
                from tui.learn.screen import LearnPage

                self.open(LearnPage())
            case "history":
                from tui.history.screen import HistoryPage

                self.open(HistoryPage())
            case "settings":
                from tui.settings.screen import SettingsPage

                self.open(SettingsPage())
            case "host":
                from tui.lobby.hosting import host

                host(self)
            case "join":
                from tui.join.screen import JoinPage

                self.open(JoinPage())

    def action_help(self) -> None:
        from tui.dialogs.help import Help

        if self.page:
            Help(self.page).open_alone()

    def action_menu(self) -> None:
        from tui.dialogs.page_menu import PageMenu

        if self.page:
            PageMenu(self.page).open_alone()

    async def action_quit(self) -> None:
        if self.page and not isinstance(self.top, TooSmall):
            self.page.action_quit()
        else:
            self.exit()

    def _alarm_failed(self, loop: asyncio.AbstractEventLoop, report: dict[str, object]) -> None:
        """A fault in a table's alarm would otherwise leave a game that silently never moves."""
        if isinstance(error := report.get("exception"), AlarmFault):
            self.fail(error)


def _table_page(session: "TableSession") -> Page:
    from tui.table.screen import TablePage

    return TablePage(session, lambda record, seat: session.app.post_message(OpenReview(record, seat)))


def _lobby_page(session: "TableSession") -> Page:
    from tui.lobby.screen import LobbyPage

    return LobbyPage(session)
