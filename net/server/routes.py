"""What each path of the protocol does, apart from the club's."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from aiohttp import web

from engine.table.commands import Command
from engine.table.connection import ask
from engine.table.denials import Denial, Denied
from engine.table.seating import Listener, Member
from net.failures import Failure, Problem
from net.protocol import ROOT, Create, Join
from net.server import admission, older_clients
from net.server.event_stream import EventStream
from net.server.exchange import (
    caller_of,
    is_older,
    read,
    reply,
    reply_with_record,
    stream_events,
    token_holder,
    token_of,
)
from net.server.hosted_table import HostedTable
from net.server.table_registry import TableRegistry
from net.server.tickets import Caller

STREAMS_PER_PERSON = 3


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

    async def _list(self, request: web.Request) -> web.Response:
        return reply(admission.listing(self._registry, caller_of(request)))

    async def _create(self, request: web.Request) -> web.Response:
        body = await read(request, Create)
        return reply(admission.create(self._registry, body, caller_of(request, body.name)))

    async def _join(self, request: web.Request) -> web.Response:
        body = await read(request, Join)
        caller = caller_of(request, body.name)
        return reply(await admission.join(self._registry, body, caller, token_of(request)))

    async def _command(self, request: web.Request) -> web.Response:
        hosted, member = await token_holder(request)
        command = await read(request, Command)
        if is_older(request):
            older_clients.check_command(hosted.table, command)
        if refusal := await ask(hosted.table, member, command):
            # An older client knows no `paused`, and will be given a new decision afterwards.
            raise Denied(Denial.LATE if refusal is Denial.PAUSED and is_older(request) else refusal)
        return reply()

    async def _pulse(self, request: web.Request) -> web.Response:
        _, member = await token_holder(request)
        for stream in self._streams.get(member, ()):
            stream.pulse()
        return reply()

    async def _record(self, request: web.Request) -> web.Response:
        hosted, member = await token_holder(request)
        if member not in hosted.table.seating.players:
            raise Denied(Denial.NOT_SEATED)
        if (record := hosted.record_for(member)) is None:
            raise Failure(Problem.NO_RECORD)
        if is_older(request):
            record = await asyncio.to_thread(older_clients.record, record)
        return reply_with_record(record)

    async def _events(self, request: web.Request) -> web.StreamResponse:
        hosted, member = await token_holder(request)
        return await stream_events(request, partial(self._feed, caller_of(request), hosted, member))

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
