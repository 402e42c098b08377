"""One `uno serve` on loopback, carrying many four-player Korbo tables at a move a second each.

    python -m scripts.bench.load [--tables 250] [--seconds 30] [--waves 3]

Each wave opens its tables, plays, and closes them. A delay runs from just before a move is sent until another
seat has decoded its update. Every seat keeps a stream open and sends pulses, as the real client does.
"""

import argparse
import asyncio
import gc
import math
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from time import perf_counter, sleep

import aiohttp
import msgspec
import psutil

from engine.bots.easy import EasyBot
from engine.game.rules import KORBO
from engine.table.commands import Command, Leave, MakeMove, Start
from engine.table.updates import Ended, Update
from net import protocol
from net.server.listening import allow_open_files

RULES = msgspec.structs.replace(KORBO, target_score=0, move_limit=30)  # short, so that rematches count too
NEWS = msgspec.json.Decoder(Update | Ended)
CHANCE = Random(1)
BOT = EasyBot(CHANCE)


async def post(http: aiohttp.ClientSession, path: str, body: object, token: str = "") -> bytes:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    async with http.post(
        path, data=msgspec.json.encode(body), headers=headers, raise_for_status=True
    ) as answer:
        return await answer.read()


class Seat:
    def __init__(self, http: aiohttp.ClientSession, admitted: bytes) -> None:
        self.http = http
        self.admitted = msgspec.json.decode(admitted, type=protocol.Admitted)
        self.decisions: list[str] = []
        self.arrived = 0.0
        self.heard = asyncio.Event()
        self.tasks = [asyncio.create_task(self.listen()), asyncio.create_task(self.pulse())]

    async def listen(self) -> None:
        headers = {"Authorization": f"Bearer {self.admitted.token}", protocol.PULSE_HEADER: "1"}
        async with self.http.get("events", headers=headers) as stream:
            async for line in stream.content:
                if line.startswith(b"data:") and isinstance(news := NEWS.decode(line[5:]), Update):
                    self.update = news
                    if news.decision and [news.decision] != self.decisions[-1:]:
                        self.decisions.append(news.decision)
                        self.arrived = perf_counter()
                    self.heard.set()

    async def pulse(self) -> None:
        await asyncio.sleep(CHANCE.uniform(0, protocol.PULSE_SECONDS))
        while True:
            await post(self.http, "pulse", None, self.admitted.token)
            await asyncio.sleep(protocol.PULSE_SECONDS)

    async def send(self, command: Command) -> None:
        await post(self.http, "commands", command, self.admitted.token)

    async def hear_of(self, decisions: int) -> None:
        async with asyncio.timeout(10):
            while len(self.decisions) < decisions:
                self.heard.clear()
                await self.heard.wait()


async def open_table(http: aiohttp.ClientSession) -> list[Seat]:
    seats = [Seat(http, await post(http, "tables", protocol.Create("Ada", RULES)))]
    for name in "Bo", "Cy", "Di":
        seats.append(Seat(http, await post(http, "join", protocol.Join(name, code=seats[0].admitted.code))))
    for seat in seats:
        await seat.heard.wait()
    return seats


async def step(seats: list[Seat]) -> list[float]:
    """One decision, or a new deal. Returns how long each of the other seats took to hear of it."""
    wanted = len(seats[0].decisions) + 1
    commands: dict[Seat, Command] = {
        seat: MakeMove(BOT.choose(seat.update.view), seat.update.decision, str(wanted))
        for seat in seats
        if seat.update.view and seat.update.view.may
    }
    for mover, command in (commands or {seats[0]: Start()}).items():
        sent = perf_counter()
        await mover.send(command)
    for seat in seats:
        await seat.hear_of(wanted)
    return [seat.arrived - sent for seat in seats if seat is not mover]


async def play(seats: list[Seat], seconds: int) -> list[float]:
    start, delays = perf_counter() + CHANCE.random(), []
    for second in range(seconds):
        await asyncio.sleep(start + second - perf_counter())
        delays += await step(seats)
    return delays


async def close_table(seats: list[Seat]) -> int:
    """Returns how many updates the seats missed, by the gaps in the numbers of their decisions."""
    while seats[0].update.table.playing:
        await step(seats)
    missed = 0
    for seat in seats:
        last = dict(decision.split(".") for decision in seat.decisions)
        missed += sum(map(int, last.values())) - len(seat.decisions)
        seat.tasks[1].cancel()
        await seat.send(Leave())
        await seat.tasks[0]
    return missed


async def wave(url: str, server: psutil.Process, count: int, seconds: int) -> str:
    async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0)) as http:
        tables = [await open_table(http) for _ in range(count)]
        gc.disable()  # this process's pauses are not the server's
        server.cpu_percent()
        played = await asyncio.gather(*(play(seats, seconds) for seats in tables))
        cpu, busy, load = server.cpu_percent(), server.memory_info().rss, os.getloadavg()[0]
        gc.enable()
        missed = sum(await asyncio.gather(*map(close_table, tables)))
        async with http.get("tables") as listing:
            left = len((await listing.json())["tables"])
    await asyncio.sleep(1)
    delays = sorted(delay * 1000 for delays in played for delay in delays)
    p50, p99 = (delays[math.ceil(share * len(delays)) - 1] for share in (0.5, 0.99))
    return (
        f"{count * seconds} moves, {missed} lost: p50 {p50:.1f}, p99 {p99:.1f}, max {delays[-1]:.0f} ms; "
        f"{cpu:.0f}% CPU, {busy / 2**20:.0f} MiB, load average {load:.1f}; "
        f"then {left} tables, {server.memory_info().rss / 2**20:.0f} MiB, {server.num_fds()} open files"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tables", type=int, default=250)
    parser.add_argument("--seconds", type=int, default=30, help="of play in each wave")
    parser.add_argument("--waves", type=int, default=3)
    args = parser.parse_args()

    allow_open_files(args.tables)
    # At the slow pace the table's own pass, after an unplayable card, never beats a seat to it.
    command = [
        Path(sys.executable).with_name("uno"),
        "serve",
        "--bind",
        "127.0.0.1",
        "--port",
        "0",
        "--no-ssh",
        "--max-tables-per-address",
        str(args.tables),
        "--pace",
        "slow",
    ]
    with tempfile.TemporaryDirectory() as scratch, (Path(scratch) / "log").open("w+") as log:
        folders = {f"XDG_{kind}_HOME": scratch for kind in ("CONFIG", "DATA", "STATE")}
        with subprocess.Popen(command, env=os.environ | folders, stdout=log) as server:
            try:
                while not (address := re.search(r"127\.0\.0\.1:\d+", Path(log.name).read_text())):
                    if server.poll() is not None:
                        sys.exit("uno serve did not start")
                    sleep(0.1)
                url = f"http://{address[0]}{protocol.ROOT}/"
                for _ in range(args.waves):
                    print(
                        asyncio.run(wave(url, psutil.Process(server.pid), args.tables, args.seconds)),
                        flush=True,
                    )
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
