"""A server with no player of its own, where people create tables: `uno serve`, with its club."""

import socket
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from engine.records.locks import Held
from engine.table.world import World
from net.admin.listener import AdminListener
from net.club.admin_actions import AdminActions
from net.club.club import Club
from net.club.database import Database, open_database
from net.club.observer import ClubObserver
from net.club.routes import ClubRoutes
from net.discovery.interface import Discovery
from net.failures import Failure
from net.hosting.service import Service
from net.server.listening import hosts_of, listen
from net.server.policy import Policy
from net.server.table_registry import TableRegistry
from net.server.table_store import Endpoint, TableStore, read_table

if TYPE_CHECKING:
    from net.club.key_list import KeyList

CLUB_FILE = "club.sqlite3"


class ClubOptions(Struct, frozen=True):
    members: Path | None = None  # an authorized_keys file; nobody else is admitted
    no_http: bool = False  # open no port for it on the network
    observer: ClubObserver = ClubObserver()


class ClubService(Service):
    def __init__(
        self,
        world: World,
        policy: Policy,
        endpoint: Endpoint,
        listener: socket.socket,
        store: TableStore,
        database: Database,
        key_list: "KeyList | None",
        observer: ClubObserver,
    ) -> None:
        """Also owns `database`."""
        super().__init__(world, policy, endpoint, listener, store)
        self.club = Club(self.registry, database, observer, key_list)
        self.more_routes += ClubRoutes(self.club).definitions()
        self.admin_problem: str | None = None  # why `uno admin` cannot reach this server
        self._port = endpoint.port or self.address.port
        self._admin = AdminListener(store.folder, AdminActions(self.club, observer).carry_out)

    async def start(self, discovery: Discovery | None) -> None:
        """Turn SSH on first, so that `uno admin` knows its port too."""
        try:
            await self._admin.start(tuple(filter(None, (self._port, self.registry.invite.ssh_port))))
        except OSError as error:
            self.admin_problem = error.strerror
        await super().start(discovery)
        with suppress(Failure):  # the observer is told, and the next start tries again
            self.club.results.recover()

    async def _stop(self, tell: bool) -> None:
        self._admin.stop()
        await super()._stop(tell)
        await self.club.results.stop()
        self.club.database.close()


def open_club(
    world: World, state: Path, endpoint: Endpoint, policy: Policy, options: ClubOptions
) -> tuple[ClubService, list[Failure]]:
    """With the tables that this port last had, and why any of them cannot be read. Raises `Failure`."""
    key_list = None
    if options.members:
        from net.club.key_list import KeyList  # it loads asyncssh, which a server with no SSH is spared

        key_list = KeyList(options.members)
    policy = replace(policy, ssh_only=options.no_http or key_list is not None)
    with ExitStack() as undo:
        listener = undo.enter_context(listen(endpoint.bind, 0 if options.no_http else endpoint.port))
        hosts = hosts_of(listener)
        if options.no_http:  # SSH guests' processes still need one, and `endpoint.port` only names the server
            listener.close()
            listener = undo.enter_context(listen("127.0.0.1", 0))
        database = open_database(state / CLUB_FILE)
        undo.pop_all()
    store = _store(state / "served", endpoint.port or listener.getsockname()[1])
    service = ClubService(world, policy, endpoint, listener, store, database, key_list, options.observer)
    service.registry.set_invite(replace(service.registry.invite, hosts=hosts))
    return service, _bring_back(service.registry, store)


def _bring_back(registry: TableRegistry, store: TableStore) -> list[Failure]:
    lost = []
    for path in store.files():
        try:
            registry.add_stored(read_table(path))
        except Failure as failure:
            lost.append(failure)
    in_play = {stored.table.record_in_play for stored in registry.stored.values()}
    # Any record that nothing names may belong to a table that could not be read.
    registry.records.sort(in_play | {path.name for path in store.folder.glob("*.jsonl") if lost})
    return lost


def _store(folder: Path, port: int) -> TableStore:
    """Two servers can have one port, on different addresses."""
    copies = count(1)
    while True:
        with suppress(Held):
            return TableStore(folder / f"{port}-{next(copies)}")
