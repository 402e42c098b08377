"""Discovery by multicast DNS. zeroconf is slow to import, and so is imported at first use."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from importlib import import_module
from ipaddress import ip_address
from typing import TYPE_CHECKING

from net.address import Address
from net.discovery.interface import Found

if TYPE_CHECKING:
    from zeroconf import Zeroconf

SERVICE = "_uno._tcp.local."
_MAX_SERVERS = 50
_MAX_ADDRESSES = 8


class Mdns:
    async def announce(self, hosts: Sequence[str], port: int) -> None:
        async with _multicast() as zeroconf:
            if zeroconf:
                from zeroconf import Error, ServiceInfo

                name = f"uno-{secrets.token_hex(6)}"
                service = ServiceInfo(
                    SERVICE, f"{name}.{SERVICE}", port, server=f"{name}.local.", parsed_addresses=list(hosts)
                )
                with suppress(Error):
                    # A random name needs no probing for a clash, which would take over a second.
                    await (await zeroconf.async_register_service(service, cooperating_responders=True))
                    await asyncio.Future()

    async def browse(self, found: Found, changed: Callable[[], None]) -> None:
        async with _multicast() as zeroconf:
            if zeroconf:
                await _browse(zeroconf, found, changed)


async def _browse(zeroconf: "Zeroconf", found: Found, changed: Callable[[], None]) -> None:
    from zeroconf import Error, ServiceStateChange
    from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo

    async def look_up(name: str) -> None:
        with suppress(Error):
            service = AsyncServiceInfo(SERVICE, name)
            if await service.async_request(zeroconf, 3000) and service.port and name in named:
                hosts = sorted(service.parsed_addresses(), key=lambda host: ip_address(host).version)
                found[name] = tuple(Address(host, service.port) for host in hosts[:_MAX_ADDRESSES])
                changed()

    def heard(name: str, state_change: ServiceStateChange, **_: object) -> None:
        if state_change is ServiceStateChange.Removed:
            named.discard(name)
            found.pop(name, None)
            changed()
        elif name in named or len(named) < _MAX_SERVERS:
            named.add(name)
            lookups.create_task(look_up(name))

    named: set[str] = set()
    async with asyncio.TaskGroup() as lookups, AsyncServiceBrowser(zeroconf, SERVICE, handlers=[heard]):
        await asyncio.Future()


@asynccontextmanager
async def _multicast() -> AsyncIterator["Zeroconf | None"]:
    await asyncio.to_thread(import_module, "zeroconf.asyncio")
    from zeroconf.asyncio import AsyncZeroconf

    try:
        responder = AsyncZeroconf()
    except (RuntimeError, OSError):  # no usable interface
        yield None
    else:
        async with responder:
            yield responder.zeroconf
