"""The hard bot's network: one layer of rectified units, half of which add to a score and half subtract.

Each value of each feature has a row of weights, one for each unit. A row is packed into a single big
integer, so that one addition adds to all the units at once. That is what makes plain Python fast enough.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import getitem
from struct import Struct

from engine.bots.features import LARGEST, Features

UNITS = 64
ROW = Struct(f"<{UNITS}h")
LANE = 28  # bits for each unit: room for the sum of every row, and under one digit of a Python integer
SIGN = LANE - 1
SIGNS = sum(1 << LANE * unit + SIGN for unit in range(UNITS))
HALF = LANE * UNITS // 2
LOW_HALF = (1 << HALF) - 1
LANE_SUM = (1 << LANE) - 1  # as with casting out nines, the remainder by this is the sum of the lanes


class Network:
    def __init__(self, weights: Iterable[bytes]) -> None:
        """For each feature, the table's first: the row for 0, then what each step up adds to it."""
        self._rows = [_rows(steps) for steps in weights]

    def scores(self, table: Features, moves: Iterable[Features]) -> list[int]:
        # With the top bit of each lane set first, it stays set exactly where the unit's sum is not negative.
        shared = sum(map(getitem, self._rows, table), SIGNS)
        move_rows = self._rows[len(table) :]
        scores = []
        for move in moves:
            units = sum(map(getitem, move_rows, move), shared)
            on = units & SIGNS
            units &= on - (on >> SIGN)
            scores.append((units & LOW_HALF) % LANE_SUM - (units >> HALF) % LANE_SUM)
        return scores


def _rows(steps: bytes) -> list[int]:
    """Values beyond those that training told apart share the last row."""
    rows = list(accumulate(map(_packed, ROW.iter_unpack(steps))))
    return rows + rows[-1:] * (LARGEST + 1 - len(rows))


def _packed(row: Sequence[int]) -> int:
    return sum([weight << LANE * unit for unit, weight in enumerate(row)])
