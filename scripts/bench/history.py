"""Start-up and History with 2,000 stored matches, and steps through a replay."""

import json
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from engine.game.rules import CLASSIC, KORBO, OFFICIAL
from engine.records.journal import new_record_path
from scripts.bench.positions import finished_match
from scripts.bench.probe import DOWN, END, LEFT, RIGHT, UNO, UP, Probe, listen, print_table, start_times

MATCHES = 2000
RUNS = 5
TABS = {"By rules opens": "[By rules]", "By opponent opens": "[By opponent]", "Progress opens": "Places"}


def fill(data: Path) -> None:
    """Half classic, a quarter official and a quarter Korbo."""
    presets = CLASSIC, OFFICIAL, CLASSIC, KORBO
    records = [finished_match(rules, 4, seed) for seed in range(10) for rules in presets]
    (data / "records").mkdir(parents=True)
    for number in range(MATCHES):
        new_record_path(data / "records", 1.7e9 + number * 3600).write_bytes(records[number % len(records)])
    lines = sum(len(record.splitlines()) for record in records) // len(records)
    print(f"{MATCHES} matches, of {lines} lines on average\n")


def spread(times: list[float]) -> list[float]:
    return [median(times), quantiles(times, n=20, method="inclusive")[-1]]


def starts(empty: Path, full: Path) -> None:
    homes = {"no": empty, str(MATCHES): full}
    times = start_times({name: ([UNO], home, "Quick play") for name, home in homes.items()}, runs=9)
    print_table(["`uno`", "ms"], [[f"{name} stored matches", round(ms)] for name, ms in times.items()])


def open_history(uno: Probe) -> tuple[float, float]:
    """When Enter was pressed, and the milliseconds until the list was there with its first results."""
    uno.wait_for("Quick play")
    listen([uno], 0.5)
    while "▶ History" not in uno.text:
        uno.react(UP)
    sent = uno.type("\r")
    return sent, (uno.wait_for("Bot 1, Bot 2") - sent) * 1000


def history(home: Path, index: Path) -> None:
    cold, keys, warm = [], [], []
    tabs: dict[str, list[float]] = {name: [] for name in TABS}
    for _ in range(RUNS):
        index.unlink(missing_ok=True)
        with Probe([UNO], home) as uno:
            cold.append(open_history(uno)[1])
            keys += [uno.react(key).ms for key in [DOWN] * 10]
    with Probe([UNO], home) as uno:
        sent, _ = open_history(uno)
        filling = uno.wait_for(f"of {MATCHES} (", 300) - sent
        idle = [uno.react(key).ms for key in [DOWN] * 10 * RUNS]
    for _ in range(RUNS):
        with Probe([UNO], home) as uno:
            warm.append(open_history(uno)[1])
            for name, words in TABS.items():
                tabs[name].append(uno.time_until(words, RIGHT))
    rows = {
        "opens, no index": cold,
        "opens, with its index": warm,
        **tabs,
        "a key while it reads": keys,
        "a key after": idle,
    }
    print_table(["History", "median ms", "95th"], [[name, *spread(times)] for name, times in rows.items()])
    print(f"With no index, the statistics are whole after {filling:.0f} s.\n")


def steps(home: Path) -> None:
    record = next(
        data for seed in range(99) if (data := finished_match(OFFICIAL, 4, seed)).count(b"\n") > 310
    )
    (path := home / "long.jsonl").write_bytes(record)
    with Probe([UNO, "replay", str(path)], home) as uno:
        uno.wait_for("Replay")
        times: dict[str, list[float]] = {"forward": [], "back": []}
        for _ in range(300):  # two on and one back, so that other load falls on both alike
            uno.react(RIGHT, 0.01)
            times["back"].append(uno.react(LEFT, 0.01).ms)
            times["forward"].append(uno.react(RIGHT, 0.01).ms)
    print_table(["300 steps", "median ms", "95th"], [[name, *spread(each)] for name, each in times.items()])


def longest(home: Path) -> None:
    """Nobody scores in it, so that it never ends."""
    header = finished_match(replace(CLASSIC, target_score=1), 4, 0).splitlines(True)[0]
    deal = {"first": 0, "top": "red-0", "hands": [["red-0"]] * 4, "draw": []}
    moves = [{"seat": turn % 4, "do": do} for turn in range(400) for do in ("draw", "pass")]
    lines = [{"deal": deal}, *moves, {"seat": 0, "do": "play", "cards": ["red-0"]}]
    round = "".join(json.dumps(line) + "\n" for line in lines).encode()
    rows = []
    for rounds in 1, 49 * 2**20 // len(round):
        (path := home / "longest.jsonl").write_bytes(header + round * rounds)
        with Probe([UNO, "replay", str(path)], home) as uno:
            opened = uno.wait_for("Replay") - uno.started
            read = uno.wait_for("unfinished", 300) - uno.started
            uno.react(END)
            back = median(uno.react(LEFT).ms for _ in range(30))
            rows.append(
                [rounds * len(lines), path.stat().st_size / 2**20, opened * 1000, read, back, uno.mebibytes]
            )
    print_table(["lines", "MiB", "opens, ms", "read, s", "step back, ms", "memory, MiB"], rows)


if __name__ == "__main__":
    with TemporaryDirectory() as empty, TemporaryDirectory() as full:
        fill(data := Path(full, ".local/share/uno-tui"))
        starts(Path(empty), Path(full))
        history(Path(full), data / "history.index")
        steps(Path(empty))
        longest(Path(empty))
