"""Opens a server's first page: its club if it has one, or else its tables."""

from net.client.joining import Client
from net.protocol import Listing
from tui.join.connecting_page import Wishes
from tui.join.server_screen import ServerPage
from tui.widgets.base_app import BaseApp


async def open_server(app: BaseApp, client: Client, listing: Listing, wishes: Wishes) -> None:
    """Raises `Failure`."""
    where = "" if client.ticket else client.address.short  # an SSH guest's client has a loopback address
    if listing.club is None:
        app.open(ServerPage(client, listing, wishes.watch, wishes.code, where))
    else:
        from tui.join.club.signing_in import sign_in  # a friend's table starts sooner without it

        await sign_in(app, client, listing.club, wishes, where)
