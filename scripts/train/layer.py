"""The network of `engine.bots.network` in numpy, where it can learn. The critic is one too."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Values = NDArray[np.uint8]

MOST_STEPS = 12
RARE = 0.002  # a step above the first that fewer samples reach is not told apart
OUTPUT = 0.25  # what each unit adds or subtracts
MOMENTUM, SMOOTHING = 0.9, 0.995


def matrix(rows: Sequence[bytes]) -> Values:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)


class Layer:
    """Each feature becomes one input for each step up: "at least 1", "at least 2", and so on."""

    def __init__(self, sample: Values, units: int, rng: np.random.Generator) -> None:
        self.steps = np.quantile(sample, 1 - RARE, axis=0).astype(int).clip(1, MOST_STEPS)
        self._thresholds = np.concatenate([np.arange(1, steps + 1, dtype=np.uint8) for steps in self.steps])
        self._mean = self._steps_up(sample).mean(axis=0, dtype=np.float32)
        self._output = np.repeat(np.array([OUTPUT, -OUTPUT], np.float32), units // 2)
        # The last row is the bias.
        self.weights = rng.normal(0, 0.04, (len(self._thresholds) + 1, units)).astype(np.float32)
        self._drift, self._spread = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self._updates = 0

    def __call__(self, values: Values) -> Floats:
        self._inputs = self._steps_up(values).astype(np.float32)
        self._units = np.maximum(self._inputs @ self.weights[:-1] + self._bias(), 0)
        return self._units @ self._output

    def learn(self, slopes: Floats, rate: float, decay: float) -> None:
        """One AdamW step, given the slope of the loss at each output of the last call."""
        at_units = np.outer(slopes.astype(np.float32), self._output) * (self._units > 0)
        at_bias = at_units.sum(axis=0)
        slope = np.vstack([self._inputs.T @ at_units - np.outer(self._mean, at_bias), at_bias])
        self._updates += 1
        self._drift += (1 - MOMENTUM) * (slope - self._drift)
        self._spread += (1 - SMOOTHING) * (slope * slope - self._spread)
        spread = np.sqrt(self._spread / (1 - SMOOTHING**self._updates)) + 1e-8
        self.weights -= rate * (self._drift / spread + decay * self.weights)

    def favor(self, feature: int, amount: float) -> None:
        """Raise the output by about `amount` wherever the feature is not 0. Half the units are on."""
        self.weights[self.steps[:feature].sum()] += 2 * amount * self._output / (self._output @ self._output)

    def export(self, scale: int) -> list[bytes]:
        """The weights as `Network` reads them, with scores multiplied by `scale`."""
        features = np.split(self.weights[:-1], self.steps.cumsum()[:-1])
        zeros = [self._bias()] + [np.zeros_like(self._output)] * (len(features) - 1)
        rows = [np.vstack(pair) * OUTPUT * scale for pair in zip(zeros, features, strict=True)]
        return [row.round().astype("<i2").tobytes() for row in rows]

    def _steps_up(self, values: Values) -> NDArray[np.bool_]:
        return values.repeat(self.steps, axis=1) >= self._thresholds

    def _bias(self) -> Floats:
        """Inputs count from their mean, which makes learning much faster."""
        bias: Floats = self.weights[-1] - self._mean @ self.weights[:-1]
        return bias
