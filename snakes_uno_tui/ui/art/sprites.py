"""The shapes of snakes and ladders, as the characters that come closest to them."""

import math
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from snakes_uno_tui.engine.board import Link
from snakes_uno_tui.ui.art.glyphs import EIGHTHS, QUADRANTS
from snakes_uno_tui.ui.art.grid import CELL_ASPECT, Grid

# Curves are traced on square dots, this many to a cell, before each cell is given a character.
_ACROSS, _DOWN = 4, 4 * CELL_ASPECT
SCALE = "◆"
_FULL = (1 << _ACROSS * _DOWN) - 1


class Stroke(NamedTuple):
    """One cell of a shape. If `inverted`, the shape is the cell's ground and not its ink."""

    glyph: str
    inverted: bool = False
    # Whether the shape fills most of the cell.
    solid: bool = False
    # Thin lines, which need a wash of colour behind them to read as one shape.
    washed: bool = False


Sprite = dict[tuple[int, int], Stroke]


@lru_cache(maxsize=128)
def sprite(link: Link, grid: Grid, ascii_only: bool) -> Sprite:
    if link.kind == "snake":
        return _plain_snake(link, grid) if ascii_only else _snake(link, grid)
    return _ladder(link, grid, ascii_only)


def _block_masks() -> dict[int, tuple[str, bool]]:
    def mask(columns: range, rows: range) -> int:
        return sum(1 << row * _ACROSS + column for row in rows for column in columns)

    halves = (range(2), range(2, 4)), (range(4), range(4, 8))
    quarters = [mask(columns, rows) for rows in halves[1] for columns in halves[0]]
    blocks = {0: " "}
    blocks |= {mask(range(4), range(8 - n, 8)): EIGHTHS[n] for n in range(1, 8)}
    blocks |= {mask(range(n), range(8)): glyph for n, glyph in enumerate("▎▌▊", 1)}
    blocks |= {quarter: QUADRANTS[1 << n] for n, quarter in enumerate(quarters)}
    inverses = {_FULL ^ dots: (glyph, True) for dots, glyph in blocks.items()}
    return inverses | {dots: (glyph, False) for dots, glyph in blocks.items()}


_BLOCKS = _block_masks()


@lru_cache(maxsize=2048)
def _nearest_block(dots: int) -> int:
    # A missing dot costs more than a spare one, or thin tails would break up.
    return min(_BLOCKS, key=lambda b: 3 * (dots & ~b).bit_count() + 2 * (b & ~dots).bit_count())


