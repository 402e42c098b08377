"""The flags that `uno host` and `uno serve` share, and how a command reports a failure of the network."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from net.address import DEFAULT_PORT
from net.failures import Failure
from net.hosting.options import HostOptions
from net.ssh.config import MAX_GUESTS, MAX_GUESTS_PER_ADDRESS
from tui.cli.flags import F, together
from tui.gateway import gateway_config
from tui.text.network import failure_text


def limit_flag(flag: str, default: int, help: str) -> Callable[[F], F]:
    return click.option(
        flag, type=click.IntRange(1), default=default, metavar="N", show_default=True, help=help
    )


def _port_flag(flag: str, usually: object, help: str) -> Callable[[F], F]:
    return click.option(
        flag, type=click.IntRange(0, 65535), metavar="N", help=f"{help}  [default: {usually}]"
    )


def server_flags(usual_ssh_port: object) -> Callable[[F], F]:
    """The arguments of `host_options`."""
    return together(
        _port_flag("--port", DEFAULT_PORT, "The port to listen on; 0 is any free one."),
        click.option("--bind", metavar="ADDRESS", help="Listen on this address only.  [default: all]"),
        click.option("--open", is_flag=True, help="Ask for no table code."),
        click.option("--no-announce", is_flag=True, help="Stay out of the LAN's list of tables."),
        _port_flag("--ssh-port", usual_ssh_port, "The port for guests with only ssh."),
        click.option("--no-ssh", is_flag=True, help="Let nobody in over SSH."),
        limit_flag("--max-guests", MAX_GUESTS, "Refuse more SSH guests."),
        limit_flag("--max-guests-per-address", MAX_GUESTS_PER_ADDRESS, "Refuse more from one address."),
    )


def host_options(
    state: Path, max_guests: int, max_guests_per_address: int, standing: bool = False, **others: Any
) -> HostOptions:
    """The `others` are named as the fields are."""
    return HostOptions(gateway_config(state, max_guests, max_guests_per_address, standing), **others)


@contextmanager
def explaining_failures() -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        raise click.ClickException(failure_text(failure)) from None
