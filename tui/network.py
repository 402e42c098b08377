"""The ways onto the network. Only what starts here imports a network library."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from net.address import DEFAULT_PORT, Address
from net.discovery.interface import Discovery
from net.discovery.mdns import Mdns
from net.failures import Failure
from tui.app import UnoApp
from tui.context import Context
from tui.dialogs.choice import Choice
from tui.gateway import gateway_config
from tui.table.session import TableSession
from tui.text.network import failure_text, waiting_text
from tui.widgets.menu import Row

if TYPE_CHECKING:
    from net.client.joining import Client
    from net.hosting.one_table import Hosting

_LAN = Mdns()
_NOTICE_SECONDS = 6


async def host(app: UnoApp, discovery: Discovery = _LAN, bind: str = "", port: int = DEFAULT_PORT) -> None:
    """Open a table and sit at it, after asking if there is a waiting one to reopen."""
    from net.hosting.one_table import HostOptions, open_table, reopen_table
    from net.hosting.waiting import waiting_table
    from net.protocol import Create

    context = app.context
    assert context.folders is not None
    state = context.folders.network
    gateway = gateway_config(state)

    async def sit(reopen: bool) -> None:
        try:
            if reopen:
                table = await reopen_table(context.world(), state, HostOptions(gateway))
            else:
                options = HostOptions(gateway, bind, port, any_port=True)  # there is no flag to give here
                request = Create(context.settings.name, context.rules)
                table = await open_table(context.world(), state, request, options)
        except Failure as failure:
            app.leave_page(None, failure_text(failure))
        else:
            sit_as_host(app, table, discovery)

    if app.page and (waiting := waiting_table(state)):
        rows = [
            Row("Reopen it", lambda: app.spawn(sit(reopen=True))),
            Row("Open a new table", lambda: app.spawn(sit(reopen=False))),
        ]
        app.page.open_dialog(Choice("Host", rows, waiting_text(waiting.table)))
    else:
        await sit(reopen=False)


def sit_as_host(
    app: UnoApp, table: "Hosting", discovery: Discovery = _LAN, notice: str | None = None
) -> None:
    app.begin_session(TableSession(app, table, hosting=True))
    app.call_after_refresh(lambda: app.spawn(table.service.start(discovery)))
    if notice:
        app.notify(notice, markup=False, timeout=_NOTICE_SECONDS)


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
