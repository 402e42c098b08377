"""The one interface between a screen and a table, and its form for a table in this process."""

import asyncio
from collections.abc import AsyncIterator
from typing import Protocol

from engine.table.commands import Command
from engine.table.denials import Refusal
from engine.table.requests import handle
from engine.table.seating import Member
from engine.table.table import Table
from engine.table.updates import Ended, Ending, News


class Connection(Protocol):
    def news(self) -> AsyncIterator[News]:
        """A fresh update, then all that happens, up to an `Ended`. One reader."""

    async def send(self, command: Command) -> Refusal | None:
        """Returns once the table has carried the command out, or refused it."""

    async def record(self) -> bytes | None:
        """The last finished match, as this player's History has it. Returns once it is saved there."""

    async def close(self) -> None:
        """Drop the connection without leaving: the seat is kept."""


async def ask(table: Table, member: Member, command: Command) -> Refusal | None:
    answer: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()

    def reply(refusal: Refusal | None) -> None:
        if not answer.done():  # whoever asked may have stopped waiting
            answer.set_result(refusal)

    handle(table, member, command, reply)
    return await answer


async def until_ended(queue: asyncio.Queue[News]) -> AsyncIterator[News]:
    while True:
        news = await queue.get()
        yield news
        if isinstance(news, Ended):
            return


class LocalConnection:
    def __init__(self, table: Table, member: Member) -> None:
        self._table = table
        self._member = member
        self._queue: asyncio.Queue[News] = asyncio.Queue()
        self._detach = table.attach(member, self._queue.put_nowait)

    def news(self) -> AsyncIterator[News]:
        return until_ended(self._queue)

    async def send(self, command: Command) -> Refusal | None:
        return await ask(self._table, self._member, command)

    async def record(self) -> bytes | None:
        return self._table.record

    async def close(self) -> None:
        self._detach()
        self._queue.put_nowait(Ended(Ending.LEFT))
