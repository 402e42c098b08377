"""A stay at one table: reads its news, and shows the lobby or the game accordingly."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.game.events import Passed, Played
from engine.table import commands
from engine.table.connection import Connection
from engine.table.updates import Ended, Ending, Reconnecting, Update
from tui.table.game_log import GameLog
from tui.table.screen import TablePage
from tui.table.seated import SeatedPage
from tui.text.people import People
from tui.text.table import ENDINGS, HOSTED_SAVED, SAVED, rejoin_line, way_back
from tui.widgets.field import Field

if TYPE_CHECKING:
    from tui.app import UnoApp

_GOODBYE_SECONDS = 1


class TableSession:
    update: Update  # the latest

    def __init__(self, app: "UnoApp", connection: Connection, hosting: bool = False) -> None:
        """With `hosting`, leaving ends the table for everyone, so the player is asked first."""
        self.app = app
        self.connection = connection
        self.hosting = hosting
        self.game_log = GameLog()
        self.chat: Field | None = None  # being typed; it outlives a change of page
        self.reconnecting = False
        self.ending = False  # the connection is being closed, which must not be cut short
        self.page: SeatedPage | None = None
        self._finished: str | None = None  # the last decision of a match whose result has been seen
        self._lobby: Update | None = None  # held back while the last result is being read
        self._leaving = False

    @property
    def after_match(self) -> str:
        """What Enter leads to from a match's last result."""
        return "back to the lobby" if self.update.table.invite else "play again"

    async def run(self) -> None:
        try:
            async for news in self.connection.news():
                if isinstance(news, Ended):
                    self._end(news.why)
                elif isinstance(news, Reconnecting):
                    self.reconnecting = True
                else:
                    self._hear(news)
                if self.page:
                    self.page.changed()
        finally:
            self.ending = True
            await self.connection.close()

    def table_page(self) -> SeatedPage:
        return TablePage(self)

    def finish_match(self) -> None:
        assert self.page is not None
        if not self.update.table.invite:
            self.page.send(commands.Start(), lambda already: None)
            return
        if self._lobby:
            self.update, self._lobby = replace(self._lobby, events=()), None
        elif self.update.seat is not None:
            self.page.send(commands.Ready(), lambda late: None)
        self._finished = self.update.decision
        self._route()

    def leave(self, quit: bool = False) -> None:
        if self._leaving:
            self.app.exit()  # asked twice: wait no longer for a host that does not answer
            return
        self._leaving = True
        self.app.farewell = self._farewell()
        self.app.spawn(self._leave(quit))

    def _farewell(self) -> str | None:
        update, table = self.update, self.update.table
        if not table.playing or (update.seat is None and table.invite):
            return None
        if table.invite and not self.hosting:
            return way_back(update)
        if table.unsaved or not self.app.context.folders:
            return None
        return HOSTED_SAVED if self.hosting else SAVED if self._begun() else None

    def _begun(self) -> bool:
        """Whether a person has moved. Until then, Continue prefers an older match."""
        view, seats = self.update.view, self.update.table.seats
        moved = (event.seat for event in self.game_log.round if isinstance(event, Played | Passed))
        return view is not None and (view.round > 1 or any(seats[seat].bot is None for seat in moved))

    async def _leave(self, quit: bool) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.connection.send(commands.Leave()), _GOODBYE_SECONDS)
        await self.app.end_session(self)
        if quit:
            self.app.exit()
        elif self.page:
            self.app.leave_page(self.page)

    def _hear(self, update: Update) -> None:
        self._lobby = None
        if update.view is None and isinstance(self.page, TablePage) and not self.update.table.playing:
            # The seats have changed, so the table has put the match away. Only its talk is passed on.
            self._lobby, talk = update, () if update.fresh else update.events
            update = replace(self.update, events=talk, fresh=False)
        self.update, self.reconnecting = update, False
        if update.fresh:
            self.game_log = GameLog()
        aside = rejoin_line(update.rejoin) if update.fresh and update.rejoin else None
        self.game_log.add(
            update.events, People([seat.name for seat in update.table.seats], update.seat), aside
        )
        self._route()

    def _route(self) -> None:
        update, page = self.update, self.page
        done = self._finished == update.decision or (
            update.seat is not None and update.table.seats[update.seat].ready
        )
        if update.view and (update.table.playing or not done):
            self.page = page if isinstance(page, TablePage) else self.table_page()
        elif page is None or isinstance(page, TablePage):
            from tui.lobby.screen import LobbyPage

            self.page = LobbyPage(self)
        assert self.page is not None
        if self.page is not page:
            self.app.show_page(self.page, instead_of=page)
        self.page.hear(update)

    def _end(self, why: Ending) -> None:
        if not self._leaving:
            self._leaving = True
            self.app.leave_page(self.page, ENDINGS.get(why))
