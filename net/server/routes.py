"""What each path of the protocol does."""

import asyncio
import socket
from contextlib import suppress
from typing import TypeVar

import msgspec
from aiohttp import web
from msgspec.json import Decoder

from engine.table.commands import Command
from engine.table.connection import ask
from engine.table.denials import Denial, Denied
from engine.table.seating import Member
from net import protocol
from net.failures import Cause, Failure
from net.protocol import ROOT, Create, Join
from net.server import admission
from net.server.event_stream import Outbox
from net.server.table_registry import Hall
from net.server.tickets import Caller

STREAMS_PER_PERSON = 3
_BODY_SECONDS = 10
_SOCKET_BUFFER_BYTES = 64 * 2**10
_CREATE, _JOIN = Decoder(Create), Decoder(Join)
_COMMAND: Decoder[Command] = Decoder(Command)

T = TypeVar("T")


class Routes:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._outboxes: dict[Member, list[Outbox]] = {}

    def table(self) -> list[web.RouteDef]:
        return [
            web.get(f"{ROOT}/tables", self._list),
            web.post(f"{ROOT}/tables", self._create),
            web.post(f"{ROOT}/join", self._join),
            web.get(f"{ROOT}/events", self._events, allow_head=False),
            web.post(f"{ROOT}/commands", self._command),
            web.post(f"{ROOT}/pulse", self._pulse),
            web.get(f"{ROOT}/record", self._record),
        ]

    def end_streams(self) -> None:
        for outboxes in self._outboxes.values():
            for outbox in outboxes:
                outbox.end()

    async def _list(self, request: web.Request) -> web.Response:
        return reply(admission.listing(self._hall, self._caller(request)))

    async def _create(self, request: web.Request) -> web.Response:
        return reply(admission.create(self._hall, await self._read(request, _CREATE), self._caller(request)))

    async def _join(self, request: web.Request) -> web.Response:
        wish = await self._read(request, _JOIN)
        return reply(await admission.join(self._hall, wish, self._caller(request), _token(request)))

    async def _command(self, request: web.Request) -> web.Response:
        room, member = admission.holder(self._hall, _token(request))
        if refusal := await ask(room.table, member, await self._read(request, _COMMAND)):
            raise Denied(refusal)
        return web.Response(status=204)

    async def _pulse(self, request: web.Request) -> web.Response:
        _, member = admission.holder(self._hall, _token(request))
        for outbox in self._outboxes.get(member, ()):
            outbox.pulse()
        return web.Response(status=204)

    async def _record(self, request: web.Request) -> web.Response:
        room, member = admission.holder(self._hall, _token(request))
        if member not in room.table.seating.players:
            raise Denied(Denial.NOT_SEATED)
        if room.table.record is None:
            raise Failure(Cause.NO_RECORD)
        return web.Response(body=room.table.record, content_type="application/jsonl")

    async def _events(self, request: web.Request) -> web.StreamResponse:
        room, member = admission.holder(self._hall, _token(request))
        response = web.StreamResponse(
            headers={"Content-Type": "text/event-stream", "Cache-Control": "no-store"}
        )
        transport = request.transport
        if transport is None:
            return response
        # Left to itself the system would buffer megabytes for a reader that has stalled.
        transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_SNDBUF, _SOCKET_BUFFER_BYTES
        )
        outbox = Outbox(self._hall.world.clock, transport.abort, protocol.PULSE_HEADER in request.headers)
        outboxes = self._outboxes.setdefault(member, [])
        outboxes.append(outbox)
        for oldest in outboxes[:-STREAMS_PER_PERSON]:
            oldest.cut_off()
        detach = room.table.attach(member, outbox.put)
        try:
            with suppress(ConnectionError):
                await response.prepare(request)
                async for chunk in outbox.chunks():
                    await response.write(chunk)
        finally:
            outbox.close()
            outboxes.remove(outbox)
            if not outboxes:
                del self._outboxes[member]
            detach()
        return response

    def _caller(self, request: web.Request) -> Caller:
        ticket = request.headers.get(protocol.TICKET_HEADER)
        return Caller(request.remote or "::") if ticket is None else self._hall.tickets.caller(ticket)

    async def _read(self, request: web.Request, decoder: Decoder[T]) -> T:
        # A web page can send a form to any address, but not with this type.
        if request.content_type != "application/json":
            raise Failure(Cause.NOT_JSON)
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                body = await request.read()
        except web.HTTPRequestEntityTooLarge:
            raise Failure(Cause.TOO_LARGE) from None
        except (TimeoutError, web.RequestPayloadError):
            raise Failure(Cause.BAD_REQUEST) from None
        if self._hall.closed:
            raise Failure(Cause.STOPPING)
        return protocol.decode(body, decoder, Cause.BAD_REQUEST)


def reply(body: msgspec.Struct, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(body), status=status, content_type="application/json")


def _token(request: web.Request) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None
