"""The tables of a server that has no club. It reaches no other address, so an SSH guest may have it."""

import dataclasses
from functools import partial

from engine.table.denials import Denied
from engine.table.player_text import NAME_CELLS, clean_name
from net.client.joining import Client
from net.discovery.watching import FoundServer, watch
from net.failures import Failure
from net.protocol import Create, Join, Listing
from tui.dialogs.question import ask_name
from tui.join.connecting_page import helped_row
from tui.join.table_list import TablesPage
from tui.text.lines import Inked, dim, strong
from tui.text.network import NO_TABLES, WHAT_NAME, failure_text
from tui.text.table import ANY_NAME
from tui.widgets.menu import Row, heading


class ServerPage(TablesPage):
    def __init__(
        self, client: Client, listing: Listing, watch: bool = False, code: str | None = None, where: str = ""
    ) -> None:
        """Goes straight on to a table when it is plain which. `where` names the server in the heading."""
        super().__init__([strong("Tables"), dim(f" · {where}" if where else "")], client.name, watch, code)
        self._client = client
        self._answer: Listing | Failure = listing

    @property
    def client(self) -> Client:
        return dataclasses.replace(self._client, name=self.player)

    def rows(self) -> list[Row]:
        listing, client = self._answer, self.client
        if isinstance(listing, Failure):
            again = partial(self.attempts.enter, client, Join(self.player, None, self.code, self.watching))
            return [Row("Try again", again, [Inked("no answer", "bad")], help=failure_text(listing))]
        tables = sorted(listing.tables, key=lambda table: (not table.yours, table.playing != self.watching))
        rows = [self.table_row(client, table) for table in tables] or [heading(NO_TABLES)]
        more = self._server_rows(client) if listing.creates else []
        if listing.creates or client.ticket:
            more.append(
                helped_row("Enter a code", partial(self.attempts.ask_any_code, client, self.watching))
            )
        return [*rows, heading(""), *more] if more else rows

    async def follow(self) -> None:
        await watch([self.client], self._show_answer)

    def on_mount(self) -> None:
        listing = self._answer
        assert isinstance(listing, Listing)
        if _usable(self.player):
            self._go_on(listing, self.player)
            return
        self.player = "Guest"
        if any(table.yours for table in listing.tables):
            self._go_on(listing, self.player)
        else:
            ask_name("Your name", f"{WHAT_NAME} Up to {NAME_CELLS} letters.", partial(self._go_on, listing))

    def _go_on(self, listing: Listing, name: str) -> None:
        self.player = name
        if self.code or not listing.creates or any(table.yours for table in listing.tables):
            self.attempts.go_on(self.client, listing.tables, self.code, self.watching)
            self.code = None
            self.show_rows()

    def _server_rows(self, client: Client) -> list[Row]:
        return [
            helped_row("Create a table", partial(self.attempts.enter, client, Create(self.player))),
            helped_row("Play bots now", partial(self.attempts.play_bots, client)),
        ]

    def _show_answer(self, server: FoundServer) -> None:
        if server.answer != self._answer:
            self._answer = server.answer
            self.show_rows()


def _usable(user: str) -> bool:
    """An SSH user name can be anything."""
    try:
        return clean_name(user) != ANY_NAME
    except Denied:
        return False
