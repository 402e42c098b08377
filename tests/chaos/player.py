"""Someone who plays at random through the real client, and whose program is now and then killed."""

import asyncio
from contextlib import aclosing
from itertools import count

from msgspec.structs import replace

from engine.bots.random_bot import RandomBot
from engine.game.legal import catchable
from engine.game.moves import Action, Call, Catch
from engine.game.phases import RoundOver
from engine.table.commands import MakeMove, Ready, Say, Start
from engine.table.denials import Denial
from engine.table.updates import Ended, Update

STUCK_SECONDS = 90
_PATIENCE = 0.5  # before a command that came to nothing is given again


class Player:
    def __init__(self, name, records, rng, weather, counts):
        self.name, self.records = name, records
        self.heard = []
        self.sent, self.acknowledged = {}, set()
        self.rng, self.weather, self.counts = rng, weather, counts
        self._bot, self._ids = RandomBot(rng), count()

    async def come_back(self):
        """A connection, as a new process would make it, knowing only what is on disk."""
        raise NotImplementedError

    async def think(self):
        """Awaited before each command."""

    async def play(self, connection):
        """Until the match is over. Returns the last connection, still open."""
        while True:
            try:
                if await self._live(connection):
                    return connection
            except BaseException:
                await connection.close()
                raise
            await connection.close()
            connection = await self.come_back()

    async def _live(self, connection):
        """False if killed, which may be in the middle of a move."""
        changed, over = asyncio.Event(), False
        async with asyncio.TaskGroup() as tasks, aclosing(connection.news()) as stream:
            acting = tasks.create_task(self._act(connection, changed))
            async for news in stream:
                assert not isinstance(news, Ended), (self.name, news)
                if isinstance(news, Update):
                    self.heard.append(news)
                    changed.set()
                    if over := any(seat.wins for seat in news.table.seats):
                        break
                    if self.rng.random() < self.weather.client_kills:
                        self.counts["client kills"] += 1
                        break
            acting.cancel()
        return over

    async def _act(self, connection, changed):
        while True:
            await changed.wait()
            await self.think()
            changed.clear()
            if command := self._command(self.heard[-1]):
                refusal = await connection.send(command)
                if isinstance(command, MakeMove):
                    self.counts["moves refused" if refusal else "moves acknowledged"] += 1
                    self.acknowledged |= set() if refusal else {command.id}
                if refusal is Denial.OFFLINE or isinstance(command, Say):
                    asyncio.get_running_loop().call_later(_PATIENCE, changed.set)

    def _command(self, update):
        view, chance = update.view, self.rng.random
        if view is None:
            return Start() if update.table.owner == self.name else None
        if update.seat is None:
            return Say("Go on!") if chance() < 0.02 else None
        if isinstance(view.phase, RoundOver):
            return None if update.table.seats[update.seat].ready else Ready()
        if view.seat in view.exposed and chance() < 0.5:
            move = Call()
        elif (others := catchable(view)) and chance() < self.weather.catches:
            move = Catch(others[0])
        elif view.may or view.leads:  # with leads alone, a jump-in
            move = self._bot.choose(view if view.may else replace(view, may=(Action.PLAY,)))
        else:
            return None
        self.sent[id := f"{self.name}-{next(self._ids)}"] = move
        return MakeMove(move, update.decision, id)


async def watch_progress(players, playing):
    """Slow is no fault, on a busy machine. A long time without one new decision is."""
    before = None
    while (await asyncio.wait(playing, timeout=STUCK_SECONDS))[1]:
        now = {update.decision for player in players for update in player.heard}
        assert now != before, f"stuck: {[player.heard[-1:] for player in players]}"
        before = now
