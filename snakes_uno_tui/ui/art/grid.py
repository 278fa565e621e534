"""Where the squares, and the snakes and ladders between them, lie on the screen."""

import math
from typing import NamedTuple

from snakes_uno_tui.engine.board import GOAL, Link, place_of
from snakes_uno_tui.ui.art.canvas import Box

# In cells, with fractions. A cell is about twice as tall as it is wide.
Point = tuple[float, float]
CELL_ASPECT = 2

SMALLEST_SQUARE = (5, 2)
# The column on each side of the board that shows which way the rows run.
GUTTER = 1


class Grid(NamedTuple):
    square_width: int
    square_height: int

    @staticmethod
    def fit(width: int, height: int) -> "Grid":
        across = max(SMALLEST_SQUARE[0], (width - 2 * GUTTER) // 10)
        down = max(SMALLEST_SQUARE[1], min(height // 10, (across + 1) // 2))
        return Grid(min(across, 3 * down + 1), down)

    @property
    def width(self) -> int:
        return 10 * self.square_width + 2 * GUTTER

    @property
    def height(self) -> int:
        return 10 * self.square_height

    @property
    def compact(self) -> bool:
        return self.square_height == SMALLEST_SQUARE[1]

    @property
    def unit(self) -> float:
        """A square's shorter side, in cell widths."""
        return min(self.square_width, self.square_height * CELL_ASPECT)

    def box(self, square: int) -> Box:
        column, row = place_of(square)
        return Box(GUTTER + column * self.square_width, (9 - row) * self.square_height, *self)

    def square_at(self, x: int, y: int) -> int | None:
        return next((n for n in range(1, GOAL + 1) if self.box(n).holds(x, y)), None)

    def middle(self, square: int) -> Point:
        box = self.box(square)
        return box.x + (box.width + 1) // 2, box.y + box.height // 2 + 0.5

    def head(self, square: int) -> Point:
        """Where a snake's eyes go: in the smallest squares, beside the number."""
        box = self.box(square)
        return (box.x + box.width - 2, box.y + 0.5) if self.compact else self.middle(square)

    def along(self, link: Link, fraction: float) -> Point:
        """The point part of the way along a link, in whichever direction it is given."""
        if link.kind == "ladder":
            return _between(self.middle(link.start), self.middle(link.end), fraction)
        if link.start < link.end:
            link, fraction = link.turned(), 1 - fraction
        head, tail = self.head(link.start), self.middle(link.end)
        across, down = tail[0] - head[0], (tail[1] - head[1]) * CELL_ASPECT
        length = math.hypot(across, down)
        bends = max(2, round(length / (1.25 * self.unit)))
        reach = min(0.3 * self.unit, 0.1 * length) * (1 if link.start % 2 else -1)
        sway = math.sin(fraction * bends * math.pi) * reach / length
        x, y = _between(head, tail, fraction)
        return x + down * sway, y - across * sway / CELL_ASPECT

    def length(self, link: Link) -> float:
        (x1, y1), (x2, y2) = self.middle(link.start), self.middle(link.end)
        return math.hypot(x2 - x1, (y2 - y1) * CELL_ASPECT)


def _between(start: Point, end: Point, fraction: float) -> Point:
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction
