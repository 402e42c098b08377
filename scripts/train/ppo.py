"""Learns from a batch of practice by proximal policy optimization."""

import numpy as np
from numpy.typing import NDArray

from engine.bots.network import UNITS
from scripts.train.layer import Floats, Layer, Values, matrix
from scripts.train.practice import EAGERNESS, Notes

CRITIC_UNITS = 64
TRACE = 0.7  # how far a decision is judged by what followed, rather than by the critic
CLIP = 0.2
PASSES = 2
MINIBATCH = 1024
ACTOR_RATE, CRITIC_RATE = 5e-3, 2e-3
ACTOR_DECAY, CRITIC_DECAY = 0.02, 0.05
CURIOSITY = 0.005  # the reward for keeping choices open


class Batch:
    def __init__(self, notes: Notes) -> None:
        self.widths, self.chosen = np.array(notes.widths), np.array(notes.chosen)
        self.starts = self.widths.cumsum() - self.widths
        self.choices = np.hstack([matrix(notes.tables).repeat(self.widths, axis=0), matrix(notes.moves)])
        self.secrets = matrix(notes.secrets)

    def select(self, decisions: NDArray[np.intp]) -> tuple[Values, NDArray[np.intp], NDArray[np.intp]]:
        """The choices of these decisions, with how many each has and where they start."""
        widths = self.widths[decisions]
        starts = widths.cumsum() - widths
        rows = np.arange(widths.sum()) + (self.starts[decisions] - starts).repeat(widths)
        return self.choices[rows], widths, starts


class Trainer:
    def __init__(self, sample: Notes, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        batch = Batch(sample)
        self.actor = Layer(batch.choices, UNITS, self._rng)
        self.actor.favor(len(sample.tables[0]), EAGERNESS)  # a move's first feature counts the cards laid
        self.critic = Layer(batch.secrets, CRITIC_UNITS, self._rng)

    def learn(self, notes: Notes, pace: float) -> None:
        """`pace` falls from 1 to 0 over the training."""
        batch = Batch(notes)
        size = len(batch.widths)
        values = self.critic(batch.secrets)
        advantages = _advantages(notes, values.tolist())
        returns = values + advantages
        advantages -= advantages.mean()
        before = _log_odds(self.actor(batch.choices), batch.widths, batch.starts)[batch.starts + batch.chosen]
        for _ in range(PASSES):
            for part in np.array_split(self._rng.permutation(size), max(size // MINIBATCH, 1)):
                errors = self.critic(batch.secrets[part]) - returns[part]
                self.critic.learn(errors / len(part), CRITIC_RATE * (0.2 + 0.8 * pace), CRITIC_DECAY)
                self._improve(batch, part, before[part], advantages[part], pace)

    def _improve(
        self, batch: Batch, part: NDArray[np.intp], before: Floats, advantages: Floats, pace: float
    ) -> None:
        choices, widths, starts = batch.select(part)
        log_odds = _log_odds(self.actor(choices), widths, starts)
        odds, chosen = np.exp(log_odds), starts + batch.chosen[part]
        ratios = np.exp(log_odds[chosen] - before)
        pulls = advantages * ratios * (np.sign(advantages) * (ratios - 1) < CLIP)
        slopes = odds * pulls.repeat(widths)
        slopes[chosen] -= pulls
        entropies = -np.add.reduceat(odds * log_odds, starts)
        slopes += CURIOSITY * pace * odds * (log_odds + entropies.repeat(widths))
        self.actor.learn(slopes / len(part), ACTOR_RATE * pace, ACTOR_DECAY)


def _log_odds(scores: Floats, widths: NDArray[np.intp], starts: NDArray[np.intp]) -> Floats:
    scores = scores - np.maximum.reduceat(scores, starts).repeat(widths)
    return scores - np.log(np.add.reduceat(np.exp(scores), starts)).repeat(widths)


def _advantages(notes: Notes, values: list[float]) -> Floats:
    """How much better than the critic expected each decision turned out."""
    advantages, ahead = [], 0.0
    for reward, last, value in zip(notes.rewards[::-1], notes.last[::-1], values[::-1], strict=True):
        advantage = reward + (0 if last else ahead) - value
        ahead = value + TRACE * advantage
        advantages.append(advantage)
    return np.array(advantages[::-1], np.float32)
