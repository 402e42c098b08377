"""Network addresses: read as people type them, and counted as limits count them."""

import re
import unicodedata
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from engine.table.player_text import printable
from engine.table.updates import Invite
from net.failures import Failure, Problem

DEFAULT_PORT = 7474
_HOST_NAME = re.compile(r"([a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?")


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def short(self) -> str:
        """The least that a friend has to type."""
        return self.host if self.port == DEFAULT_PORT else str(self)


def address_of(invite: Invite) -> Address:
    """The likeliest of its addresses."""
    return Address(invite.hosts[0], invite.port)


def parse_address(typed: str, usual_port: int = DEFAULT_PORT) -> Address:
    """`host`, `host:port`, an IPv6 address with or without brackets, or a URL."""
    text = unicodedata.normalize("NFKC", printable(typed))
    with suppress(ValueError):
        text = f"[{IPv6Address(text)}]"
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"//{text}")
        if parts.hostname and parts.port != 0 and parts.scheme in ("", "http", "uno"):
            return Address(_host(parts.hostname), parts.port or usual_port)
    raise Failure(Problem.BAD_ADDRESS, text)


def plain_ip(text: str) -> IPv4Address | IPv6Address:
    """A port that takes both kinds of address reports IPv4 ones in IPv6's form. Raises `ValueError`."""
    ip = ip_address(text)
    return (ip.ipv4_mapped or ip) if isinstance(ip, IPv6Address) else ip


def source_of(address: str) -> str:
    """What limits count as one address. One machine on the internet has a whole IPv6 network to itself."""
    ip = plain_ip(address)
    return str(IPv6Network((int(ip), 64), strict=False) if ip.version == 6 and ip.is_global else ip)


def typed_source(text: str) -> str | None:
    """The same for an address as a person would write it. None if `text` is not one."""
    with suppress(ValueError):
        return source_of(text.removesuffix("/64").strip("[]"))
    return None


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host.lower() == "localhost"


def _host(text: str) -> str:
    if ":" not in text:
        text = text.encode("idna").decode()  # first, since it also knows the dots of other scripts
    if ":" in text or text.replace(".", "").isdigit():
        address, percent, zone = text.partition("%")
        return str(
            ip_address(address + (unquote(percent + zone) if zone.startswith("25") else percent + zone))
        )
    if not _HOST_NAME.fullmatch(text):
        raise ValueError(text)
    return text
