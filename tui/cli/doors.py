"""The flags that `uno host` and `uno serve` share."""

from typing import Any

import click

from net.address import DEFAULT_PORT
from net.failures import Failure
from net.vault import Door
from tui.cli.flags import F
from tui.text.network import failure_text

USUAL_DOOR = Door("", DEFAULT_PORT)


def door_flags(command: F) -> F:
    """Gives the command `open`; and `port`, `bind` and `no_announce`, for `door_changes`."""
    port_help = f"The port to listen on; 0 is any free one.  [default: {DEFAULT_PORT}]"
    for flag in (
        click.option("--no-announce", is_flag=True, help="Stay out of the LAN's list of tables."),
        click.option("--open", is_flag=True, help="Ask for no table code."),
        click.option("--bind", metavar="ADDRESS", help="Listen on this address only.  [default: all]"),
        click.option("--port", type=click.IntRange(0, 65535), metavar="N", help=port_help),
    ):
        command = flag(command)
    return command


def door_changes(port: int | None, bind: str | None, no_announce: bool) -> dict[str, Any]:
    """The fields of a `Door` that were given."""
    fields = {"port": port, "bind": bind, "announce": False if no_announce else None}
    return {field: value for field, value in fields.items() if value is not None}


def mistake(failure: Failure) -> click.ClickException:
    return click.ClickException(failure_text(failure))
