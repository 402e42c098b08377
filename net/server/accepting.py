"""Accepts connections on a port, and goes on after one of them fails.

asyncio's own server, on Windows, closes the port for good when a client resets its connection before it is
accepted (https://github.com/python/cpython/issues/93821).
"""

import asyncio
import socket
from collections.abc import Callable

from net.tasks import Tasks, start_task

_BACKLOG = 1024
_RETRY_SECONDS = 0.05  # as when the process has no more files, which trying again at once would not mend


async def accept_forever(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()
    listener.listen(_BACKLOG)
    listener.setblocking(False)
    connecting: Tasks = set()

    async def connect(connection: socket.socket) -> None:
        try:
            await loop.connect_accepted_socket(protocol, connection)
        except OSError:
            connection.close()

    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
        except OSError:
            await asyncio.sleep(_RETRY_SECONDS)
        else:
            start_task(connect(connection), connecting)
            await asyncio.sleep(0)  # a flood of connections must not keep the tables waiting
