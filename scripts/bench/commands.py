"""The commands that show no screen, from start to exit."""

import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from scripts.bench.positions import LARGEST, LARGEST_DECK, SMALL, TEN_AT_FLIP
from scripts.bench.probe import UNO, environment, print_table
from tui.storage import rule_sets

RUNS = 3


def milliseconds(arguments: list[str], home: Path) -> int:
    times = []
    for _ in range(RUNS):
        began = perf_counter()
        subprocess.run([UNO, *arguments], env=environment(home), check=True, stdout=subprocess.DEVNULL)
        times.append(perf_counter() - began)
    return round(median(times) * 1000)


def simulate(games: int, bot: str, seats: int, rules: str) -> list[str]:
    return ["simulate", "--games", str(games), "--bots", ",".join([bot] * seats), "--rules", rules]


def commands(home: Path) -> dict[str, list[str]]:
    largest = str(rule_sets.save(home, "Largest", LARGEST_DECK))
    named = {
        "`uno --version`": ["--version"],
        "`uno rules`, Korbo": ["rules", "--rules", "korbo"],
        "`uno rules`, 400 cards": ["rules", "--rules", largest],
        "`uno simulate`, 1,000 games: classic, 2 random bots": simulate(1000, "random", 2, "classic"),
        "`uno simulate`, 100 games: Flip, 10 normal bots": simulate(100, "normal", 10, "flip"),
        "`uno simulate`, 100 games: 400 cards, 4 normal bots": simulate(100, "normal", 4, largest),
    }
    for number, case in enumerate((SMALL, LARGEST, TEN_AT_FLIP)):
        (record := home / f"{number}.jsonl").write_bytes(case.record())
        for command in "replay", "review":
            named[f"`uno {command} --json`: {case.name}"] = [command, "--json", str(record)]
    return named | {"`uno replay --json`: 100 of the last": ["replay", "--json", *[str(record)] * 100]}


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        home = Path(scratch)
        rows = ([name, milliseconds(arguments, home)] for name, arguments in commands(home).items())
        print_table(["command", "ms"], rows)
