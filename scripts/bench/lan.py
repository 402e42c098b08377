"""How soon a move shows on another player's screen over HTTP, beside tuno where it is installed.

TUNO names its program if that is not on the PATH. Everything runs on loopback.
"""

import os
import re
import shutil
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory, mkdtemp
from time import sleep

from scripts.bench.positions import without_animation
from scripts.bench.probe import UNO, Probe, environment, listen, print_table

TURNS = 100
ANIMATED_TURNS = 25
TUNO_TURNS = 24
Figures = tuple[list[float], list[int]]


def ours(home: Path, size: tuple[int, int], animated: bool) -> tuple[Figures, list[float], float]:
    """Both play with Enter. A turn is timed from its last key until the other screen says "Your turn"."""
    times, sizes, own = [], [], []
    homes = [home / name if animated else without_animation(home / name) for name in ("ada", "bo")]
    options = (
        "--bind",
        "127.0.0.1",
        "--port",
        "0",
        "--open",
        "--pace",
        "normal" if animated else "instant",
        "--set",
        "target_score=5000",
    )
    with Probe([UNO, "host", *options, "--name", "Ada"], homes[0], size) as ada:
        ada.wait_for("uno join")
        address = re.search(r"uno join (\S+)", ada.text)[1]
        with Probe([UNO, "join", address, "--name", "Bo"], homes[1], size) as bo:
            bo.wait_for("Waiting for Ada")
            ada.type("\r")
            counted = {ada: 0, bo: 0}
            for _ in range(TURNS * 20):
                listen([ada, bo], 0.75 if animated else 0.06)  # a quicker second Enter might be a held one
                mover, other = (ada, bo) if "Your turn" in ada.text else (bo, ada)
                if "Your turn" not in mover.text or "Your turn" in other.text:
                    sleep(0.35)
                    ada.type("\r"), bo.type("\r")
                    listen([ada, bo], 0.2)
                    counted = {ada: ada.written, bo: bo.written}
                    continue
                before = mover.text
                sent = mover.type("\r")
                listen([ada, bo], 0.06)
                if mover is bo and (seen := bo.first_showing(lambda text, before=before: text != before)):
                    own.append((seen - sent) * 1000)
                if shown := other.first_showing(lambda text: "Your turn" in text):
                    times.append((shown - sent) * 1000)
                    sizes.append(other.written - counted[other])
                counted[mover] = mover.written
                if len(times) == (ANIMATED_TURNS if animated else TURNS):
                    break
            return (times, sizes), own, ada.mebibytes


def theirs(tuno: str, home: Path) -> Figures:
    """Its keyboard can only draw and pass. The first turns wait out its toast, to count all bytes."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    times, sizes, rng = [], [], Random(1)

    def on_turn(text: str) -> str | None:
        found = re.search(r"^.{0,24}Current.*\n.{0,24}?(ada|bob)", text, re.MULTILINE)
        return found and found[1]

    with ExitStack() as running:
        command = [tuno, "server", "--host", "127.0.0.1", "-p", str(port)]
        server = subprocess.Popen(
            command, env=environment(home), stdout=subprocess.DEVNULL, stderr=subprocess.STDOUT
        )
        running.callback(server.wait)
        running.callback(server.kill)
        sleep(4)
        players = {}
        for name in "ada", "bob":
            player = running.enter_context(
                Probe([tuno, "client"], home, TUNO_CONNECTION=f"{name}@127.0.0.1:{port}")
            )
            player.wait_for("JOIN")
            sleep(0.5)
            player.type("\n")
            player.wait_for("Players")
            players[name] = player
        both = list(players.values())
        listen(both, 1, longest=1)
        players["ada"].type("\x07")
        listen(both, 5, longest=5)
        for turn in range(TUNO_TURNS):
            for player in both:
                if "Cards to play" in player.text:
                    player.type("\x1b")
                    listen(both, 0.5, longest=0.5)
            name = on_turn(players["ada"].text)
            following = "bob" if name == "ada" else "ada"
            mover, other = players[name], players[following]
            mover.type("\x14")
            listen(both, 0.5, longest=0.5)
            sleep(rng.uniform(0, 0.2))  # out of step with its server's loop
            before, sent = other.written, mover.type("\x13")
            wait = 3.8 if turn < 5 else 0.8
            listen(both, wait, longest=wait)
            shown = other.first_showing(lambda text, following=following: on_turn(text) == following)
            times.append((shown - sent) * 1000)
            sizes += [other.written - before] * (turn < 5)
    return times, sizes


def row(name: str, figures: Figures) -> list[object]:
    times, sizes = figures
    return [
        name,
        len(times),
        median(times),
        quantiles(times, n=100, method="inclusive")[98],
        round(median(sizes)),
    ]


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        rows, notes = [], []
        for size, animated in ((80, 24), False), ((80, 24), True), ((200, 60), False):
            name = f"{size[0]}x{size[1]}" + ", animated" * animated
            figures, own, mebibytes = ours(Path(mkdtemp(dir=scratch)), size, animated)
            rows.append(row(f"uno, {name}", figures))
            notes.append([name, median(own), mebibytes])
        if tuno := os.environ.get("TUNO") or shutil.which("tuno"):
            rows.append(row("tuno, 80x24", theirs(tuno, Path(scratch))))
    print_table(["to the other screen", "turns", "median, ms", "p99, ms", "bytes a turn"], rows)
    print_table(["terminal", "a guest's own move, ms", "the host's MiB"], notes)
