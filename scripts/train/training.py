"""Practise, learn, repeat."""

from collections.abc import Iterator
from random import Random

import numpy as np

from scripts.train.batch import Batch, Store
from scripts.train.learning import choose, learn, settle
from scripts.train.model import Model
from scripts.train.practice import Decision, practise
from scripts.train.tables import LATER_SHARES, SHARES, tables

AT_ONCE = 96  # rounds in play, whose decisions the model judges together
LESSON = 4096  # decisions between lessons
LATER = 0.4446  # the progress at which `LATER_SHARES` take over
SAMPLE = 600  # rounds of aimless play that show the range of each feature


class Training:
    def __init__(self, seed: int) -> None:
        self._rng, self._numpy_rng = Random(f"training {seed}"), np.random.default_rng(seed)
        self._tables, self._later_tables = tables(SHARES, self._rng), tables(LATER_SHARES, self._rng)
        sample = Batch.of(list(self._sample()))
        self.model, self._store = Model(sample.table, sample.moves, self._numpy_rng), Store(sample)
        self._rounds = [practise(next(self._tables), self._rng) for _ in range(AT_ONCE)]

    def lesson(self, progress: float) -> None:
        """`progress` rises from 0 to 1 over the training."""
        if progress >= LATER:
            self._tables = self._later_tables
        settled: list[Decision] = []
        while len(settled) < LESSON:
            waiting = [self._next_decision(place, settled) for place in range(AT_ONCE)]
            choose(self.model, waiting, self._numpy_rng)
        learn(self.model, Batch.of(settled), self._store, progress, self._numpy_rng)

    def _next_decision(self, place: int, settled: list[Decision]) -> Decision:
        """Play on in one round. If it ends, its decisions join `settled` and a new round takes its place."""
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
                # Any move but the last, which is the one that holds back.
                decision.chosen = self._rng.randrange(max(len(decision.moves) - 1, 1))
                yield decision
