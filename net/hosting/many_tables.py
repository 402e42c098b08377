"""A server with no player of its own, where people create tables."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from engine.records.locks import Held
from engine.table.world import World
from net.failures import Failure
from net.hosting.service import Service
from net.server.listening import listen
from net.server.policy import Policy
from net.server.table_store import ENDING, Endpoint, TableStore, read_table


def open_server(
    world: World, state: Path, endpoint: Endpoint, policy: Policy
) -> tuple[Service, list[Failure]]:
    """With the tables that this port last had, and why any of them cannot be read. Raises `Failure`."""
    listener = listen(endpoint.bind, endpoint.port)
    store = _store(state / "served", listener.getsockname()[1])
    service, lost = Service(world, policy, endpoint, listener, store), []
    registry = service.registry
    for path in store.files():
        try:
            registry.add_stored(read_table(path))
        except Failure as failure:
            lost.append(failure)
    in_play = {stored.table.record_name for stored in registry.stored.values() if stored.table.playing}
    # Any record that nothing names may belong to a table that could not be read.
    registry.records.sort(in_play | {path.name for path in store.folder.glob("*.jsonl") if lost})
    return service, lost


def prune_records(finished: Path, state: Path, before: float) -> int:
    """Delete the records that were last written `before` a date. Returns how many."""
    in_play, deleted = set(), 0  # version 1.0 kept these here too, and they move when their server starts
    for path in state.glob(f"served/*/*{ENDING}"):
        with suppress(Failure):
            if (saved := read_table(path).table).playing:
                in_play.add(saved.record_name)
    for path in finished.glob("*.jsonl"):
        with suppress(OSError):
            if path.name not in in_play and path.stat().st_mtime < before:
                path.unlink()
                deleted += 1
    return deleted


def _store(folder: Path, port: int) -> TableStore:
    """Two servers can have one port, on different addresses."""
    copies = count(1)
    while True:
        with suppress(Held):
            return TableStore(folder / f"{port}-{next(copies)}")
