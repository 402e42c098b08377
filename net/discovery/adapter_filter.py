"""Keeps a responder from answering questions that were asked on another adapter.

Linux hands each socket the multicast of every adapter. IP_MULTICAST_ALL is no cure: with it turned off, a
packet can go to any one of the sockets that share the port.
"""

import asyncio
from collections.abc import Sequence
from ipaddress import ip_address, ip_network
from typing import Any

from net.adapters import OwnAddress


class AdapterFilter(asyncio.DatagramProtocol):
    def __init__(self, responder: Any, adapter: str, addresses: Sequence[OwnAddress]) -> None:
        """`addresses` are all of this computer's, the likeliest first."""
        self._responder = responder
        self._adapter = adapter
        self._networks = [(own.adapter, ip_network((own.ip, own.prefix), strict=False)) for own in addresses]

    def datagram_received(self, data: bytes, source: tuple[Any, ...]) -> None:
        asker = ip_address(source[0])
        adapters = [adapter for adapter, network in self._networks if asker in network]
        likeliest, _ = self._networks[0]  # answers a stranger, such as one on a second subnet of the LAN
        if self._adapter in (adapters or [likeliest]):
            self._responder.datagram_received(data, source)
