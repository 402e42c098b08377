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
from net.server.table_store import Door, Vault, read_room


def open_server(world: World, state: Path, door: Door, policy: Policy) -> tuple[Service, list[Failure]]:
    """With the tables that this port last had, and why any of them could not come back. Raises `Failure`."""
    listener = listen(door.bind, door.port)
    vault = _vault(state / "served", listener.getsockname()[1])
    service, lost = Service(world, policy, door, listener, vault), []
    for path in vault.files():
        try:
            service.hall.bring_back(read_room(path))
        except Failure as failure:
            lost.append(failure)
    return service, lost


def _vault(folder: Path, port: int) -> Vault:
    """Two servers can have one port, on different addresses."""
    copies = count(1)
    while True:
        with suppress(Held):
            return Vault(folder / f"{port}-{next(copies)}")
