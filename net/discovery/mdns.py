"""Discovery by multicast DNS. zeroconf is slow to import, and so is imported at first use."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from importlib import import_module
from ipaddress import ip_address
from typing import TYPE_CHECKING

from net.adapters import OwnAddress, own_addresses
from net.address import Address
from net.discovery.adapter_filter import AdapterFilter
from net.discovery.interface import Found
from net.protocol import MAX_HOSTS

if TYPE_CHECKING:
    from zeroconf import Zeroconf

SERVICE = "_uno._tcp.local."
_MAX_SERVERS = 50


class Mdns:
    async def announce(self, hosts: Sequence[str], port: int) -> None:
        """Each adapter announces only its own addresses (RFC 6762, 6.2)."""
        name = f"uno-{secrets.token_hex(6)}"
        own = own_addresses()
        by_adapter: dict[str, list[str]] = {}
        for address in own:
            if str(address.ip) in hosts:
                by_adapter.setdefault(address.adapter, []).append(str(address.ip))
        async with asyncio.TaskGroup() as responders:
            for adapter, its_hosts in by_adapter.items():
                responders.create_task(_announce_on(adapter, own, name, its_hosts, port))

    async def browse(self, found: Found, changed: Callable[[], None]) -> None:
        async with _multicast() as zeroconf:
            if zeroconf:
                await _browse(zeroconf, found, changed)


async def _announce_on(adapter: str, own: list[OwnAddress], name: str, hosts: list[str], port: int) -> None:
    interface = next((host for host in hosts if ip_address(host).version == 4), None)
    if interface is None:  # browsers ask over IPv4 only
        return
    async with _multicast(interface) as zeroconf:
        if zeroconf:
            from zeroconf import Error, ServiceInfo

            service = ServiceInfo(
                SERVICE, f"{name}.{SERVICE}", port, server=f"{name}.local.", parsed_addresses=hosts
            )
            with suppress(Error):
                await zeroconf.async_wait_for_start()
                for transport in (reader.transport for reader in zeroconf.engine.readers):
                    transport.set_protocol(AdapterFilter(transport.get_protocol(), adapter, own))
                # A random name needs no probing for a clash, which would take over a second.
                await (await zeroconf.async_register_service(service, cooperating_responders=True))
                await asyncio.Future()


def hosts_to_try(announced: Sequence[str]) -> list[str]:
    """A server elsewhere may share an address with this computer, such as Docker's, which leads back here."""
    own = {str(address.ip) for address in own_addresses()}
    hosts = [host for host in announced if host not in own] or announced
    return sorted(hosts, key=lambda host: ip_address(host).version)[:MAX_HOSTS]


async def _browse(zeroconf: "Zeroconf", found: Found, changed: Callable[[], None]) -> None:
    from zeroconf import Error, ServiceStateChange
    from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo

    async def look_up(name: str) -> None:
        with suppress(Error):
            service = AsyncServiceInfo(SERVICE, name)
            if await service.async_request(zeroconf, 3000) and service.port and name in named:
                hosts = hosts_to_try(service.parsed_addresses())
                found[name] = tuple(Address(host, service.port) for host in hosts)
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
async def _multicast(interface: str | None = None) -> AsyncIterator["Zeroconf | None"]:
    """On the adapter that has the address `interface`, or on all."""
    await asyncio.to_thread(import_module, "zeroconf.asyncio")
    from zeroconf.asyncio import AsyncZeroconf

    try:
        responder = AsyncZeroconf([interface]) if interface else AsyncZeroconf()
    except (RuntimeError, OSError):  # no usable interface
        yield None
    else:
        async with responder:
            yield responder.zeroconf
