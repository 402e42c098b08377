"""What each path of a transfer does. Only `uno host`'s one table has them."""

from typing import TYPE_CHECKING

from aiohttp import web

from net.failures import Failure, Problem
from net.protocol import ROOT
from net.server.exchange import read, reply, token_holder
from net.server.table_registry import TableRegistry
from net.transfer import messages
from net.transfer.messages import Acceptance, Attempt, Password
from net.transfer.sender import Sender

if TYPE_CHECKING:
    from net.transfer.receiver import Receiver


class TransferRoutes:
    def __init__(self, registry: TableRegistry, receiver: "Receiver | None") -> None:
        """`receiver` is for a server that starts without its table."""
        self._registry = registry
        self._receiver = receiver
        self._sender = Sender(registry)

    def definitions(self) -> list[web.RouteDef]:
        return [
            web.post(f"{ROOT}/{messages.ABLE}", self._able),
            web.post(f"{ROOT}/{messages.ACCEPT}", self._accept),
            web.post(f"{ROOT}/{messages.REACHED}", self._reached),
            web.post(f"{ROOT}/{messages.STORED}", self._stored),
            web.post(f"{ROOT}/{messages.GIVE_UP}", self._give_up),
            web.get(f"{ROOT}/{messages.PROBE}", self._probe),
            web.post(f"{ROOT}/{messages.START}", self._start),
        ]

    async def _able(self, request: web.Request) -> web.Response:
        self._sender.note_able(*await token_holder(request), request.remote or "::")
        return reply()

    async def _accept(self, request: web.Request) -> web.Response:
        player = await token_holder(request)
        acceptance = await read(request, Acceptance)
        return reply(await self._sender.send_copy(*player, request.remote or "::", acceptance))

    async def _reached(self, request: web.Request) -> web.Response:
        _, member = await token_holder(request)
        self._sender.reach.note_reached(member, await read(request, Attempt))
        return reply()

    async def _stored(self, request: web.Request) -> web.Response:
        player = await token_holder(request)
        return reply(self._sender.commit(*player, await read(request, Attempt)))

    async def _give_up(self, request: web.Request) -> web.Response:
        self._sender.give_up(*await token_holder(request))
        return reply()

    async def _probe(self, request: web.Request) -> web.Response:
        if self._receiver is None or self._receiver.hosting:
            raise Failure(Problem.NO_SUCH_TABLE)
        return reply(self._receiver.attempt)

    async def _start(self, request: web.Request) -> web.Response:
        password = await read(request, Password)
        if self._receiver:
            self._receiver.start(password)
        if password.table not in self._registry.tables:
            raise Failure(Problem.NO_SUCH_TABLE)
        return reply()
