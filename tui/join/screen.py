"""The Join page: the tables on the LAN, and an address to type."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Center, HorizontalGroup
from textual.widgets import Input

from net.address import Address, parse_address
from net.client.joining import Client
from net.discovery.watching import FoundServer, watch_lan
from net.failures import Failure
from net.protocol import Join
from tui.join.arrival import open_server
from tui.join.attempt import offer_again
from tui.join.clients import client_maker
from tui.join.connecting_page import Wishes
from tui.join.table_list import TablesPage
from tui.text.lines import Inked, dim, strong
from tui.text.network import failure_text, server_summary
from tui.widgets.menu import Row, heading
from tui.widgets.text import Caption
from tui.widgets.text_box import TextBox

_TYPE_IT = "Type an address and press Enter. This works where the list stays empty."


class AddressBox(TextBox):
    """It is left by the keys that a line of text has no use for."""

    BINDINGS = [("up,down,tab,shift+tab", "screen.focus_list")]


class JoinPage(TablesPage):
    AUTO_FOCUS = "AddressBox"

    def __init__(self, watch: bool = False, code: str | None = None) -> None:
        super().__init__([strong("Join a game")], self.app.context.settings.name, watch, code)
        self._client_of = client_maker(self.app.context)
        self._servers: list[FoundServer] = []
        self._address = AddressBox(placeholder=" as the host's lobby shows it")
        self._title_hints = self.title_bar.hints

    def compose_body(self) -> ComposeResult:
        address = HorizontalGroup(Caption("Address", classes="label"), self._address, classes="address")
        yield from (Center(self.menu, address), self.help_line)

    def rows(self) -> list[Row]:
        found = [row for server in sorted(self._servers, key=_rank) for row in self._rows_of(server)]
        return [heading("On this network" if found else "Looking for tables on this network…"), *found]

    async def follow(self) -> None:
        assert self.app.context.lan is not None
        discovery = self.app.context.lan().discovery
        await watch_lan(discovery, lambda address: self._client_of(address, self.player), self._show_servers)

    def watch_notice(self) -> None:
        super().watch_notice()
        if self.focused is self._address:
            self.help_line.line = self.notice or _TYPE_IT

    def on_descendant_focus(self) -> None:
        # In the box, the keys of the help and the menu are letters of an address.
        self.title_bar.hints = () if self.focused is self._address else self._title_hints
        self.watch_notice()

    def on_key(self, event: events.Key) -> None:
        """An address can be typed at any time, even as a table turns up under the cursor."""
        typed = (event.character or "").strip() if event.is_printable else ""
        if typed and self.app.keymap.action(event.key) not in ("menu", "help"):
            event.stop()
            self.set_focus(self._address)
            self._address.insert_text_at_cursor(typed)

    def on_paste(self, event: events.Paste) -> None:
        self.set_focus(self._address)
        self._address.post_message(events.Paste(event.text))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            if event.value.strip():
                self._go_to(parse_address(event.value))
        except Failure as failure:
            self.notice = [Inked(failure_text(failure), "bad")]

    def action_focus_list(self) -> None:
        self.set_focus(self.menu)

    def _rows_of(self, server: FoundServer) -> list[Row]:
        address, answer = server
        go = partial(self._go_to, address)
        if isinstance(answer, Failure):
            help = failure_text(answer)
            return [Row([dim(address.short)], go, [dim("cannot be joined")], help=help, key=address)]
        if answer.creates:
            help = "See its tables, or create one."
            return [Row([strong(address.short)], go, [dim(server_summary(answer))], help=help, key=address)]
        client = self._client_of(address, self.player)
        return [self.table_row(client, table, address.short) for table in answer.tables[:1]]

    def _go_to(self, address: Address) -> None:
        self.attempts.start(partial(self._visit_server, self._client_of(address, self.player)))

    async def _visit_server(self, client: Client) -> None:
        try:
            listing = await client.listing()
            if listing.creates:
                this_name = self.player != self.app.context.settings.name
                await open_server(self.app, client, listing, Wishes(self.code, self.watching, this_name))
            else:
                await self.attempts.enter_now(client, Join(self.player, None, self.code, self.watching))
        except Failure as failure:
            offer_again(failure, partial(self._go_to, client.address))

    def _show_servers(self, servers: list[FoundServer]) -> None:
        if servers != self._servers:
            self._servers = servers
            self.show_rows()
            if servers and not (self.cursor_moved or self._address.value):
                self.set_focus(self.menu)


def _rank(server: FoundServer) -> tuple[int, Address]:
    """A seat of one's own, then friends' tables, then servers, then whatever does not answer."""
    listing = server.answer
    if isinstance(listing, Failure):
        return 3, server.address
    return 0 if any(table.yours for table in listing.tables) else 1 + listing.creates, server.address
