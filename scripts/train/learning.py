"""Chooses the learner's moves, and learns from how their rounds went."""

from collections.abc import Sequence

import numpy as np

from scripts.train.batch import Batch, Store
from scripts.train.model import Floats, Model
from scripts.train.practice import Decision
from scripts.train.stages import Stage

TRACE = 0.7  # how far a decision is judged by what followed, rather than by the next estimate
TRUST = 0.3  # how far a move's score follows how it turned out, rather than the model's chance after it
CONTRAST = 0.5  # the extra weight, in learning chances, of the differences between moves
SCORE_WEIGHT = 2.0
MINIBATCH = 384  # new decisions
REPEATED = 1152  # and stored ones
RATE, DECAY = 2e-3, 0.05
CURIOSITY = 0.004, 0.001  # the reward for keeping choices open, at the start and at the end


class Judged:
    """What the model makes of each move of a batch."""

    def __init__(self, model: Model, batch: Batch) -> None:
        self._widths, self.starts = batch.widths, batch.starts
        self.outputs = model(batch.table, batch.moves, batch.widths)
        self.chance_at = np.arange(len(batch.moves)), 1 + self.spread(batch.opponent)
        self.chances = (1 + np.tanh(self.outputs[self.chance_at] / 2)) / 2
        scores = self.outputs[:, 0] - self.highest(self.outputs[:, 0])
        self.log_odds = scores - self.spread(np.log(np.add.reduceat(np.exp(scores), self.starts)))
        self.odds = np.exp(self.log_odds.clip(-30))

    def spread(self, by_decision: Floats) -> Floats:
        return by_decision.repeat(self._widths)

    def highest(self, by_move: Floats) -> Floats:
        return self.spread(np.maximum.reduceat(by_move, self.starts))

    def expected(self, by_move: Floats) -> Floats:
        return np.add.reduceat(self.odds * by_move, self.starts)


def choose(model: Model, decisions: Sequence[Decision], rng: np.random.Generator) -> None:
    """Draw each move by the model's odds."""
    batch = Batch.of(decisions)
    judged = Judged(model, batch)
    # The best score under Gumbel noise is a draw from the softmax.
    noisy = judged.log_odds * judged.spread(1 - batch.blunder) + rng.gumbel(size=len(batch.moves))
    chosen = np.flatnonzero(noisy == judged.highest(noisy))
    columns = (
        chosen - judged.starts,
        judged.odds[chosen],
        judged.expected(judged.chances),
        judged.chances[chosen],
    )
    for decision, *row in zip(decisions, *(column.tolist() for column in columns), strict=True):
        decision.chosen, decision.odds, decision.chance, decision.chance_after = row


def settle(decisions: Sequence[Decision], won: bool) -> None:
    """Give each of one seat's decisions its target, from the last backward."""
    ahead = float(won)
    for decision in reversed(decisions):
        decision.target = ahead
        if not decision.glance:
            ahead = decision.chance + (0 if decision.blunder else TRACE * (ahead - decision.chance_after))


def learn(
    model: Model, new: Batch, store: Store, stage: Stage, progress: float, rng: np.random.Generator
) -> None:
    store.add(new)
    size = len(new.widths)
    for part in np.array_split(rng.permutation(size), max(size // MINIBATCH, 1)):
        batch = new.select(part).joined(store.sample(REPEATED, rng))
        slopes = _slopes(Judged(model, batch), batch, stage, progress)
        model.learn(slopes / len(part), RATE * (1 - progress), DECAY)


def _slopes(judged: Judged, batch: Batch, stage: Stage, progress: float) -> Floats:
    """Of the loss, at each of the model's outputs."""
    chosen = judged.starts + batch.chosen
    # At a large table all chances are small, and so are the differences between them.
    weight = 0.5 / np.sqrt(batch.par * (1 - batch.par))
    surprise = (batch.target - judged.chances[chosen]) * weight
    towards_chosen = -judged.odds
    towards_chosen[chosen] += 1
    likelier = (judged.odds[chosen] / batch.odds).clip(0, 2)  # than when it was chosen
    pull = towards_chosen * judged.spread(surprise * likelier * (1 - batch.blunder))

    curiosity = CURIOSITY[0] + progress * (CURIOSITY[1] - CURIOSITY[0])
    worth = judged.chances * judged.spread(weight) - curiosity * judged.log_odds
    worth[judged.starts + batch.widths - 1] -= _price_of_holding_back(batch, stage)
    for_scores = judged.odds * (worth - judged.spread(judged.expected(worth))) + TRUST * pull

    for_chances = CONTRAST * pull
    for_chances[chosen] += surprise
    slopes = np.zeros_like(judged.outputs)
    slopes[:, 0], slopes[judged.chance_at] = -SCORE_WEIGHT * for_scores, -for_chances
    return slopes


def _price_of_holding_back(batch: Batch, stage: Stage) -> Floats:
    two_sides, more_sides = np.take((stage.two_sides, stage.more_sides), batch.opponent, axis=1)
    prices: Floats = np.where(batch.par == 0.5, two_sides, more_sides) * batch.held_back
    return prices
