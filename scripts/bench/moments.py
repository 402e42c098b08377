"""Games at the normal pace: what each move writes to the terminal, and how soon a key skips an animation."""

import select
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory, mkdtemp
from time import perf_counter, sleep

from scripts.bench.positions import without_animation
from scripts.bench.probe import RIGHT, UNO, Probe, listen, print_table

# Rules, and the number of bots.
GAMES = [("official", 3), ("korbo", 3), ("korbo", 9), ("no-mercy", 3), ("flip", 3), ("flip", 9)]
MOVES = 100
QUIET = 0.35  # seconds, before the player answers


def command(rules: str, bots: int) -> list[str]:
    return [UNO, "play", "--seed", "5", "--rules", rules, "--bots", str(bots), "--level", "normal"]


def moves_in(home: Path) -> list[bytes]:
    lines = (line for path in home.rglob("*.jsonl") for line in path.read_bytes().splitlines())
    return [line for line in lines if b'"do"' in line]


def waits_for_enter(uno: Probe) -> bool:
    return "Your turn" in uno.text or " over ─" in uno.text


def bytes_of_moves(home: Path, rules: str, bots: int) -> Iterator[tuple[int, bytes]]:
    """All that is written from a move until the next move or key, with the move's line in the record."""
    with Probe(command(rules, bots), home) as uno:
        uno.wait_for("UNO")
        listen([uno], 0.5)
        made, start, last_output = len(moves_in(home)), None, perf_counter()
        while made < MOVES:
            writing = select.select([uno.fd], [], [], 0.05)[0]
            moves = moves_in(home)
            answering = not writing and perf_counter() - last_output > QUIET and waits_for_enter(uno)
            if start is not None and (len(moves) > made or answering):
                if " over ─" not in uno.text:  # the result is a page of its own
                    yield uno.written - start, moves[made - 1]
                start = None
            if len(moves) > made:
                made, start = len(moves), uno.written
            if writing:
                uno.read()
            elif answering:
                uno.type("\r")
            if writing or answering:
                last_output = perf_counter()


def written(scratch: Path) -> None:
    def row(rules: str, bots: int, animated: bool) -> list[object]:
        home = Path(mkdtemp(dir=scratch))
        moves = sorted(bytes_of_moves(home if animated else without_animation(home), rules, bots))
        sizes = [size for size, _ in moves]
        figures = map(round, (median(sizes), quantiles(sizes, n=20)[-1], sizes[-1]))
        return [
            f"{rules}, {bots + 1} players",
            "on" if animated else "off",
            *figures,
            moves[-1][1].decode()[:70],
        ]

    cases = [(*game, animated) for animated in (True, False) for game in GAMES]
    with ThreadPoolExecutor(len(cases)) as pool:
        rows = list(pool.map(row, *zip(*cases, strict=True)))
    print_table(["game at 80x24", "animation", "median bytes", "p95", "most", "that move"], rows)


def into_next_move(uno: Probe, home: Path, seconds: float) -> None:
    """Returns so long after a move has been made, by a bot or else with Enter."""
    made, last_key = len(moves_in(home)), perf_counter()
    while len(moves_in(home)) == made:
        listen([uno], 0.01, 0.02)
        if perf_counter() - last_key > QUIET:
            last_key = uno.type("\r") if waits_for_enter(uno) else perf_counter()
    sleep(seconds)
    listen([uno], 0)


def keys(scratch: Path) -> None:
    """A cursor key, at a random point of an animation, until the last byte of the frame that answers it.

    A key is left out if a bot moves before the output is quiet, since that move's frames would count too.
    """
    rows, chance = [], Random(1)
    for size in (80, 24), (200, 60):
        times, home = [], Path(mkdtemp(dir=scratch))
        with Probe(command("korbo", 3), home, size) as uno:
            uno.wait_for("Your turn")
            while len(times) < 40:
                into_next_move(uno, home, chance.uniform(0.03, 0.2))
                made, sent = len(moves_in(home)), uno.type(RIGHT)
                listen([uno], 0.06)
                if (answered := uno.last_read) > sent and len(moves_in(home)) == made:
                    times.append((answered - sent) * 1000)
        rows.append([f"{size[0]}x{size[1]}", median(times), quantiles(times, n=20)[-1], max(times)])
    print_table(["a key during an animation", "median ms", "p95", "most"], rows)


PARTS = {part.__name__: part for part in (written, keys)}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        with TemporaryDirectory() as folder:
            PARTS[part](Path(folder))
