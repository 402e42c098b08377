"""A server with no player of its own, where people create tables."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from engine.records.locks import Held
from engine.table.world import World
from net.failures import Failure
from net.hosting.service import Service
from net.server.listening import listen
from net.server.table_registry import Policy
from net.server.table_store import Endpoint, TableStore, read_table


def open_server(
    world: World, state: Path, endpoint: Endpoint, policy: Policy
) -> tuple[Service, list[Failure]]:
    """With the tables that this port last had, and why any of them could not come back. Raises `Failure`."""
    listener = listen(endpoint.bind, endpoint.port)
    store = _store(state / "served", listener.getsockname()[1])
    service, lost = Service(world, policy, endpoint, listener, store), []
    for path in store.files():
        try:
            service.registry.bring_back(read_table(path))
        except Failure as failure:
            lost.append(failure)
    return service, lost


def _store(folder: Path, port: int) -> TableStore:
    """Two servers can have one port, on different addresses."""
    copies = count(1)
    while True:
        with suppress(Held):
            return TableStore(folder / f"{port}-{next(copies)}")
