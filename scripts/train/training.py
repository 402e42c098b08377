"""Practise, learn, repeat."""

from collections.abc import Iterator
from random import Random

import numpy as np

from scripts.train.batch import Batch, Store
from scripts.train.learning import choose, learn, settle
from scripts.train.model import Model
from scripts.train.practice import Decision, Rounds, practise
from scripts.train.stages import STAGES, Stage
from scripts.train.tables import Table, tables

LESSON = 4096  # decisions between lessons
SAMPLE = 600  # rounds of aimless play that show the range of each feature


class Training:
    def __init__(self, seed: int) -> None:
        self._dealer, self._rng = Random(f"training {seed}"), np.random.default_rng(seed)
        self._stage = STAGES[0]
        first_tables = tables(self._stage.shares, self._dealer)
        sample = Batch.of(list(_aimless_play(first_tables, self._dealer)))
        self.model, self._store = Model(sample.table, sample.moves, self._rng), Store(sample)
        self._rounds = Rounds(first_tables, self._dealer)

    def lesson(self, stage: Stage, progress: float) -> None:
        if stage.shares is not self._stage.shares:
            self._rounds.tables = tables(stage.shares, self._dealer)
        self._stage = stage
        settled: list[Decision] = []
        while len(settled) < LESSON:
            waiting, finished = self._rounds.play_on()
            for decisions, won in finished:
                settle(decisions, won)
                settled += decisions
            choose(self.model, waiting, self._rng)
        learn(self.model, Batch.of(settled), self._store, stage, progress, self._rng)


def _aimless_play(tables: Iterator[Table], rng: Random) -> Iterator[Decision]:
    for _ in range(SAMPLE):
        for decision in practise(next(tables), rng):
            # Any move but the last, which is the one that holds back.
            decision.chosen = rng.randrange(max(len(decision.moves) - 1, 1))
            yield decision
