"""Practise, learn, repeat."""

from collections.abc import Iterator
from random import Random

import numpy as np

from scripts.train.batch import Batch, Store
from scripts.train.learning import choose, learn, settle
from scripts.train.model import Model
from scripts.train.practice import Decision, Rounds, practise
from scripts.train.tables import LATER_SHARES, SHARES, Table, tables

LESSON = 4096  # decisions between lessons
LATER = 0.4446  # the progress at which `LATER_SHARES` take over
SAMPLE = 600  # rounds of aimless play that show the range of each feature


class Training:
    def __init__(self, seed: int) -> None:
        rng, self._rng = Random(f"training {seed}"), np.random.default_rng(seed)
        first_tables, self._later_tables = tables(SHARES, rng), tables(LATER_SHARES, rng)
        sample = Batch.of(list(_aimless_play(first_tables, rng)))
        self.model, self._store = Model(sample.table, sample.moves, self._rng), Store(sample)
        self._rounds = Rounds(first_tables, rng)

    def lesson(self, progress: float) -> None:
        """`progress` rises from 0 to 1 over the training."""
        if progress >= LATER:
            self._rounds.tables = self._later_tables
        settled: list[Decision] = []
        while len(settled) < LESSON:
            waiting, finished = self._rounds.play_on()
            for decisions, won in finished:
                settle(decisions, won)
                settled += decisions
            choose(self.model, waiting, self._rng)
        learn(self.model, Batch.of(settled), self._store, progress, self._rng)


def _aimless_play(tables: Iterator[Table], rng: Random) -> Iterator[Decision]:
    for _ in range(SAMPLE):
        for decision in practise(next(tables), rng):
            # Any move but the last, which is the one that holds back.
            decision.chosen = rng.randrange(max(len(decision.moves) - 1, 1))
            yield decision
