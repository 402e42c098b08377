"""Many tables at one club, played to their end while everything around them fails.

The seed fixes the rules, the players and the dice of the faults. Deals and timing are the real server's own.
"""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, aclosing
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

from engine.history.summary import summary_of
from engine.records.replay import Replay
from engine.table.updates import Presence
from net.address import Address
from net.client.club import ClubClient
from net.client.joining import Client
from net.client.token_store import TokenStore
from net.club_protocol import Period
from net.failures import Failure, Problem
from net.protocol import Join
from tests.chaos.audit import audit, audit_ratings
from tests.chaos.player import Player, watch_progress
from tests.chaos.proxy import Proxy
from tests.chaos.server import ServerProcess
from tests.chaos.weather import kinds_of

_BROKEN_LINK = (Problem.NO_ANSWER, Problem.NOBODY_THERE, Problem.NOT_UNO)
_COUNTING_SECONDS = 20  # what the last kill left over is counted in the background


class Guest(Player):
    def __init__(self, client, *arguments):
        """`client` makes a new one at each call."""
        super().__init__(client().name, *arguments)
        self.client = lambda: replace(client(), records=self.records)
        self.table = None

    @property
    def attended(self):
        """If so, the match must count for them. If not, it still may: an update can be lost."""
        seats = (
            one.table.seats[one.seat] for one in self.heard if one.table.playing and one.seat is not None
        )
        return any(seat.presence is Presence.HERE for seat in seats)

    async def come_back(self):
        return await _persist(lambda: self.client().join(Join(self.name, self.table)))


class ClubStorm:
    def __init__(self, folder, seed, weather):
        self.counts = Counter()
        self._folder, self._seed, self._weather = folder, seed, weather
        self._numbers = count()
        self._playing = 0

    async def run(self, rounds, tables):
        """At least `rounds`, at `tables` at a time. Raises at the first thing that is wrong."""
        rng = Random(self._seed)
        async with (
            ServerProcess(self._folder) as server,
            Proxy(server, rng, self._weather, self.counts) as proxy,
        ):
            self._server, self._address = server, Address("127.0.0.1", proxy.port)
            async with asyncio.TaskGroup() as tasks:
                playing = [tasks.create_task(self._play(rounds, group)) for group in range(tables)]
                await self._kill_now_and_then(rng, playing)
            assert not proxy.leaks, proxy.leaks[0]
        assert not server.complaints.read_text(), server.complaints.read_text()
        return self.counts

    async def _kill_now_and_then(self, rng, playing):
        """Every other kill waits for a match to end, since that is when ratings are written."""
        due = self._weather.moves_between_kills
        while not all(task.done() for task in playing):
            await asyncio.sleep(0.01)
            kills = self.counts["server kills"]
            if self.counts["moves acknowledged"] >= due and kills < self._weather.most_kills:
                if kills % 2:
                    await self._server.next_result()
                await self._server.kill()
                await self._server.start()
                self.counts["server kills"] += 1
                due += rng.uniform(0.5, 1.5) * self._weather.moves_between_kills

    def _client(self, name):
        return Client(self._address, name, TokenStore(self._folder / name / "tokens"))

    async def _play(self, rounds, group):
        """The same few people play match after match, so that each rating rests on the one before."""
        names = [f"{name}{group}" for name in ("Ada", "Bo", "Cy", "Di", "Wes")]
        members, matches = names[:3], []
        for name in members:
            async with aclosing(ClubClient(self._client(name))) as club:
                await _persist(club.arrive)
        while self.counts["rounds"] + self._playing < rounds:
            self._playing += 1
            if match := await self._match(next(self._numbers), names):
                matches.append(match)
            self._playing -= 1
        accounts = {name: await self._account(name, matches) for name in members}
        self.counts["ratings checked"] += audit_ratings(matches, accounts)

    async def _match(self, number, names):
        """Returns its summary, and who attended it."""
        rng = Random(f"{self._seed} {number}")
        people = rng.randint(2, 4)
        players = [
            Guest(
                partial(self._client, name),
                self._folder / name / str(number),
                Random(rng.random()),
                self._weather,
                self.counts,
            )
            for name in names[:people] + names[-1:] * (rng.random() < 0.3)
        ]
        request = self._weather.table(rng, names[0], people)
        try:
            connections = await _sit(players, request)
        except Failure as failure:
            assert failure.cause in _BROKEN_LINK, failure.cause
            self.counts["lobbies given up"] += 1
            await asyncio.sleep(0.3)
            return None
        async with asyncio.TaskGroup() as tasks:
            await watch_progress(players, list(map(tasks.create_task, map(_play_out, players, connections))))
        (record,) = [data for data in self._server.new_records_of(names[0]) if Replay(data).to_end().over]
        self.counts.update(audit(record, players), matches=1)
        self.counts.update(kinds_of(request.rules))
        return summary_of(record), {player.name for player in players if player.attended}

    async def _account(self, name, matches):
        """A member's history, the oldest match first, and their standing."""

        async def history():
            return [match async for page in club.matches() for match in page][::-1]

        last = [match.started for match, attended in matches if name in attended][-1:]
        async with aclosing(ClubClient(self._client(name))) as club:
            for _ in range(_COUNTING_SECONDS):
                if {*last} <= {match.summary.started for match in await _persist(history)}:
                    break
                await asyncio.sleep(1)
            return await _persist(history), (await _persist(partial(club.standings, Period.ALL))).yours


async def _persist(attempt):
    while True:
        try:
            return await attempt()
        except Failure as failure:
            assert failure.cause in _BROKEN_LINK, failure.cause
            await asyncio.sleep(0.1)


async def _sit(players, request):
    owner, *guests = players
    async with AsyncExitStack() as undo:
        connections = [await owner.client().create(request)]
        undo.push_async_callback(connections[0].close)
        for guest in guests:
            join = Join(guest.name, code=connections[0].admitted.code, watch=guest.name.startswith("Wes"))
            connections.append(await guest.client().join(join))
            undo.push_async_callback(connections[-1].close)
        undo.pop_all()
    return connections


async def _play_out(player, connection):
    player.table = connection.admitted.table
    await (await player.play(connection)).close()
