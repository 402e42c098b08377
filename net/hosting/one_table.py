"""One table, served from the process of the player who hosts it."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from engine.records.locks import Held
from engine.table.commands import Command, Leave
from engine.table.connection import LocalConnection
from engine.table.denials import Denied, Refusal
from engine.table.updates import Ending, News
from engine.table.world import World
from net.failures import Failure, Problem
from net.hosting.service import Service
from net.protocol import Create
from net.server.hosted_table import HostedTable
from net.server.listening import listen
from net.server.table_registry import Policy
from net.server.table_store import ENDING, Endpoint, StoredTable, TableStore, read_table
from net.ssh.config import GatewayConfig
from net.ssh.switch import SshSwitch


class Hosting:
    """The host's connection. Leaving closes the table and says so; `close` leaves guests reconnecting."""

    def __init__(self, service: Service, hosted: HostedTable) -> None:
        assert hosted.table.keeper is not None
        self.service = service
        self.hosted = hosted
        self._host = hosted.table.keeper
        self._seat = LocalConnection(hosted.table, self._host)
        self._turnings: set[asyncio.Task[None]] = set()

    def offer_ssh(self, config: GatewayConfig) -> SshSwitch:
        """Puts the gateway's switch in the lobby."""
        switch, registry = self.service.offer_ssh(config), self.service.registry

        def turn(on: bool) -> None:
            self._turnings.add(turning := asyncio.create_task(switch.turn(on)))
            turning.add_done_callback(self._turnings.discard)

        self.hosted.table.switch_ssh = turn
        registry.reinvite(replace(registry.invite, ssh_switch=True))
        return switch

    def news(self) -> AsyncIterator[News]:
        return self._seat.news()

    async def send(self, command: Command) -> Refusal | None:
        if isinstance(command, Leave):
            self.hosted.table.dismiss(self._host, Ending.LEFT)
            await self.service.stop(tell=True)
            return None
        return await self._seat.send(command)

    async def close(self) -> None:
        await self.service.stop(tell=False)
        await self._seat.close()


def host(world: World, state: Path, endpoint: Endpoint, wish: Create, open: bool = False) -> Hosting:
    """Raises `Failure`. Guests are answered once `service.start` has been awaited."""
    listener = listen(endpoint.bind, endpoint.port)
    store = TableStore(state / "hosted" / secrets.token_hex(6))
    service = Service(world, Policy(open=open, max_tables=1), endpoint, listener, store)
    try:
        return Hosting(service, service.registry.create(wish))
    except Denied as denied:
        service.registry.close(tell=False)
        listener.close()
        raise Failure(denied.reason) from None


def resume(world: World, state: Path, changes: Mapping[str, Any], open: bool = False) -> Hosting:
    """The last table that is not running, with `changes` to its `Endpoint`. Otherwise like `host`."""
    store, saved = _last_saved(state)
    with ExitStack() as undo:
        undo.callback(store.close)
        endpoint = replace(saved.endpoint, **changes)
        listener = undo.enter_context(listen(endpoint.bind, endpoint.port))
        service = Service(world, Policy(max_tables=1), endpoint, listener, store)
        undo.callback(service.registry.close, tell=False)
        hosted = service.registry.bring_back(replace(saved, code=None) if open else saved)
        if hosted.table.keeper is None:
            raise Failure(Problem.DAMAGED, store.files()[0])
        undo.pop_all()
    return Hosting(service, hosted)


def unfinished(state: Path) -> StoredTable | None:
    """The table that `resume` would bring back, if a match was in play at it."""
    with suppress(Failure):
        store, saved = _last_saved(state)
        store.close()
        return saved if saved.table.playing else None
    return None


def _last_saved(state: Path) -> tuple[TableStore, StoredTable]:
    for path in sorted(
        state.glob(f"hosted/*/*{ENDING}"), key=lambda path: path.stat().st_mtime, reverse=True
    ):
        with suppress(Held):
            saved = read_table(path)
            return TableStore(path.parent), saved
    raise Failure(Problem.NOTHING_TO_RESUME)
