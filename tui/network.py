"""The ways onto the network. Only what starts here imports a network library."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engine.table.player_text import printable
from net.address import DEFAULT_PORT, Address
from net.discovery.interface import Discovery
from net.discovery.mdns import Mdns
from net.failures import Failure, Problem
from tui.app import UnoApp
from tui.context import Context
from tui.dialogs.choice import Choice
from tui.gateway import gateway_config
from tui.table.session import TableSession
from tui.text.lines import listed
from tui.text.network import failure_text
from tui.widgets.menu import Row

if TYPE_CHECKING:
    from net.client.joining import Client
    from net.hosting.one_table import Hosting

_LAN = Mdns()


async def host(app: UnoApp, discovery: Discovery = _LAN, bind: str = "", port: int = DEFAULT_PORT) -> None:
    """Open a table and sit at it, after asking if there is an unfinished one to bring back."""
    from net.hosting import one_table

    assert app.context.folders is not None
    new = partial(_host_anew, app, discovery, bind, port)
    if app.page and (saved := one_table.unfinished(app.context.folders.network)):
        rows = [Row("Reopen it", partial(_reopen, app, discovery)), Row("Open a new table", new)]
        players = listed([printable(seat.name) for seat in saved.table.seats])
        app.page.open_dialog(Choice("Host", rows, f"Your match is unfinished: {players}."))
    else:
        new()


def _reopen(app: UnoApp, discovery: Discovery) -> None:
    from net.hosting import one_table

    assert app.context.folders is not None
    try:
        table = one_table.resume(app.context.world(), app.context.folders.network, {})
    except Failure as failure:
        app.leave_page(None, failure_text(failure))
        return
    switch, ssh_port = (
        table.offer_ssh(gateway_config(app.context.folders.network)),
        table.service.registry.endpoint.ssh_port,
    )
    sit_as_host(app, table, discovery)
    if ssh_port:
        app.spawn(switch.turn(True))


def _host_anew(app: UnoApp, discovery: Discovery, bind: str, port: int) -> None:
    """There is no flag to turn here, so a busy port gives way to a free one."""
    from net.hosting import one_table
    from net.protocol import Create
    from net.server.table_store import Endpoint

    context = app.context
    assert context.folders is not None
    open_at = partial(
        one_table.host,
        context.world(),
        context.folders.network,
        wish=Create(context.settings.name, context.rules),
    )
    try:
        try:
            table = open_at(Endpoint(bind, port))
        except Failure as failure:
            if failure.cause is not Problem.BUSY_PORT:
                raise
            table = open_at(Endpoint(bind, 0))
    except Failure as failure:
        app.leave_page(None, failure_text(failure))
    else:
        table.offer_ssh(gateway_config(context.folders.network))
        sit_as_host(app, table, discovery)


def sit_as_host(app: UnoApp, table: "Hosting", discovery: Discovery = _LAN) -> None:
    app.begin_session(TableSession(app, table, hosting=True))
    app.call_after_refresh(lambda: app.spawn(table.service.start(discovery)))


async def join(
    app: UnoApp, discovery: Discovery = _LAN, watch: bool = False, code: str | None = None
) -> None:
    """Show the tables on the LAN."""
    from tui.join.screen import JoinPage

    app.show_page(JoinPage(discovery, _clients(app.context), app.context.settings.name, watch, code))


async def join_at(app: UnoApp, address: Address, watch: bool, code: str | None) -> None:
    """Raises `Failure` if no server answers there."""
    from tui.join.server_screen import ServerPage

    client = _clients(app.context)(app.context.settings.name, address)
    app.show_page(ServerPage(client, await client.listing(), watch, code, address.short))


def _clients(context: Context) -> "Callable[[str, Address], Client]":
    from net.client.joining import Client
    from net.client.token_store import TokenStore

    folders = context.folders
    assert folders is not None
    tokens = TokenStore(folders.network / "tokens")
    return lambda name, address: Client(address, name, tokens, folders.records)
