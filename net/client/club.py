"""One player's visit to a club: who is on, finding a game, the standings, and their own profile."""

import asyncio
import dataclasses
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import TypeVar
from urllib.parse import urlencode

from msgspec import Struct

from engine.history import summary
from engine.table.player_text import CHAT_CHARACTERS, printable
from engine.table.updates import Reconnecting
from net import protocol
from net.client.connection import RemoteConnection, back_off
from net.client.http import SLOW_SECONDS, TIMEOUT_SECONDS
from net.client.joining import Client
from net.client.read_news import read_news
from net.client.safe_text import safe_text
from net.client.validate_matches import safe_matches
from net.club_protocol import (
    ASK_SECONDS,
    MAX_DOCUMENT_BYTES,
    MAX_KEYS,
    Answer,
    AskToJoin,
    ClubMatch,
    ClubNews,
    Document,
    JoinRequests,
    LinkCode,
    LinkedKey,
    MatchPage,
    Named,
    Notice,
    OtherKeys,
    Overview,
    Period,
    SentAway,
    Standings,
    Unlink,
    Welcome,
    You,
)
from net.codes import plain_code
from net.failures import Failure, Problem
from net.protocol import Admitted, decode

_SENT_AWAY = Problem.KICKED, Problem.BANNED, Problem.UNLINKED
_FINAL = (
    *_SENT_AWAY,
    Problem.ADDRESS_CLOSED,
    Problem.SSH_ONLY,
    Problem.MEMBERS_ONLY,
    Problem.NOT_A_MEMBER,
    Problem.UNKNOWN_TOKEN,
    Problem.GARBLED,
)
_INTERRUPTED = Problem.NO_VISIT, Problem.STOPPING, Problem.NO_ANSWER, Problem.NOBODY_THERE, Problem.NOT_UNO

T = TypeVar("T", bound=Struct)


