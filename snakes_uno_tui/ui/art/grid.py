"""Where the squares, and the snakes and ladders between them, lie on the screen."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from snakes_uno_tui.engine.board import Board, Link
from snakes_uno_tui.ui.art.canvas import Box

# In cells, with fractions. A cell is about twice as tall as it is wide.
Point = tuple[float, float]
CELL_ASPECT = 2

_LEAST_SQUARE_HEIGHT = 2
# What a square needs beside its number: room for a snake's head.
_HEAD_WIDTH = 3
# Snakes and ladders grow with the squares, up to squares of this size.
_LARGEST_UNIT = 13


class Grid(NamedTuple):
    """A board's squares at one size on the screen, counted in cells from its top left corner."""

    square_width: int
    square_height: int
    # Without its snakes and ladders, so that boards of one shape share what is drawn for them.
    board: Board

    @staticmethod
    def fit(board: Board, width: int, height: int) -> "Grid":
        """The largest squares that fit the room, or else the smallest that can be read."""
        across = max(len(str(board.size - 1)) + _HEAD_WIDTH, width // board.columns)
        down = max(_LEAST_SQUARE_HEIGHT, min(height // board.rows, (across + 1) // 2))
        return Grid(min(across, 3 * down + 1), down, _blank_board(board.size, board.columns))

    @staticmethod
    def least(board: Board) -> tuple[int, int]:
        """The width and height below which a board cannot be drawn whole."""
        grid = Grid.fit(board, 0, 0)
        return grid.width, grid.height

    @property
    def width(self) -> int:
        return self.board.columns * self.square_width

    @property
    def height(self) -> int:
        return self.board.rows * self.square_height

    @property
    def squares(self) -> range:
        return range(1, self.board.size + 1)

    @property
    def compact(self) -> bool:
        """Whether a square is too small to have a token or a snake's head in its middle."""
        return self.square_height == _LEAST_SQUARE_HEIGHT or self.square_width < 7

    @property
    def unit(self) -> float:
        """The scale of what is drawn on the squares: their shorter side, in cell widths."""
        return min(self.square_width, self.square_height * CELL_ASPECT, _LARGEST_UNIT)

    def box(self, square: int) -> Box:
        column, row = self.board.place_of(square)
        width, height = self.square_width, self.square_height
        return Box(column * width, self.height - (row + 1) * height, width, height)

    def corner_within(self, width: int, height: int, wanted: tuple[int, int]) -> tuple[int, int]:
        """Centred if there is room to spare, and otherwise scrolled no further than its edge."""
        pairs = zip((width - self.width, height - self.height), wanted, strict=True)
        x, y = (spare // 2 if spare >= 0 else max(spare, min(0, at)) for spare, at in pairs)
        return x, y

    def square_at(self, x: int, y: int) -> int | None:
        columns = self.board.columns
        column, row = x // self.square_width, (self.height - 1 - y) // self.square_height
        square = row * columns + (columns - column if row % 2 else column + 1)
        return square if 0 <= column < columns and square in self.squares else None

    def middle(self, square: int) -> Point:
        box = self.box(square)
        return box.x + (box.width + 1) // 2, box.y + box.height // 2 + 0.5

    def head(self, square: int) -> Point:
        """Where a snake's eyes go: in the smallest squares, beside the number."""
        box = self.box(square)
        return (box.x + box.width - 2, box.y + 0.5) if self.compact else self.middle(square)

    def course(self, link: Link) -> Callable[[float], Point]:
        """The point at any fraction of the way from a link's start, a snake's head, to its end."""
        if link.kind == "ladder":
            return partial(between, *self.ladder_ends(link))
        head, tail = self.head(link.start), self.middle(link.end)
        across, down = tail[0] - head[0], (tail[1] - head[1]) * CELL_ASPECT
        length = math.hypot(across, down)
        bends = max(2, round(length / (1.25 * self.unit)))
        reach = min(0.3 * self.unit, 0.1 * length) * (1 if max(link.start, link.end) % 2 else -1)
        if link.start < link.end and bends % 2:
            reach = -reach  # A snake that has turned round lies in the same bends.

        def point_at(fraction: float) -> Point:
            sway = math.sin(fraction * bends * math.pi) * reach / length
            x, y = between(head, tail, fraction)
            return x + down * sway, y - across * sway / CELL_ASPECT

        return point_at

    @lru_cache(maxsize=256)  # noqa: B019 (a grid is a small value)
    def ladder_ends(self, link: Link) -> tuple[Point, Point]:
        """The middles of its first and last cells: straight up, or a cell across for each row,
        if the two squares allow either."""
        start, end = self.box(link.start), self.box(link.end)

        def places(box: Box, other: Box) -> dict[tuple[int, int], float]:
            """The cells with room for a rail on each side, and how far each is from ideal."""
            ideal_x = box.x + box.width - 2 if self.compact else box.x + box.width // 2 + 1
            ideal_y = box.y + box.height // 2
            rows = [ideal_y] if box.y == other.y else range(box.y, box.y + box.height)
            return {
                (x, y): abs(x - ideal_x) + 2 * abs(y - ideal_y)
                for y in rows
                for x in range(
                    box.x + (len(str(self.board.size - 1)) + 1 if y == box.y else 1),
                    box.x + box.width - 1,
                )
            }

        def fault(ends: tuple[tuple[int, int], tuple[int, int]]) -> tuple[int, float]:
            across, down = (abs(first - last) for first, last in zip(*ends, strict=True))
            jogs = across and abs(across - down)
            is_level = across > 2 * down
            return 999 if is_level else jogs, firsts[ends[0]] + lasts[ends[1]]

        firsts, lasts = places(start, end), places(end, start)
        (x1, y1), (x2, y2) = min(product(firsts, lasts), key=fault)
        return (x1 + 0.5, y1 + 0.5), (x2 + 0.5, y2 + 0.5)

    def length(self, link: Link) -> float:
        (x1, y1), (x2, y2) = self.middle(link.start), self.middle(link.end)
        return math.hypot(x2 - x1, (y2 - y1) * CELL_ASPECT)


@lru_cache(maxsize=8)
def _blank_board(size: int, columns: int) -> Board:
    return Board(name="blank", size=size, columns=columns)


def between(start: Point, end: Point, fraction: float) -> Point:
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction
