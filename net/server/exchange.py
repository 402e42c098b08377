"""Reads who sent a request and what it says, and writes an answer or a stream of events."""

import asyncio
import hashlib
import re
import socket
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import TYPE_CHECKING, TypeVar

import msgspec
from aiohttp import web

from engine.table.player_text import printable
from engine.table.seating import Member
from net import protocol
from net.failures import Failure, Problem
from net.server.event_stream import EventStream
from net.server.hosted_table import HostedTable
from net.server.table_registry import TableRegistry
from net.server.tickets import Caller, seat_key

if TYPE_CHECKING:
    from typing_extensions import TypeForm

BODY_SECONDS = 10
_SOCKET_BUFFER_BYTES = 64 * 2**10
_STREAM_HEADERS = {"Content-Type": "text/event-stream", "Cache-Control": "no-store"}

REGISTRY = web.AppKey("registry", TableRegistry)
STREAMS = web.AppKey("streams", set[EventStream])  # that are open

T = TypeVar("T")


def caller_of(request: web.Request, name: str | None = None) -> Caller:
    """`name` is the one that they join a table under. Raises `Failure`."""
    if (ticket := request.headers.get(protocol.TICKET_HEADER)) is not None:
        return request.app[REGISTRY].tickets.caller(ticket)
    secret = request.headers.get(protocol.CLIENT_HEADER)
    # Being hexadecimal, this can never be the same as an SSH key's fingerprint.
    device = hashlib.sha256(secret.encode(errors="replace")).hexdigest() if secret else None
    return Caller(
        request.remote or "::",
        seat_key(device, printable(name)) if name else None,
        older=is_older(request),
        device=device,
        visit=request.headers.get(protocol.VISIT_HEADER) or None,
    )


def is_older(request: web.Request) -> bool:
    known = request.headers.get(protocol.RULES_HEADER, "1").strip()
    if not re.fullmatch("[0-9]{1,4}", known):
        raise Failure(Problem.BAD_REQUEST, f"{protocol.RULES_HEADER} must be a number")
    return int(known) < protocol.RULES_VERSION


def token_of(request: web.Request) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


async def token_holder(request: web.Request) -> tuple[HostedTable, Member]:
    """Raises `Failure`."""
    registry, token = request.app[REGISTRY], token_of(request)
    stored = registry.stored.get((token or "").partition("_")[0])
    if stored and (held := stored.held_by(None, token)):
        try:
            hosted = await registry.load(stored.id)
        except Failure as failure:
            raise failure if registry.closed else Failure(Problem.UNKNOWN_TOKEN) from None
        if member := hosted.member(held):
            return hosted, member
    raise Failure(Problem.UNKNOWN_TOKEN)


async def read_body(request: web.Request) -> bytes:
    # A web page can send a form to any address, but not with this type.
    if request.content_type != "application/json":
        raise Failure(Problem.NOT_JSON)
    try:
        # A body nearly always comes with its headers, and then needs no timer.
        async with asyncio.timeout(None if request.content.is_eof() else BODY_SECONDS):
            body = await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise Failure(Problem.TOO_LARGE) from None
    except (TimeoutError, web.RequestPayloadError):
        raise Failure(Problem.BAD_REQUEST) from None
    if request.app[REGISTRY].closed:
        raise Failure(Problem.STOPPING)
    return body


async def read(request: web.Request, kind: "TypeForm[T]") -> T:
    return protocol.decode(await read_body(request), kind, Problem.BAD_REQUEST)


def reply(body: msgspec.Struct | None = None, status: int = 200) -> web.Response:
    if body is None:
        return web.Response(status=204)
    return web.Response(body=msgspec.json.encode(body), status=status, content_type="application/json")


def reply_with_record(record: bytes) -> web.Response:
    return web.Response(body=record, content_type="application/jsonl")


async def stream_events(
    request: web.Request, fed: Callable[[EventStream], AbstractContextManager[None]]
) -> web.StreamResponse:
    """Sends whatever is put into a new stream within `fed`, until it ends or its reader goes."""
    response, transport = web.StreamResponse(headers=_STREAM_HEADERS), request.transport
    if transport is None:
        return response
    # Left to itself the system would buffer megabytes for a reader that has stalled.
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SOCKET_BUFFER_BYTES)
    clock = request.app[REGISTRY].world.clock
    stream = EventStream(clock, transport, protocol.PULSE_HEADER in request.headers)
    request.app[STREAMS].add(stream)
    try:
        with fed(stream), suppress(ConnectionError):
            await response.prepare(request)
            await stream.run(chunked="Transfer-Encoding" in response.headers)
            await response.write_eof()  # here, where a reader that has stalled is still cut off
    finally:
        request.app[STREAMS].remove(stream)
        stream.close()
    return response