class ClubClient:
    """Every coroutine raises `Failure`."""

    def __init__(self, client: Client) -> None:
        self.you = You(client.name)
        self._client = client
        self._http = client.http()
        self._pulsed = client.ticket is None  # the gateway notices an SSH guest's dead link
        self._following = asyncio.Event()  # the server has this visit's stream

    @property
    def client(self) -> Client:
        """For creating and joining tables under the name that the club knows."""
        return dataclasses.replace(self._client, name=self.you.name)

    async def aclose(self) -> None:
        await self._http.aclose()

    async def arrive(self, as_visitor: bool = False) -> Welcome:
        """Makes a member of a new key, unless the player comes `as_visitor`."""
        request = Named(_sendable(self._client.name), as_visitor)
        return self._enter(await self._ask(Welcome, "POST", "arrive", request))

    async def news(self) -> AsyncGenerator[Overview | Notice | JoinRequests | Reconnecting, None]:
        """The player is on for as long as this is read. It ends only by a failure that will not pass."""
        pulsing, failures = asyncio.create_task(self._pulse_forever()), 0
        try:
            while True:
                try:
                    async with aclosing(self._listen()) as stream:
                        async for news in stream:
                            failures = 0
                            yield news
                except Failure as failure:
                    if failure.cause in _FINAL:
                        raise
                if not failures:
                    yield Reconnecting()
                await back_off(failures)
                failures += 1
        finally:
            pulsing.cancel()

    async def play_anyone(self) -> RemoteConnection:
        """Waits for as long as it takes, even through a restart of the server. Cancel it to stop."""
        while True:
            await self._following.wait()
            try:
                return self.client.connect(await self._ask(Admitted, "POST", "play", seconds=None))
            except Failure as failure:
                if failure.cause not in _INTERRUPTED:
                    raise
            await asyncio.sleep(1)

    async def ask_to_join(self, table: str) -> RemoteConnection:
        """Waits for the owner's answer. Cancel it to withdraw the request."""
        admitted = await self._ask(Admitted, "POST", "ask", AskToJoin(table), ASK_SECONDS + TIMEOUT_SECONDS)
        return self.client.connect(admitted)

    async def answer(self, id: str, agree: bool) -> None:
        await self._http.ask("POST", "club/answer", Answer(id, agree))

    async def standings(self, period: Period) -> Standings:
        return await self._ask(Standings, "GET", f"standings/{period}")

    async def rename(self, name: str) -> You:
        self.you = await self._ask(You, "POST", "name", Named(_sendable(name), not self.you.member))
        return self.you

    async def link_code(self) -> str:
        return (await self._ask(LinkCode, "POST", "link-code")).code

    async def link(self, code: str) -> Welcome:
        """Makes this key one more of the member who was given `code`."""
        request = LinkCode(plain_code(code)[:64])
        return self._enter(await self._ask(Welcome, "POST", "link", request, SLOW_SECONDS))

    async def other_keys(self) -> tuple[LinkedKey, ...]:
        return (await self._ask(OtherKeys, "GET", "keys")).keys[:MAX_KEYS]

    async def unlink(self, fingerprint: str) -> None:
        await self._http.ask("POST", "club/unlink", Unlink(fingerprint))

    async def delete_profile(self) -> None:
        await self._http.ask("DELETE", "club/profile")
        self.you = You(self.you.name)

    async def store(self, name: str, text: str) -> None:
        if len(text.encode()) > MAX_DOCUMENT_BYTES:
            raise Failure(Problem.TOO_MUCH_TO_STORE)
        await self._http.ask("POST", "club/documents", Document(name, text))

    async def matches(self) -> AsyncGenerator[tuple[ClubMatch, ...], None]:
        """The member's matches, the newest first, a page at a time."""
        before: int | None = None
        while True:
            answer = await self._http.download(
                "club/matches" + ("" if before is None else f"?before={before}")
            )
            if decode(answer, _Versioned).version != summary.VERSION:
                raise Failure(Problem.OTHER_VERSION, self._client.address)
            page = decode(answer, MatchPage)
            yield safe_matches(page, before)
            if (before := page.next) is None:
                return

    async def record(self, id: int) -> bytes:
        return await self._http.download(f"club/matches/{id}")

    async def delete_match(self, id: int) -> None:
        await self._http.ask("DELETE", f"club/matches/{id}")

    async def upload(self, record: bytes) -> None:
        """Adds a daily deal that the member has finished to their matches."""
        await self._http.ask("POST", "club/matches", record, None, SLOW_SECONDS)

    async def _ask(
        self,
        answer: type[T],
        method: str,
        path: str,
        body: Struct | None = None,
        seconds: float | None = TIMEOUT_SECONDS,
    ) -> T:
        return safe_text(decode(await self._http.ask(method, f"club/{path}", body, None, seconds), answer))

    def _enter(self, welcome: Welcome) -> Welcome:
        if welcome.overview.you.member:
            self._client.tokens.clubs.remember(welcome.club, self._client.address)
        self.you = welcome.overview.you
        return welcome

    async def _listen(self) -> AsyncGenerator[Overview | Notice | JoinRequests, None]:
        query = "" if self.you.member else urlencode({"visitor": self.you.name})
        try:
            async with aclosing(self._http.events(None, f"club/events?{query}", self._pulsed)) as events:
                async for data in events:
                    self._following.set()
                    news = safe_text(read_news(data, ClubNews))
                    if isinstance(news, SentAway):
                        raise Failure(Problem(news.why) if news.why in _SENT_AWAY else Problem.KICKED)
                    if isinstance(news, Overview):
                        self.you = news.you
                    if news:
                        yield news
        finally:
            self._following.clear()

    async def _pulse_forever(self) -> None:
        while self._pulsed:
            await asyncio.sleep(protocol.PULSE_SECONDS)
            with suppress(Failure):
                await self._http.ask("POST", "club/pulse")


class _Versioned(Struct):
    version: int


def _sendable(name: str) -> str:
    """An SSH user name can be of any length, and need not be text."""
    return printable(name)[:CHAT_CHARACTERS]
