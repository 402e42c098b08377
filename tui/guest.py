"""What an SSH guest's child process runs: one server's tables, and no files."""

import fcntl
import os
import signal
import sys
import termios
import traceback
from typing import TYPE_CHECKING

import click
import msgspec

from engine.table.player_text import printable
from net.failures import Failure
from net.ssh.config import GUEST_START, GuestStart
from tui.cli.launch import UnfitTerminal, launch
from tui.context import Context

if TYPE_CHECKING:
    from tui.app import UnoApp


def main() -> None:
    """The gateway apologises for any exit status but 0. Stderr never reaches the guest."""
    # With a controlling terminal, the process gets SIGHUP even if the server is killed, or runs under nohup.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    vars(sys)["__stderr__"] = sys.stdout  # where Textual draws
    start = msgspec.json.decode(os.environ.pop(GUEST_START), type=GuestStart)

    async def show_tables(app: "UnoApp") -> None:
        from net.client.joining import Client
        from net.client.token_store import TokenStore
        from tui.join.server_screen import ServerPage
        from tui.text.network import failure_text

        client = Client(start.server, printable(start.user), TokenStore(None), ticket=start.ticket)
        try:
            app.open(ServerPage(client, await client.listing()))
        except Failure as failure:
            app.farewell = failure_text(failure)
            app.exit()

    try:
        launch(Context(remote=True), show_tables)
    except UnfitTerminal as refusal:
        click.echo(f"uno: {refusal.message}")
    except click.ClickException as apology:
        lines = "".join(traceback.format_exception(apology.__cause__ or apology)).splitlines()
        sys.exit("\n".join("".join(filter(str.isprintable, line)) for line in lines))


if __name__ == "__main__":
    main()
