"""Someone who plays at random through the real client, and whose program is now and then killed."""

import asyncio
from contextlib import AsyncExitStack
from itertools import count

from msgspec.structs import replace

from engine.bots.random_bot import RandomBot
from engine.game.legal import catchable
from engine.game.moves import Action, Call, Catch
from engine.game.phases import RoundOver
from engine.table.commands import MakeMove, Ready, Say, Start
from engine.table.denials import Denial
from engine.table.updates import Ended, Update
from net.client.joining import Client
from net.client.token_store import TokenStore
from net.failures import Failure, Problem
from net.protocol import Join

BROKEN_LINK = (Problem.NO_ANSWER, Problem.NOBODY_THERE, Problem.NOT_UNO)
_PATIENCE = 0.5  # before a command that came to nothing is given again


class Player:
    def __init__(self, name, address, folder, rng, weather, counts):
        self.name, self.records = name, folder / "records"
        self.heard = []
        self.sent, self.acknowledged = {}, set()
        self._address, self._folder = address, folder
        self._rng, self._weather, self._counts = rng, weather, counts
        self._bot, self._ids = RandomBot(rng), count()

    def client(self):
        """As a new process would have it, knowing only what is on disk."""
        return Client(self._address, self.name, TokenStore(self._folder / "tokens"), self.records)

    async def play(self, connection):
        """Until the match is over."""
        table = connection.admitted.table
        while not await self._live(connection):
            self._counts["client kills"] += 1
            connection = await self._come_back(table)

    async def _come_back(self, table):
        while True:
            try:
                return await self.client().join(Join(self.name, table))
            except Failure as failure:
                assert failure.cause in BROKEN_LINK, failure.cause
                await asyncio.sleep(0.1)

    async def _live(self, connection):
        """False if killed, which may be in the middle of a move."""
        changed = asyncio.Event()
        async with AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
            stack.push_async_callback(connection.close)
            acting = tasks.create_task(self._act(connection, changed))
            async for news in connection.news():
                assert not isinstance(news, Ended), news
                if isinstance(news, Update):
                    self.heard.append(news)
                    changed.set()
                    over = bool(news.view) and not news.table.playing
                    if over or self._rng.random() < self._weather.client_kills:
                        acting.cancel()
                        break
        return over

    async def _act(self, connection, changed):
        while True:
            await changed.wait()
            changed.clear()
            if command := self._command(self.heard[-1]):
                refusal = await connection.send(command)
                if isinstance(command, MakeMove):
                    self._counts["moves refused" if refusal else "moves acknowledged"] += 1
                    self.acknowledged |= set() if refusal else {command.id}
                if refusal is Denial.OFFLINE or isinstance(command, Say):
                    asyncio.get_running_loop().call_later(_PATIENCE, changed.set)

    def _command(self, update):
        view, chance = update.view, self._rng.random
        if view is None:
            return Start() if update.table.owner == self.name else None
        if update.seat is None:
            return Say("Go on!") if chance() < 0.02 else None
        if isinstance(view.phase, RoundOver):
            return None if update.table.seats[update.seat].ready else Ready()
        if view.seat in view.exposed and chance() < 0.5:
            move = Call()
        elif (others := catchable(view)) and chance() < self._weather.catches:
            move = Catch(others[0])
        elif view.may or view.leads:  # with leads alone, a jump-in
            move = self._bot.choose(view if view.may else replace(view, may=(Action.PLAY,)))
        else:
            return None
        self.sent[id := f"{self.name}-{next(self._ids)}"] = move
        return MakeMove(move, update.decision, id)
