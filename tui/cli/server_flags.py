"""The flags that `uno host` and `uno serve` share."""

from collections.abc import Callable
from typing import Any

import click

from net.address import DEFAULT_PORT
from net.failures import Failure, Problem
from net.server.table_store import Endpoint
from net.ssh.config import MAX_GUESTS
from net.ssh.switch import SshSwitch
from tui.cli.flags import F
from tui.text.network import failure_text

USUAL_ENDPOINT = Endpoint("", DEFAULT_PORT)
_PORT = click.IntRange(0, 65535)


def endpoint_flags(command: F) -> F:
    """Gives the command `open`; and `port`, `bind` and `no_announce`, for `endpoint_changes`."""
    port_help = f"The port to listen on; 0 is any free one.  [default: {DEFAULT_PORT}]"
    for flag in (
        click.option("--no-announce", is_flag=True, help="Stay out of the LAN's list of tables."),
        click.option("--open", is_flag=True, help="Ask for no table code."),
        click.option("--bind", metavar="ADDRESS", help="Listen on this address only.  [default: all]"),
        click.option("--port", type=_PORT, metavar="N", help=port_help),
    ):
        command = flag(command)
    return command


def ssh_flags(usually: object) -> Callable[[F], F]:
    """Gives the command `ssh_port`, `no_ssh` and `max_guests`."""
    port_help = f"The port for guests with only ssh.  [default: {usually}]"
    limit_help = f"Refuse more SSH guests.  [default: {MAX_GUESTS}]"
    port = click.option("--ssh-port", type=_PORT, metavar="N", help=port_help)
    off = click.option("--no-ssh", is_flag=True, help="Let nobody in over SSH.")
    limit = click.option(
        "--max-guests", type=click.IntRange(1), default=MAX_GUESTS, metavar="N", help=limit_help
    )
    return lambda command: port(off(limit(command)))


async def open_ssh(switch: SshSwitch, asked: int | None, usual: int) -> Failure | None:
    """Play goes on without SSH, unless its port was `asked` for and another flag would mend it."""
    try:
        await switch.turn_on(usual if asked is None else asked)
    except Failure as failure:
        if asked is not None and failure.cause is not Problem.NO_PTYS:
            raise
        return failure
    return None


def endpoint_changes(port: int | None, bind: str | None, no_announce: bool) -> dict[str, Any]:
    """The fields of a `Endpoint` that were given."""
    fields = {"port": port, "bind": bind, "announce": False if no_announce else None}
    return {field: value for field, value in fields.items() if value is not None}


def mistake(failure: Failure) -> click.ClickException:
    return click.ClickException(failure_text(failure))
