"""How soon a move shows on another player's screen over HTTP, beside tuno where it is installed.

TUNO names its program if that is not on the PATH. Everything runs on loopback.
"""

import os
import re
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp
from time import perf_counter, sleep
from typing import NamedTuple

from engine.game.rules import CLASSIC, FLIP, Rules
from scripts.bench.positions import LARGEST_DECK, without_animation
from scripts.bench.probe import UNO, Probe, environment, listen, print_table
from tui.storage import rule_sets

TUNO_TURNS = 10
TUNO_COUNTED_TURNS = 3


class Case(NamedTuple):
    name: str
    rules: Rules = CLASSIC
    bots: int = 0
    size: tuple[int, int] = (80, 24)
    animated: bool = False
    seconds: float = 16  # of play


CASES = (
    Case("80x24"),
    Case("80x24, animated", animated=True, seconds=60),
    Case("200x60", size=(200, 60)),
    Case("ten at Flip, with the bots' moves between", FLIP, bots=8),
    Case("400 cards, 20 of one's own", LARGEST_DECK),
)


@dataclass
class Figures:
    turns: list[float] = field(default_factory=list)  # ms until the other screen shows whose turn it is
    sizes: list[int] = field(default_factory=list)  # bytes to that screen
    own: list[float] = field(default_factory=list)  # ms until a guest sees their own move
    mebibytes: float | None = None  # the host's

    def row(self, name: str) -> list[object]:
        timed = [median(self.turns), max(self.turns), round(median(self.sizes))] if self.turns else [""] * 3
        return [name, len(self.turns), *timed, median(self.own) if self.own else "", self.mebibytes or ""]


def ours(home: Path, case: Case) -> Figures:
    homes = [home / name if case.animated else without_animation(home / name) for name in ("ada", "bo")]
    flags = f"--name Ada --bind 127.0.0.1 --port 0 --open --bots {case.bots} --set target_score=5000"
    flags += f" --pace {'normal' if case.animated else 'instant'}"
    rules = rule_sets.save(home, "Measured", case.rules)
    with Probe([UNO, "host", *flags.split(), "--rules", str(rules)], homes[0], case.size) as ada:
        ada.wait_for("uno join")
        address = re.search(r"uno join (\S+)", ada.text)[1]
        with Probe([UNO, "join", address, "--name", "Bo"], homes[1], case.size) as bo:
            bo.wait_for("Waiting for Ada")
            ada.type("\r")
            return play(ada, bo, case)


def play(host: Probe, guest: Probe, case: Case) -> Figures:
    """Both play with Enter. A turn is timed from its last key until the other screen says "Your turn"."""
    figures, both, end = Figures(), [host, guest], perf_counter() + case.seconds
    pause = 0.75 if case.animated else 0.06  # a quicker Enter might be a held one
    counted = {probe: probe.written for probe in both}
    while perf_counter() < end:
        listen(both, pause, longest=2)
        texts = {probe: probe.text for probe in both}
        on_turn = [probe for probe in both if "Your turn" in texts[probe]]
        if len(on_turn) != 1:  # a dialog, or a round's result
            sleep(0.35)
            host.type("\r"), guest.type("\r")
            listen(both, 0.2, longest=2)
            counted = {probe: probe.written for probe in both}
            continue
        mover, other = both if on_turn == [host] else both[::-1]
        sent = mover.type("\r")
        listen(both, 0.06, longest=2)
        if mover is guest and (seen := guest.first_showing(texts[guest].__ne__)):
            figures.own.append((seen - sent) * 1000)
        if shown := other.first_showing(lambda text: "Your turn" in text):
            figures.turns.append((shown - sent) * 1000)
            figures.sizes.append(other.written - counted[other])
        counted[mover] = mover.written
    figures.mebibytes = host.mebibytes
    return figures


def theirs(tuno: str, home: Path) -> Figures:
    """Its keyboard can only draw and pass. The first turns wait out its toast, to count all bytes."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    figures, rng = Figures(), Random(1)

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
            wait = 3.8 if turn < TUNO_COUNTED_TURNS else 0.8
            listen(both, wait, longest=wait)
            shown = other.first_showing(lambda text, following=following: on_turn(text) == following)
            figures.turns.append((shown - sent) * 1000)
            if turn < TUNO_COUNTED_TURNS:
                figures.sizes.append(other.written - before)
    return figures


def rows(scratch: Path) -> Iterator[list[object]]:
    for case in CASES:
        yield ours(Path(mkdtemp(dir=scratch)), case).row(f"uno, {case.name}")
    if tuno := os.environ.get("TUNO") or shutil.which("tuno"):
        yield theirs(tuno, scratch).row("tuno, 80x24")


if __name__ == "__main__":
    heads = ["to the other screen", "turns", "median, ms", "slowest, ms", "bytes a turn"]
    with TemporaryDirectory() as folder:
        print_table([*heads, "a guest's own move, ms", "the host's MiB"], rows(Path(folder)))
