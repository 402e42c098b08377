"""Turns a server's gateway on and off, and shows that at its tables. Only turning it on loads asyncssh."""

import asyncio
import os
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from msgspec.structs import replace

from net.address import Address
from net.failures import Failure, Problem
from net.server.listening import listen
from net.server.table_registry import TableRegistry
from net.ssh.config import DEFAULT_SSH_PORT, DisconnectReason, GatewayConfig

if TYPE_CHECKING:
    from net.ssh.gateway import Gateway

_PORT_CAUSES: dict[object, Problem] = {
    Problem.BUSY_PORT: Problem.BUSY_SSH_PORT,
    Problem.FORBIDDEN_PORT: Problem.FORBIDDEN_SSH_PORT,
}


class SshSwitch:
    def __init__(self, registry: TableRegistry, server: Address, config: GatewayConfig) -> None:
        self.gateway: Gateway | None = None
        self._registry = registry
        self._server = server
        self._config = config
        self._port = registry.endpoint.ssh_port or DEFAULT_SSH_PORT  # friends may know the last one
        self._lock = asyncio.Lock()

    async def turn_on(self, port: int | None = None) -> None:
        """With no `port`, the usual one or else any. Raises `Failure`, which the tables show too."""
        async with self._lock:
            if self.gateway or self._registry.closed:
                return
            try:
                self.gateway = await self._open(port)
            except Failure as failure:
                self._show(problem=failure.cause)
                raise
            self._show(self._port, self.gateway.key.get_fingerprint())

    async def start(self, asked: int | None, usual: int | None = None) -> Failure | None:
        """Returns why SSH stays off. Raises it if the user `asked` for a port, and can mend the cause."""
        try:
            await self.turn_on(usual if asked is None else asked)
        except Failure as failure:
            if asked is not None and failure.cause is not Problem.NO_PTYS:
                raise
            return failure
        return None

    async def turn_off(self, restarting: bool = False) -> None:
        """With `restarting`, guests are told that their seats are kept."""
        async with self._lock:
            if self.gateway:
                await self.gateway.stop(
                    DisconnectReason.RESTARTING if restarting else DisconnectReason.STOPPED
                )
            self.gateway = None
            self._show()

    async def turn(self, on: bool) -> None:
        """For the lobby's switch. A failure is shown in the invitation, not raised."""
        with suppress(Failure):
            await (self.turn_on() if on else self.turn_off())

    async def _open(self, port: int | None) -> "Gateway":
        if not hasattr(os, "openpty"):
            raise Failure(Problem.NO_PTYS)
        await asyncio.to_thread(import_module, "net.ssh.gateway")
        from net.ssh.gateway import Gateway

        gateway = Gateway(self._config, self._server, self._registry.tickets)
        bind = self._registry.endpoint.bind
        try:
            listener = listen(bind, self._port, or_any=True) if port is None else listen(bind, port)
        except Failure as failure:
            raise Failure(_PORT_CAUSES.get(failure.cause, failure.cause), failure.about) from None
        self._port = listener.getsockname()[1]
        await gateway.start(listener)
        return gateway

    def _show(
        self, port: int | None = None, fingerprint: str | None = None, problem: str | None = None
    ) -> None:
        registry = self._registry
        if registry.closed:  # a closed table keeps its port, to be resumed with
            return
        if problem is None:  # so does one whose gateway failed to start
            registry.endpoint = replace(registry.endpoint, ssh_port=port)
        registry.set_invite(
            replace(registry.invite, ssh_port=port, ssh_fingerprint=fingerprint, ssh_problem=problem)
        )
