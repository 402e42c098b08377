"""The ways to a table: creating one, walking in, asking its owner, and waiting for anyone."""

from collections.abc import Awaitable, Callable
from functools import partial

from engine.table.connection import Connection
from net.client.club import ClubClient
from net.protocol import Access, Create, Join, TableListing
from tui.dialogs.choice import Choice
from tui.join.attempt import Attempts
from tui.join.club import text as words
from tui.join.club.waiting import Waiting, WaitingForAnyone
from tui.text.network import table_name
from tui.widgets.menu import Row


class TableFinder:
    def __init__(self, club: ClubClient, attempts: Attempts, watch: bool) -> None:
        """With `watch`, the player would rather watch than play."""
        self._watch = watch
        self._club = club
        self._attempts = attempts

    def create(self) -> None:
        def row(access: Access, help: str) -> Row:
            request = Create(self._club.you.name, access=access)
            return Row(access.title(), partial(self._attempts.enter, self._club.client, request), help=help)

        rows = [row(Access.PRIVATE, words.PRIVATE_HELP), row(Access.PUBLIC, words.PUBLIC_HELP)]
        Choice("Create a table", rows, words.PRIVATE_HELP).open()

    def go_to(self, table: TableListing, about: str) -> None:
        client = self._club.client
        play, look = (Join(client.name, table.id, watch=watching) for watching in (False, True))
        if table.yours:
            self._attempts.enter(client, play)
            return
        if table.locked:  # joining asks for the code
            ask = [Row("Ask to join", partial(self._ask, table))] * (table.access is Access.PRIVATE)
            labels = "Give its code", "Give its code, and watch"
        else:
            ask, labels = [], ("Join" if table.playing else "Sit down", "Watch")
        ways = zip(labels, (play, look), strict=True)
        rows = [*ask, *(Row(label, partial(self._attempts.enter, client, way)) for label, way in ways)]
        Choice(table_name(table), rows, about, cursor=len(rows) - 1 if self._watch else 0).open()

    def ask_code(self) -> None:
        self._attempts.ask_any_code(self._club.client, self._watch)

    def play_bots(self) -> None:
        self._attempts.play_bots(self._club.client)

    def play_anyone(self) -> None:
        take_offer = partial(self._attempts.play_bots, self._club.client, public=True)
        self._wait_for(self._club.play_anyone, WaitingForAnyone(self._attempts.cancel, take_offer))

    def _ask(self, table: TableListing) -> None:
        waiting = Waiting("Ask to join", words.asking(table), self._attempts.cancel)
        self._wait_for(partial(self._club.ask_to_join, table.id), waiting)

    def _wait_for(self, seat: Callable[[], Awaitable[Connection]], waiting: Waiting) -> None:
        async def wait() -> None:
            waiting.open()
            await self._attempts.sit_down(await seat())

        self._attempts.ask("Cannot join", wait)
