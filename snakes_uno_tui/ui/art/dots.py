"""Shapes with smooth edges: traced on dots finer than a cell, then given block characters."""

import math
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from snakes_uno_tui.ui.art.glyphs import EIGHTHS, QUADRANTS
from snakes_uno_tui.ui.art.grid import CELL_ASPECT, Point

# The dots are square, and there are this many to a cell.
_ACROSS, _DOWN = 4, 4 * CELL_ASPECT


class Block(NamedTuple):
    """The character for one cell of a shape."""

    glyph: str
    # Whether the shape is the cell's ground, and not its ink.
    inverted: bool
    # How much of the cell the shape fills, from 0 to 1.
    share: float

    def colours(self, shape: str, behind: str) -> tuple[str, str]:
        """The cell's ink and ground."""
        return (behind, shape) if self.inverted else (shape, behind)


class Dots:
    """A shape in one colour. Points are in cells, and lengths in cell widths."""

    def __init__(self) -> None:
        # One bit for each dot of a row.
        self._rows: dict[int, int] = defaultdict(int)

    def add_disc(self, centre: Point, radius: float, stretch: float = 1.0) -> None:
        """A disc, `stretch` times as wide as it is tall."""
        x, y, radius = centre[0] * _ACROSS, centre[1] * _DOWN, radius * _ACROSS
        for row in range(round(y - radius), round(y + radius)):
            half = stretch * math.sqrt(max(0.0, radius**2 - (row + 0.5 - y) ** 2))
            self._add_run(row, x - half, x + half)

    def blocks(self) -> dict[tuple[int, int], Block]:
        """Each cell that the shape touches, with the character that comes closest."""
        blocks = {}
        for y in {row // _DOWN for row in self._rows}:
            rows = [self._rows.get(y * _DOWN + n, 0) for n in range(_DOWN)]
            first = min(((row & -row).bit_length() - 1 for row in rows if row), default=0)
            for x in range(first // _ACROSS, max(rows).bit_length() // _ACROSS + 1):
                dots = sum((row >> x * _ACROSS & 15) << n * _ACROSS for n, row in enumerate(rows))
                if (block := _nearest_block(dots)).share:
                    blocks[x, y] = block
        return blocks

    def _add_run(self, row: int, left: float, right: float) -> None:
        self._rows[row] |= (1 << max(0, round(right))) - (1 << max(0, round(left)))


def _blocks_by_dots() -> dict[int, Block]:
    def mask(columns: range, rows: range) -> int:
        return sum(1 << row * _ACROSS + column for row in rows for column in columns)

    halves = (range(2), range(2, 4)), (range(4), range(4, 8))
    quarters = [mask(columns, rows) for rows in halves[1] for columns in halves[0]]
    glyphs = {0: " "}
    glyphs |= {mask(range(4), range(8 - n, 8)): EIGHTHS[n] for n in range(1, 8)}
    glyphs |= {mask(range(n), range(8)): glyph for n, glyph in enumerate("▎▌▊", 1)}
    glyphs |= {quarter: QUADRANTS[1 << n] for n, quarter in enumerate(quarters)}
    full = mask(range(4), range(8))
    return {
        shape: Block(glyph, shape != dots, shape.bit_count() / full.bit_count())
        for dots, glyph in glyphs.items()
        for shape in (dots, full ^ dots)
    }


_BLOCKS = _blocks_by_dots()


@lru_cache(maxsize=2048)
def _nearest_block(dots: int) -> Block:
    # A missing dot costs more than a spare one, or thin tails would break up.
    nearest = min(_BLOCKS, key=lambda b: 3 * (dots & ~b).bit_count() + 2 * (b & ~dots).bit_count())
    return _BLOCKS[nearest]
