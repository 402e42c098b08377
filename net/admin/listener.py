"""The server's end of `uno admin`. It answers only whoever can read its contact file."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from pathlib import Path

import msgspec
from msgspec import Raw

from engine.records.safe_write import write_private
from net.admin.protocol import (
    CONTACT_FILE,
    AdminAction,
    AdminAnswer,
    AdminFailure,
    AdminProblem,
    AdminReply,
    AdminRequest,
    Contact,
)

_REQUEST_SECONDS = 5


class AdminListener:
    def __init__(self, folder: Path, carry_out: Callable[[AdminAction], Awaitable[AdminAnswer]]) -> None:
        self._path = folder / CONTACT_FILE
        self._carry_out = carry_out
        self._secret = secrets.token_urlsafe()
        self._server: asyncio.Server | None = None

    async def start(self, ports: tuple[int, ...]) -> None:
        """Raises `OSError`."""
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        contact = Contact(self._server.sockets[0].getsockname()[1], self._secret, ports)
        write_private(self._path, msgspec.json.encode(contact))

    def stop(self) -> None:
        if self._server:
            self._server.close()
            with suppress(OSError):
                self._path.unlink()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError, ValueError, RecursionError):
            async with asyncio.timeout(_REQUEST_SECONDS):
                request = msgspec.json.decode(await reader.readline(), type=AdminRequest)
            if secrets.compare_digest(request.secret.encode(), self._secret.encode()):
                writer.write(msgspec.json.encode(await self._reply(request.action)) + b"\n")
                await writer.drain()

    async def _reply(self, action: Raw) -> AdminReply:
        try:
            answer = await self._carry_out(msgspec.json.decode(action, type=AdminAction))
        except msgspec.ValidationError:
            return AdminReply(refused=AdminProblem.OTHER_VERSION)
        except AdminFailure as failure:
            return AdminReply(refused=failure.cause, about=failure.about)
        return AdminReply(Raw(msgspec.json.encode(answer)))
