"""Runs a terminal program on a pty and times what it writes. Emulating the screen is never on the clock."""

import fcntl
import os
import re
import select
import subprocess
import sys
import tempfile
import termios
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import chain, pairwise
from pathlib import Path
from statistics import median
from time import perf_counter, sleep
from typing import NamedTuple, Self

import psutil
import pyte

UNO = str(Path(sys.executable).with_name("uno"))
BARE = [sys.executable, str(Path(__file__).with_name("bare.py"))]
UP, DOWN, RIGHT, LEFT, END, ESCAPE = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[F", "\x1b"
_CONTROL = re.compile(rb"\x1b\[[?\d;]*[A-Za-z]")
# Installed programs run from bytecode, so these do too, whatever the environment says.
_BYTECODE = Path(tempfile.gettempdir()) / f"uno-bench-bytecode-{os.getuid()}"


def environment(home: Path) -> dict[str, str]:
    return {
        "HOME": str(home),
        "PATH": os.environ["PATH"],
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
        "LANG": "C.UTF-8",
        "PYTHONPYCACHEPREFIX": str(_BYTECODE),
    }


class Reaction(NamedTuple):
    ms: float  # until the last byte of the first frame
    written: int
    last_ms: float  # until the last byte of all


class Probe:
    def __init__(
        self, command: Sequence[str], home: Path, size: tuple[int, int] = (80, 24), **variables: str
    ):
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._unseen: list[tuple[float, bytes]] = []
        self.written = 0
        self.last_read = 0.0  # when
        self.fd, slave = os.openpty()
        termios.tcsetwinsize(slave, size[::-1])
        self.started = perf_counter()
        self.process = subprocess.Popen(
            command,
            env=environment(home) | variables,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(slave)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.fd)

    @property
    def text(self) -> str:
        self._emulate()
        return "\n".join(self._screen.display)

    @property
    def mebibytes(self) -> float:
        return psutil.Process(self.process.pid).memory_info().rss / 2**20

    def type(self, keys: str) -> float:
        sent = perf_counter()
        os.write(self.fd, keys.encode())
        return sent

    def read(self) -> None:
        with suppress(OSError):
            data = os.read(self.fd, 2**16)
            self.last_read = perf_counter()
            self._unseen.append((self.last_read, data))
            self.written += len(data)
            return
        raise EOFError(f"the program has ended:\n{self.text}")

    def _emulate(self) -> None:
        self._stream.feed(b"".join(data for _, data in self._unseen))
        self._unseen.clear()

    def first_showing(self, test: Callable[[str], object]) -> float | None:
        """When the output read so far first passed `test`."""
        unseen, self._unseen, found = self._unseen, [], None
        for arrived, data in unseen:
            self._stream.feed(data)
            if found is None and test("\n".join(self._screen.display)):
                found = arrived
        return found

    def wait_for(self, words: str, seconds: float = 30) -> float:
        """When `words` appeared, or now if they were there already."""
        deadline = perf_counter() + seconds
        while (found := self.first_showing(lambda text: words in text)) is None:
            if words in self.text:
                return perf_counter()
            if perf_counter() > deadline:
                raise TimeoutError(f"no {words!r} on this screen:\n{self.text}")
            listen([self], 0.05)
        return found

    def time_until(self, words: str, keys: str) -> float:
        return self.times_until(keys, words)[0]

    def times_until(self, keys: str, *phrases: str) -> list[float]:
        """Milliseconds from the keys until the end of the frame that shows each phrase, in turn."""
        assert phrases[0] not in self.text, f"{phrases[0]!r} is already on this screen:\n{self.text}"
        sent, found = self.type(keys), list[float]()
        while len(found) < len(phrases):
            if perf_counter() > sent + 60:
                raise TimeoutError(f"no {phrases[len(found)]!r} on this screen:\n{self.text}")
            listen([self], 0.15, longest=0.5)  # before any is emulated, which would delay the reading
            unseen, self._unseen = self._unseen, []
            for arrived, data in unseen:
                self._stream.feed(data)
                while len(found) < len(phrases) and phrases[len(found)] in self.text:
                    found.append(_end_of_frame([time for time, _ in unseen], arrived))
        return [(end - sent) * 1000 for end in found]

    def react(self, keys: str, quiet: float = 0.04, patience: float = 1) -> Reaction:
        self._emulate()
        before, sent = self.written, self.type(keys)
        select.select([self.fd], [], [], patience)
        listen([self], quiet)
        times = [arrived for arrived, _ in self._unseen]
        if not times:
            raise TimeoutError(f"{keys!r} changed nothing on this screen:\n{self.text}")
        # Opening a dialog first hides the cursor, which is not yet a frame.
        first = next((arrived for arrived, data in self._unseen if _CONTROL.sub(b"", data)), times[0])
        end = _end_of_frame(times, first)
        return Reaction((end - sent) * 1000, self.written - before, (times[-1] - sent) * 1000)

    def idle(self, seconds: float) -> tuple[int, float]:
        """Bytes written, and percent of a core used, while nothing is typed."""
        listen([self], 0.5)
        process = psutil.Process(self.process.pid)
        written, used = self.written, sum(process.cpu_times()[:2])
        sleep(seconds)
        listen([self], 0)
        return self.written - written, (sum(process.cpu_times()[:2]) - used) / seconds * 100


def _end_of_frame(reads: list[float], start: float) -> float:
    """A frame can come in several reads, which follow each other far closer than frames do."""
    times = [start, *(read for read in reads if read > start)]
    return next((one for one, later in pairwise(times) if later - one > 0.002), times[-1])


def listen(probes: Sequence[Probe], quiet: float, longest: float = 10) -> None:
    """Read them all, until none has written for `quiet` seconds."""
    by_fd, deadline = {probe.fd: probe for probe in probes}, perf_counter() + longest
    while perf_counter() < deadline and (ready := select.select(list(by_fd), [], [], quiet)[0]):
        for fd in ready:
            by_fd[fd].read()


def start_times(commands: dict[str, tuple[Sequence[str], Path, str]], runs: int) -> dict[str, float]:
    """Median milliseconds until each command shows its words. They take turns, after one unmeasured."""
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(runs + 1):
        for name, (command, home, words) in commands.items():
            with Probe(command, home) as probe:
                times[name].append((probe.wait_for(words) - probe.started) * 1000)
    return {name: median(values[1:]) for name, values in times.items()}


def cursor_key_ms(reactions: Iterable[Reaction]) -> float:
    """The median, with every frame that a key causes."""
    return median(reaction.last_ms for reaction in reactions)


def median_ms(reactions: Iterable[Reaction]) -> float:
    return median(reaction.ms for reaction in reactions)


def print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Each row as soon as it is made."""
    for row in chain([heads, ["---"] * len(heads)], rows):
        cells = (f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in row)
        print("|", " | ".join(cells), "|", flush=True)
    print(flush=True)
