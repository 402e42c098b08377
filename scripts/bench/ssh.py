"""OpenSSH guests of `uno serve` on loopback, each with a key of their own, beside `uno play`.

    python -m scripts.bench.ssh [--arriving 50] [--playing 100] [--seconds 60] [--runs 11]

The first frame is timed from starting ssh until the club's page, and from starting `uno play` until the
table. Those who play have three bots each, at the normal pace, and press Enter every two seconds. Meanwhile
one more guest moves the cursor along their hand. The ssh clients run on this machine too.
"""

import argparse
import os
import re
import select
import shutil
import sys
import tempfile
from contextlib import ExitStack
from itertools import count, cycle
from pathlib import Path
from statistics import mean, median, quantiles
from time import perf_counter

import asyncssh
import psutil

from engine.records.safe_write import write_private
from scripts.bench.probe import UNO, Probe, listen, print_table, start_times

PLAY = [UNO, "play", "--seed", "1", "--pace", "instant"]
SERVE = [UNO, "serve", "--bind", "127.0.0.1", "--port", "0", "--ssh-port", "0"]
LIMITS = "--max-guests=1000", "--max-guests-per-address=1000", "--max-tables-per-address=1000"
FIRST_PAGE = "Create a table"
MOVE_SECONDS = 2
KEY_SECONDS = 0.1


class Club:
    def __init__(self, server: Probe, home: Path) -> None:
        server.wait_for("Ctrl+C")
        self.process = psutil.Process(server.process.pid)
        self._server = server
        self._port = re.findall(r"ssh -p (\d+)", server.text)[0]
        self._home = home
        self._numbers = count()

    def new_member(self) -> list[str]:
        """Their ssh command."""
        key = self._home / f"guest{next(self._numbers)}"
        write_private(key, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        settings = (
            f"UserKnownHostsFile={self._home / 'known_hosts'}",
            "GlobalKnownHostsFile=/dev/null",
            "StrictHostKeyChecking=accept-new",
            "IdentityAgent=none",
            f"IdentityFile={key}",
            f"Port={self._port}",
        )
        return ["ssh", "-F", "/dev/null", *(f"-o{setting}" for setting in settings), f"{key.name}@127.0.0.1"]

    def play_bots(self) -> Probe:
        guest = Probe(self.new_member(), self._home)
        guest.wait_for(FIRST_PAGE)
        lines = enumerate(guest.text.splitlines(), 1)
        row, column = next((row, line.index("Play bots")) for row, line in lines if "Play bots" in line)
        guest.type("".join(f"\x1b[<0;{column + 1};{row}{end}" for end in "Mm"))
        guest.wait_for("7 cards")
        listen([self._server], 0)
        return guest

    def wait_until_empty(self) -> None:
        while len(self.process.children(recursive=True)) > 1:
            listen([self._server], 0.1)

    def mebibytes(self) -> tuple[float, float]:
        """PSS: of the server with its fork server, and of the average guest's process."""
        processes = [self.process, *self.process.children(recursive=True)]
        shares = [process.memory_full_info().pss / 2**20 for process in processes]
        return sum(shares[:2]), mean(shares[2:])

    def cpu_seconds(self) -> float:
        return sum(sum(each.cpu_times()[:2]) for each in (self.process, *self.process.children(True)))


def arrive_at_once(club: Club, home: Path, guests: int) -> tuple[float, float]:
    """Seconds from starting the first ssh until the last has shown the page, and a guest's MiB there."""
    commands = [club.new_member() for _ in range(guests)]
    with ExitStack() as running:
        arriving = [running.enter_context(Probe(command, home)) for command in commands]
        listen(arriving, quiet=2, longest=60)
        last = max(guest.wait_for(FIRST_PAGE) for guest in arriving)
        return last - arriving[0].started, club.mebibytes()[1]


def key_times_during_play(timed: Probe, players: list[Probe], seconds: float) -> list[float]:
    """In milliseconds. The players' output is thrown away, since emulating it would take a core."""
    times: list[float] = []
    turns, keys, descriptors = cycle(players), cycle("lh"), [probe.fd for probe in (timed, *players)]
    next_move = next_key = start = perf_counter()
    sent = None
    while (now := perf_counter()) < start + seconds or sent:
        if now >= next_move:
            next(turns).type("\r")
            next_move += MOVE_SECONDS / len(players)
        if now >= next_key and not sent:
            sent, next_key = timed.type(next(keys)), now + KEY_SECONDS
        if sent and now > sent + 10:
            raise TimeoutError(f"a key changed nothing on this screen:\n{timed.text}")
        wake = next_move if sent else min(next_move, next_key)
        for descriptor in select.select(descriptors, [], [], max(0, wake - now))[0]:
            os.read(descriptor, 2**16)
            if descriptor == timed.fd and sent:
                times.append((perf_counter() - sent) * 1000)
                sent = None
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--arriving", type=int, default=50)
    parser.add_argument("--playing", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=60, help="of play")
    parser.add_argument("--runs", type=int, default=11, help="of each start")
    args = parser.parse_args()
    if not shutil.which("ssh"):
        sys.exit("this needs the OpenSSH client")

    with tempfile.TemporaryDirectory() as scratch, ExitStack() as running:
        home = Path(scratch)
        # Compiles the bytecode, which would leave the measured server with more memory.
        with Probe(SERVE, home / "first") as first, Club(first, home).play_bots():
            pass
        club = Club(running.enter_context(Probe([*SERVE, *LIMITS], home)), home)
        commands = {"local": (PLAY, home, "7 cards"), "ssh": (club.new_member(), home, FIRST_PAGE)}
        local, remote = start_times(commands, args.runs).values()
        club.wait_until_empty()
        slowest, arrived = arrive_at_once(club, home, args.arriving)
        club.wait_until_empty()

        timed, *players = (running.enter_context(club.play_bots()) for _ in range(args.playing + 1))
        timed.wait_for("Your turn")
        listen([timed], 0.5)
        used = club.cpu_seconds()
        keys = key_times_during_play(timed, players, args.seconds)
        cores = (club.cpu_seconds() - used) / args.seconds
        server, playing = club.mebibytes()

        rows = [
            ("first frame, percent of a local start", 100 * remote / local, 70),
            (f"{args.arriving} arrive at once: seconds until all see the page", slowest, 4),
            (f"{args.playing} play: a key's p99, ms", quantiles(keys, n=100, method="inclusive")[-1], 50),
            ("a guest's MiB (PSS) on the first page", arrived, 25),
            (f"a guest's MiB (PSS) after {args.seconds:.0f} s of play", playing, 25),
        ]
        print(f"Load average {os.getloadavg()[0]:.1f}. First frame {remote:.0f} ms, locally {local:.0f}.")
        print(f"A key's median is {median(keys):.1f} ms, of {len(keys)}. Play used {cores:.2f} cores.")
        print(f"The server and its fork server then had {server:.0f} MiB.\n")
        heads = "", "measured", "target", "met"
        print_table(heads, [(*row, "yes" if row[1] <= row[2] else "no") for row in rows])


if __name__ == "__main__":
    main()
