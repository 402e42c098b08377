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

if TYPE_CHECKING:
    from aiohttp.web import RouteDef

    from net.server.app import Server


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
        self._announcing: asyncio.Task[None] | None = None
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
            if discovery:
                self.announce(discovery)

    def announce(self, discovery: Discovery) -> None:
        hosts = self.registry.invite.hosts
        joinable = not (self.registry.policy.ssh_only or is_loopback(hosts[0]))
        if self.registry.endpoint.announce and joinable:
            self._announcing = asyncio.create_task(discovery.announce(hosts, self.address.port))

    def stop_announcing(self) -> None:
        if self._announcing and not self._announcing.cancelling():
            self._announcing.cancel()

    async def stop(self, tell: bool) -> None:
        """Without `tell`, clients keep trying to reconnect. Cancelling the caller does not cut it short."""
        self._stopping = self._stopping or asyncio.create_task(self._stop(tell))
        await asyncio.shield(self._stopping)

    async def _stop(self, tell: bool) -> None:
        async with self._changing:
            self.registry.close(tell)
            if self.ssh:
                await self.ssh.turn_off(restarting=self.registry.policy.many_tables)
            if self._server:
                await self._server.stop()
            self._listener.close()
            self.stop_announcing()
            if self._announcing:
                await asyncio.wait([self._announcing])
