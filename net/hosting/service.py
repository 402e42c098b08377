"""A running server: its port, its tables, and its announcement on the LAN."""

import asyncio
import socket
from importlib import import_module
from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.table.world import World
from net.address import Address, is_loopback
from net.discovery.interface import Discovery
from net.server.listening import allow_open_files, hosts_of, own_host
from net.server.policy import Policy
from net.server.table_registry import TableRegistry
from net.server.table_store import Endpoint, TableStore
from net.ssh.config import GatewayConfig
from net.ssh.switch import SshSwitch
from net.tasks import Tasks, start_task

if TYPE_CHECKING:
    from aiohttp.web import RouteDef

    from net.server.app import Server

ADDRESS_CHECK_SECONDS = 5


class Service:
    def __init__(
        self, world: World, policy: Policy, endpoint: Endpoint, listener: socket.socket, store: TableStore
    ) -> None:
        """Owns `listener` and `store`. Whoever connects before `start` waits for it."""
        self.address = Address(own_host(listener), listener.getsockname()[1])  # from this machine
        self.registry = TableRegistry(
            world, policy, replace(endpoint, port=self.address.port), hosts_of(listener), store
        )
        self.ssh: SshSwitch | None = None
        self.more_routes: list[RouteDef] = []  # to serve besides the tables', from `start` on
        self._listener = listener
        self._server: Server | None = None
        self._discovery: Discovery | None = None  # while it should be announced
        self._announcing: asyncio.Task[None] | None = None
        self._following: asyncio.Task[None] | None = None
        self._tasks: Tasks = set()  # those two, and announcements that are still being withdrawn
        self._stopping: asyncio.Task[None] | None = None
        self._changing = asyncio.Lock()
        allow_open_files(policy.max_tables)

    def offer_ssh(self, config: GatewayConfig) -> SshSwitch:
        """It is off until it is turned on, and stops with the server."""
        self.ssh = SshSwitch(self.registry, self.address, config)
        return self.ssh

    @property
    def started(self) -> bool:
        return self._server is not None

    async def start(self, discovery: Discovery | None) -> None:
        """Starts answering. A separate step, so that a host's lobby need not wait for aiohttp to load."""
        await asyncio.to_thread(import_module, "net.server.app")
        from net.server.app import Server

        async with self._changing:
            if self.registry.closed:
                return
            self._server = Server(self.registry, self.more_routes)
            await self._server.start(self._listener)
            self.announce(discovery)
            self._following = start_task(self._follow_addresses(), self._tasks)

    def announce(self, discovery: Discovery | None) -> None:
        """In place of any earlier announcement. None ends it."""
        if self._announcing:
            self._announcing.cancel()
        self._discovery, self._announcing, hosts = discovery, None, self.registry.invite.hosts
        joinable = not (self.registry.policy.ssh_only or is_loopback(hosts[0]))
        if discovery and self.registry.endpoint.announce and joinable:
            self._announcing = start_task(discovery.announce(hosts, self.address.port), self._tasks)

    async def _follow_addresses(self) -> None:
        """As when a laptop joins another network. While it is on none, the last addresses stay."""
        while True:
            await asyncio.sleep(ADDRESS_CHECK_SECONDS)
            hosts = await asyncio.to_thread(hosts_of, self._listener)
            if hosts != self.registry.invite.hosts and not is_loopback(hosts[0]):
                self.registry.set_invite(replace(self.registry.invite, hosts=hosts))
                self.announce(self._discovery)

    async def stop(self, tell: bool) -> None:
        """Without `tell`, clients keep trying to reconnect. Cancelling the caller does not cut it short."""
        self._stopping = self._stopping or asyncio.create_task(self._stop(tell))
        await asyncio.shield(self._stopping)

    async def _stop(self, tell: bool) -> None:
        async with self._changing:
            self.registry.close(tell)
            self.announce(None)
            if self._following:
                self._following.cancel()
            if self.ssh:
                await self.ssh.turn_off(restarting=self.registry.policy.many_tables)
            if self._server:
                await self._server.stop()
            self._listener.close()
            await asyncio.gather(*self._tasks, return_exceptions=True)
