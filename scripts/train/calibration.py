"""Corrects the chances by what really happens among `hard` players.

Training learns each chance from later estimates, mostly against weaker bots, and ends a few points too
hopeful. The correction depends only on the table, so it never changes the order of a decision's moves.
"""

from random import Random

import numpy as np

from scripts.train.batch import Batch
from scripts.train.learning import Judged
from scripts.train.model import Model, matrix
from scripts.train.practice import Decision, Rounds
from scripts.train.tables import SELF_PLAY_SHARES, tables

DECISIONS = 900_000
CAUTION = 1000  # how strongly a correction is held to 0, since one round's decisions share one result
NEWTON_STEPS = 6


def corrections(model: Model, seed: int) -> list[list[float]]:
    """For each feature of the table, what each of its steps adds to the log-odds of winning."""
    decisions, results = zip(*_self_play(model, seed), strict=True)
    steps = model.table_inputs(matrix([decision.table for decision in decisions])).astype(float)
    said = np.array([decision.chance for decision in decisions]).clip(1e-4, 1 - 1e-4)
    log_odds, found = np.log(said / (1 - said)), np.zeros(steps.shape[1])
    for _ in range(NEWTON_STEPS):  # of a logistic regression
        chances = 1 / (1 + np.exp(-log_odds - steps @ found))
        curvature = steps.T * (chances * (1 - chances)) @ steps + CAUTION * np.eye(len(found))
        found += np.linalg.solve(curvature, steps.T @ (np.array(results) - chances) - CAUTION * found)
    return [part.tolist() for part in model.table_inputs.by_count(found)]


def _self_play(model: Model, seed: int) -> list[tuple[Decision, bool]]:
    """Each decision, with whether its seat won, in rounds where everyone always makes the best move."""
    rng = Random(f"calibration {seed}")
    rounds = Rounds(tables(SELF_PLAY_SHARES, rng), rng)
    played: list[tuple[Decision, bool]] = []
    while len(played) < DECISIONS:
        waiting, finished = rounds.play_on()
        played += [(decision, won) for decisions, won in finished for decision in decisions]
        judged = Judged(model, Batch.of(waiting))
        for decision, start in zip(waiting, judged.starts, strict=True):
            decision.chosen = int(judged.outputs[start : start + len(decision.moves), 0].argmax())
            decision.chance = judged.chances[start + decision.chosen]
    return played
