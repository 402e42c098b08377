"""Serves a registry's tables over HTTP, and turns every refusal into a status and a named cause."""

import asyncio
import logging
import re
import socket
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from engine.table.denials import Denial, Denied, Refusal
from net import protocol
from net.failures import Failure, Problem
from net.server.accepting import accept_forever
from net.server.exchange import REGISTRY, STREAMS, caller_of, reply
from net.server.routes import Routes
from net.server.table_registry import TableRegistry

IDLE_SECONDS = 20.0
STATUS: dict[Problem | Refusal, int] = {
    Problem.BAD_REQUEST: 400,
    Problem.UNKNOWN_TOKEN: 401,
    Problem.CODE_NEEDED: 403,
    Problem.WRONG_CODE: 403,
    Problem.WEB_PAGE: 403,
    Problem.ONE_TABLE_ONLY: 403,
    Problem.NO_NEWCOMERS: 403,
    Problem.REMOVED: 403,
    Problem.SSH_ONLY: 403,
    Problem.MEMBERS_ONLY: 403,
    Problem.BANNED: 403,
    Problem.ADDRESS_CLOSED: 403,
    Problem.NOT_A_MEMBER: 403,
    Problem.WRONG_LINK_CODE: 403,
    Problem.DECLINED: 403,
    Denial.NOT_OWNER: 403,
    Denial.NOT_SEATED: 403,
    Problem.OTHER_VERSION: 404,
    Problem.NO_SUCH_TABLE: 404,
    Problem.TABLE_MOVED: 404,
    Problem.NO_RECORD: 404,
    Problem.NO_SUCH_MATCH: 404,
    Problem.TOO_LARGE: 413,
    Problem.TOO_MUCH_TO_STORE: 413,
    Problem.NOT_JSON: 415,
    Denial.CHAT_TOO_FAST: 429,
    Problem.ASKED_TOO_OFTEN: 429,
    Problem.STOPPING: 503,
    Problem.CLUB_FULL: 503,
    Problem.NOT_SAVED: 503,
}
# Version 1 of the protocol has a fixed set of causes for a join, so a narrower one goes beside one of those.
BROADER: dict[Problem | Refusal, Problem] = {
    Problem.TOO_MANY_TABLES: Problem.SERVER_FULL,
    Problem.NO_NEWCOMERS: Problem.NO_SUCH_TABLE,
    Problem.TABLE_MOVED: Problem.NO_SUCH_TABLE,
    Problem.REMOVED: Problem.NO_SUCH_TABLE,
    Problem.SSH_ONLY: Problem.NO_SUCH_TABLE,
    Problem.BANNED: Problem.NO_SUCH_TABLE,
    Problem.ADDRESS_CLOSED: Problem.NO_SUCH_TABLE,
    Problem.NOT_SAVED: Problem.STOPPING,
}

# aiohttp would log a request that it cannot parse, in the sender's own bytes.
_log = logging.getLogger(__name__)
_log.addFilter(
    lambda entry: (
        not (entry.exc_info and isinstance(entry.exc_info[1], HttpProcessingError | web.RequestPayloadError))
    )
)


class Server:
    def __init__(self, registry: TableRegistry, more_routes: Iterable[web.RouteDef] = ()) -> None:
        self._registry = registry
        app = web.Application(middlewares=[self._guard], client_max_size=protocol.MAX_REQUEST_BYTES)
        app[REGISTRY], app[STREAMS] = registry, set()
        app.add_routes([*Routes(registry).definitions(), *more_routes])
        app.on_response_prepare.append(_add_version_header)
        self._runner = web.AppRunner(
            app,
            access_log=None,
            logger=_log,
            handler_cancellation=True,
            auto_decompress=False,
            keepalive_timeout=IDLE_SECONDS,
            shutdown_timeout=0.5,
        )

    async def start(self, listener: socket.socket) -> None:
        await self._runner.setup()
        server = self._runner.server
        assert server is not None
        server.request_handler = partial(_check_expect, server.request_handler)
        self._accepting = asyncio.create_task(accept_forever(listener, server))

    async def stop(self) -> None:
        """Close the registry first, so that its tables' last updates go out."""
        self._accepting.cancel()
        await asyncio.wait([self._accepting])
        for stream in self._runner.app[STREAMS]:
            stream.end()
        await self._runner.cleanup()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            if self._registry.closed:
                raise Failure(Problem.STOPPING)
            if "Origin" in request.headers:
                raise Failure(Problem.WEB_PAGE)
            if self._registry.policy.ssh_only and not caller_of(request).guest:
                raise Failure(Problem.SSH_ONLY)
            return await handler(request)
        except Failure as failure:
            return _refuse(failure.cause, failure.about)
        except Denied as denied:
            # A move is worth sending again once a stopping server is back, or a moving table has arrived.
            for_now = self._registry.closed or denied.reason is Denial.OFFLINE
            return _refuse(Problem.STOPPING if for_now else denied.reason)
        except web.HTTPClientError as error:
            if (version := re.match(r"/v(\d+)(/|$)", request.path)) and version[1] != protocol.VERSION:
                return _refuse(Problem.OTHER_VERSION)
            return reply(protocol.Refused(Problem.BAD_REQUEST, error.reason), error.status)


async def _check_expect(
    handler: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]], request: web.BaseRequest
) -> web.StreamResponse:
    """aiohttp quotes this header before any middleware runs, and fails on one that is not text."""
    if not request.headers.get("Expect", "").isascii():
        raise web.HTTPExpectationFailed
    return await handler(request)


def status_of(cause: Problem | Refusal) -> int:
    return STATUS.get(cause, 409)


def _refuse(cause: Problem | Refusal, detail: str = "") -> web.Response:
    body = protocol.Refused(BROADER.get(cause, cause), detail, cause if cause in BROADER else None)
    return reply(body, status_of(cause))


async def _add_version_header(request: web.Request, response: web.StreamResponse) -> None:
    response.headers[protocol.VERSION_HEADER] = protocol.VERSION
