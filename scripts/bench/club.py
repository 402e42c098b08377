"""A real `uno serve` with 10,000 members and 100,000 matches: how long its standings and a history take.

    python -m scripts.bench.club [--members 10000] [--matches 100000]

Each match has four members. One regular has played in every fiftieth. A time runs from the call in the game's
own client until the answer is decoded.
"""

import argparse
import asyncio
import hashlib
import subprocess
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import aclosing, closing
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from engine.game.rules import CLASSIC, KORBO, OFFICIAL
from engine.history.rating import Rating
from engine.history.summary import summary_of
from engine.table.world import LoopClock
from net.address import Address, parse_address
from net.client.club import ClubClient
from net.client.club_secrets import ClubSecrets
from net.client.joining import Client
from net.client.token_store import TokenStore
from net.club.database import open_database
from net.club.history import History
from net.club.profiles import Device, Profiles
from net.club.ratings import Ratings
from net.club_protocol import Period
from net.hosting.many_tables import CLUB_FILE
from net.server.record_folders import RecordFolders
from scripts.bench.history import played
from scripts.bench.probe import UNO, environment

RUNS = 30
SEATS = 4


class NumberedSecret(ClubSecrets):
    def __init__(self, number: int) -> None:
        super().__init__(None)
        self.secret = f"secret-{number}"
        self.device = hashlib.sha256(self.secret.encode()).hexdigest()

    def secret_for(self, server: Address) -> str:
        return self.secret


def fill(data: Path, members: int, matches: int) -> None:
    rng, clock = Random(1), LoopClock()
    records = [played(rules, seed) for seed in range(3) for rules in (CLASSIC, OFFICIAL, CLASSIC, KORBO)]
    summaries = [summary_of(record) for record in records]
    (data / "served").mkdir(parents=True)
    for number, record in enumerate(records):
        (data / "served" / f"{number}.jsonl").write_bytes(record)
    with closing(open_database(data / "network" / CLUB_FILE)) as database:
        profiles, ratings = Profiles(database), Ratings(database, clock)
        history = History(database, RecordFolders(data / "served", data / "served"), clock)
        ids = [
            profiles.add(Device(NumberedSecret(number).device, "", 0), f"Member {number}").id
            for number in range(members)
        ]
        with database.transaction():
            for number in range(matches):
                seated = rng.sample(ids[1:], SEATS)
                seated[0] = seated[0] if number % 50 else ids[0]
                kind = number % len(records)
                for seat, id in enumerate(seated):
                    history.add(id, seat, summaries[kind], Rating(), f"{kind}.jsonl")
            for id in ids:  # a rating is one row, however many matches went into it
                for period in Period:
                    ratings.store(
                        id, period, Rating(rng.gauss(1500, 150), 80, rng.randrange(1, 80)), won=False
                    )


async def report(name: str, call: Callable[[], Awaitable[object]]) -> None:
    times = []
    for _ in range(RUNS):
        began = perf_counter()
        await call()
        times.append((perf_counter() - began) * 1000)
    print(f"{name:48} first {times[0]:5.1f}, median {median(times):5.1f}, max {max(times):5.1f} ms")


async def measure(address: Address, number: int, who: str) -> None:
    async def first_page() -> object:
        async with aclosing(club.matches()) as pages:
            return await anext(pages)

    async def every_page() -> list[int]:
        return [match.id async for page in club.matches() for match in page]

    tokens = TokenStore(None)
    tokens.clubs = NumberedSecret(number)
    async with aclosing(ClubClient(Client(address, "", tokens))) as club:
        await report(f"{who}: arriving", club.arrive)
        for period in Period:
            await report(f"{who}: standings, {period}", lambda period=period: club.standings(period))
        await report(f"{who}: History, first page", first_page)
        ids = await every_page()
        await report(f"{who}: History, all {len(ids)} matches", every_page)
        await report(f"{who}: one record", lambda: club.record(ids[0]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--members", type=int, default=10_000)
    parser.add_argument("--matches", type=int, default=100_000)
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        data = Path(scratch) / "uno-tui"
        fill(data, args.members, args.matches)
        size = (data / "network" / CLUB_FILE).stat().st_size
        print(f"{args.members} members and {args.matches} matches: {size / 2**20:.0f} MiB\n")
        command = [UNO, "serve", "--bind", "127.0.0.1", "--port", "0", "--no-ssh"]
        variables = environment(Path(scratch)) | {"XDG_DATA_HOME": scratch}
        with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = parse_address(server.stdout.readline().split()[-1])
                asyncio.run(measure(address, 1, "a usual member"))
                asyncio.run(measure(address, 0, "the regular"))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
