"""A real `uno serve` with 10,000 members and 100,000 matches: how soon its standings and a History open.

    python -m scripts.bench.club [--members 10000] [--matches 100000] [--runs 5]

Each match has four members. The one who looks is a regular, who has played in every fiftieth. A screen is
timed from the click until its rows are drawn, at its first opening in a new visit.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from engine.game.rules import CLASSIC, KORBO, OFFICIAL
from engine.history.rating import Rating
from engine.history.summary import summary_of
from engine.table.world import LoopClock
from net.admin.client import ask, find_server
from net.admin.protocol import Rank, Ranking
from net.club.database import open_database
from net.club.history import History
from net.club.profiles import Device, Profiles
from net.club.ratings import Ratings
from net.club_protocol import STANDINGS_SHOWN, Period
from net.hosting.many_tables import CLUB_FILE
from net.server.record_folders import RecordFolders
from scripts.bench.positions import finished_match
from scripts.bench.probe import ESCAPE, UNO, Probe, environment, listen, print_table
from scripts.bench.ssh import FIRST_PAGE, SERVE, Club

DATA = ".local/share/uno-tui"
REGULAR = "Member 0"
SEATS = 4
TARGET_MS = 100


def fill(data: Path, members: int, matches: int) -> None:
    rng, clock, presets = Random(1), LoopClock(), (CLASSIC, OFFICIAL, CLASSIC, KORBO)
    records = [finished_match(rules, SEATS, seed) for seed in range(3) for rules in presets]
    summaries = [summary_of(record) for record in records]
    (data / "served").mkdir(parents=True)
    for number, record in enumerate(records):
        (data / "served" / f"{number}.jsonl").write_bytes(record)
    with closing(open_database(data / "network" / CLUB_FILE)) as database:
        profiles, ratings = Profiles(database), Ratings(database, clock)
        history = History(database, RecordFolders(data / "served", data / "served"), clock)
        regular, *others = (
            profiles.add(Device(str(number), "", 0), f"Member {number}").id for number in range(members)
        )
        with database.transaction():
            for number in range(matches):
                seated = rng.sample(others, SEATS)
                seated[0] = seated[0] if number % 50 else regular
                kind = rng.randrange(len(records))
                for seat, id in enumerate(seated):
                    history.add(id, seat, summaries[kind], Rating(), f"{kind}.jsonl")
            for id in regular, *others:  # a rating is one row, however many matches went into it
                for period in Period:
                    ratings.store(id, period, Rating(rng.gauss(1500, 150), 80, rng.randrange(1, 80)), False)


def admin(home: Path, *arguments: str) -> bytes:
    return subprocess.check_output([UNO, "admin", *arguments], env=environment(home))


def click_on(uno: Probe, words: str) -> str:
    """The keys for it, once the screen is at rest."""
    uno.wait_for(words)
    listen([uno], 0.5)
    row, line = next(each for each in enumerate(uno.text.splitlines(), 1) if words in each[1])
    return "".join(f"\x1b[<0;{line.index(words) + 1};{row}{end}" for end in "Mm")


def become_the_regular(command: Sequence[str], home: Path) -> None:
    code = json.loads(admin(home, "link", REGULAR, "--json"))["code"]
    with Probe(command, home) as uno:
        for row in "Profile", "I have a link code":
            uno.type(click_on(uno, row))
        uno.wait_for("Type the code")
        uno.type(f"{code}\r")
        uno.wait_for(f"Welcome, {REGULAR}")


def visit(command: Sequence[str], home: Path) -> Iterator[tuple[str, float]]:
    with Probe(command, home) as uno:
        uno.wait_for(FIRST_PAGE)
        yield "Standings", uno.time_until("You are number", click_on(uno, "Standings"))
        uno.react(ESCAPE, 0.2)
        yield "History", uno.time_until("Bot 1, Bot 2", click_on(uno, "History"))


def admin_times(home: Path) -> Iterator[tuple[str, float]]:
    began = perf_counter()
    ask(find_server(home / DATA / "network", None), Rank(Period.ALL, STANDINGS_SHOWN), Ranking)
    yield "the server's answer", (perf_counter() - began) * 1000
    for name, argument in ("with the program's start", "standings"), ("that start alone", "--help"):
        began = perf_counter()
        admin(home, argument)
        yield name, (perf_counter() - began) * 1000


def measure(home: Path, runs: int) -> None:
    with Probe(SERVE, home) as server:
        ssh = Club(server, home).new_member()
        commands = {"HTTP": [UNO, "join", re.findall(r"uno join (\S+)", server.text)[0]], "SSH": ssh}
        for command in commands.values():
            become_the_regular(command, home)
        times: defaultdict[str, list[float]] = defaultdict(list)
        for run in range(runs + 1):
            for way, command in commands.items():
                for page, ms in visit(command, home):
                    times[f"{page} over {way}"] += [ms] * bool(run)  # the first run compiles the bytecode
            for name, ms in admin_times(home):
                times[f"`uno admin standings`: {name}"] += [ms] * bool(run)
            listen([server], 0)
    rows = [(name, median(each), max(each)) for name, each in times.items()]
    print_table([f"target: {TARGET_MS} ms", "median ms", "slowest"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--members", type=int, default=10_000)
    parser.add_argument("--matches", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    if not shutil.which("ssh"):
        sys.exit("this needs the OpenSSH client")

    with tempfile.TemporaryDirectory() as scratch:
        fill(data := Path(scratch, DATA), args.members, args.matches)
        size = (data / "network" / CLUB_FILE).stat().st_size
        print(f"{args.members} members and {args.matches} matches: {size / 2**20:.0f} MiB\n")
        measure(Path(scratch), args.runs)


if __name__ == "__main__":
    main()
