"""What makes a board easy to read when drawn, and random boards that are."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import hypot
from typing import NamedTuple

from snakes_uno_tui.engine.board import GOAL, Board, Link, LinkKind, place_of
from snakes_uno_tui.engine.luck import Luck

_MOST_CROSSINGS = 3
_MOST_ENDS_IN_A_ROW = 4
# How near, in squares, a link may pass to the end of another. Two ladders need more room, as
# they are wide and look alike.
_CLEARANCE, _LADDER_CLEARANCE = 0.75, 1.1
# How far a square may be from every link, before that part of the board looks bare.
_FARTHEST = 2.4
# At the turn of a row, a link could join two squares that are next to each other anyway.
_SHORTEST_CARRY = 7
_TRIES_FOR_A_LINK = 200
_KINDS: tuple[LinkKind, ...] = ("ladder", "snake")
_PLACES = tuple(map(place_of, range(1, GOAL + 1)))

Point = tuple[int, int]


class Recipe(NamedTuple):
    """How many rows each ladder climbs and each snake drops."""

    ladders: tuple[int, ...]
    snakes: tuple[int, ...]


_BALANCED = Recipe(ladders=(4, 3, 2, 2, 2, 1, 1), snakes=(4, 3, 2, 2, 2, 1, 1))


def random_board(seed: int, recipe: Recipe = _BALANCED) -> Board:
    """A readable board. The same seed and recipe give the same one on any machine."""
    luck = Luck(seed, "board")
    while True:
        links = _scatter(recipe, luck)
        if links and _is_spread(links):
            ladders, snakes = (
                {link.start: link.end for link in links if link.kind == kind} for kind in _KINDS
            )
            return Board(name="random", ladders=ladders, snakes=snakes)


def is_readable(board: Board) -> bool:
    """Whether the links are steep, clear of each other's ends, well spread and seldom cross."""
    links = board.links
    return _is_spread(links) and all(_fits(link, links[:n]) for n, link in enumerate(links))


def _scatter(recipe: Recipe, luck: Luck) -> list[Link] | None:
    wanted = [(rows, kind) for kind, spans in zip(_KINDS, recipe, strict=True) for rows in spans]
    links: list[Link] = []
    # The longest go first, while there is most room.
    for rows, kind in sorted(wanted, reverse=True):
        candidates = (_random_link(kind, rows, luck) for _ in range(_TRIES_FOR_A_LINK))
        link = next((link for link in candidates if _fits(link, links)), None)
        if link is None:
            return None
        links.append(link)
    return links


def _random_link(kind: LinkKind, rows: int, luck: Luck) -> Link:
    low = 1 + luck.below(GOAL - 10 * rows)
    high = 10 * (place_of(low)[1] + rows) + 1 + luck.below(10)
    return Link(kind, low, high) if kind == "ladder" else Link(kind, high, low)


def _fits(link: Link, others: Sequence[Link]) -> bool:
    if GOAL in (link.start, link.end) or abs(link.end - link.start) < _SHORTEST_CARRY:
        return False
    if not _is_steep(link) or any(_clash(link, other) for other in others):
        return False
    links = [*others, link]
    rows = Counter(row for one in links for _, row in _ends(one))
    crossed = [one for pair in combinations(links, 2) if _cross(*pair) for one in pair]
    # Each link is crossed once at most.
    untangled = len(set(crossed)) == len(crossed) <= 2 * _MOST_CROSSINGS
    return untangled and max(rows.values()) <= _MOST_ENDS_IN_A_ROW


def _is_spread(links: Sequence[Link]) -> bool:
    """No patch is bare, each quarter has a head and a foot, and every two rows have a snake."""
    starts = {(link.kind, *(n // 5 for n in place_of(link.start))) for link in links}
    bands = {row // 2 for link in links if link.kind == "snake" for _, row in _ends(link)}
    return (
        len(starts) == 4 * len(_KINDS)
        and len(bands) == 5
        and all(any(_is_near(place, link, _FARTHEST) for link in links) for place in _PLACES)
    )


def _ends(link: Link) -> tuple[Point, Point]:
    return place_of(link.start), place_of(link.end)


def _is_steep(link: Link) -> bool:
    """Squares are drawn wider than tall, and a ladder's rails turn ragged when it leans far."""
    across, up = _offset(*_ends(link))
    return abs(across) * (2 if link.kind == "ladder" else 1) <= abs(up)


def _clash(one: Link, other: Link) -> bool:
    if one.kind == other.kind and _cross(one, other):
        return True
    room = _LADDER_CLEARANCE if one.kind == other.kind == "ladder" else _CLEARANCE
    return any(
        _is_near(end, passing, room)
        for ending, passing in ((one, other), (other, one))
        for end in _ends(ending)
    )


def _is_near(point: Point, link: Link, distance: float) -> bool:
    start, end = _ends(link)
    (x, y), (dx, dy) = _offset(start, point), _offset(start, end)
    along = min(1, max(0, (x * dx + y * dy) / (dx * dx + dy * dy)))
    return hypot(x - along * dx, y - along * dy) < distance


def _cross(one: Link, other: Link) -> bool:
    (a, b), (c, d) = _ends(one), _ends(other)
    return _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0


def _side(start: Point, end: Point, point: Point) -> int:
    (x, y), (dx, dy) = _offset(start, point), _offset(start, end)
    return dx * y - dy * x


def _offset(origin: Point, point: Point) -> Point:
    return point[0] - origin[0], point[1] - origin[1]
