"""The connections that have no game running. Their number and their time are limited."""

import asyncio
from collections import Counter

from asyncssh import SSHServerConnection

from net.address import source_of

MAX_WAITING = 100


class PendingConnections:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.waiting: dict[SSHServerConnection, tuple[str, asyncio.TimerHandle]] = {}  # the oldest first

    def enter(self, connection: SSHServerConnection, address: str) -> None:
        """When it is crowded the busiest address gives way, so that no one can keep the others out."""
        self.leave(connection)
        if len(self.waiting) >= MAX_WAITING:
            counts = Counter(source for source, _ in self.waiting.values())
            self.drop(max(self.waiting, key=lambda other: counts[self.waiting[other][0]]))
        timer = asyncio.get_running_loop().call_later(self._seconds, self.drop, connection)
        self.waiting[connection] = source_of(address), timer

    def leave(self, connection: SSHServerConnection) -> None:
        if connection in self.waiting:
            self.waiting.pop(connection)[1].cancel()

    def drop(self, connection: SSHServerConnection) -> None:
        self.leave(connection)
        connection.abort()
