"""The flags that `uno host` and `uno serve` share."""

from collections.abc import Callable

import click

from net.address import DEFAULT_PORT
from net.failures import Failure
from net.ssh.config import MAX_GUESTS, MAX_GUESTS_PER_ADDRESS
from tui.cli.flags import F
from tui.text.network import failure_text

_PORT = click.IntRange(0, 65535)


def endpoint_flags(command: F) -> F:
    """Gives the command `port`, `bind`, `open` and `no_announce`."""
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
    """Gives the command `ssh_port`, `no_ssh`, `max_guests` and `max_guests_per_address`."""
    port_help = f"The port for guests with only ssh.  [default: {usually}]"
    limit_help = f"Refuse more SSH guests.  [default: {MAX_GUESTS}]"
    port = click.option("--ssh-port", type=_PORT, metavar="N", help=port_help)
    off = click.option("--no-ssh", is_flag=True, help="Let nobody in over SSH.")
    limit = click.option(
        "--max-guests", type=click.IntRange(1), default=MAX_GUESTS, metavar="N", help=limit_help
    )
    per_address = click.option(
        "--max-guests-per-address",
        type=click.IntRange(1),
        default=MAX_GUESTS_PER_ADDRESS,
        metavar="N",
        help=f"Refuse more from one address.  [default: {MAX_GUESTS_PER_ADDRESS}]",
    )
    return lambda command: port(off(limit(per_address(command))))


def mistake(failure: Failure) -> click.ClickException:
    return click.ClickException(failure_text(failure))
