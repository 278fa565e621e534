"""What makes a board easy to read when drawn, and random boards that are."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import ceil, hypot
from typing import NamedTuple

from snakes_uno_tui.engine.board import USUAL_SIZE, Board, Link, LinkKind
from snakes_uno_tui.engine.luck import Luck

_MOST_CROSSINGS = 3
# How near, in squares, a link may pass to the end of another. Two ladders need more room, as
# they are wide and look alike.
_CLEARANCE, _LADDER_CLEARANCE = 0.75, 1.1
# How far a square may be from every link, before that part of the board looks bare.
_FARTHEST = 2.4
# A smaller board has too few links to put both kinds in each quarter.
_FEWEST_SQUARES_FOR_QUARTERS = 80
_TRIES_FOR_A_LINK = 200
# On a board of an awkward shape, a link of each kind is left out after this many layouts.
_TRIES_FOR_A_SHAPE = 15
_KINDS: tuple[LinkKind, ...] = ("ladder", "snake")
# The rows that the links of one kind span on a board of 100, in the order in which more are added.
_SPANS = (1, 2, 2, 3, 1, 2, 4, 3, 1, 2)

Point = tuple[int, int]


class Recipe(NamedTuple):
    """How many rows each ladder climbs and each snake drops, and the board that they go on."""

    ladders: tuple[int, ...]
    snakes: tuple[int, ...]
    size: int = USUAL_SIZE
    columns: int | None = None


class _Line(NamedTuple):
    """A link, and the column and row of each of its ends."""

    link: Link
    ends: tuple[Point, Point]


_BALANCED = Recipe(ladders=_SPANS[:7], snakes=_SPANS[:7])


def random_board(seed: int, recipe: Recipe = _BALANCED) -> Board:
    """A readable board. The same seed and recipe give the same one on any machine."""
    luck = Luck(seed, "board")
    blank = Board(name="random", size=recipe.size, columns=recipe.columns)
    while True:
        lines = _scatter(blank, recipe, luck)
        if lines and _is_spread(blank, lines):
            return _with_lines(blank, lines)


def random_board_of(size: int, columns: int | None, seed: int) -> Board:
    """A board of any shape, with as many links as stay readable, if less evenly spread."""
    luck = Luck(seed, "board")
    blank = Board(name="random", size=size, columns=columns)
    wanted = max(2, round(size * len(_BALANCED.ladders) / USUAL_SIZE))
    tallest = max(1, (blank.rows - 1) // 2)
    for each in range(wanted, 0, -1):
        spans = tuple(min(rows, tallest) for rows in _SPANS[:each])
        for _ in range(_TRIES_FOR_A_SHAPE):
            if lines := _scatter(blank, Recipe(spans, spans), luck):
                return _with_lines(blank, lines)
    return blank


def is_readable(board: Board) -> bool:
    """Whether the links are steep, clear of each other's ends, well spread and seldom cross."""
    lines = [_line_of(board, link) for link in board.links]
    return _is_spread(board, lines) and all(
        _fits(board, line, lines[:n]) for n, line in enumerate(lines)
    )


def _with_lines(blank: Board, lines: Sequence[_Line]) -> Board:
    ladders, snakes = ([link[1:] for link, _ in lines if link.kind == kind] for kind in _KINDS)
    return Board.model_validate(dict(blank.model_dump(), ladders=ladders, snakes=snakes))


def _line_of(board: Board, link: Link) -> _Line:
    return _Line(link, (board.place_of(link.start), board.place_of(link.end)))


def _scatter(board: Board, recipe: Recipe, luck: Luck) -> list[_Line] | None:
    spans = {"ladder": recipe.ladders, "snake": recipe.snakes}
    wanted = [(rows, kind) for kind in _KINDS for rows in spans[kind]]
    lines: list[_Line] = []
    # The longest go first, while there is most room.
    for rows, kind in sorted(wanted, reverse=True):
        candidates = (_random_line(board, kind, rows, luck) for _ in range(_TRIES_FOR_A_LINK))
        line = next((line for line in candidates if _fits(board, line, lines)), None)
        if line is None:
            return None
        lines.append(line)
    return lines


def _random_line(board: Board, kind: LinkKind, rows: int, luck: Luck) -> _Line:
    low = 1 + luck.below(board.columns * (board.rows - rows))
    high = board.columns * (board.place_of(low)[1] + rows) + 1 + luck.below(board.columns)
    return _line_of(board, Link(kind, low, high) if kind == "ladder" else Link(kind, high, low))


def _fits(board: Board, line: _Line, others: Sequence[_Line]) -> bool:
    _, start, end = line.link
    # At the turn of a row, a link could join two squares that are next to each other anyway.
    if max(start, end) >= board.size or 10 * abs(end - start) < 7 * board.columns:
        return False
    if not _is_steep(line) or any(_clash(line, other) for other in others):
        return False
    lines = [*others, line]
    rows = Counter(row for one in lines for _, row in one.ends)
    crossed = [one for pair in combinations(lines, 2) if _cross(*pair) for one in pair]
    # Each link is crossed once at most.
    untangled = len(set(crossed)) == len(crossed) <= 2 * _MOST_CROSSINGS
    return untangled and max(rows.values()) <= ceil(2 * board.columns / 5)


def _is_spread(board: Board, lines: Sequence[_Line]) -> bool:
    """No patch is bare, each quarter has a head and a foot, and every two rows have a snake."""
    starts = {
        (link.kind, 2 * column // board.columns, 2 * row // board.rows)
        for link, ((column, row), _) in lines
    }
    bands = {row // 2 for link, ends in lines if link.kind == "snake" for _, row in ends}
    places = map(board.place_of, range(1, board.size + 1))
    return (
        (len(starts) == 4 * len(_KINDS) or board.size < _FEWEST_SQUARES_FOR_QUARTERS)
        and len(bands) >= board.rows // 2
        and all(any(_is_near(place, line, _FARTHEST) for line in lines) for place in places)
    )


def _is_steep(line: _Line) -> bool:
    """Squares are drawn wider than tall, and a ladder's rails turn ragged when it leans far."""
    across, up = _offset(*line.ends)
    return abs(across) * (2 if line.link.kind == "ladder" else 1) <= abs(up)


def _clash(one: _Line, other: _Line) -> bool:
    if one.link.kind == other.link.kind and _cross(one, other):
        return True
    room = _LADDER_CLEARANCE if one.link.kind == other.link.kind == "ladder" else _CLEARANCE
    return any(
        _is_near(end, passing, room)
        for ending, passing in ((one, other), (other, one))
        for end in ending.ends
    )


def _is_near(point: Point, line: _Line, distance: float) -> bool:
    start, end = line.ends
    (x, y), (dx, dy) = _offset(start, point), _offset(start, end)
    along = min(1, max(0, (x * dx + y * dy) / (dx * dx + dy * dy)))
    return hypot(x - along * dx, y - along * dy) < distance


def _cross(one: _Line, other: _Line) -> bool:
    (a, b), (c, d) = one.ends, other.ends
    return _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0


def _side(start: Point, end: Point, point: Point) -> int:
    (x, y), (dx, dy) = _offset(start, point), _offset(start, end)
    return dx * y - dy * x


def _offset(origin: Point, point: Point) -> Point:
    return point[0] - origin[0], point[1] - origin[1]
