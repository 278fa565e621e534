"""Repeatable chance. Saved games depend on every line here."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import blake2b
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Luck:
    """A stream of chance, named by a seed and labels, that is the same on any Python.

    Only `Random.random` is promised to repeat across versions, so all else is built on it.
    The name is hashed so that one stream tells nothing of the seed or of another stream.
    """

    __slots__ = ("_digest", "_next", "_unread")

    def __init__(self, *name: int | str) -> None:
        self._digest = blake2b("/".join(map(str, name)).encode(), digest_size=16).digest()
        # Seeding takes half as long as a move, so it waits until a number makes a difference.
        self._next: Callable[[], float] | None = None
        self._unread = 0

    def random(self) -> float:
        return (self._next or self._seed())()

    def below(self, limit: int) -> int:
        if limit < 1:
            raise ValueError(f"no whole number from 0 is below {limit}")
        return int(self.random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        if len(items) == 1 and self._next is None:
            self._unread += 1
            return items[0]
        if not len(items):
            raise ValueError("there is nothing to choose from")
        return items[int(self.random() * len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        random = self._next or self._seed()
        return tuple(sorted(items, key=lambda _: random()))

    def _seed(self) -> Callable[[], float]:
        self._next = Random(int.from_bytes(self._digest, "big")).random
        for _ in range(self._unread):
            self._next()
        return self._next