def _snake(link: Link, grid: Grid) -> Sprite:
    dot_rows: dict[int, int] = defaultdict(int)
    spine: set[tuple[int, int]] = set()

    def disc(x: float, y: float, radius: float, stretch: float = 1.0) -> None:
        x, y, radius = x * _ACROSS, y * _DOWN, radius * _ACROSS
        for row in range(max(0, round(y - radius)), round(y + radius)):
            half = stretch * math.sqrt(max(0.0, radius**2 - (row + 0.5 - y) ** 2))
            left, right = max(0, round(x - half)), max(0, round(x + half))
            dot_rows[row] |= (1 << right) - (1 << left)

    length = grid.length(link)
    steps = round(length * 3)
    for step in range(steps + 1):
        fraction = step / steps
        x, y = grid.along(link, fraction)
        disc(x, y, max(0.36, 0.155 * grid.unit * (1 - 0.75 * fraction**2)))
        if fraction * length > 0.45 * grid.unit:
            spine.add((int(x), int(y)))
    disc(*grid.head(link.start), *((1.0, 1.6) if grid.compact else (0.6 + 0.15 * grid.unit, 1.35)))

    shape: Sprite = {}
    for y in {row // _DOWN for row in dot_rows}:
        rows = [dot_rows.get(y * _DOWN + n, 0) for n in range(_DOWN)]
        first = min(((row & -row).bit_length() - 1 for row in rows if row), default=0)
        for x in range(first // _ACROSS, max(rows).bit_length() // _ACROSS + 1):
            dots = sum((row >> x * _ACROSS & 15) << n * _ACROSS for n, row in enumerate(rows))
            if block := _nearest_block(dots):
                shape[x, y] = Stroke(*_BLOCKS[block], solid=block.bit_count() > 16)
            if block == _FULL and (x, y) in spine and (x - 1, y) not in spine:
                shape[x, y] = Stroke(SCALE, inverted=True, solid=True)
    return shape


def _plain_snake(link: Link, grid: Grid) -> Sprite:
    steps = round(grid.length(link) * 3)
    shape: Sprite = {}
    for step in range(steps, -1, -1):
        x, y = grid.along(link, step / steps)
        fraction = step / steps
        shape[int(x), int(y)] = Stroke("@" if fraction < 0.4 else "*", washed=True)
        if fraction < 0.7 and not grid.compact:
            shape[int(x) - 1, int(y)] = shape[int(x), int(y)]
    return shape


def _ladder(link: Link, grid: Grid, ascii_only: bool) -> Sprite:
    (x1, y1), (x2, y2) = grid.middle(link.end), grid.middle(link.start)
    in_lines = ascii_only or grid.compact
    if abs(x2 - x1) <= 3 * abs(y2 - y1):
        draw = _steep_in_lines if in_lines else _steep_in_blocks
        return draw(x1, int(y1), x2, int(y2), grid)
    if x1 > x2:
        x1, y1, x2, y2 = x2, y2, x1, y1
    if in_lines:
        rows = {x: int(y1 + (y2 - y1) * (x - x1) / (x2 - x1)) for x in range(int(x1), int(x2) + 1)}
        return {(x, y): Stroke("═╪"[x % 2], washed=True) for x, y in rows.items()}
    return _shallow_in_blocks(int(x1), y1, int(x2), y2, grid)


def _steep_in_lines(x1: float, top: int, x2: float, foot: int, grid: Grid) -> Sprite:
    """Where squares are small, rails of blocks would be as thick as the gap between them."""
    slope = (x2 - x1) / (foot - top)
    left, right = "├┤" if abs(slope) < 0.5 else "╲╲" if slope > 0 else "╱╱"
    rung = left + "─" * round(grid.unit / 3) + right
    return {
        (x, y): Stroke(glyph, washed=True)
        for y in range(top, foot + 1)
        for x, glyph in enumerate(rung, round(x1 + slope * (y - top) - len(rung) / 2))
    }


def _steep_in_blocks(x1: float, top: int, x2: float, foot: int, grid: Grid) -> Sprite:
    """Rails on a grid of quarter cells, and a level rung across each row."""
    slope = (x2 - x1) / (foot - top)
    thickness = 1 if abs(slope) < 0.3 else max(2, round(abs(slope)))
    spread = round(grid.unit * 0.75 * math.hypot(1, slope / CELL_ASPECT)) + thickness
    shape: Sprite = {}
    for y in range(top, foot + 1):
        quarters: dict[int, int] = defaultdict(int)
        for half in (0, 1):
            middle = 2 * (x1 + slope * (y - top + half / 2 - 0.25))
            left = round(middle - (spread + thickness) / 2)
            for column in (n + rail for n in range(thickness) for rail in (left, left + spread)):
                quarters[column // 2] |= 1 << column % 2 + 2 * half
        for x in range(min(quarters), max(quarters) + 1):
            shape[x, y] = Stroke(QUADRANTS[quarters[x]] if x in quarters else "━")
    return shape


def _shallow_in_blocks(left: int, y1: float, right: int, y2: float, grid: Grid) -> Sprite:
    """Rails on a grid of half cells, and an upright rung every few columns."""
    slope = (y2 - y1) / (right - left)
    spread = round(grid.unit / 2)
    shape: Sprite = {}
    for x in range(left, right + 1):
        upper = round(2 * (y1 + slope * (x - left)) - (spread + 1) / 2)
        is_rung = (x - left) % 3 == 1
        quarters: dict[int, int] = defaultdict(int)
        for half_row in range(upper, upper + spread + 1):
            is_rail = half_row in (upper, upper + spread)
            if is_rail or is_rung:
                quarters[half_row // 2] |= (3 if is_rail else 1) << 2 * (half_row % 2)
        for y, inked in quarters.items():
            shape[x, y] = Stroke(QUADRANTS[inked])
    return shape
