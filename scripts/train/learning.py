"""Chooses the learner's moves, and learns from how their rounds went."""

from collections.abc import Sequence

import numpy as np

from scripts.train.model import Floats, Indices, Model, matrix
from scripts.train.practice import Decision

TRACE = 0.7  # how far a decision is judged by what followed, rather than by the next estimate
TRUST = 0.5  # how far a move's score follows how it turned out, rather than the model's chance after it
CONTRAST = 1.0  # the extra weight, in learning chances, of the differences between moves
SCORE_WEIGHT = 1.0
PASSES = 2
MINIBATCH = 512
RATE, DECAY = 1.5e-3, 0.02
CURIOSITY = 0.006, 0.001  # the reward for keeping choices open, at the start and at the end
# Hoarding cards wins more rounds but makes them tedious, so holding back a playable card has a price.
HOLDING_BACK = 0.0006  # for each card in hand
EARLY_HOLDING_BACK = 0.01
WARM = 0.1


class Judged:
    """What the model makes of some decisions. Most arrays have an entry for each move of each."""

    def __init__(self, model: Model, decisions: Sequence[Decision]) -> None:
        self.widths = np.array([len(decision.moves) for decision in decisions])
        self.starts = self.widths.cumsum() - self.widths
        tables = matrix([decision.table for decision in decisions])
        moves = matrix([move for decision in decisions for move in decision.moves])
        self.outputs = model(tables, moves, self.widths)
        opponents = np.array([decision.opponent for decision in decisions])
        self.chance_at = np.arange(len(moves)), 1 + opponents.repeat(self.widths)
        self.chances = (1 + np.tanh(self.outputs[self.chance_at] / 2)) / 2
        scores = self.outputs[:, 0] - self.spread(np.maximum.reduceat(self.outputs[:, 0], self.starts))
        self.log_odds = scores - self.spread(np.log(np.add.reduceat(np.exp(scores), self.starts)))
        self.odds = np.exp(self.log_odds.clip(-30))

    def spread(self, by_decision: Floats) -> Floats:
        return by_decision.repeat(self.widths)

    def expected(self, by_move: Floats) -> Floats:
        return np.add.reduceat(self.odds * by_move, self.starts)


def choose(model: Model, decisions: Sequence[Decision], rng: np.random.Generator) -> None:
    """Draw each move by the model's odds."""
    judged = Judged(model, decisions)
    blunders = judged.spread(np.array([decision.blunder for decision in decisions]))
    # The best score under Gumbel noise is a draw from the softmax.
    noisy = np.where(blunders, 0, judged.log_odds) + rng.gumbel(size=len(blunders))
    chosen = np.flatnonzero(noisy == judged.spread(np.maximum.reduceat(noisy, judged.starts)))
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


def learn(model: Model, decisions: Sequence[Decision], progress: float, rng: np.random.Generator) -> None:
    """`progress` rises from 0 to 1 over the training."""
    for _ in range(PASSES):
        for part in np.array_split(rng.permutation(len(decisions)), max(len(decisions) // MINIBATCH, 1)):
            batch = [decisions[place] for place in part.tolist()]
            model.learn(
                _slopes(Judged(model, batch), batch, progress) / len(batch), RATE * (1 - progress), DECAY
            )


def _slopes(judged: Judged, batch: Sequence[Decision], progress: float) -> Floats:
    chosen: Indices = judged.starts + [decision.chosen for decision in batch]
    target, odds, par, held_back, blunder = np.array(
        [(each.target, each.odds, each.par, each.held_back, each.blunder) for each in batch], np.float32
    ).T
    # At a large table all chances are small, and so are the differences between them.
    weight = 0.5 / np.sqrt(par * (1 - par))
    surprise = (target - judged.chances[chosen]) * weight
    towards_chosen = -judged.odds
    towards_chosen[chosen] += 1
    pull = towards_chosen * judged.spread(surprise * (1 - blunder) * (judged.odds[chosen] / odds).clip(0, 2))

    curiosity = CURIOSITY[0] + progress * (CURIOSITY[1] - CURIOSITY[0])
    worth = judged.chances * judged.spread(weight) - curiosity * judged.log_odds
    worth[judged.starts + judged.widths - 1] -= held_back * (
        HOLDING_BACK + EARLY_HOLDING_BACK * max(1 - progress / WARM, 0)
    )
    for_scores = judged.odds * (worth - judged.spread(judged.expected(worth))) + TRUST * pull

    for_chances = CONTRAST * pull
    for_chances[chosen] += surprise
    slopes = np.zeros_like(judged.outputs)
    slopes[:, 0], slopes[judged.chance_at] = -SCORE_WEIGHT * for_scores, -for_chances
    return slopes
