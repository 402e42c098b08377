"""The trained network: two layers of rectified units, and two outputs, a move's score and its chance.

A row of weights, one for each unit of a layer, is packed into a single big integer, so that one addition
adds to all the units at once. That is what makes plain Python fast enough.
"""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate, compress
from math import tanh
from operator import getitem, mul
from pathlib import Path
from struct import Struct as Layout
from typing import TypeVar

import msgspec
from msgspec import Struct

from engine.bots.evaluation.features import PERCENTS

Amount = TypeVar("Amount", int, float)

WEIGHTS = Path(__file__).with_name("weights.msgpack")
# The counts that the network tells apart: each has an input that says "at least so many".
STEPS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 19, 24)
_STEPS_REACHED = [sum(step <= count for step in STEPS) for count in range(256)]
SCALE = 2048  # a stored weight is a whole number of these parts of 1


class Weights(Struct):
    """Rows of 16-bit integers, one for each unit of the layer that they feed."""

    first_bias: bytes
    table: list[bytes]  # for each count, a row for each of its steps
    percents: list[bytes]  # a row for each, which stands for 100%
    counts: list[bytes]
    second_bias: bytes
    second: list[bytes]
    score: list[float]
    chance: list[float]  # its last is the bias
    corrections: list[list[float]]  # of the chance: for each count of the table, what each of its steps adds


def _by_value(steps: Iterable[Amount]) -> list[Amount]:
    """For each value that a count can have, the sum of what the steps that it reaches add."""
    sums = list(accumulate(steps, initial=0))
    sums += sums[-1:] * len(STEPS)
    return list(map(sums.__getitem__, _STEPS_REACHED))


class Lanes:
    """Packs a number for each unit of a layer into one integer, each in a lane of so many bytes."""

    def __init__(self, units: int, width: int) -> None:
        self._size = units * width
        self._width, self._sign = width, 8 * width - 1
        self._layout = Layout(f"<{units}{'I' if width == 4 else 'Q'}")
        self._ones = int.from_bytes(self._layout.pack(*[1] * units), "little")
        # With the top bit of each lane set first, it stays set exactly where the sum is not negative.
        self.zero = self._ones << self._sign

    def pack(self, row: bytes) -> int:
        wide = bytearray(self._size)
        wide[:: self._width], wide[1 :: self._width] = row[::2], row[1::2]
        packed = int.from_bytes(wide, "little")
        return packed - ((packed & self._ones << 15) << 1)

    def steps(self, rows: bytes) -> list[int]:
        size = 2 * self._size // self._width
        return _by_value(self.pack(rows[at : at + size]) for at in range(0, len(rows), size))

    def rectified(self, sums: int) -> tuple[int, ...]:
        """The units of a sum that began at `zero`, with each negative one as 0."""
        on = sums & self.zero
        return self._layout.unpack((sums & on - (on >> self._sign)).to_bytes(self._size, "little"))


class Network:
    def __init__(self, weights: Weights) -> None:
        self._first = first = Lanes(len(weights.second), 4)
        self._second = second = Lanes(len(weights.score), 8)
        # The first layer counts in hundredths, so that a percentage is a whole number of its row.
        self._first_bias = first.zero + 100 * first.pack(weights.first_bias)
        self._table = [first.steps(rows) for rows in weights.table]
        self._percents = [first.pack(row) for row in weights.percents]
        self._counts = [first.steps(rows) for rows in weights.counts]
        self._second_bias = second.zero + 100 * SCALE * second.pack(weights.second_bias)
        self._second_rows = [second.pack(row) for row in weights.second]
        self._corrections = [_by_value(steps) for steps in weights.corrections]
        self._score, self._chance = weights.score, weights.chance

    def judge(self, table: bytes, moves: Iterable[bytes]) -> list[tuple[float, float]]:
        """Each move's score, and the chance of winning after it."""
        shared = sum(map(getitem, self._table, table))
        bias = self._chance[-1] + sum(map(getitem, self._corrections, table))
        return [self._outputs(self._second_layer(self._first_layer(shared, move)), bias) for move in moves]

    def _first_layer(self, shared: int, move: bytes) -> tuple[int, ...]:
        # Here and in the second layer, about half the inputs are 0 and are passed over.
        counts = move[PERCENTS:]
        sums = 100 * sum(map(getitem, compress(self._counts, counts), filter(None, counts)), shared)
        return self._first.rectified(sum(map(mul, self._percents, move), sums + self._first_bias))

    def _second_layer(self, units: tuple[int, ...]) -> tuple[int, ...]:
        parts = map(mul, compress(self._second_rows, units), filter(None, units))
        return self._second.rectified(sum(parts, self._second_bias))

    def _outputs(self, units: tuple[int, ...], bias: float) -> tuple[float, float]:
        score, log_odds = (
            sum(map(mul, row, units)) / (100 * SCALE**2) for row in (self._score, self._chance)
        )
        return score, (1 + tanh((log_odds + bias) / 2)) / 2


@cache
def trained() -> Network:
    return Network(msgspec.msgpack.decode(WEIGHTS.read_bytes(), type=Weights))
