"""A server's address, read as people type it."""

import re
import unicodedata
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from engine.table.player_text import printable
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
