"""A player's connection to one table: reads its news, shows the lobby or the game, and sends commands."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from operator import attrgetter

from msgspec.structs import replace
from textual.message import Message

from engine.game.events import Event
from engine.table import commands
from engine.table.commands import Command
from engine.table.connection import Connection
from engine.table.denials import Refusal
from engine.table.updates import Ended, Ending, Reconnecting, Update
from tui.dialogs.text_dialog import show_message
from tui.table.dialogs.chat import TableChat
from tui.table.dialogs.leaving import ask_to_leave, farewell
from tui.table.dialogs.seat_requests import SeatRequests
from tui.table.dialogs.transfer import TransferDialogs
from tui.table.earlier_views import EarlierViews
from tui.table.game_log import GameLog
from tui.table.widgets.log import RecentLog
from tui.text.lines import Inked, Line, Piece
from tui.text.narration import Told
from tui.text.people import People
from tui.text.refusals import refusal_text
from tui.text.table import ENDINGS, admission_lines, owner_lines, rejoin_line
from tui.text.transfer import transfer_lines
from tui.widgets.bars import Hint
from tui.widgets.base_app import BaseApp, start_worker
from tui.widgets.page import Page

_GOODBYE_SECONDS = 1
_menu_values = attrgetter("pace", "timer", "open_hands")  # which change in place

PageMaker = Callable[["TableSession"], Page]


@dataclass
class Updated(Message, bubble=False):
    """For the session's page, which is made from the update before the first of these."""

    update: Update
    log: RecentLog  # these three are as they were when the update came
    told: Sequence[Told]
    round: tuple[Event, ...]
    reconnecting: bool = False  # the table is the same, and only the connection has changed


