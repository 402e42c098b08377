"""Makes the clients of this computer's player."""

from collections.abc import Callable

from net.address import Address
from net.client.joining import Client
from net.client.token_store import TokenStore
from tui.context import Context


def client_maker(context: Context) -> Callable[[Address, str], Client]:
    """The clients that it makes, for an address and a name, share one store of tokens."""
    folders = context.folders
    assert folders is not None
    tokens = TokenStore(folders.network / "tokens")
    return lambda address, name: Client(address, name, tokens, folders.records)
