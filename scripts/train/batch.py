"""Decisions as arrays, and a store of past ones to learn from again."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from scripts.train.model import Features, Floats, Indices, matrix
from scripts.train.practice import Decision

STORED = 1_500_000
RECENT = 0.3  # the share of all decisions so far that are still like the model's play


class Batch(NamedTuple):
    """Each array but `moves` has an entry for each decision. `Decision` explains them."""

    moves: Features
    widths: Indices  # how many moves each has
    table: Features
    opponent: Indices
    chosen: Indices
    par: Floats
    held_back: Floats
    blunder: Floats
    odds: Floats
    target: Floats

    @classmethod
    def of(cls, decisions: Sequence[Decision]) -> Self:
        numbers = [
            (
                len(each.moves),
                each.opponent,
                each.chosen,
                each.par,
                each.held_back,
                each.blunder,
                each.odds,
                each.target,
            )
            for each in decisions
        ]
        columns = np.array(numbers, np.float32).T
        widths, opponent, chosen = columns[:3].astype(np.intp)
        moves = matrix([move for decision in decisions for move in decision.moves])
        return cls(
            moves, widths, matrix([decision.table for decision in decisions]), opponent, chosen, *columns[3:]
        )

    @property
    def starts(self) -> Indices:
        """Where each decision's moves begin."""
        return self.widths.cumsum() - self.widths

    def select(self, decisions: Indices) -> "Batch":
        widths = self.widths[decisions]
        rows = np.arange(widths.sum()) + (self.starts[decisions] - widths.cumsum() + widths).repeat(widths)
        return Batch(self.moves[rows], *(column[decisions] for column in self[1:]))

    def joined(self, other: "Batch") -> "Batch":
        return Batch(*map(np.concatenate, zip(self, other, strict=True)))

    def as_made(self) -> "Batch":
        """With only the move that was chosen in each decision."""
        made = self.moves[self.starts + self.chosen]
        return self._replace(moves=made, widths=np.ones_like(self.widths), chosen=np.zeros_like(self.chosen))


class Store:
    """Learning a chance again costs far less than playing a new round."""

    def __init__(self, sample: Batch) -> None:
        self._all = Batch(*(np.zeros((STORED, *column.shape[1:]), column.dtype) for column in sample))
        self._count = 0

    def add(self, batch: Batch) -> None:
        places = (self._count + np.arange(len(batch.widths))) % STORED
        for stored, column in zip(self._all, batch.as_made(), strict=True):
            stored[places] = column
        self._count += len(places)

    def sample(self, size: int, rng: np.random.Generator) -> Batch:
        ages = rng.integers(0, min(int(RECENT * self._count) + 1, STORED), size)
        places = (self._count - 1 - ages) % STORED
        return Batch(*(column[places] for column in self._all))
