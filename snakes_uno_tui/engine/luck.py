"""Repeatable chance. Saved games depend on every line here."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Luck:
    """A stream of chance, named by a seed and labels, that is the same on any Python.

    Only `Random.random` is promised to repeat across versions, so all else is built on it.
    The name is hashed so that one stream tells nothing of the seed or of another stream.
    """

    __slots__ = ("random",)

    def __init__(self, *name: int | str) -> None:
        digest = blake2b("/".join(map(str, name)).encode(), digest_size=16).digest()
        self.random = Random(int.from_bytes(digest, "big")).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        random = self.random
        return tuple(sorted(items, key=lambda _: random()))
