"""What each path of the protocol does."""

import asyncio
import hashlib
import re
import socket
from contextlib import suppress
from typing import TypeVar

import msgspec
from aiohttp import web
from msgspec.json import Decoder

from engine.table.commands import Command
from engine.table.connection import ask
from engine.table.denials import Denial, Denied
from engine.table.player_text import printable
from engine.table.seating import Listener, Member
from net import protocol
from net.failures import Failure, Problem
from net.protocol import ROOT, Create, Join
from net.server import admission, older_clients
from net.server.event_stream import EventStream
from net.server.hosted_table import HostedTable
from net.server.table_registry import TableRegistry
from net.server.tickets import Caller, seat_key

STREAMS_PER_PERSON = 3
BODY_SECONDS = 10
_SOCKET_BUFFER_BYTES = 64 * 2**10
_STREAM_HEADERS = {"Content-Type": "text/event-stream", "Cache-Control": "no-store"}
_CREATE, _JOIN = Decoder(Create), Decoder(Join)
_COMMAND: Decoder[Command] = Decoder(Command)

T = TypeVar("T")


class Routes:
    def __init__(self, registry: TableRegistry) -> None:
        self._registry = registry
        self._streams: dict[Member, list[EventStream]] = {}

    def definitions(self) -> list[web.RouteDef]:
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
        for streams in self._streams.values():
            for stream in streams:
                stream.end()

    async def _list(self, request: web.Request) -> web.Response:
        return reply(admission.listing(self._registry, self._caller(request)))

    async def _create(self, request: web.Request) -> web.Response:
        body = await self._read(request, _CREATE)
        return reply(admission.create(self._registry, body, self._caller(request, body.name)))

    async def _join(self, request: web.Request) -> web.Response:
        body = await self._read(request, _JOIN)
        caller = self._caller(request, body.name)
        return reply(await admission.join(self._registry, body, caller, _token(request)))

    async def _command(self, request: web.Request) -> web.Response:
        hosted, member = await self._sender(request)
        command = await self._read(request, _COMMAND)
        if _is_older(request):
            older_clients.check_command(hosted.table, command)
        if refusal := await ask(hosted.table, member, command):
            raise Denied(refusal)
        return web.Response(status=204)

    async def _pulse(self, request: web.Request) -> web.Response:
        _, member = await self._sender(request)
        for stream in self._streams.get(member, ()):
            stream.pulse()
        return web.Response(status=204)

    async def _record(self, request: web.Request) -> web.Response:
        hosted, member = await self._sender(request)
        if member not in hosted.table.seating.players:
            raise Denied(Denial.NOT_SEATED)
        if (record := hosted.table.record) is None:
            raise Failure(Problem.NO_RECORD)
        if _is_older(request):
            record = await asyncio.to_thread(older_clients.record, record)
        return web.Response(body=record, content_type="application/jsonl")

    async def _events(self, request: web.Request) -> web.StreamResponse:
        hosted, member = await self._sender(request)
        older = _is_older(request)
        response = web.StreamResponse(headers=_STREAM_HEADERS)
        transport = request.transport
        if transport is None:
            return response
        # Left to itself the system would buffer megabytes for a reader that has stalled.
        transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_SNDBUF, _SOCKET_BUFFER_BYTES
        )
        stream = EventStream(
            self._registry.world.clock, transport.abort, protocol.PULSE_HEADER in request.headers
        )
        streams = self._streams.setdefault(member, [])
        streams.append(stream)
        for oldest in streams[:-STREAMS_PER_PERSON]:
            oldest.cut_off()
        listener: Listener = stream.put
        if older:
            listener = older_clients.UpdateFilter(hosted.table, member, listener)
        detach = hosted.table.attach(member, listener)
        try:
            with suppress(ConnectionError):
                await response.prepare(request)
                async for chunk in stream.chunks():
                    await response.write(chunk)
        finally:
            stream.close()
            streams.remove(stream)
            if not streams:
                del self._streams[member]
            detach()
        return response

    async def _sender(self, request: web.Request) -> tuple[HostedTable, Member]:
        return await admission.token_holder(self._registry, _token(request))

    def _caller(self, request: web.Request, name: str | None = None) -> Caller:
        if (ticket := request.headers.get(protocol.TICKET_HEADER)) is not None:
            return self._registry.tickets.caller(ticket)
        secret = request.headers.get(protocol.CLIENT_HEADER)
        device = secret and hashlib.sha256(secret.encode(errors="replace")).hexdigest()
        key = seat_key(device, printable(name)) if name else None
        return Caller(request.remote or "::", key, older=_is_older(request))

    async def _read(self, request: web.Request, decoder: Decoder[T]) -> T:
        # A web page can send a form to any address, but not with this type.
        if request.content_type != "application/json":
            raise Failure(Problem.NOT_JSON)
        try:
            async with asyncio.timeout(BODY_SECONDS):
                body = await request.read()
        except web.HTTPRequestEntityTooLarge:
            raise Failure(Problem.TOO_LARGE) from None
        except (TimeoutError, web.RequestPayloadError):
            raise Failure(Problem.BAD_REQUEST) from None
        if self._registry.closed:
            raise Failure(Problem.STOPPING)
        return protocol.decode(body, decoder, Problem.BAD_REQUEST)


def reply(body: msgspec.Struct, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(body), status=status, content_type="application/json")


def _is_older(request: web.Request) -> bool:
    known = request.headers.get(protocol.RULES_HEADER, "1").strip()
    if not re.fullmatch("[0-9]{1,4}", known):
        raise Failure(Problem.BAD_REQUEST, f"{protocol.RULES_HEADER} must be a number")
    return int(known) < protocol.RULES_VERSION


def _token(request: web.Request) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None
