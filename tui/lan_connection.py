"""Lets this computer follow a LAN table that moves, and take it over."""

from typing import TYPE_CHECKING

from engine.table.connection import Connection
from net.client.token_store import TokenStore
from net.transfer.computer import Computer
from tui.context import Context
from tui.gateway import gateway_config

if TYPE_CHECKING:
    from net.client.connection import RemoteConnection


def this_computer(context: Context) -> Computer:
    assert context.folders is not None and context.lan is not None
    state = context.folders.network
    return Computer(context.world(), state, TokenStore(state / "tokens"), gateway_config(state), context.lan)


def lan_connection(context: Context, joined: "RemoteConnection") -> Connection:
    """An SSH guest has no computer here, and is told the new command instead."""
    if context.folders is None or context.lan is None:
        return joined
    from net.transfer.connection import LanConnection  # here, to keep the server's code out of guests' memory

    return LanConnection(joined, this_computer(context))
