"""Opens a port, and works out the addresses by which friends can reach it."""

import errno
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

from net.adapters import own_addresses
from net.failures import Failure, Problem
from net.protocol import MAX_HOSTS

_FILES_PER_TABLE = 128  # its record, and two connections for each player and spectator


def listen(bind: str, port: int, or_any: bool = False) -> socket.socket:
    """An empty `bind` is every interface, in IPv6 too where there is any. Raises `Failure`.

    With `or_any`, a free port will do if `port` cannot be had.
    """
    if or_any:
        with suppress(Failure):
            return listen(bind, port)
        port = 0
    try:
        if bind in ("", "::") and socket.has_dualstack_ipv6():
            return socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)
        found = socket.getaddrinfo(bind.strip("[]") or "0.0.0.0", port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        return socket.create_server(address, family=family)
    except PermissionError:
        raise Failure(Problem.FORBIDDEN_PORT, port) from None
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise Failure(Problem.BUSY_PORT, port) from None
        raise Failure(Problem.BAD_BIND, bind) from None


def own_host(listener: socket.socket) -> str:
    """How a process on this machine reaches `listener`."""
    host: str = listener.getsockname()[0]
    return "127.0.0.1" if ip_address(host).is_unspecified else host


def hosts_of(listener: socket.socket) -> tuple[str, ...]:
    """The addresses by which friends can reach `listener`, the likeliest first."""
    if not ip_address(listener.getsockname()[0]).is_unspecified:
        return (own_host(listener),)
    hosts = [
        str(ip)
        for ip, *_ in own_addresses()
        if ip.version == 4 or (listener.family == socket.AF_INET6 and not ip.is_link_local)
    ]
    return tuple(hosts[:MAX_HOSTS]) or (own_host(listener),)


def allow_open_files(tables: int) -> None:
    """The usual limit, 256 or 1024, is a few dozen tables' worth."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS names no hard limit, and may yet refuse more than the first of these.
        for wanted in (10240, tables * _FILES_PER_TABLE):
            wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            if 0 <= soft < wanted:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                    soft = wanted
