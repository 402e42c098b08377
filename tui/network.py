"""The ways onto the network. Only what starts here imports a network library."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from net.address import DEFAULT_PORT, Address
from net.discovery import Discovery
from net.failures import Cause, Failure
from net.mdns import Mdns
from tui.app import UnoApp
from tui.context import Context
from tui.gateway import guest_terms
from tui.text.network import failure_text
from tui.visit import Visit

if TYPE_CHECKING:
    from net.client import Client
    from net.hosting import Hosting

_LAN = Mdns()


async def host(app: UnoApp, discovery: Discovery = _LAN, bind: str = "", port: int = DEFAULT_PORT) -> None:
    """Open a table and sit at it. There is no flag to turn here, so a busy port gives way to a free one."""
    from net import hosting
    from net.protocol import Create
    from net.vault import Door

    context = app.context
    assert context.folders is not None
    open_at = partial(
        hosting.host,
        context.world(),
        context.folders.network,
        wish=Create(context.settings.name, context.rules),
    )
    try:
        try:
            table = open_at(Door(bind, port))
        except Failure as failure:
            if failure.cause is not Cause.BUSY_PORT:
                raise
            table = open_at(Door(bind, 0))
    except Failure as failure:
        app.leave_page(None, failure_text(failure))
    else:
        table.offer_ssh(guest_terms(context.folders.network))
        sit_as_host(app, table, discovery)


def sit_as_host(app: UnoApp, table: "Hosting", discovery: Discovery = _LAN) -> None:
    app.begin_visit(Visit(app, table, hosting=True))
    app.call_after_refresh(lambda: app.spawn(table.service.start(discovery)))


async def join(
    app: UnoApp, discovery: Discovery = _LAN, watch: bool = False, code: str | None = None
) -> None:
    """Show the tables on the LAN."""
    from tui.screens.join import JoinPage

    app.show_page(JoinPage(discovery, _clients(app.context), app.context.settings.name, watch, code))


async def join_at(app: UnoApp, address: Address, watch: bool, code: str | None) -> None:
    """Raises `Failure` if no server answers there."""
    from tui.screens.join_server import ServerPage

    client = _clients(app.context)(app.context.settings.name, address)
    app.show_page(ServerPage(client, await client.listing(), watch, code, address.short))


def _clients(context: Context) -> "Callable[[str, Address], Client]":
    from net.client import Client
    from net.wallet import Wallet

    folders = context.folders
    assert folders is not None
    wallet = Wallet(folders.network / "tokens")
    return lambda name, address: Client(address, name, wallet, folders.records)
