"""Many tables at one server, played to their end while everything around them fails.

The seed fixes the rules, the players and the dice of the faults. Deals and timing are the real server's own.
"""

import asyncio
import math
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass
from itertools import count
from random import Random

from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.rules import why_unplayable
from engine.records.replay import Replay
from net.address import Address
from net.failures import Failure
from net.protocol import Create, Join
from tests.chaos.audit import audit
from tests.chaos.player import BROKEN_LINK, Player
from tests.chaos.proxy import Proxy
from tests.chaos.server import ServerProcess
from tests.engine.game.explorer import random_rules

_STUCK_SECONDS = 90


@dataclass(frozen=True)
class Weather:
    cuts: float = 0.01  # this and the next two are chances for each chunk of bytes
    delays: float = 0.05
    stalls: float = 0.002
    longest_stall: float = 12  # past the patience of both client and server
    client_kills: float = 0.01  # this and the next are chances for each update
    catches: float = 0.1  # a catch holds its table for 1.5 s
    moves_between_kills: int = 700  # of the server
    most_kills: float = math.inf
    longest_round: int = 40


class Storm:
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
            async with asyncio.TaskGroup() as tasks:
                playing = [tasks.create_task(self._play(rounds, server, proxy)) for _ in range(tables)]
                await self._kill_now_and_then(server, rng, playing)
            assert not proxy.leaks, proxy.leaks[0]
        assert not server.complaints.read_text(), server.complaints.read_text()
        return self.counts

    async def _kill_now_and_then(self, server, rng, playing):
        due = self._weather.moves_between_kills
        while not all(task.done() for task in playing):
            await asyncio.sleep(0.01)
            if (
                self.counts["moves acknowledged"] >= due
                and self.counts["server kills"] < self._weather.most_kills
            ):
                await server.kill()
                await server.start()
                self.counts["server kills"] += 1
                due += rng.uniform(0.5, 1.5) * self._weather.moves_between_kills

    async def _play(self, rounds, server, proxy):
        while self.counts["rounds"] + self._playing < rounds:
            self._playing += 1
            await self._match(next(self._numbers), server, Address("127.0.0.1", proxy.port))
            self._playing -= 1

    async def _match(self, number, server, address):
        rng = Random(f"{self._seed} {number}")
        names = [f"{name}{number}" for name in ("Ada", "Bo", "Cy", "Di")[: rng.randint(2, 4)]]
        people = len(names)
        names += [f"Wes{number}"] * (rng.random() < 0.3)
        players = [
            Player(name, address, self._folder / name, Random(rng.random()), self._weather, self.counts)
            for name in names
        ]
        bots = tuple(rng.choices(list(Level), k=rng.choice([0, 0, 1, 2, 6])))
        rules = self._rules(rng, people + len(bots))
        request = Create(names[0], rules, bots, timer=rng.choice([0, 0, 2, 60]))
        try:
            connections = await _sit(players, request)
        except Failure as failure:
            assert failure.cause in BROKEN_LINK, failure.cause
            self.counts["lobbies given up"] += 1
            await asyncio.sleep(0.3)
            return
        await _play_out(players, connections)
        (record,) = [data for data in server.records_of(names[0]) if Replay(data).to_end().over]
        self.counts.update(audit(record, players), matches=1)
        self.counts[f"matches with the {rules.deck} deck"] += 1
        self.counts["matches in teams"] += rules.teams != "off"
        self.counts["matches with a changed deck"] += bool(rules.cards)

    def _rules(self, rng, seats):
        """Any that can be dealt to so many, in a short match."""
        long_matches = self._weather.longest_round > 20
        short = {
            "hand_size": rng.randint(1, 5),
            "target_score": rng.choice([0, 0, 30, 80]) * long_matches,
            "target_wins": rng.choice([0, 0, 0, 2]) * long_matches,
            "move_limit": rng.randint(10, self._weather.longest_round),
        }
        rules = replace(random_rules(rng), **short)
        return self._rules(rng, seats) if why_unplayable(rules, seats) else rules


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


async def _play_out(players, connections):
    """Slow is no fault, on a busy machine. A long time without one new decision is."""
    async with asyncio.TaskGroup() as tasks:
        playing, before = list(map(tasks.create_task, map(Player.play, players, connections))), None
        while (await asyncio.wait(playing, timeout=_STUCK_SECONDS))[1]:
            now = {update.decision for player in players for update in player.heard}
            assert now != before, f"stuck: {[player.heard[-1:] for player in players]}"
            before = now
