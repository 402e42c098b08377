"""One `uno serve` on loopback, carrying many four-player Korbo tables at a move a second each.

    python -m scripts.bench.load [--tables 1000] [--seconds 40] [--waves 1]

Each wave opens its tables, plays, and closes them. A delay runs from just before a move is sent until another
seat has read its update. Every seat keeps a stream open and sends pulses, as the real client does.
"""

import argparse
import asyncio
import gc
import math
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, sleep

import msgspec
import psutil

from engine.bots.easy import EasyBot
from engine.game.rules import KORBO
from engine.table.commands import Command, EndMatch, Leave, MakeMove, Start
from engine.table.updates import Update
from net import protocol
from net.server.listening import allow_open_files
from scripts.bench.light_client import Late, Requests, Stream, connect
from scripts.bench.probe import UNO, environment, print_table

CHANCE = Random(1)
BOT = EasyBot(CHANCE)
WARM_UP_SECONDS = 10  # of play that is not measured, since all tables have only just been dealt
AT_ONCE = 10  # tables that are being opened or closed
_DECISION = re.compile(rb'"decision":"([\d.]+)"')
_UPDATE = msgspec.json.Decoder(Update)


class Seat:
    """It decodes an update only to move, so that thousands of seats leave the server its share of the CPU."""

    def __init__(self, requests: Requests, admitted: bytes) -> None:
        self.requests = requests
        self.admitted = msgspec.json.decode(admitted, type=protocol.Admitted)
        self.update = b""
        self.decisions: list[str] = []
        self.arrived = 0.0
        self.heard = asyncio.Event()

    async def listen(self, port: int) -> None:
        self.stream = await connect(Stream(self.admitted.token, self._hear), port)
        self.pulsing = asyncio.create_task(self._pulse())
        await self.heard.wait()

    def _hear(self, update: bytes) -> None:
        self.update = update
        if (found := _DECISION.search(update)) and [decision := found[1].decode()] != self.decisions[-1:]:
            self.decisions.append(decision)
            self.arrived = perf_counter()
        self.heard.set()

    async def _pulse(self) -> None:
        await asyncio.sleep(CHANCE.uniform(0, protocol.PULSE_SECONDS))
        while True:
            await self.requests.post("pulse", None, self.admitted.token)
            await asyncio.sleep(protocol.PULSE_SECONDS)

    def move(self) -> MakeMove | None:
        if b'"may":' not in self.update:
            return None
        update = _UPDATE.decode(self.update)
        assert update.view is not None
        return MakeMove(BOT.choose(update.view), update.decision, str(len(self.decisions)))

    async def send(self, command: Command) -> None:
        await self.requests.post("commands", command, self.admitted.token)

    async def hear_of(self, decisions: int) -> None:
        while len(self.decisions) < decisions:
            self.heard.clear()
            await self.heard.wait()


async def open_table(port: int, turn: asyncio.Semaphore) -> list[Seat]:
    # Matches are short, and end at different times, so that results and new deals are part of the load.
    rules = msgspec.structs.replace(KORBO, target_score=0, move_limit=CHANCE.randint(10, 60))
    seats: list[Seat] = []
    async with turn:
        for name in "Ada", "Bo", "Cy", "Di":
            requests = await connect(Requests(), port)
            if seats:
                admitted = await requests.post("join", protocol.Join(name, code=seats[0].admitted.code))
            else:
                admitted = await requests.post("tables", protocol.Create(name, rules, timer=600))
            seats.append(Seat(requests, admitted))
            await seats[-1].listen(port)
        await step(seats)
    return seats


async def step(seats: list[Seat]) -> list[float]:
    """One decision, or a new deal. Returns how long each of the other seats took to hear of it."""
    wanted = len(seats[0].decisions) + 1
    for seat in seats:
        await seat.hear_of(wanted - 1)
    commands: dict[Seat, Command] = {seat: move for seat in seats if (move := seat.move())}
    for mover, command in (commands or {seats[0]: Start()}).items():
        sent = perf_counter()
        with suppress(Late):  # the table has passed for a seat that could do nothing else
            await mover.send(command)
    for seat in seats:
        await seat.hear_of(wanted)
    return [seat.arrived - sent for seat in seats if seat is not mover]


