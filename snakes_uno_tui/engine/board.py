"""A board's snakes and ladders, and which way they run."""

from collections.abc import Mapping
from functools import cached_property
from math import ceil, sqrt
from types import MappingProxyType
from typing import Literal, NamedTuple, cast

from pydantic import Field, StrictInt, ValidationInfo, field_validator

from snakes_uno_tui.engine.model import Frozen

START = 0
SIZES, COLUMNS = range(20, 145), range(4, 13)
USUAL_SIZE = 100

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
    """Squares from 1 to `size`, with snakes and ladders as (start, end) pairs or a mapping."""

    name: str
    ladders: Pairs = ()
    snakes: Pairs = ()
    size: StrictInt = USUAL_SIZE
    # Left out, or None, it is whatever makes the board most nearly square.
    columns: StrictInt = Field(default=cast(int, None), validate_default=True)

    @field_validator("size")
    @classmethod
    def _check_size(cls, size: int) -> int:
        return _within(SIZES, size, "squares")

    @field_validator("columns", mode="before")
    @classmethod
    def _square_by_default(cls, columns: object, info: ValidationInfo) -> object:
        return squarest_columns(info.data.get("size", USUAL_SIZE)) if columns is None else columns

    @field_validator("columns")
    @classmethod
    def _check_columns(cls, columns: int) -> int:
        return _within(COLUMNS, columns, "columns")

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
            if fault := fault_of(link, self.size):
                raise ValueError(f"{link}: {fault}")
            if link.start in starts:
                raise ValueError(f"{link}: {starts[link.start]} also starts on {link.start}")
            starts[link.start] = link
        for link in self.links:
            if link.end in starts:
                raise ValueError(f"{link}: it ends where {starts[link.end]} starts")

    @property
    def rows(self) -> int:
        """The top one may be short."""
        return ceil(self.size / self.columns)

    def place_of(self, square: int) -> tuple[int, int]:
        """The column from the left and the row from the bottom of a square, both from 0."""
        row, along = divmod(square - 1, self.columns)
        return (self.columns - 1 - along if row % 2 else along), row

    @property
    def links(self) -> tuple[Link, ...]:
        """Every snake and ladder, as on the upright board."""
        return self._links

    def live(self, flipped: bool) -> Mapping[int, Link]:
        """What now carries a token, by the square on which it starts."""
        return MappingProxyType(self._flipped if flipped else self._upright)

    # Private, because pydantic lets a cached property be assigned to, even on a frozen model.
    @cached_property
    def _links(self) -> tuple[Link, ...]:
        return (
            *(Link("ladder", *pair) for pair in self.ladders),
            *(Link("snake", *pair) for pair in self.snakes),
        )

    @cached_property
    def _upright(self) -> dict[int, Link]:
        return {link.start: link for link in self.links}

    @cached_property
    def _flipped(self) -> dict[int, Link]:
        live: dict[int, Link] = {}
        # Of two that share an end the shorter runs from it, then the one that leads lower.
        for link in sorted(self.links, key=lambda link: (abs(link.end - link.start), link.start)):
            if link.end != self.size:
                live.setdefault(link.end, link.turned())
        return live


def squarest_columns(size: int) -> int:
    return ceil(sqrt(size))


def _within(allowed: range, count: int, things: str) -> int:
    if count not in allowed:
        raise ValueError(f"a board has {allowed[0]} to {allowed[-1]} {things}, not {count}")
    return count


def fault_of(link: Link, size: int) -> str | None:
    """What is wrong with a link on a board of this size, whatever other links there are."""
    for square in (link.start, link.end):
        if not START < square <= size:
            return f"square {square} is off the board, which runs from 1 to {size}"
    if link.start == size:
        return f"nothing may start on {size}"
    if link.kind == "ladder" and link.end <= link.start:
        return "a ladder must go up (write foot = top)"
    if link.kind == "snake" and link.end >= link.start:
        return "a snake must go down (write head = tail)"
    return None


CLASSIC = Board(
    name="classic",
    ladders={1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100},
    snakes={16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78},
)
