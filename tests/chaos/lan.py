"""LAN tables that are passed from player to player, with either side killed at any line of the hand-over."""

import asyncio
import socket
from collections import Counter
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from itertools import count
from random import Random
from time import monotonic

from engine.records.replay import Replay
from engine.table.commands import AnswerOffer, OfferTable
from engine.table.updates import Transfer, TransferStage, Update
from net.address import Address
from net.failures import Failure
from net.server.table_store import read_table
from net.transfer.reach import PROBE_SECONDS
from tests.chaos.audit import audit
from tests.chaos.player import STUCK_SECONDS, Player, watch_progress
from tests.chaos.program import Program, as_guest, as_host, by_resuming
from tests.chaos.weather import kinds_of

_MOST_LINES = 300  # a little more than either side runs in a hand-over
_UNDER_WAY = TransferStage.OFFERED, TransferStage.SENDING, TransferStage.MOVED


class Friend(Player):
    def __init__(self, name, folder, address, party, *arguments):
        super().__init__(name, folder / "records", *arguments)
        self.folder, self.address, self.party = folder, address, party
        self.program = None
        self.other_side = None  # of the last hand-over that they were in

    async def start(self, way_in, *arguments):
        self.program = Program(self.folder, self.address.port, way_in, *arguments)
        return await self.program.seated()

    async def come_back(self):
        """By `uno host --resume`, or by `uno join`, which someone who was not yet the host may try first."""
        assert self.program.died_at, (self.folder / "stderr.txt").read_text()
        self.party.deaths.append((self.name, self.program.died_at))
        await asyncio.sleep(self.rng.choice([0, 0, 0.3]))
        while True:
            resume = any(self.folder.glob("hosted/*/*.table")) or self.rng.random() < 0.5
            way_in = (by_resuming,) if resume else (as_guest, self.name, self.other_side.address)
            with suppress(Failure):
                return await self.start(*way_in)
            await asyncio.sleep(0.1)

    async def think(self):
        await self.party.dealing.wait()
        await asyncio.sleep(self.party.pause)

    @property
    def table(self):
        """As their screen shows it, unless they are not connected."""
        news = self.program.latest
        return news.table if self.program.alive and isinstance(news, Update) else None


