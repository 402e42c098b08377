"""The local screen beside a bare Textual app: start, keys, moves, dialogs, idling and memory."""

import re
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

from scripts.bench.positions import save_match, without_animation
from scripts.bench.probe import BARE, UNO, Probe, Reaction, listen, print_table, start_times

RIGHT, LEFT, DOWN, ESCAPE = "\x1b[C", "\x1b[D", "\x1b[B", "\x1b"
EXAMPLES = Path(__file__).parents[2] / "docs/examples"
# Players, cards in hand, terminal, moves before.
CASES = [
    (2, 7, (80, 24), 0),
    (10, 7, (80, 24), 0),
    (4, 16, (80, 24), 0),
    (10, 120, (80, 24), 0),
    (10, 7, (80, 24), 2000),
    (2, 7, (200, 60), 0),
    (10, 120, (200, 60), 2000),
]


# A name, the way there from the home screen, the cursor key, and how often to press it.
MENUS = [
    ("home", [], DOWN, 20),
    ("Settings, Keys", ["Settings", "Keys"], DOWN, 30),
    ("New game, rules", ["New game", "\t"], DOWN, 30),
    ("the deck", ["New game", "\t", "The deck"], RIGHT, 30),
    ("the card editor", ["New game", "\t", "The deck", "a"], DOWN, 10),
]


def middle(reactions: list[Reaction]) -> float:
    return median(reaction.ms for reaction in reactions)


def starts(home: Path) -> None:
    long = Path(mkdtemp(dir=home))
    save_match(long, 10, 7, 2000)
    times = start_times(
        {
            "a bare Textual app": (BARE, home, "ready"),
            "`uno play`": ([UNO, "play", "--seed", "1"], home, "Your turn"),
            "`uno play`, 9 hard bots, Korbo": (
                [UNO, "play", "--seed", "1", "--bots", "9", "--level", "hard", "--rules", "korbo"],
                home,
                "round 1",
            ),
            **{
                f"`uno play --rules {rules}`": (
                    [UNO, "play", "--seed", "1", "--rules", rules],
                    home,
                    "Your turn",
                )
                for rules in ("no-mercy", "flip")
            },
            "`uno play --continue` after 2,000 moves": ([UNO, "play", "--continue"], long, "Your turn"),
            "`uno`": ([UNO], home, "Quick play"),
            "`uno host`": ([UNO, "host", "--bind", "127.0.0.1", "--port", "0"], home, "uno join"),
        },
        runs=11,
    )
    floor = times["a bare Textual app"]
    print_table(
        ["start", "ms", "times the bare app"],
        [[n, round(ms), f"{ms / floor:.2f}"] for n, ms in times.items()],
    )


def keys(home: Path) -> None:
    with Probe(BARE, home) as bare:
        bare.wait_for("ready")
        presses = [bare.react(key) for key in islice(cycle([RIGHT, LEFT]), 60)]
        rows: list[list[object]] = [
            ["a bare Textual app", middle(presses), max(p.written for p in presses), "", ""]
        ]
    for seats, hand, size, past in CASES:
        folder = without_animation(Path(mkdtemp(dir=home)))
        record = save_match(folder, seats, hand, past)
        saved, moves = record.read_bytes(), []
        for _ in range(5):  # a draw and a play in each, before any bot stirs
            with Probe([UNO, "play", "--continue"], folder, size) as uno:
                uno.wait_for("Your turn")
                listen([uno], 0.3)
                moves += uno.react("d", quiet=0.15), uno.react("\r", quiet=0.15)
            record.write_bytes(saved)
        with Probe([UNO, "play", "--continue"], folder, size) as uno:
            uno.wait_for("Your turn")
            listen([uno], 0.3)
            presses = [uno.react(key) for key in [RIGHT] * 40 + [LEFT] * 20]
            dialogs = {}
            for key in "?isq":
                opened = []
                for _ in range(5):
                    opened.append(uno.react(key))
                    uno.react(key)
                dialogs[key] = middle(opened)
        name = f"{seats} players, {hand} cards, {size[0]}x{size[1]}" + (f", move {past:,}" if past else "")
        rows.append(
            [name, middle(presses), max(p.written for p in presses), middle(moves), max(dialogs.values())]
        )
    print_table(["table", "cursor key, ms", "most bytes", "own move, ms", "slowest dialog, ms"], rows)