async def play(seats: list[Seat], seconds: int) -> list[float]:
    start, delays = perf_counter() + CHANCE.random(), []
    for second in range(WARM_UP_SECONDS + seconds):
        await asyncio.sleep(start + second - perf_counter())
        heard = await step(seats)
        if second >= WARM_UP_SECONDS:
            delays += heard
    return delays


async def close_table(seats: list[Seat], turn: asyncio.Semaphore) -> int:
    """Returns how many updates the seats missed, by the gaps in the numbers of their decisions."""
    missed = 0
    async with turn:
        if _UPDATE.decode(seats[0].update).table.playing:
            await seats[0].send(EndMatch())
        for seat in seats:
            last = dict(decision.split(".") for decision in seat.decisions)
            missed += sum(map(int, last.values())) - len(seat.decisions)
            seat.pulsing.cancel()
            await seat.send(Leave())
            seat.stream.close()
            seat.requests.close()
    return missed


async def wave(port: int, server: psutil.Process, count: int, seconds: int) -> dict[str, object]:
    turn = asyncio.Semaphore(AT_ONCE)
    tables = await asyncio.gather(*(open_table(port, turn) for _ in range(count)))
    playing = asyncio.gather(*(play(seats, seconds) for seats in tables))
    await asyncio.sleep(WARM_UP_SECONDS)
    began, theirs, own = perf_counter(), sum(server.cpu_times()[:2]), process_time()
    played = await playing
    took, theirs, own = perf_counter() - began, sum(server.cpu_times()[:2]) - theirs, process_time() - own
    busy, load = server.memory_info().rss, os.getloadavg()[0]
    missed = sum(await asyncio.gather(*(close_table(seats, turn) for seats in tables)))
    await asyncio.sleep(1)
    delays, moves = sorted(delay * 1000 for delays in played for delay in delays), count * seconds
    return {
        "tables": count,
        "moves a second": round(moves / took),
        "updates lost": missed,
        "median delay, ms": delays[len(delays) // 2],
        "p99, ms": delays[math.ceil(0.99 * len(delays)) - 1],
        "longest, ms": delays[-1],
        "the server's CPU for a move, µs": round(theirs / moves * 10**6),
        "the players' CPU for a move, µs": round(own / moves * 10**6),
        "the server's MiB": round(busy / 2**20),
        "load average": load,
        "MiB once the tables have closed": round(server.memory_info().rss / 2**20),
        "open files then": server.num_fds(),
    }


@contextmanager
def serving(tables: int) -> Iterator[tuple[int, psutil.Process]]:
    """With its port. At the slow pace the table's own pass, after an unplayable card, seldom comes first."""
    flags = f"--bind 127.0.0.1 --port 0 --no-ssh --pace slow --max-tables {tables}"
    command = [UNO, "serve", *flags.split(), "--max-tables-per-address", str(tables)]
    with (
        TemporaryDirectory() as scratch,
        (Path(scratch) / "log").open("w") as log,
        subprocess.Popen(command, env=environment(Path(scratch)), stdout=log) as server,
    ):
        try:
            while not (address := re.search(r"127\.0\.0\.1:(\d+)", Path(log.name).read_text())):
                if server.poll() is not None:
                    sys.exit("uno serve did not start")
                sleep(0.1)
            yield int(address[1]), psutil.Process(server.pid)
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=40, help="of play in each wave")
    parser.add_argument("--waves", type=int, default=1, help="more show whether the server's memory grows")
    args = parser.parse_args()

    allow_open_files(args.tables)
    gc.disable()  # this process's pauses are not the server's
    with serving(args.tables) as (port, server):
        for number in range(1, args.waves + 1):
            playing = asyncio.wait_for(wave(port, server, args.tables, args.seconds), 300 + 10 * args.seconds)
            print_table([f"wave {number}", "measured"], list(asyncio.run(playing).items()))


if __name__ == "__main__":
    main()
