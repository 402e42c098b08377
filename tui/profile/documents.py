"""What a club stores for a member: read from memory, and written in the background, in order."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import msgspec

from net.client.club import ClubClient
from net.failures import Failure

T = TypeVar("T")


class Documents:
    """A write that fails is tried again with the next one, and at each `flush`."""

    def __init__(self, club: ClubClient, texts: dict[str, str]) -> None:
        self.failure: Failure | None = None  # of a write that is still waiting
        self._club = club
        self._texts = dict(texts)
        self._unsent: dict[str | bytes, Callable[[], Awaitable[None]]] = {}
        self._sending: asyncio.Task[None] | None = None

    def get(self, name: str) -> str:
        return self._texts.get(name, "")

    def decoded(self, name: str, type: type[T]) -> T | None:
        """None unless the document is JSON of that type."""
        with suppress(msgspec.DecodeError, RecursionError):
            return msgspec.json.decode(self.get(name), type=type)
        return None

    def put(self, name: str, text: str) -> None:
        if text != self.get(name):
            self._texts[name] = text
            self._send(name, partial(self._club.store, name, text))

    def upload(self, record: bytes) -> None:
        self._send(record, partial(self._club.upload, record))

    async def flush(self) -> None:
        if self._unsent:
            await asyncio.shield(self._sender())

    def _send(self, key: str | bytes, request: Callable[[], Awaitable[None]]) -> None:
        """It takes the place of any with the same key that is still waiting."""
        if self._club.you.member:
            self._unsent[key] = request
            self._sender()

    def _sender(self) -> asyncio.Task[None]:
        if self._sending is None or self._sending.done():
            self._sending = asyncio.create_task(self._send_all())
        return self._sending

    async def _send_all(self) -> None:
        tried, failure = set(), None
        while untried := [(key, request) for key, request in self._unsent.items() if request not in tried]:
            key, request = untried[0]
            tried.add(request)
            try:
                await request()
            except Failure as error:
                failure = error
            else:
                if self._unsent[key] is request:
                    del self._unsent[key]
        self.failure = failure
