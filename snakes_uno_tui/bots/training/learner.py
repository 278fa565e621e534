"""The floating-point twin of `Network`, which learns by gradient descent with Adam."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from snakes_uno_tui.bots.network import ONE, UNITS, Inputs

Floats = NDArray[np.float32]
# A row of input numbers for each example, padded with the number after the last input.
Examples = NDArray[np.int16]

_MOST_INPUTS_ON = 80
_OUTPUT = np.repeat(np.array([0.2, -0.2], np.float32), UNITS // 2)
_WEIGHT_DECAY = 0.2
# Gradients below this are mostly noise from rare inputs, which Adam would otherwise magnify.
_FAINT = 4e-5


class Learner:
    """A network's weights while they are being trained."""

    def __init__(self, inputs: Inputs, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self._size = inputs.size
        self._scales = [
            (slice(block.start, block.stop), _blur(len(block))) for block in inputs.scales
        ]
        # Inputs are counted from their means. Else they all push one way, and most units die.
        self._means = np.zeros(inputs.size, np.float32)
        # A row for each input, then the biases.
        self._raw = self.random.normal(0, 0.02, (inputs.size + 1, UNITS)).astype(np.float32)
        # An average over about the last tenth of the steps. It has less noise, so it is what plays.
        self._average = self._raw.copy()
        self._momentum, self._variance = np.zeros_like(self._raw), np.zeros_like(self._raw)
        self._steps = 0

    def examples(self, rows: Sequence[Sequence[int]]) -> Examples:
        examples = np.full((len(rows), _MOST_INPUTS_ON), self._size, np.int16)
        for example, row in zip(examples, rows, strict=True):
            example[: len(row)] = row
        return examples

    def step(self, examples: Examples, error: Callable[[Floats], Floats], rate: float) -> None:
        """`error` gives the slope of the loss at each example's score."""
        on = np.zeros((len(examples), self._size + 1), np.float32)
        np.put_along_axis(on, examples, 1, axis=1)
        on = on[:, :-1]
        self._steps += 1
        recent = 9 / (self._steps + 8)
        self._means += recent * (on.mean(axis=0) - self._means)

        weights = self._weights(self._raw)
        hidden = np.maximum(on @ weights[:-1] + weights[-1], 0)
        slopes = np.outer(error(hidden @ _OUTPUT), _OUTPUT) * (hidden > 0)
        total = slopes.sum(axis=0)
        by_input = on.T @ slopes - np.outer(self._means, total)
        gradient = self._blurred(np.vstack([by_input, total]) / len(examples))

        self._momentum += max(0.1, 1 / self._steps) * (gradient - self._momentum)
        self._variance += max(0.002, 1 / self._steps) * (gradient * gradient - self._variance)
        change = self._momentum / (np.sqrt(self._variance) + _FAINT)
        self._raw -= rate * (change + _WEIGHT_DECAY * self._raw)
        self._average += recent * (self._raw - self._average)

    def rows(self) -> list[list[int]]:
        """The weights as `Network` takes them."""
        weights = self._weights(self._average) * np.abs(_OUTPUT) * ONE
        rows: list[list[int]] = np.clip(weights.round(), -32767, 32767).astype(int).tolist()
        return rows

    def _weights(self, raw: Floats) -> Floats:
        weights = self._blurred(raw)
        weights[-1] -= self._means @ weights[:-1]
        return weights

    def _blurred(self, rows: Floats) -> Floats:
        """Blend each level of a scale with its neighbours. Being symmetric, it serves both ways."""
        rows = rows.copy()
        for block, blur in self._scales:
            rows[block] = blur @ rows[block]
        return rows


def _blur(levels: int) -> Floats:
    apart = np.abs(np.subtract.outer(np.arange(levels), np.arange(levels)))
    kernel = np.exp(-apart / max(levels / 8, 0.7))
    blur: Floats = (kernel / np.linalg.norm(kernel, axis=1).mean()).astype(np.float32)
    return blur
