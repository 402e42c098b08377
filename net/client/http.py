"""HTTP requests to one server, with limits on time and size, and a named cause for each failure."""

import asyncio
import socket
import ssl
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from contextvars import Context
from typing import Any

import httpx
import msgspec
from httpx_sse import EventSource

from engine.game.refusals import Reason
from engine.records.journal import MAX_RECORD_BYTES
from engine.table.denials import Denial, Refusal
from net import protocol
from net.address import Address, parse_address
from net.failures import Failure, Problem

TIMEOUT_SECONDS = 4.0  # of silence; a server sends something at least every two
SLOW_SECONDS = 30  # for an answer that may come after wrong codes, when a server takes its time
_DOWNLOAD_SECONDS = 60
MAX_ANSWER_BYTES = 2**20
_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # never used; the default is slow to load
_JSON = {"Content-Type": "application/json"}
_CAUSES: dict[str, Problem | Refusal] = {
    cause: cause for causes in (Problem, Denial, Reason) for cause in causes
}


class HttpClient:
    def __init__(
        self, address: Address, ticket: str | None = None, secret: str | None = None, visit: str | None = None
    ) -> None:
        self.address = address
        identity = {
            protocol.TICKET_HEADER: ticket,
            protocol.CLIENT_HEADER: secret,
            protocol.VISIT_HEADER: visit,
        }
        self._http = httpx.AsyncClient(
            headers={"Accept-Encoding": "identity", protocol.RULES_HEADER: str(protocol.RULES_VERSION)}
            | {name: value for name, value in identity.items() if value},
            timeout=httpx.Timeout(None, connect=TIMEOUT_SECONDS),
            trust_env=False,  # a proxy for the web cannot reach a friend's laptop
            verify=_NO_TLS,
        )

    async def ask(
        self,
        method: str,
        path: str,
        body: msgspec.Struct | bytes | None = None,
        token: str | None = None,
        seconds: float | None = TIMEOUT_SECONDS,
        limit: int = MAX_ANSWER_BYTES,
    ) -> bytes:
        """The whole answer, within `seconds`. Raises `Failure`."""
        content = msgspec.json.encode(body) if isinstance(body, msgspec.Struct) else body or b""

        async def request() -> bytes:
            async with self._open(method, path, token, _JSON, seconds, content=content) as response:
                return await self._read_body(response, limit)

        # Its timer and its connection outlive it, and would keep what the caller's context variables hold.
        return await asyncio.create_task(request(), context=Context())

    async def events(
        self, token: str | None, path: str = "events", pulsed: bool = True
    ) -> AsyncGenerator[str, None]:
        """The data of each event, until the server ends the stream. Raises `Failure`."""
        async with self._open(
            "GET", path, token, {protocol.PULSE_HEADER: "1"} if pulsed else {}, None, timeout=TIMEOUT_SECONDS
        ) as response:
            assert isinstance(response.stream, httpx.AsyncByteStream)
            response.stream = _BoundedEvents(response.stream)
            async for event in EventSource(response).aiter_sse():
                yield event.data

    async def download(self, path: str, token: str | None = None) -> bytes:
        """For an answer that can be as long as a match's record."""
        return await self.ask("GET", path, None, token, _DOWNLOAD_SECONDS, MAX_RECORD_BYTES)

    async def aclose(self) -> None:
        await self._http.aclose()

    @asynccontextmanager
    async def _open(
        self,
        method: str,
        path: str,
        token: str | None,
        headers: dict[str, str],
        seconds: float | None,
        **options: Any,
    ) -> AsyncIterator[httpx.Response]:
        if self._http.is_closed:  # as when a player quits while still saying goodbye
            raise Failure(Problem.NO_ANSWER, self.address)
        if token:
            headers = {**headers, "Authorization": f"Bearer {token}"}
        url = f"http://{self.address}{protocol.ROOT}/{path}"
        try:
            async with (
                asyncio.timeout(seconds),
                self._http.stream(method, url, headers=headers, **options) as response,
            ):
                await self._check(response)
                yield response
        except (httpx.InvalidURL, UnicodeError):
            raise Failure(Problem.BAD_ADDRESS, self.address) from None
        except (httpx.HTTPError, TimeoutError) as error:
            raise Failure(_cause_of(error), self.address) from None

    async def _check(self, response: httpx.Response) -> None:
        version = response.headers.get(protocol.VERSION_HEADER)
        if version is None or "Content-Encoding" in response.headers:
            raise Failure(Problem.NOT_UNO, self.address)
        if version != protocol.VERSION:
            raise Failure(Problem.OTHER_VERSION, self.address)
        if not response.is_success:
            answer = protocol.decode(await self._read_body(response, MAX_ANSWER_BYTES), protocol.Refused)
            cause = _CAUSES.get(answer.exactly or "") or _CAUSES.get(answer.refused, Problem.GARBLED)
            about = parse_address(answer.detail) if cause is Problem.TABLE_MOVED else self.address
            raise Failure(cause, about)

    async def _read_body(self, response: httpx.Response, limit: int) -> bytes:
        data = bytearray()
        async for chunk in response.aiter_raw():
            data += chunk
            if len(data) > limit:
                raise Failure(Problem.GARBLED, self.address)
        return bytes(data)


class _BoundedEvents(httpx.AsyncByteStream):
    """httpx-sse would buffer an event of any size."""

    def __init__(self, stream: httpx.AsyncByteStream) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        unfinished = 0
        async for chunk in self._stream:
            _, ended, rest = chunk.rpartition(b"\n\n")
            unfinished = len(rest) + (0 if ended else unfinished)
            if unfinished > MAX_ANSWER_BYTES:
                raise Failure(Problem.GARBLED)
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


def _cause_of(error: BaseException) -> Problem:
    if isinstance(error, httpx.RemoteProtocolError):
        return Problem.NOT_UNO
    if not isinstance(error, httpx.ConnectError):
        return Problem.NO_ANSWER
    while inner := error.__cause__ or error.__context__:
        error = inner
    return Problem.UNKNOWN_HOST if isinstance(error, socket.gaierror) else Problem.NOBODY_THERE
