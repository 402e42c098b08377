"""The program behind the SSH gateway. Each guest gets a fork of it, with one server's tables and no files."""

import asyncio
import gc
import signal
import sys
from typing import TYPE_CHECKING

import click

from engine.table.player_text import printable
from net.failures import Failure
from net.ssh.config import GuestStart
from net.ssh.fork_server import serve_forks
from tui.cli.launch import UnfitTerminal, launch
from tui.context import Context
from tui.storage.settings import GUEST_SETTINGS

if TYPE_CHECKING:
    from tui.app import UnoApp


def main() -> None:
    if "--preload" in sys.argv:
        from tui.warm_up import warm_up

        warm_up()
    gc.freeze()  # a collection in a child would write to every object, and so copy the memory they share
    if sys.version_info < (3, 12):
        # A child would write to the reference count of each name that it pushed out of this cache.
        sys._clear_type_cache()  # noqa: SLF001 - it is documented
    serve_forks(_play)


def _play(start: GuestStart) -> None:
    vars(sys)["__stderr__"] = sys.stdout  # where Textual draws; the real one is the server's log

    async def show_tables(app: "UnoApp") -> None:
        from net.client.joining import Client
        from net.client.token_store import TokenStore
        from tui.join.arrival import open_server
        from tui.join.connecting_page import Wishes
        from tui.text.network import failure_text

        # SIGHUP is how the gateway ends this process, and must work even if the event loop is stuck.
        asyncio.get_running_loop().remove_signal_handler(signal.SIGHUP)
        client = Client(start.server, printable(start.user), TokenStore(None), ticket=start.ticket)
        try:
            await open_server(app, client, await client.listing(), Wishes())
        except Failure as failure:
            app.farewell = failure_text(failure)
            app.exit()

    try:
        launch(Context(GUEST_SETTINGS, remote=True), show_tables)
    except UnfitTerminal as refusal:
        click.echo(f"uno: {refusal.message}")


if __name__ == "__main__":
    main()
