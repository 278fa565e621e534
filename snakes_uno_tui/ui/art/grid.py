"""Where the squares, and the snakes and ladders between them, lie on the screen."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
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
        if link.kind == "ladder" and self.compact:
            cells = self.way_round_numbers(link)
            return lambda fraction: cells[round(fraction * (len(cells) - 1))]
        if link.kind == "ladder":
            return partial(between, self.middle(link.start), self.middle(link.end))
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

    def way_round_numbers(self, link: Link) -> list[tuple[int, int]]:
        """The cells from a link's start to its end, under and beside the squares' numbers."""
        if link.start > link.end:
            return self.way_round_numbers(link.turned())[::-1]
        foot, top = self.box(link.start), self.box(link.end)
        across, up = (top.x - foot.x) // foot.width, (foot.y - top.y) // foot.height
        # Square by square, the steps up spread evenly among the steps across.
        steps = [((n + 0.5) / up, 0, -1) for n in range(up)]
        steps += [((n + 0.5) / abs(across), across // abs(across), 0) for n in range(abs(across))]
        cells = [(foot.x + len(str(self.board.size - 1)) + 1, foot.y + foot.height - 1)]
        for _, right, down in sorted(steps):
            for _ in range(foot.height if down else foot.width):
                cells.append((cells[-1][0] + right, cells[-1][1] + down))
        return cells

    def length(self, link: Link) -> float:
        (x1, y1), (x2, y2) = self.middle(link.start), self.middle(link.end)
        return math.hypot(x2 - x1, (y2 - y1) * CELL_ASPECT)


@lru_cache(maxsize=8)
def _blank_board(size: int, columns: int) -> Board:
    return Board(name="blank", size=size, columns=columns)


def between(start: Point, end: Point, fraction: float) -> Point:
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction
