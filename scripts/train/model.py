"""The network of `engine.bots.evaluation.network` in numpy, where it can learn."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.bots.evaluation.features import PERCENTS
from engine.bots.evaluation.network import SCALE, STEPS, Weights
from scripts.train.tables import OPPONENTS

Floats = NDArray[np.floating[Any]]
Features = NDArray[np.uint8]
Indices = NDArray[np.intp]

UNITS = 128, 32
RARE = 0.001  # a step above the first that fewer samples reach is not told apart
PERCENT = 0.03  # the input for 1%, which gives percentages about the spread of the other inputs
SCORE_GAIN = 4  # scores are log-odds of choosing, which differ far more between moves than those of winning
MOMENTUM, SMOOTHING = 0.9, 0.998


def matrix(rows: Sequence[bytes]) -> Features:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)


class Inputs:
    """Turns features into inputs: a percentage into one, and a count into one for each of its steps."""

    def __init__(self, sample: Features, percents: int) -> None:
        self._percents = percents
        largest = np.quantile(sample[:, percents:], 1 - RARE, axis=0)
        self.steps = np.searchsorted(STEPS, largest, side="right").clip(1)
        self._columns = np.concatenate(
            [np.arange(percents), percents + np.arange(len(self.steps)).repeat(self.steps)]
        )
        self._thresholds = np.array(
            [0] * percents + [step for steps in self.steps for step in STEPS[:steps]], np.uint8
        )
        self.mean = self(sample).mean(axis=0)

    def __call__(self, features: Features) -> Floats:
        inputs = (features.take(self._columns, axis=1) >= self._thresholds).astype(np.float32)
        inputs[:, : self._percents] = features[:, : self._percents] * np.float32(PERCENT)
        return inputs

    def by_count(self, by_input: Floats) -> list[Floats]:
        """The part of an array that belongs to each count."""
        return np.split(by_input[self._percents :], self.steps.cumsum()[:-1])


class Model:
    """Beside the score, it has a chance against each of `OPPONENTS`. Only the first of those is exported."""

    def __init__(self, tables: Features, moves: Features, rng: np.random.Generator) -> None:
        self.table_inputs, self._move_inputs = Inputs(tables, 0), Inputs(moves, PERCENTS)
        first, second = UNITS
        shapes = {
            "table": (0.04, (len(self.table_inputs.mean), first)),
            "move": (0.04, (len(self._move_inputs.mean), first)),
            "first_bias": (0, first),
            "second": (first**-0.5, (first, second)),
            "second_bias": (0, second),
            "output": (0.03, (second, 2 + len(OPPONENTS))),
            "output_bias": (0, 2 + len(OPPONENTS)),
        }
        self.weights = {name: rng.normal(0, *shape).astype(np.float32) for name, shape in shapes.items()}
        # Each chance is an output that they all share, plus one of its own.
        self._mix = np.zeros((2 + len(OPPONENTS), 1 + len(OPPONENTS)), np.float32)
        self._mix[0, 0], self._mix[1, 1:], self._mix[2:, 1:] = SCORE_GAIN, 1, 0.5 * np.eye(len(OPPONENTS))
        self._drift = {name: np.zeros_like(weights) for name, weights in self.weights.items()}
        self._spread = {name: np.zeros_like(weights) for name, weights in self.weights.items()}
        self._updates = 0

    def __call__(self, tables: Features, moves: Features, widths: Indices) -> Floats:
        """For each move, its score and its log-odds of winning. Each table has so many moves as its width."""
        weights = self.weights
        self._tables, self._moves, self._widths = self.table_inputs(tables), self._move_inputs(moves), widths
        self._first = self._moves @ weights["move"]
        self._first += (self._tables @ weights["table"] + self._first_bias()).repeat(widths, axis=0)
        np.maximum(self._first, 0, out=self._first)
        self._second = np.maximum(self._first @ weights["second"] + weights["second_bias"], 0)
        outputs: Floats = (self._second @ weights["output"] + weights["output_bias"]) @ self._mix
        return outputs

    def learn(self, slopes: Floats, rate: float, decay: float) -> None:
        """One AdamW step, given the slope of the loss at each output of the last call."""
        at_output = slopes @ self._mix.T
        at_second = at_output @ self.weights["output"].T * (self._second > 0)
        at_first = at_second @ self.weights["second"].T
        at_first *= self._first > 0
        at_tables = np.add.reduceat(at_first, self._widths.cumsum() - self._widths)
        at_bias = at_tables.sum(axis=0)
        gradients = {
            "table": self._tables.T @ at_tables - np.outer(self.table_inputs.mean, at_bias),
            "move": self._moves.T @ at_first - np.outer(self._move_inputs.mean, at_bias),
            "first_bias": at_bias,
            "second": self._first.T @ at_second,
            "second_bias": at_second.sum(axis=0),
            "output": self._second.T @ at_output,
            "output_bias": at_output.sum(axis=0),
        }
        self._updates += 1
        for name, gradient in gradients.items():
            weights, drift, spread = self.weights[name], self._drift[name], self._spread[name]
            drift += (1 - MOMENTUM) * (gradient - drift)
            spread += (1 - SMOOTHING) * (gradient * gradient + 1e-20 - spread)
            weights -= rate * (drift / np.sqrt(spread / (1 - SMOOTHING**self._updates)) + decay * weights)

    def export(self, corrections: list[list[float]]) -> Weights:
        weights = self.weights
        output, output_bias = weights["output"] @ self._mix, weights["output_bias"] @ self._mix
        return Weights(
            _stored(self._first_bias()),
            list(map(_stored, self.table_inputs.by_count(weights["table"]))),
            list(map(_stored, weights["move"][:PERCENTS] * 100 * PERCENT)),
            list(map(_stored, self._move_inputs.by_count(weights["move"]))),
            _stored(weights["second_bias"]),
            list(map(_stored, weights["second"])),
            output[:, 0].tolist(),
            [*output[:, 1].tolist(), float(output_bias[1])],
            corrections,
        )

    def _first_bias(self) -> Floats:
        """Inputs count from their mean, which makes learning much faster."""
        weights = self.weights
        bias: Floats = (
            weights["first_bias"]
            - self.table_inputs.mean @ weights["table"]
            - self._move_inputs.mean @ weights["move"]
        )
        return bias


def _stored(weights: Floats) -> bytes:
    return (weights * SCALE).round().clip(-(2**15), 2**15 - 1).astype("<i2").tobytes()