def decks(home: Path) -> None:
    rows = []
    for rules in "no-mercy", "flip", str(EXAMPLES / "own-cards.toml"):
        with Probe(
            [UNO, "play", "--seed", "1", "--rules", rules], without_animation(Path(mkdtemp(dir=home)))
        ) as uno:
            uno.wait_for("Your turn")
            listen([uno], 0.3)
            presses = [uno.react(key) for key in [RIGHT] * 40 + [LEFT] * 20]
            slowest = max(uno.react(key).ms for key in "??iissqq")
            most, idle = max(press.written for press in presses), uno.idle(2)[0]
            rows.append([Path(rules).name, middle(presses), most, slowest, idle, uno.mebibytes])
    print_table(["rules", "cursor key, ms", "most bytes", "slowest dialog, ms", "idle bytes", "MiB"], rows)


def pages(home: Path) -> None:
    rows = []
    for size in (80, 24), (200, 60):
        with Probe([UNO], home, size) as uno:
            uno.wait_for("Quick play")
            listen([uno], 0.5)
            for page in "New game", "Learn", "History", "Settings":
                while not re.search(f"▶ {page}", uno.text):
                    uno.react(DOWN)
                opened = []
                for _ in range(5):
                    uno.wait_for("Quick play")
                    sent = uno.type("\r")
                    listen([uno], 0.3)
                    opened.append((uno.first_showing(lambda text: "Quick play" not in text) - sent) * 1000)
                    uno.react(ESCAPE, quiet=0.2)
                rows.append([page, f"{size[0]}x{size[1]}", opened[0], median(opened[1:])])
    print_table(["page", "terminal", "first opening, ms", "later, ms"], rows)


def menus(home: Path) -> None:
    """The cursor goes to the end of each list, so any scrolling is in the figures."""
    rows = []
    for name, way, key, presses in MENUS:
        with Probe([UNO], without_animation(Path(mkdtemp(dir=home)))) as uno:
            uno.wait_for("Quick play")
            listen([uno], 0.5)
            opened = [choose(uno, step) for step in way]
            listen([uno], 1)
            moves = [uno.react(key) for _ in range(presses)]
        written = [move.written for move in moves]
        rows.append([name, opened[-1].ms if way else "", middle(moves), round(median(written)), max(written)])
    print_table(["menu", "opens in, ms", "cursor key, ms", "median bytes", "most bytes"], rows)


def choose(uno: Probe, step: str) -> Reaction:
    """Enter on the row of that name. A single character is pressed as it is."""
    while len(step) > 1 and f"▶ {step}" not in uno.text:
        uno.react(DOWN)
    return uno.react("\r" if len(step) > 1 else step, quiet=0.3)


def rest(home: Path) -> None:
    rows = []
    for name, command, words in (
        ("a bare Textual app", BARE, "ready"),
        ("`uno play`", [UNO, "play", "--seed", "1"], "Your turn"),
        ("`uno host`", [UNO, "host", "--bind", "127.0.0.1", "--port", "0"], "uno join"),
    ):
        with Probe(command, home) as probe:
            probe.wait_for(words)
            listen([probe], 1)
            written, cpu = probe.idle(10)
            rows.append([name, written, f"{cpu:.2f}", probe.mebibytes])
    print_table(["idle for 10 s", "bytes written", "% of a core", "MiB"], rows)


def memory(home: Path) -> None:
    folder, rows = Path(mkdtemp(dir=home)), []
    rules = "--rules", "official", "--set", "target_score=500"
    with Probe([UNO, "play", "--bots", "9", "--pace", "instant", "--seed", "1", *rules], folder) as uno:
        uno.wait_for("round 1")
        for moves in 100, 2000, 4000, 8000:
            while sum(path.read_bytes().count(b'"do"') for path in folder.rglob("*.jsonl")) < moves:
                uno.type("u\r")
                listen([uno], 0.03)
            rows.append([moves, uno.mebibytes])
    print_table(["moves played", "MiB"], rows)


PARTS = {part.__name__: part for part in (starts, keys, decks, pages, menus, rest, memory)}

if __name__ == "__main__":
    import sys

    for part in sys.argv[1:] or PARTS:
        with TemporaryDirectory() as scratch:
            PARTS[part](Path(scratch))
