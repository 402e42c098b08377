"""The connection to a table on another machine, which reconnects after any break in the network."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing
from contextvars import Context
from pathlib import Path

from msgspec.structs import replace

from engine.game.refusals import Reason
from engine.table.commands import Command, Configure, Leave, MakeMove
from engine.table.connection import until_ended
from engine.table.denials import Denial, Refusal
from engine.table.updates import Ended, Ending, News, Reconnecting, Update
from net import protocol
from net.client.http import TIMEOUT_SECONDS, HttpClient
from net.client.read_news import read_news
from net.client.save_record import save_record
from net.client.validate_updates import safe_update
from net.failures import Failure, Problem

RETRY_SECONDS = (0.05, 0.2, 0.5, 1.0)
MOVE_TRIES = 8
_UNREAD_NEWS = 64  # past this the stream is not read, and the server may drop it
_RECORD_TRIES = 5  # after a longer break, the fresh update asks again
_TEMPORARY = Problem.NO_ANSWER, Problem.NOBODY_THERE, Problem.NOT_UNO  # the last is also an answer cut short
_DENIALS = {
    Problem.TOO_LARGE: Denial.CHAT_TOO_LONG,  # nothing but chat can be
    Problem.BAD_REQUEST: Denial.NOT_AT_THIS_TABLE,  # a command or an option that an older server lacks
    Problem.GARBLED: Denial.NOT_AT_THIS_TABLE,  # a cause that only a newer server has
    Problem.UNKNOWN_TOKEN: Denial.NOT_HERE,
}
_FINAL: dict[Problem | Refusal, Ending] = {
    Problem.UNKNOWN_TOKEN: Ending.LOST,
    Problem.OTHER_VERSION: Ending.LOST,
    Problem.GARBLED: Ending.GARBLED,
}


_Saving = asyncio.Task[bytes | None]


class RemoteConnection:
    def __init__(
        self, http: HttpClient, admitted: protocol.Admitted, records: Path | None, revoked: Callable[[], None]
    ) -> None:
        """Owns `http`. `revoked` is called if the token turns out to be of no more use."""
        self.admitted = admitted
        self.address = http.address
        self._http = http
        self._records = records
        self._revoked = revoked
        self._queue: asyncio.Queue[News] = asyncio.Queue(_UNREAD_NEWS)
        self._offline = False
        self._closed = False
        self._last: Update | None = None
        self._saving: _Saving | None = None
        self._pulsing = asyncio.create_task(self._pulse_forever())
        self._following = asyncio.create_task(self._follow())

    def news(self) -> AsyncIterator[News]:
        return until_ended(self._queue)

    async def send(self, command: Command) -> Refusal | None:
        if isinstance(command, Leave):
            await self._leave()
            return None
        # Only a move has an id, by which the table knows a retry.
        for attempt in range(MOVE_TRIES if isinstance(command, MakeMove) else 1):
            if attempt:
                await back_off(attempt - 1)
            if (refusal := await self._post(command)) is not Denial.OFFLINE:
                return refusal
        return Denial.OFFLINE

    async def record(self) -> bytes | None:
        # A player with no History has not asked for it yet.
        if self._saving is None and self._last and not self._closed:
            # The task is kept, so it must not have the caller's context variables, which may hold a screen.
            self._saving = asyncio.create_task(self._save_record(self._last.name, None), context=Context())
        if (saving := self._saving) is None:
            return None
        await asyncio.wait([saving])
        return None if saving.cancelled() else saving.result()

    async def close(self) -> None:
        if self._closed:
            return
        await self._finish_saving()
        self._closed = True
        tasks = [task for task in (self._following, self._pulsing, self._saving) if task]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await self._http.aclose()
        if self._queue.full():
            self._queue.get_nowait()
        self._queue.put_nowait(Ended(Ending.LEFT))

    async def _post(self, command: Command) -> Refusal | None:
        if self._closed:
            return Denial.CLOSED
        try:
            await self._http.ask("POST", "commands", command, self.admitted.token)
        except Failure as failure:
            if isinstance(failure.cause, Denial | Reason):
                return failure.cause
            if failure.cause is Problem.BAD_REQUEST and isinstance(command, Configure) and command.rules_name:
                return await self._post(replace(command, rules_name=None))  # version 1.0 has no such field
            return _DENIALS.get(failure.cause, Denial.OFFLINE)
        return None

    async def _leave(self) -> None:
        """Always works, with or without a host to tell."""
        await self._finish_saving()
        if not self._offline and await self._post(Leave()) is None:
            await self.notify("pulse")  # to learn whether the seat was kept, as it is in a match
        await self.close()

    async def _follow(self) -> None:
        failures = 0
        while True:
            try:
                ending = await self._listen()
            except Failure as failure:
                ending = _FINAL.get(failure.cause)
            if ending:
                break
            if not self._offline:
                self._offline, failures = True, 0
                await self._queue.put(Reconnecting())
            await back_off(failures)
            failures += 1
        self._pulsing.cancel()
        if ending in (Ending.REMOVED, Ending.LOST):
            self._revoked()
        elif ending is Ending.LEFT:  # before the news, at which its reader closes this connection
            await self.notify("pulse")
        await self._queue.put(Ended(ending))

    async def _listen(self) -> Ending | None:
        async with aclosing(self._http.events(self.admitted.token)) as events:
            async for data in events:
                news = read_news(data, Update | Ended)
                if isinstance(news, Ended):
                    return news.why
                if news:
                    update = safe_update(news)
                    self._save_if_over(update)
                    self._offline, self._last = False, update
                    await self._queue.put(update)
        return None

    async def _pulse_forever(self) -> None:
        while True:
            await asyncio.sleep(protocol.PULSE_SECONDS)
            await self.notify("pulse")

    async def notify(self, path: str) -> None:
        """Posts to `path`, whatever comes of it, and forgets the token if the server no longer knows it."""
        try:
            await self._http.ask("POST", path, token=self.admitted.token)
        except Failure as failure:
            if failure.cause is Problem.UNKNOWN_TOKEN:
                self._revoked()

    def _save_if_over(self, update: Update) -> None:
        """A match may also have ended while this player was away, and the next begun."""
        just_over = self._last and self._last.table.playing and not update.table.playing
        missed = update.fresh and any(seat.wins for seat in update.table.seats)
        if update.seat is not None and (just_over or missed):
            earlier, self._saving = self._saving, None
            if self._records:
                self._saving = asyncio.create_task(self._save_record(update.name, earlier))

    async def _save_record(self, name: str, earlier: _Saving | None) -> bytes | None:
        if earlier:
            await earlier
        for attempt in range(_RECORD_TRIES):
            try:
                data = await self._http.download("record", self.admitted.token)
            except Failure as failure:
                if failure.cause not in _TEMPORARY:
                    break
                await back_off(attempt)
            else:
                return await asyncio.to_thread(save_record, data, name, self._records)
        return None

    async def _finish_saving(self) -> None:
        if self._saving:
            await asyncio.wait([self._saving], timeout=TIMEOUT_SECONDS)


async def back_off(failures: int) -> None:
    await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
