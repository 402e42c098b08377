"""Acknowledges a client's packets at once while it logs in, on Linux.

Twice in a handshake, OpenSSH holds a packet back until the one before is acknowledged, while the system
delays that acknowledgement by 40 ms. Together that is half of a guest's wait for the first frame.
"""

import socket
from contextlib import suppress

from asyncssh import SSHServerConnection

_QUICK_ACK: int | None = getattr(socket, "TCP_QUICKACK", None)


def start_quick_acks(connection: SSHServerConnection) -> None:
    """The option does not last, so it is set again whenever data arrives."""
    link, receive = connection.get_extra_info("socket"), connection.data_received

    def acknowledge_and_receive(data: bytes) -> None:
        if _QUICK_ACK is not None:
            with suppress(OSError):
                link.setsockopt(socket.IPPROTO_TCP, _QUICK_ACK, 1)
        receive(data)

    vars(connection)["data_received"] = acknowledge_and_receive


def stop_quick_acks(connection: SSHServerConnection) -> None:
    del vars(connection)["data_received"]
