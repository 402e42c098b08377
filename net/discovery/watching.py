"""A live list of servers and their tables."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from net.address import Address
from net.client.joining import Client
from net.discovery.interface import Discovery, Found
from net.failures import Failure
from net.protocol import Listing

REFRESH_SECONDS = 1.5


class FoundServer(NamedTuple):
    address: Address
    answer: Listing | Failure


async def watch(clients: Sequence[Client], show: Callable[[FoundServer], None]) -> None:
    """Ask one server for its tables, again and again, at whichever of its addresses answers first."""
    result = await _first_answer(clients)
    while True:
        show(result)
        await asyncio.sleep(REFRESH_SECONDS)
        working = isinstance(result.answer, Listing)
        result = await _first_answer([c for c in clients if not working or c.address == result.address])


async def watch_lan(
    discovery: Discovery, client_of: Callable[[Address], Client], show: Callable[[list[FoundServer]], None]
) -> None:
    """Runs until it is cancelled."""
    found: Found = {}
    watchers: dict[tuple[Address, ...], asyncio.Task[None]] = {}
    latest: dict[tuple[Address, ...], FoundServer] = {}

    def answered(server: tuple[Address, ...], result: FoundServer) -> None:
        latest[server] = result
        show(list(latest.values()))

    def changed() -> None:
        # By address, since a host that was killed and resumed is announced twice for a while.
        servers = {server for server in found.values() if server}
        for server in watchers.keys() - servers:
            watchers.pop(server).cancel()
            latest.pop(server, None)
        for server in servers - watchers.keys():
            clients = [client_of(address) for address in server]
            watchers[server] = tasks.create_task(watch(clients, partial(answered, server)))
        show(list(latest.values()))

    async with asyncio.TaskGroup() as tasks:
        await discovery.browse(found, changed)


async def _first_answer(clients: Sequence[Client]) -> FoundServer:
    async def ask(client: Client) -> FoundServer:
        try:
            return FoundServer(client.address, await client.listing())
        except Failure as failure:
            return FoundServer(client.address, failure)

    asking = [asyncio.create_task(ask(client)) for client in clients]
    try:
        for answer in asyncio.as_completed(asking):
            if isinstance((result := await answer).answer, Listing):
                return result
        return asking[0].result()
    finally:
        for task in asking:
            task.cancel()
