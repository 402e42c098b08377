"""The commands that show no screen, from start to exit."""

import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from scripts.bench.positions import save_match
from scripts.bench.probe import UNO, environment, print_table

RUNS = 7


def milliseconds(arguments: list[str], home: Path) -> int:
    times = []
    for _ in range(RUNS + 1):
        began = perf_counter()
        subprocess.run([UNO, *arguments], env=environment(home), check=True, stdout=subprocess.DEVNULL)
        times.append(perf_counter() - began)
    return round(median(times[1:]) * 1000)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        home = Path(scratch)
        short, long = str(save_match(home, 2, 7)), str(save_match(home, 10, 7, 2000))
        commands = {
            "`uno --version`": ["--version"],
            "`uno rules --rules korbo`": ["rules", "--rules", "korbo"],
            "`uno replay --json`, a deal": ["replay", "--json", short],
            "`uno replay --json`, 2,000 moves": ["replay", "--json", long],
            "`uno replay --json`, 100 such files": ["replay", "--json", *[long] * 100],
            "`uno simulate --games 1000`, random bots": [
                "simulate",
                "--bots",
                "random,random",
                "--games",
                "1000",
            ],
        }
        print_table(
            ["command", "ms"], [[name, milliseconds(words, home)] for name, words in commands.items()]
        )
