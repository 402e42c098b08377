"""Just enough HTTP to play at a server on loopback, for a fraction of a real client's CPU time."""

import asyncio
import re
from collections import deque
from collections.abc import Callable
from typing import TypeVar

import msgspec

from net import protocol

_LENGTH = re.compile(rb"Content-Length: (\d+)")


class Late(Exception):
    pass


def _head(method: str, path: str, token: str, more: str) -> bytes:
    return (
        f"{method} {protocol.ROOT}/{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
        f"{protocol.RULES_HEADER}: {protocol.RULES_VERSION}\r\n{more}\r\n\r\n"
    ).encode()


class _Connection(asyncio.Protocol):
    transport: asyncio.Transport
    unread = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.transport = transport

    def close(self) -> None:
        self.transport.close()


class Requests(_Connection):
    def __init__(self) -> None:
        self._answers: deque[asyncio.Future[bytes]] = deque()

    def post(self, path: str, body: object, token: str = "") -> asyncio.Future[bytes]:
        data = b"" if body is None else msgspec.json.encode(body)
        head = _head("POST", path, token, f"Content-Type: application/json\r\nContent-Length: {len(data)}")
        self.transport.write(head + data)
        self._answers.append(asyncio.Future())
        return self._answers[-1]

    def data_received(self, data: bytes) -> None:
        self.unread += data
        while b"\r\n\r\n" in self.unread:
            head, _, rest = self.unread.partition(b"\r\n\r\n")
            length = int(found[1]) if (found := _LENGTH.search(head)) else 0
            if len(rest) < length:
                return
            answer, body, self.unread = self._answers.popleft(), rest[:length], rest[length:]
            if answer.cancelled():
                continue
            if head.startswith(b"HTTP/1.1 20"):
                answer.set_result(body)
            else:
                answer.set_exception((Late if b'"late"' in body else ConnectionError)(body.decode()))


class Stream(_Connection):
    """The server puts whole events in each chunk, so the chunks' own framing can be passed over."""

    def __init__(self, token: str, hear: Callable[[bytes], None]) -> None:
        self._token = token
        self._hear = hear

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.write(_head("GET", "events", self._token, f"{protocol.PULSE_HEADER}: 1"))

    def data_received(self, data: bytes) -> None:
        *events, self.unread = (self.unread + data).split(b"\n\n")
        for event in events:
            if news := event.partition(b"data: ")[2]:
                self._hear(news)


T = TypeVar("T", bound=_Connection)


async def connect(connection: T, port: int) -> T:
    await asyncio.get_running_loop().create_connection(lambda: connection, "127.0.0.1", port)
    return connection
