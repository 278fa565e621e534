"""A board as someone has typed or drawn it, which may still break the rules."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from snakes_uno_tui.engine.board import SIZES, USUAL_SIZE, Board, Link, LinkKind
from snakes_uno_tui.text.errors import explain

# No board can hold more, as each link needs a square of its own to start on.
MOST_LINKS = SIZES[-1]


def link_between(start: int, end: int, kind: LinkKind | None = None) -> Link:
    """Unless the kind is given, the direction tells which it is."""
    return Link(kind or ("ladder" if end > start else "snake"), start, end)


class Fault(NamedTuple):
    """Why one of a sketch's links cannot be on the board."""

    # Which of the links it is, and the square to mark.
    place: int
    square: int
    cause: str
    # The earlier link that it clashes with, if any.
    other: Link | None


@dataclass(frozen=True)
class Sketch:
    """A name, a size, and links in the order in which they were given."""

    name: str = ""
    # None where the default is meant.
    size: int | None = None
    columns: int | None = None
    links: tuple[Link, ...] = ()

    @staticmethod
    def of(board: Board) -> "Sketch":
        return Sketch(board.name, board.size, board.columns, board.links)

    def board(self, links: Iterable[Link] | None = None) -> Board:
        """The board with all its links, or with others. Raises `ValueError` on any fault."""
        links = tuple(self.links if links is None else links)
        return Board(
            name=self.name,
            ladders=[link[1:] for link in links if link.kind == "ladder"],
            snakes=[link[1:] for link in links if link.kind == "snake"],
            size=USUAL_SIZE if self.size is None else self.size,
            columns=self.columns,
        )

    def sound_part(self) -> Board:
        """The board without the links that are at fault."""
        at_fault = {fault.place for fault in self.faults()}
        return self.board(link for place, link in enumerate(self.links) if place not in at_fault)

    def faults(self) -> Iterator[Fault]:
        """Each link that the engine refuses, alone or beside a sound one that came before it."""
        sound: list[Link] = []
        size = self.board(()).size
        for place, link in enumerate(self.links):
            ends = (link.start, link.end)
            trials = [(next((end for end in ends if 0 < end <= size), size), [link])]
            trials += [(end, [other, link]) for other in sound for end in ends if end in other[1:]]
            for square, links in trials:
                try:
                    self.board(links)
                except ValueError as error:
                    yield Fault(place, square, explain(error), links[0] if links[1:] else None)
                    break
            else:
                sound.append(link)
