"""One server's tables. It reaches no other address, so an SSH guest may have it."""

import dataclasses
from functools import partial

from engine.bots.levels import Level
from engine.table.denials import Denied
from engine.table.player_text import NAME_CELLS, clean_name
from net.client.joining import Client
from net.discovery.watching import FoundServer, watch
from net.failures import Failure
from net.protocol import Create, Join, Listing
from tui.dialogs.question import ask_name
from tui.join.table_list import TablesPage
from tui.text.lines import Inked, dim, strong
from tui.text.network import ANY_CODE, failure_text
from tui.text.table import ANY_NAME
from tui.widgets.menu import Row, heading

_QUICK_BOTS = (Level.NORMAL,) * 3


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
        rows = [self.table_row(client, table) for table in tables] or [heading("No table is open yet.")]
        more = self._server_rows(client) if listing.creates else []
        if listing.creates or client.ticket:
            by_code = partial(
                self.attempts.ask_code, client, Join(self.player, watch=self.watching), ANY_CODE
            )
            help = "Goes to the table, or the seat, that has it."
            more.append(Row("Enter a code", by_code, help=help, key="code"))
        return [*rows, heading(""), *more] if more else rows

    async def follow(self) -> None:
        await watch([self.client], self._sighted)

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
            question = f"What should the others call you? Up to {NAME_CELLS} letters."
            ask_name("Your name", question, partial(self._go_on, listing))

    def _go_on(self, listing: Listing, name: str) -> None:
        self.player = name
        if self.code or not listing.creates or any(table.yours for table in listing.tables):
            yours = [table.id for table in listing.tables if table.yours and not self.code]
            self.attempts.enter(
                self.client, Join(self.player, yours[-1] if yours else None, self.code, self.watching)
            )
            self.code = None
            self.show_rows()

    def _server_rows(self, client: Client) -> list[Row]:
        create = partial(self.attempts.enter, client, Create(self.player))
        quick = partial(
            self.attempts.enter, client, Create(self.player, None, _QUICK_BOTS, 0, unlisted=True, start=True)
        )
        return [
            Row("Create a table", create, help="You choose the rules, and invite friends.", key="create"),
            Row("Play bots now", quick, help="Three bots, at a table that is not listed.", key="bots"),
        ]

    def _sighted(self, sighting: FoundServer) -> None:
        if sighting.answer != self._answer:
            self._answer = sighting.answer
            self.show_rows()


def _usable(user: str) -> bool:
    """An SSH user name can be anything."""
    try:
        return clean_name(user) != ANY_NAME
    except Denied:
        return False
