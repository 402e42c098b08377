"""Practise, learn, repeat."""

from collections.abc import Iterator
from random import Random

import numpy as np

from scripts.train.learning import choose, learn, settle
from scripts.train.model import Model, matrix
from scripts.train.practice import Decision, practise
from scripts.train.tables import tables

AT_ONCE = 96  # rounds in play, whose decisions the model judges together
LESSON = 4096  # decisions between lessons
SAMPLE = 600  # rounds of aimless play that show the range of each feature


class Training:
    def __init__(self, seed: int) -> None:
        self._rng, self._numpy_rng = Random(f"training {seed}"), np.random.default_rng(seed)
        self._tables = tables(self._rng)
        sample = list(self._sample())
        moves = matrix([move for decision in sample for move in decision.moves])
        self.model = Model(matrix([decision.table for decision in sample]), moves, self._numpy_rng)
        self._rounds = [practise(next(self._tables), self._rng) for _ in range(AT_ONCE)]

    def lesson(self, progress: float) -> None:
        settled: list[Decision] = []
        while len(settled) < LESSON:
            choose(
                self.model, [self._next_decision(place, settled) for place in range(AT_ONCE)], self._numpy_rng
            )
        learn(self.model, settled, progress, self._numpy_rng)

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
