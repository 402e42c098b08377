"""What each path of the protocol does, apart from the club's."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from aiohttp import web
from msgspec.json import Decoder

from engine.table.commands import Command
from engine.table.connection import ask
from engine.table.denials import Denial, Denied
from engine.table.seating import Listener, Member
from net.failures import Failure, Problem
from net.protocol import ROOT, Create, Join
from net.server import admission, older_clients
from net.server.event_stream import EventStream
from net.server.exchange import caller_of, is_older, read, reply, reply_with_record, stream_events, token_of
from net.server.hosted_table import HostedTable
from net.server.table_registry import TableRegistry
from net.server.tickets import Caller

STREAMS_PER_PERSON = 3
_CREATE, _JOIN = Decoder(Create), Decoder(Join)
_COMMAND: Decoder[Command] = Decoder(Command)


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
        body = await read(request, self._registry, _CREATE)
        return reply(admission.create(self._registry, body, self._caller(request, body.name)))

    async def _join(self, request: web.Request) -> web.Response:
        body = await read(request, self._registry, _JOIN)
        caller = self._caller(request, body.name)
        return reply(await admission.join(self._registry, body, caller, token_of(request)))

    async def _command(self, request: web.Request) -> web.Response:
        hosted, member = await self._sender(request)
        command = await read(request, self._registry, _COMMAND)
        if is_older(request):
            older_clients.check_command(hosted.table, command)
        if refusal := await ask(hosted.table, member, command):
            raise Denied(refusal)
        return reply()

    async def _pulse(self, request: web.Request) -> web.Response:
        _, member = await self._sender(request)
        for stream in self._streams.get(member, ()):
            stream.pulse()
        return reply()

    async def _record(self, request: web.Request) -> web.Response:
        hosted, member = await self._sender(request)
        if member not in hosted.table.seating.players:
            raise Denied(Denial.NOT_SEATED)
        if (record := hosted.record_for(member)) is None:
            raise Failure(Problem.NO_RECORD)
        if is_older(request):
            record = await asyncio.to_thread(older_clients.record, record)
        return reply_with_record(record)

    async def _events(self, request: web.Request) -> web.StreamResponse:
        hosted, member = await self._sender(request)
        fed = partial(self._feed, self._caller(request), hosted, member)
        return await stream_events(request, self._registry.world.clock, fed)

    @contextmanager
    def _feed(
        self, caller: Caller, hosted: HostedTable, member: Member, stream: EventStream
    ) -> Iterator[None]:
        streams = self._streams.setdefault(member, [])
        streams.append(stream)
        for oldest in streams[:-STREAMS_PER_PERSON]:
            oldest.cut_off()
        listener: Listener = stream.put
        if caller.older:
            listener = older_clients.UpdateFilter(hosted.table, member, listener)
        detach = hosted.table.attach(member, listener)
        try:
            with self._registry.membership.connected(caller, hosted, member):
                yield
        finally:
            streams.remove(stream)
            if not streams:
                del self._streams[member]
            detach()

    async def _sender(self, request: web.Request) -> tuple[HostedTable, Member]:
        return await admission.token_holder(self._registry, token_of(request))

    def _caller(self, request: web.Request, name: str | None = None) -> Caller:
        return caller_of(request, self._registry.tickets, name)
