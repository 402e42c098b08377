"""How servers are found on a LAN. Only addresses travel this way: the tables are asked of the server."""

from collections.abc import Callable, Sequence
from typing import Protocol

from net.address import Address

Found = dict[str, tuple[Address, ...]]  # each server's addresses, the likeliest first, by its announced name


class Discovery(Protocol):
    """Both run until they are cancelled, or return at once where there is no network to use."""

    async def announce(self, hosts: Sequence[str], port: int) -> None: ...

    async def browse(self, found: Found, changed: Callable[[], None]) -> None:
        """Keep `found` up to date."""
