"""The table beside a bare Textual app: start, keys, moves, dialogs, idling and memory.

`python -m scripts.bench.screen [PART...]` runs only those parts.
"""

import sys
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from engine.game.rules import FLIP, KORBO, NO_MERCY, Rules
from scripts.bench.positions import LARGEST_DECK, save_match, without_animation
from scripts.bench.probe import (
    BARE,
    LEFT,
    RIGHT,
    UNO,
    Probe,
    cursor_key_ms,
    listen,
    median_ms,
    print_table,
    start_times,
)
from tui.storage import rule_sets

PLAY = [UNO, "play", "--seed", "1"]
CONTINUE = [UNO, "play", "--continue"]
HOST = [UNO, "host", "--bind", "127.0.0.1", "--port", "0"]
IDLE_SECONDS = 5


class Table(NamedTuple):
    name: str
    rules: Rules
    seats: int
    hand: int
    size: tuple[int, int] = (80, 24)
    past_moves: int = 0

    def __str__(self) -> str:
        place = f"{self.name}, {self.seats} players, {self.hand} in hand, {self.size[0]}x{self.size[1]}"
        return f"{place}, move {self.past_moves:,}" if self.past_moves else place


TABLES = [
    Table("Korbo", KORBO, 2, 7),
    Table("Korbo", KORBO, 10, 120),
    Table("Korbo", KORBO, 10, 7, past_moves=2000),
    Table("No Mercy", NO_MERCY, 4, 16),
    Table("Flip", FLIP, 10, 7),
    Table("400 cards", LARGEST_DECK, 10, 30),
    Table("Korbo", KORBO, 10, 120, (200, 60), 2000),
    Table("Flip", FLIP, 10, 7, (200, 60)),
    Table("400 cards", LARGEST_DECK, 10, 30, (200, 60)),
]


def starts(home: Path) -> None:
    long = Path(mkdtemp(dir=home))
    save_match(long, 10, 7, 2000)
    largest = str(rule_sets.save(home, "Largest", LARGEST_DECK))
    ten = [*PLAY, "--bots", "9"]
    times = start_times(
        {
            "a bare Textual app": (BARE, home, "ready"),
            "`uno`": ([UNO], home, "Quick play"),
            "`uno play`": (PLAY, home, "Your turn"),
            "`uno play`, 9 hard bots, Korbo": (
                [*ten, "--level", "hard", "--rules", "korbo"],
                home,
                "round 1",
            ),
            "`uno play`, 9 bots, Flip": ([*ten, "--rules", "flip"], home, "round 1"),
            "`uno play`, 9 bots, 400 cards": ([*ten, "--rules", largest], home, "round 1"),
            "`uno play --continue` after 2,000 moves": (CONTINUE, long, "Your turn"),
            "`uno host`": (HOST, home, "uno join"),
        },
        runs=11,
    )
    floor = times["a bare Textual app"]
    print_table(
        ["start", "ms", "times the bare app"],
        [[name, round(ms), f"{ms / floor:.2f}"] for name, ms in times.items()],
    )


def keys(home: Path) -> None:
    heads = ["table", "cursor key, ms", "most bytes", "own move, ms", "slowest dialog, ms", "MiB"]
    print_table(heads, _key_rows(home))


def _key_rows(home: Path) -> Iterator[list[object]]:
    with Probe(BARE, home) as bare:
        bare.wait_for("ready")
        presses = [bare.react(key) for key in islice(cycle([RIGHT, LEFT]), 40)]
        yield ["a bare Textual app", cursor_key_ms(presses), max(p.written for p in presses), "", "", ""]
    for table in TABLES:
        yield [table, *_at_table(table, without_animation(Path(mkdtemp(dir=home))))]


def _at_table(table: Table, home: Path) -> list[object]:
    record = save_match(home, table.seats, table.hand, table.past_moves, table.rules)
    saved, moves = record.read_bytes(), []
    for _ in range(3):  # a draw and a play in each, before any bot stirs
        with Probe(CONTINUE, home, table.size) as uno:
            uno.wait_for("Your turn")
            listen([uno], 0.3)
            moves += uno.react("d", quiet=0.15), uno.react("\r", quiet=0.15)
        record.write_bytes(saved)
    with Probe(CONTINUE, home, table.size) as uno:
        uno.wait_for("Your turn")
        listen([uno], 0.3)
        presses = [uno.react(key) for key in [RIGHT] * 30 + [LEFT] * 10]
        # Every second press closes the dialog.
        dialog = max(median_ms([uno.react(key) for _ in range(6)][::2]) for key in "?isq")
        return [
            cursor_key_ms(presses),
            max(p.written for p in presses),
            median_ms(moves),
            dialog,
            uno.mebibytes,
        ]


def idle(home: Path) -> None:
    rows = []
    for name, command, words in (
        ("a bare Textual app", BARE, "ready"),
        ("`uno play`", PLAY, "Your turn"),
        ("`uno host`", HOST, "uno join"),
    ):
        with Probe(command, home) as probe:
            probe.wait_for(words)
            listen([probe], 1)
            written, cpu = probe.idle(IDLE_SECONDS)
            rows.append([name, written, f"{cpu:.2f}", probe.mebibytes])
    print_table([f"idle for {IDLE_SECONDS} s", "bytes written", "% of a core", "MiB"], rows)


def memory(home: Path) -> None:
    rows = []
    rules = "--rules", "official", "--set", "target_score=500"
    with Probe([*PLAY, "--bots", "9", "--pace", "instant", *rules], home) as uno:
        uno.wait_for("round 1")
        for moves in 100, 2000, 4000:
            while sum(path.read_bytes().count(b'"do"') for path in home.rglob("*.jsonl")) < moves:
                uno.type("u\r")
                listen([uno], 0.03)
            rows.append([moves, uno.mebibytes])
    print_table(["moves played", "MiB"], rows)


PARTS = {part.__name__: part for part in (starts, keys, idle, memory)}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        with TemporaryDirectory() as scratch:
            PARTS[part](Path(scratch))
