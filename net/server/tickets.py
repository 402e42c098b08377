"""Who sent a request. A ticket gives an SSH guest's real address, since their process is on this machine."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network, ip_address

from engine.table.seating import Member
from net.failures import Failure, Problem


@dataclass
class Caller:
    address: str  # the IP address that limits count against
    key: str | None = None  # finds their seat again; see `seat_key`
    guest: bool = False  # has nowhere to keep a token, and so gets a rejoin code
    member: Member | None = None  # the place that they were last admitted to
    older: bool = False  # their client knows only the rules of version 1.0


def source_of(address: str) -> str:
    """What limits count as one address. One machine on the internet has a whole IPv6 network to itself."""
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        return str(ip.ipv4_mapped or (IPv6Network((int(ip), 64), strict=False) if ip.is_global else ip))
    return address


def seat_key(device: str | None, name: str) -> str | None:
    """`device` stands for a computer: the fingerprint of an SSH key, or of a client's secret."""
    return device and f"{device} {name.casefold()}"


def device_of(key: str | None) -> str | None:
    return key and key.partition(" ")[0]


class Tickets:
    def __init__(self) -> None:
        self._callers: dict[str, Caller] = {}

    @contextmanager
    def issue(self, address: str, user: str, fingerprint: str | None) -> Iterator[str]:
        """A secret for one guest's `Client`, good until the block ends."""
        ticket = secrets.token_urlsafe(24)
        self._callers[ticket] = Caller(address, seat_key(fingerprint, user), guest=True)
        try:
            yield ticket
        finally:
            del self._callers[ticket]

    def caller(self, ticket: str) -> Caller:
        if ticket not in self._callers:
            raise Failure(Problem.UNKNOWN_TOKEN)
        return self._callers[ticket]
