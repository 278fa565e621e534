"""A board's snakes and ladders, and which way they run."""

from collections.abc import Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Literal, NamedTuple

from pydantic import StrictInt, field_validator

from snakes_uno_tui.engine.model import Frozen

START, GOAL = 0, 100

LinkKind = Literal["ladder", "snake"]
Pairs = tuple[tuple[StrictInt, StrictInt], ...]


class Link(NamedTuple):
    """A snake or a ladder, in the direction in which it carries."""

    kind: LinkKind
    start: int
    end: int

    def __str__(self) -> str:
        return f"{self.kind} {self.start} = {self.end}"

    def turned(self) -> "Link":
        return Link(self.kind, self.end, self.start)


class Board(Frozen):
    """A board of 100 squares. Snakes and ladders are (start, end) pairs, or a mapping."""

    name: str
    ladders: Pairs = ()
    snakes: Pairs = ()

    @field_validator("ladders", "snakes", mode="before")
    @classmethod
    def _accept_mapping(cls, links: object) -> object:
        return tuple(links.items()) if isinstance(links, Mapping) else links

    @field_validator("ladders", "snakes")
    @classmethod
    def _sort(cls, links: Pairs) -> Pairs:
        return tuple(sorted(links))

    def model_post_init(self, context: object) -> None:
        starts: dict[int, Link] = {}
        for link in self.links:
            if fault := _fault_of(link):
                raise ValueError(f"{link}: {fault}")
            if link.start in starts:
                raise ValueError(f"{link}: {starts[link.start]} also starts on {link.start}")
            starts[link.start] = link
        for link in self.links:
            if link.end in starts:
                raise ValueError(f"{link}: it ends where {starts[link.end]} starts")

    @cached_property
    def links(self) -> tuple[Link, ...]:
        """Every snake and ladder, as on the upright board."""
        return (
            *(Link("ladder", *pair) for pair in self.ladders),
            *(Link("snake", *pair) for pair in self.snakes),
        )

    def live(self, flipped: bool) -> Mapping[int, Link]:
        """What now carries a token, by the square on which it starts."""
        return MappingProxyType(self._flipped if flipped else self._upright)

    @cached_property
    def _upright(self) -> dict[int, Link]:
        return {link.start: link for link in self.links}

    @cached_property
    def _flipped(self) -> dict[int, Link]:
        live: dict[int, Link] = {}
        # Of two that share an end the shorter runs from it, then the one that leads lower.
        for link in sorted(self.links, key=lambda link: (abs(link.end - link.start), link.start)):
            if link.end != GOAL:
                live.setdefault(link.end, link.turned())
        return live


def _fault_of(link: Link) -> str | None:
    for square in (link.start, link.end):
        if not START < square <= GOAL:
            return f"square {square} is off the board, which runs from 1 to {GOAL}"
    if link.start == GOAL:
        return f"nothing may start on {GOAL}"
    if link.kind == "ladder" and link.end <= link.start:
        return "a ladder must go up (write foot = top)"
    if link.kind == "snake" and link.end >= link.start:
        return "a snake must go down (write head = tail)"
    return None


def place_of(square: int) -> tuple[int, int]:
    """The column from the left and the row from the bottom of a square from 1 to 100."""
    row, along = divmod(square - 1, 10)
    return (9 - along if row % 2 else along), row


CLASSIC = Board(
    name="classic",
    ladders={1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100},
    snakes={16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78},
)
