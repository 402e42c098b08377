"""An OpenSSH guest of `uno serve` on loopback, beside `uno play`, while other guests are at tables.

    python -m scripts.bench.ssh [--guests 20] [--runs 11] [--keys 200]

The first frame is timed from starting ssh until the list of tables, and from starting `uno play` until
the table. A key moves the cursor along a hand. The two take turns, so that they meet the same load.
"""

import argparse
import os
import re
import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import psutil

from scripts.bench.probe import UNO, Probe, print_table, start_times

PLAY = [UNO, "play", "--seed", "1", "--pace", "instant"]
SERVE = [UNO, "serve", "--bind", "127.0.0.1", "--port", "0", "--ssh-port", "0", "--pace", "instant"]
LIMITS = "--max-guests", "--max-guests-per-address", "--max-tables-per-address"
FIRST_PAGE = "Play bots now"


def ssh_command(home: Path, port: str) -> list[str]:
    settings = (
        f"UserKnownHostsFile={home / 'known_hosts'}",
        "GlobalKnownHostsFile=/dev/null",
        "StrictHostKeyChecking=accept-new",
        "IdentityAgent=none",
        "IdentityFile=none",
    )
    return ["ssh", "-F", "/dev/null", *(f"-o{setting}" for setting in settings), "-p", port, "ada@127.0.0.1"]


def play_bots(guest: Probe) -> Probe:
    guest.wait_for(FIRST_PAGE)
    guest.type("j\r")
    guest.wait_for("Your turn")
    return guest


def key_times(players: list[Probe], keys: int) -> list[float]:
    rounds = [[player.react("lh"[press % 2]).ms for player in players] for press in range(keys)]
    return [median(times) for times in zip(*rounds, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--guests", type=int, default=20)
    parser.add_argument("--runs", type=int, default=11, help="of each start")
    parser.add_argument("--keys", type=int, default=200)
    args = parser.parse_args()
    limits = [f"{flag}={args.guests + 2 * args.runs + 5}" for flag in LIMITS]
    if not shutil.which("ssh"):
        sys.exit("this needs the OpenSSH client")

    with tempfile.TemporaryDirectory() as scratch, ExitStack() as running:
        home = Path(scratch)
        server = running.enter_context(Probe([*SERVE, *limits], home))
        server.wait_for("Ctrl+C")
        ssh, unburdened = ssh_command(home, re.findall(r"ssh -p (\d+)", server.text)[0]), server.mebibytes
        with Probe(ssh, home) as first:  # compiles the bytecode, which takes memory
            play_bots(first)
        guests = [play_bots(running.enter_context(Probe(ssh, home))) for _ in range(args.guests)]

        starts = start_times({"local": (PLAY, home, "7 cards"), "ssh": (ssh, home, FIRST_PAGE)}, args.runs)
        local = running.enter_context(Probe(PLAY, home))
        local.wait_for("Your turn")
        local_key, ssh_key = key_times([local, guests[-1]], args.keys)
        children = psutil.Process(server.process.pid).children()
        largest = max(child.memory_info().rss for child in children) / 2**20
        unshared = max(child.memory_full_info().uss for child in children) / 2**20
        share = (server.mebibytes - unburdened) / args.guests

        rows = [
            ("first frame, ms", starts["local"], starts["ssh"], 2 * starts["local"]),
            ("key to repaint, ms", local_key, ssh_key, local_key + 5),
            ("resident MiB, with a share of the server's growth", local.mebibytes, largest + share, 50.0),
        ]
        print(f"{args.guests} guests, load average {os.getloadavg()[0]:.1f}. The largest child has")
        print(f"{largest:.1f} MiB, {unshared:.1f} of them unshared; the server grew {share:.1f} a guest.\n")
        heads = "", "local", "over SSH", "target", "met"
        print_table(heads, [(*row, "yes" if row[2] <= row[3] else "no") for row in rows])


if __name__ == "__main__":
    main()
