"""Practise, learn, repeat."""

from collections.abc import Iterator
from random import Random

import numpy as np

from scripts.train.batch import Batch, Store
from scripts.train.learning import choose, learn, settle
from scripts.train.model import Model
from scripts.train.practice import Decision, practise
from scripts.train.tables import tables

AT_ONCE = 96  # rounds in play, whose decisions the model judges together
LESSON = 4096  # decisions between lessons
SAMPLE = 600  # rounds of aimless play that show the range of each feature


class Training:
    def __init__(self, seed: int) -> None:
        self._rng, self._numpy_rng = Random(f"training {seed}"), np.random.default_rng(seed)
        self._tables = tables(self._rng)
        sample = Batch.of(list(self._sample()))
        self.model, self._store = Model(sample.table, sample.moves, self._numpy_rng), Store(sample)
        self._rounds = [practise(next(self._tables), self._rng) for _ in range(AT_ONCE)]

    def lesson(self, progress: float) -> None:
        settled: list[Decision] = []
        while len(settled) < LESSON:
            choose(
                self.model, [self._next_decision(place, settled) for place in range(AT_ONCE)], self._numpy_rng
            )
        learn(self.model, Batch.of(settled), self._store, progress, self._numpy_rng)

    def _next_decision(self, place: int, settled: list[Decision]) -> Decision:
        while True:
            try:
                return next(self._rounds[place])
            except StopIteration as end:
                for decisions, won in end.value:
                    settle(decisions, won)
                    settled += decisions
                self._rounds[place] = practise(next(self._tables), self._rng)

    def _sample(self) -> Iterator[Decision]:
        for _ in range(SAMPLE):
            for decision in practise(next(self._tables), self._rng):
                decision.chosen = self._rng.randrange(max(len(decision.moves) - 1, 1))
                yield decision
