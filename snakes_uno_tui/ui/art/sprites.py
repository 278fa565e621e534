"""The shapes of snakes and ladders, as the characters that come closest to them."""

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from snakes_uno_tui.engine.board import Link
from snakes_uno_tui.ui.art.dots import Block, Dots
from snakes_uno_tui.ui.art.grid import Grid, Point

Cell = tuple[int, int]

_WHOLE = Block(" ", True, 1)
# A braille character has two columns of four dots. This is the bit for each, row by row.
_BRAILLE, _DOT_BITS = 0x2800, ((1, 8), (2, 16), (4, 32), (64, 128))
# The most cells across for each row that is drawn in lines, and the dots from rung to rung.
_FLATTEST, _RUNG_PITCH = 2, 4


class Snake(NamedTuple):
    """One snake, cell by cell."""

    outline: dict[Cell, Block]
    scales: dict[Cell, str]


@lru_cache(maxsize=256)
def snake(link: Link, grid: Grid, ascii_only: bool) -> Snake:
    dots, spine = Dots(), set()
    length, course, unit = grid.length(link), grid.course(link), grid.unit
    steps = round(length * 2.5)
    for step in range(steps + 1):
        fraction = step / steps
        x, y = course(fraction)
        dots.add_disc((x, y), max(0.4, 0.135 * unit * (1 - 0.65 * fraction**2)))
        if fraction * length > 0.45 * unit:
            spine.add((int(x), int(y)))
    head = (1.0, 1.3) if grid.compact else (0.6 + 0.15 * unit, 1.35)
    dots.add_disc(grid.head(link.start), *head)
    outline = dots.blocks()
    if ascii_only:  # Without block characters there are only whole cells.
        cells = [cell for cell, block in outline.items() if block.share >= 0.25]
        return Snake(dict.fromkeys(cells, _WHOLE), dict.fromkeys(cells, "~"))
    filled = {cell for cell, block in outline.items() if block.share == 1}
    return Snake(outline, {(x, y): "◆" for x, y in spine & filled if (x - 1, y) not in spine})


@lru_cache(maxsize=256)
def ladder(link: Link, grid: Grid, ascii_only: bool) -> dict[Cell, str]:
    """Always straight: a rung to each row; or if it is nearly level, in finer dots."""
    (x1, y1), (x2, y2) = upper, lower = sorted(grid.ladder_ends(link), key=lambda end: end[::-1])
    across, down = round(x2 - x1), round(y2 - y1)
    if abs(across) > _FLATTEST * down:
        return dict.fromkeys(_in_dots(upper, lower), "=") if ascii_only else _in_dots(upper, lower)
    rung = "├─┤" if not across else "╲─╲" if across > 0 else "╱─╱"
    middles = [int(x1) + round(across * row / down) for row in range(down + 1)]
    cells: dict[Cell, str] = {}
    for y, (x, below) in enumerate(pairwise([*middles, middles[-1]]), int(y1)):
        cells |= {(x + place, y): glyph for place, glyph in enumerate(rung, -1)}
        # Where the slope is not a character's own, each rail runs on along the foot of the row.
        if abs(below - x) > 1:
            cells |= {(x, y): "_", (below, y): "_"}
    return cells


def _in_dots(upper: Point, lower: Point) -> dict[Cell, str]:
    (x1, y1), (x2, y2) = sorted((upper, lower))
    columns, bits = range(int(2 * x1) - 1, int(2 * x2) + 1), defaultdict[Cell, int](int)
    for step, dot_x in enumerate(columns):
        top = round(4 * (y1 + (y2 - y1) * step / (len(columns) - 1))) - 2
        is_rung = step % _RUNG_PITCH == 1
        for dot_y in range(top, top + 4, 1 if is_rung else 3):
            bits[dot_x // 2, dot_y // 4] |= _DOT_BITS[dot_y % 4][dot_x % 2]
    return {cell: chr(_BRAILLE + dots) for cell, dots in bits.items()}
