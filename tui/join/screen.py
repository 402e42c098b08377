"""The Join page: the tables on the LAN, and an address to type."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from net.address import Address, parse_address
from net.client.joining import Client
from net.discovery.interface import Discovery
from net.discovery.watching import FoundServer, watch_lan
from net.failures import Failure
from net.protocol import Join
from tui.drawing.canvas import Canvas
from tui.join.attempt import enter_now, offer_again
from tui.join.server_screen import ServerPage
from tui.join.table_list import TablesPage
from tui.text.lines import Inked, Line, dim, strong
from tui.text.network import failure_text, server_summary
from tui.widgets.field import Field
from tui.widgets.menu import Row, heading

_ADDRESS = "Address"


class JoinPage(TablesPage):
    def __init__(
        self,
        discovery: Discovery,
        client_of: Callable[[str, Address], Client],
        name: str,
        watch: bool = False,
        code: str | None = None,
    ) -> None:
        super().__init__(name, watch, code)
        self._discovery = discovery
        self._client_of = client_of
        self._sightings: list[FoundServer] = []
        self._address = Field(placeholder=" as the host's lobby shows it")

    def heading(self) -> Line:
        return [strong("Join a game")]

    def rows(self) -> list[Row]:
        found = [row for sighting in sorted(self._sightings, key=_rank) for row in self._rows_of(sighting)]
        help = "Type it and press Enter. This works where the list stays empty."
        return [
            heading("On this network" if found else "Looking for tables on this network…"),
            *found,
            heading(""),
            Row(_ADDRESS, self._go_to_typed, help=help, key=_ADDRESS),
        ]

    async def follow(self) -> None:
        await watch_lan(self._discovery, lambda address: self._client_of(self.player, address), self._sighted)

    def draw_menu(self, canvas: Canvas, at: Region) -> None:
        super().draw_menu(canvas, at)
        y = at.y + self._address_place - self.menu.top
        if y in at.line_range:
            box = Region(at.x, y, at.width, 1).shrink((0, 1, 0, len(_ADDRESS) + 4))
            self._address.draw(canvas, box, self.typing_into() is self._address)

    def typing_into(self) -> Field | None:
        return (
            self._address
            if not self.dialog and self.menu.cursor == self._address_place
            else super().typing_into()
        )

    def press(self, key: str, character: str | None) -> None:
        """An address can be typed at any time, even as a table turns up under the cursor."""
        if character and character.isprintable() and not character.isspace() and not self.dialog:
            self.menu.go(self._address_place)
        super().press(key, character)

    def paste(self, text: str) -> None:
        if not self.dialog:
            self.steer()
            self.menu.go(self._address_place)
        super().paste(text)

    @property
    def _address_place(self) -> int:
        return next((place for place, row in enumerate(self.menu.rows) if row.key == _ADDRESS), 0)

    def _rows_of(self, sighting: FoundServer) -> list[Row]:
        address, answer = sighting
        go = partial(self._go_to, address)
        if isinstance(answer, Failure):
            return [
                Row(
                    [dim(address.short)],
                    go,
                    [dim("cannot be joined")],
                    help=failure_text(answer),
                    key=address,
                )
            ]
        if answer.creates:
            help = "See its tables, or create one."
            return [Row([strong(address.short)], go, [dim(server_summary(answer))], help=help, key=address)]
        client = self._client_of(self.player, address)
        return [self.table_row(client, table, address.short) for table in answer.tables[:1]]

    def _go_to_typed(self) -> None:
        if self._address.text.strip():
            try:
                self._go_to(parse_address(self._address.text))
            except Failure as failure:
                self.notice = [Inked(failure_text(failure), "bad")]

    def _go_to(self, address: Address) -> None:
        self.wait_for(partial(self._visit_server, self._client_of(self.player, address)))

    async def _visit_server(self, client: Client) -> None:
        try:
            listing = await client.listing()
        except Failure as failure:
            offer_again(self, failure, partial(self._go_to, client.address))
            return
        if listing.creates:
            self.uno.show_page(ServerPage(client, listing, self.watching, self.code, client.address.short))
        else:
            await enter_now(self, client, Join(self.player, None, self.code, self.watching))

    def _sighted(self, sightings: list[FoundServer]) -> None:
        self._sightings = sightings
        self.changed()


def _rank(sighting: FoundServer) -> tuple[int, Address]:
    """A seat of one's own, then friends' tables, then servers, then whatever does not answer."""
    listing = sighting.answer
    if isinstance(listing, Failure):
        return 3, sighting.address
    return 0 if any(table.yours for table in listing.tables) else 1 + listing.creates, sighting.address