class Party:
    """One table, from its lobby to the end of a match."""

    def __init__(self, folder, rng, weather, counts):
        self.dealing = asyncio.Event()
        self.pause = 0.1  # before each move, so that the match outlasts its hand-overs
        self.deaths = []
        self._folder, self._rng, self._counts = folder, rng, counts
        self._weather = replace(weather, client_kills=0)

    async def run(self):
        async with AsyncExitStack() as stack:
            names = ("Ada", "Bo", "Cy")[: self._rng.randint(2, 3)]
            self._friends = ada, *guests = [self._friend(name, stack) for name in names]
            request = self._weather.table(self._rng, ada.name, len(names))
            await ada.start(as_host, request)
            for guest in guests:
                await guest.start(as_guest, guest.name, ada.address)
            async with asyncio.TaskGroup() as tasks:
                playing = [tasks.create_task(self._play(friend)) for friend in self._friends]
                await self._hand_over_and_over()
                await watch_progress(self._friends, playing)
            await self._settled()
            for friend in self._friends:
                await friend.program.record()
        self._audit()
        self._counts.update(kinds_of(request.rules))

    def _friend(self, name, stack):
        # Bound but not listening, this keeps the port from everyone else while its program is dead.
        reserved = stack.enter_context(socket.socket())
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        address, rng = Address(*reserved.getsockname()), Random(self._rng.random())
        friend = Friend(name, self._folder / name, address, self, rng, self._weather, self._counts)

        @stack.push_async_callback
        async def end_program():
            if friend.program:
                await friend.program.close()

        return friend

    async def _play(self, friend):
        """A hand-over can outlast the match, and so can kill someone who has seen its end."""
        program = await friend.play(friend.program)
        while self.pause:
            await asyncio.sleep(0.01)
            if not program.alive:
                program = await friend.play(await friend.come_back())

    async def _hand_over_and_over(self):
        in_lobby = self._rng.randint(0, self._weather.hand_overs // 2)
        for number in range(self._weather.hand_overs):
            if number == in_lobby:
                self.dealing.set()
                await self._until(
                    lambda: all(friend.heard and friend.heard[-1].view for friend in self._friends)
                )
            old = await self._settled()
            if any(seat.wins for seat in old.table.seats):
                break
            await self._hand_over(old, self._rng.choice([one for one in self._friends if one is not old]))
        self.pause = 0

    async def _hand_over(self, old, new):
        old.other_side, new.other_side = new, old
        where, deaths = "in mid-match" if old.table.playing else "in the lobby", len(self.deaths)
        assert await old.program.send(OfferTable(new.name)) is None
        offered = Transfer(new.name, TransferStage.OFFERED)
        await self._until(lambda: all(friend.table.transfer == offered for friend in self._friends))
        for side in old, new:
            if self._rng.random() < self._weather.hand_over_kills:
                await side.program.die_after(self._rng.randrange(_MOST_LINES))
        began = monotonic()
        await new.program.send(AnswerOffer(agree=True))
        await self._agreed()
        slow = monotonic() - began > PROBE_SECONDS  # as on a busy machine, where it may be called off
        for side in old, new:
            await side.program.die_after(None)
        host = await self._settled()
        killed = {name for name, _ in self.deaths[deaths:]}
        assert host is new or killed or slow, old.table.transfer
        self._counts["hand-overs that timed out"] += not (host is new or killed)
        self._counts[f"hand-overs {where}"] += 1
        self._counts["hand-overs that moved the table"] += host is new
        self._counts["kills of the old host"] += old.name in killed
        self._counts["kills of the new host"] += new.name in killed

    async def _agreed(self):
        """Everyone is at one table, and no hand-over is under way. An offer that outlives a kill is not."""

        def at_rest(table):
            under_way = table and table.transfer and table.transfer.stage in _UNDER_WAY
            guests = table and [seat for seat in table.seats if not seat.bot and seat.name != table.host]
            return table and not under_way and all(seat.can_host for seat in guests)

        def agreed():
            tables = [friend.table for friend in self._friends]
            return all(map(at_rest, tables)) and len({(one.host, one.invite.port) for one in tables}) == 1

        await self._until(agreed)

    async def _settled(self):
        """Returns the host, who alone has the table on disk. Nobody is left with a copy."""
        await self._agreed()
        await self._until(lambda: not any(self._folder.glob("*/hosted/*/arriving.json")))
        (path,) = self._folder.glob("*/hosted/*/*.table")
        (host,) = [friend for friend in self._friends if friend.folder in path.parents]
        assert host.name == host.table.host == read_table(path).table.host, self.deaths
        return host

    async def _until(self, condition):
        try:
            async with asyncio.timeout(STUCK_SECONDS):
                while not condition():
                    await asyncio.sleep(0.02)
        except TimeoutError:
            shown = [(friend.name, friend.table or friend.program.latest) for friend in self._friends]
            raise AssertionError(f"stuck in {self._folder}, after {self.deaths}: {shown}") from None

    def _audit(self):
        for path in self._folder.glob("*/stderr.txt"):
            assert not path.read_text(), path.read_text()
        records = [path.read_bytes() for path in self._folder.glob("*/records/*.jsonl")]
        assert all(Replay(record).to_end().over for record in records), (self._folder, self.deaths)
        self._counts.update(audit(min(records, key=len), self._friends), matches=1)


class LanStorm:
    def __init__(self, folder, seed, weather):
        self.counts = Counter()
        self._folder, self._seed, self._weather = folder, seed, weather
        self._numbers = count()
        self._playing = 0
        self._killed_at = set()

    async def run(self, rounds, tables):
        """At least `rounds`, at `tables` at a time. Raises at the first thing that is wrong."""
        async with asyncio.TaskGroup() as tasks:
            for _ in range(tables):
                tasks.create_task(self._play(rounds))
        self.counts["different lines killed at"] = len(self._killed_at)
        return self.counts

    async def _play(self, rounds):
        while self.counts["rounds"] + self._playing < rounds:
            self._playing += 1
            number = next(self._numbers)
            rng = Random(f"{self._seed} {number}")
            party = Party(self._folder / f"table-{number}", rng, self._weather, self.counts)
            await party.run()
            self._killed_at |= {line for _, line in party.deaths}
            self._playing -= 1