class TableSession:
    update: Update  # the latest

    def __init__(
        self,
        app: BaseApp,
        connection: Connection,
        hosting: bool = False,
        saved: bool = True,
        notice: Line = "",
    ) -> None:
        """With `hosting`, leaving ends the table for everyone, so the player is asked first.

        `notice` is a line for the log, for this player alone.
        """
        self.app = app
        self.connection = connection
        self.hosting = hosting
        self._notice = notice
        self._saved = saved and app.context.folders is not None
        self.game_log = GameLog()
        self.chat = TableChat(app, self.send)
        self.requests = SeatRequests(self.send)
        self.transfer = TransferDialogs(app, self.send)
        self.earlier_views = EarlierViews()
        self.reconnecting = False
        self.ended = False
        self.page: Page | None = None  # while it is open
        self._at_table = False  # rather than in the lobby
        self._finished: str | None = None  # the last decision of a match whose result has been seen
        self._lobby: Update | None = None  # held back while the last result is being read
        self._leaving = False
        self._shown = asyncio.Event()
        self._reading: asyncio.Task[None] | None = None

    @property
    def owns(self) -> bool:
        return self.update.table.owner == self.update.name or self.update.table.invite is None

    @property
    def troubles(self) -> list[Piece]:
        """For the front of the heading."""
        if self.reconnecting:
            return [Inked(" Reconnecting… ", "bad", True), " "]
        unsaved = self.update.table.unsaved
        return [Inked(f" Not saved: {unsaved} ", "bad", True), " "] if unsaved else []

    @property
    def title_hints(self) -> list[Hint]:
        """A guest whose link drops can be told nothing afterwards, so their code is always in sight."""
        code = self.update.rejoin
        return [Hint("help", "help"), Hint("menu", f"menu · rejoin {code}" if code else "menu")]

    def updated(self, reconnecting: bool = False) -> Updated:
        log = self.game_log
        return Updated(self.update, log.recent, log.newest, tuple(log.round), reconnecting)

    def start(self, table_page: PageMaker, lobby_page: PageMaker) -> None:
        self._table_page, self._lobby_page = table_page, lobby_page
        self.app.farewell = None
        # Not a worker, which Textual would cancel even while it is closing the connection.
        self._reading = asyncio.create_task(self._read())

    async def shown(self) -> None:
        """Waits for the first page, or for the end."""
        await self._shown.wait()

    async def stop(self) -> None:
        """Closes the connection. The seat is kept."""
        if self._reading is None:
            await self.connection.close()
            return
        if not self.ended:
            self._reading.cancel()
        await asyncio.wait([self._reading])

    def send(self, command: Command, refused: Callable[[Refusal], object] | None = None) -> None:
        async def sending() -> None:
            if refusal := await self.connection.send(command):
                (refused or self.show_refusal)(refusal)

        start_worker(self.app, sending)

    def show_refusal(self, refusal: Refusal) -> None:
        self.show_problem(refusal_text(refusal))

    def show_problem(self, problem: str) -> None:
        if self.page:
            self.page.notice = [Inked(problem, "bad")]

    def finish_match(self) -> None:
        """Go on from a match's last result: to a rematch, or on a network, to the lobby."""
        if not self.update.table.invite:
            self.send(commands.Start(), lambda already: None)
            return
        if self._lobby:
            self.update, self._lobby = replace(self._lobby, events=()), None
        elif self.update.seat is not None:
            self.send(commands.Ready(), lambda late: None)
        self._finished = self.update.decision
        self._route()

    def ask_to_leave(self, quit: bool = False) -> None:
        self.chat.close()
        leave = partial(self.leave, self.app.exit if quit else None)
        ask_to_leave(self.app, self.update, self.hosting, leave, quit, self.transfer)

    def leave(self, then: Callable[[], object] | None = None) -> None:
        if self._leaving:
            self.app.exit()  # asked twice: wait no longer for a host that does not answer
            return
        self._leaving = True
        saved = self._saved and not self.update.table.unsaved
        self.app.farewell = farewell(self.update, self.hosting, saved, self.game_log.round)
        start_worker(self.app, partial(self._leave, then))

    async def _leave(self, then: Callable[[], object] | None) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.connection.send(commands.Leave()), _GOODBYE_SECONDS)
        await self.stop()
        self._close_page()
        if then:
            then()

    async def _read(self) -> None:
        try:
            async for news in self.connection.news():
                if isinstance(news, Ended):
                    self._end(news.why)
                elif isinstance(news, Reconnecting):
                    self.reconnecting = True
                    if self.page:
                        self.page.post_message(self.updated(reconnecting=True))
                else:
                    self._take(news)
        except Exception as error:
            self.app.fail(error)
        finally:
            self.ended = True
            self._shown.set()
            await self.connection.close()

    def _take(self, update: Update) -> None:
        self._lobby = None
        if update.view is None and self._at_table and not self.update.table.playing:
            # The seats have changed, so the table has put the match away. Only its talk is passed on.
            self._lobby, talk = update, () if update.fresh else update.events
            update = replace(self.update, events=talk, fresh=False)
        before = None if update.fresh else self.update.table
        asides = admission_lines(before, update.table)
        asides += owner_lines(before, update) if before else []
        asides += transfer_lines(before, update.table, update.name)
        self.update, self.reconnecting = update, False
        if update.table.host:
            self.hosting = update.table.host == update.name
        if update.fresh:
            self.game_log = GameLog()
        if aside := rejoin_line(update.rejoin) if update.fresh and update.rejoin else self._notice:
            asides.append(aside)
        self._notice = ""
        people = People([seat.name for seat in update.table.seats], update.seat, update.table.rules)
        self.game_log.add(update.events, people, asides)
        self.earlier_views.add(update.view, self.game_log.round)
        self.chat.show(self.game_log.talk)
        self._route()
        self.requests.follow(update, self.owns)
        self.transfer.follow(update)
        if before and _menu_values(before) != _menu_values(update.table):
            self._show_menu_values()

    def _show_menu_values(self) -> None:
        from tui.dialogs.page_menu import PageMenu  # here, so that the table shows sooner

        if isinstance(self.app.top, PageMenu):
            self.app.top.show_rows()

    def _route(self) -> None:
        if self.ended:
            return
        update = self.update
        ready = update.seat is not None and update.table.seats[update.seat].ready
        at_table = bool(
            update.view and (update.table.playing or not (ready or self._finished == update.decision))
        )
        if self.page and at_table == self._at_table:
            self.page.post_message(self.updated())
            return
        old, self._at_table = self.page, at_table
        self.page = (self._table_page if at_table else self._lobby_page)(self)
        self.app.replace_page(old, self.page)
        self._shown.set()

    def _end(self, why: Ending) -> None:
        if self._leaving:
            return
        self._leaving, text = True, ENDINGS.get(why)
        if self.app.pages in ([], [self.page]):
            self.app.farewell = text
            self.app.exit()
            return
        self._close_page()
        if text:
            show_message("Table", text, unasked=True)

    def _close_page(self) -> None:
        self.chat.close()
        if self.page:
            self.app.leave_page(self.page)
            self.page = None  # the session may be kept for a while, and must not keep its widgets
