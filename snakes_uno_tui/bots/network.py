"""A small neural network in whole numbers, so that it scores alike on every machine.

It has one hidden layer. An input is on or off, and half of the hidden units count for the
player and half against. All the units sit side by side in one Python integer, a lane each, so
that switching on an input is a single addition. That is about 30 times faster than lists.
"""

import struct
import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from math import exp

UNITS = 96
# A weight or a score of this much stands for 1.0. Scores are log-odds of winning.
ONE = 8192
CERTAIN = 1000 * ONE

_ROW = struct.Struct(f"<{UNITS}h")
_LANE = 30
_LANE_FULL = (1 << _LANE) - 1
_HALF = _LANE * UNITS // 2
_LOWER_HALF = (1 << _HALF) - 1
# Every lane starts with this bit set, and keeps it unless its sum goes below zero.
_SIGN = _LANE - 2
_SIGNS = sum(1 << (unit * _LANE + _SIGN) for unit in range(UNITS))
# More than a count of cards or a square can be.
_LARGEST_READING = 128


class Inputs:
    """Hands out the numbers of a network's inputs, a block at a time."""

    def __init__(self) -> None:
        self.size = 0
        # Blocks in which neighbours mean nearly the same, so that training can share their data.
        self.scales: list[range] = []

    def choice(self, options: int) -> tuple[int, ...]:
        """One input for each of some unrelated options."""
        self.size += options
        return tuple(range(self.size - options, self.size))

    def scale(self, levels: int) -> tuple[int, ...]:
        """The input for each reading of a quantity. Readings past the last level share it."""
        block = self.choice(levels)
        self.scales.append(range(block[0], self.size))
        return block + block[-1:] * _LARGEST_READING


class Network:
    """Turns a set of inputs into a score."""

    def __init__(self, rows: Iterable[Sequence[int]]) -> None:
        """`rows` holds each input's weight in every unit, and last the units' biases."""
        *self._rows, biases = [
            sum(weight << (unit * _LANE) for unit, weight in enumerate(row)) for row in rows
        ]
        self._start = _SIGNS + biases

    def __len__(self) -> int:
        return len(self._rows)

    def score(self, inputs: Iterable[int]) -> int:
        lanes = sum(map(self._rows.__getitem__, inputs), self._start)
        positive = lanes & _SIGNS
        active = lanes & (positive - (positive >> _SIGN))
        # As in casting out nines, this remainder is the sum of the lanes.
        return (active & _LOWER_HALF) % _LANE_FULL - (active >> _HALF) % _LANE_FULL


def chance_of(score: int) -> float:
    """A score as a chance from 0 to 1. It is for people: `exp` varies, so no move rests on it."""
    return 1 / (1 + exp(min(-score / ONE, 700)))


def packed(rows: Iterable[Sequence[int]]) -> bytes:
    """Weights as they are kept in a file."""
    return zlib.compress(b"".join(_ROW.pack(*row) for row in rows), level=9)


def unpacked(data: bytes) -> Network:
    return Network(_ROW.iter_unpack(zlib.decompress(data)))


@cache
def shipped(name: str) -> Network:
    """One of the networks that `make train` writes into the package."""
    return unpacked((files(__package__) / "weights" / f"{name}.bin").read_bytes())
