"""`uno join`: take a seat at someone's table."""

from typing import TYPE_CHECKING, Any

import click

from net.address import parse_address
from tui.cli.flags import screen_flags
from tui.cli.launch import launch, make_context
from tui.cli.server_flags import explaining_failures

if TYPE_CHECKING:
    from tui.app import UnoApp


@click.command("join")
@click.argument("address", required=False)
@click.option("--code", metavar="CODE", help="The code that the table's lobby shows.")
@click.option("--watch", is_flag=True, help="Watch, and take no seat.")
@screen_flags
def command(address: str | None, code: str | None, watch: bool, **screen: Any) -> None:
    """Join a friend's table.

    ADDRESS is host, host:port or a URL. Without one, it lists the tables on this network.
    """
    context = make_context(**screen)
    with explaining_failures():
        server = None if address is None else parse_address(address)

    async def find_table(app: "UnoApp") -> None:
        from tui.join.arrival import open_server
        from tui.join.clients import client_maker
        from tui.join.connecting_page import Wishes
        from tui.join.screen import JoinPage

        if server is None:
            app.open(JoinPage(watch, code))
            return
        client = client_maker(context)(server, context.settings.name)
        with explaining_failures():
            wishes = Wishes(code, watch, this_name=screen["name"] is not None)
            await open_server(app, client, await client.listing(), wishes)

    launch(context, find_table)
