"""Kills a real `uno serve` at random moments while members finish matches, and then checks their ratings.

python -m tests.net.club.kills --kills 100
"""

import argparse
import asyncio
import sys
import tempfile
from contextlib import AsyncExitStack, aclosing, suppress
from pathlib import Path
from random import Random

from engine.bots.levels import Level, make_bot
from engine.game.rules import make_rules
from engine.history.rating import Rating
from engine.history.summary import summary_of
from engine.table.commands import Start
from engine.table.updates import Update
from net.address import parse_address
from net.client.club import ClubClient
from net.client.joining import Client
from net.client.token_store import TokenStore
from net.club.rating_rules import rate_at_club
from net.club_protocol import Period
from net.protocol import Create
from tests.engine.table.sitting import order

NAMES = "Ada", "Bo", "Cy", "Di"
SHORT = make_rules([("hand_size", 2)])  # so that a match is ending at most moments


class Server:
    def __init__(self, home):
        self.home, self.address, self.process = home, None, None

    async def start(self):
        port = self.address.port if self.address else 0
        self.process = await asyncio.create_subprocess_exec(
            Path(sys.executable).with_name("uno"),
            *f"serve --bind 127.0.0.1 --port {port} --no-ssh --pace instant".split(),
            env={"HOME": str(self.home)},
            stdout=asyncio.subprocess.PIPE,
        )
        self.address = parse_address((await self.process.stdout.readline()).decode().split()[-1])

    async def logged(self, words):
        while words not in (line := await self.process.stdout.readline()):
            assert line, "the server has stopped"

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.communicate()


async def play_for_ever(connection, rng):
    bot = make_bot(Level.EASY, rng)
    async with aclosing(connection.news()) as news:
        async for update in news:
            if not isinstance(update, Update):
                continue
            if not update.table.playing:
                await connection.send(Start())
            elif update.view.may:
                await connection.send(order(bot.choose(update.view), update))


async def check(club, finished):
    """Their rating is what their finished records give, each counted once and in order."""
    rating = Rating()
    for match in finished:
        rating = rate_at_club(match, {0: rating})[0]
    async with asyncio.timeout(10):  # what the last kill left over is counted in the background
        while len(history := [match async for page in club.matches() for match in page]) < len(finished):
            await asyncio.sleep(0.05)
    assert [match.summary for match in reversed(history)] == [match.seen_from(0) for match in finished]
    mine = (await club.standings(Period.ALL)).yours
    assert not finished or (mine.rating, mine.won) == (rating, sum(match.winner == 0 for match in finished))


async def run(home, kills, seed=0):
    """Returns how many matches were finished."""
    rng, server = Random(seed), Server(home)
    async with AsyncExitStack() as cleanup:
        await server.start()
        cleanup.push_async_callback(server.kill)
        clubs = [ClubClient(Client(server.address, name, TokenStore(None))) for name in NAMES]
        async with AsyncExitStack() as playing:
            for club in clubs:
                await cleanup.enter_async_context(aclosing(club))
                await club.arrive()
                connection = await club.client.create(Create(club.you.name, SHORT, (Level.EASY,)))
                playing.push_async_callback(connection.close)
                playing.callback(asyncio.create_task(play_for_ever(connection, rng)).cancel)
            for number in range(kills):
                if number:
                    await server.start()
                await server.logged(b"Result")
                await asyncio.sleep(rng.choice([0, rng.random() / 5]))
                await server.kill()
        await server.start()  # with nobody coming back
        records = sorted(home.rglob("*.jsonl"), key=lambda path: path.name)
        summaries = [summary_of(data) for path in records if (data := path.read_bytes()).count(b"\n")]
        finished = [match for match in summaries if match.winner is not None]
        for club in clubs:
            await check(club, [match for match in finished if match.players.seats[0].name == club.you.name])
    return len(finished)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        matches = asyncio.run(run(Path(scratch), arguments.kills, arguments.seed))
    print(f"{arguments.kills} kills, {matches} matches: each was rated exactly once")
