"""The shapes of snakes and ladders, as the characters that come closest to them."""

from collections import Counter
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from snakes_uno_tui.engine.board import Link
from snakes_uno_tui.ui.art.dots import Block, Dots
from snakes_uno_tui.ui.art.glyphs import QUADRANTS
from snakes_uno_tui.ui.art.grid import Grid, Point

Cell = tuple[int, int]

_WHOLE = Block(" ", True, 1)
# A ladder that goes more cells across than this for each row is drawn lying down.
_FLATTEST = 2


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
    """Always straight: with a rung to each row; or if it is nearly level, to every other column."""
    (x1, y1), (x2, y2) = upper, lower = sorted(grid.ladder_ends(link), key=lambda end: end[::-1])
    across, down = round(x2 - x1), round(y2 - y1)
    if abs(across) > _FLATTEST * down:
        return dict.fromkeys(_lying(upper, lower), "=") if ascii_only else _lying(upper, lower)
    rung = "├─┤" if not across else "╲─╲" if across > 0 else "╱─╱"
    middles = [int(x1) + round(across * row / down) for row in range(down + 1)]
    cells: dict[Cell, str] = {}
    for y, (x, below) in enumerate(pairwise([*middles, middles[-1]]), int(y1)):
        cells |= {(x + place, y): glyph for place, glyph in enumerate(rung, -1)}
        # Where the slope is not a character's own, each rail runs on along the foot of the row.
        if abs(below - x) > 1:
            cells |= {(x, y): "_", (below, y): "_"}
    return cells


def _lying(upper: Point, lower: Point) -> dict[Cell, str]:
    """In quarters of a cell. The rails step only at a rung, so that every gap is a clean hole."""
    (x1, y1), (x2, y2) = sorted((upper, lower))
    gaps, left = max(1, int(x2 - x1) // 2), int(2 * x1) - 1
    tops = [round(2 * (y1 + (y2 - y1) * (n + 0.5) / gaps) - 1.5) for n in range(gaps)]
    pixels = set()
    for n, (before, top) in enumerate(pairwise([tops[0], *tops, tops[-1]])):
        x = left + 4 * n + 1
        pixels |= {(x, y) for y in range(min(before, top), max(before, top) + 3)}
        pixels |= {
            *product([x - 1], (before, before + 2)),
            *product((x + 1, x + 2), (top, top + 2)),
        }
    quarters = Counter[Cell]()
    for x, y in pixels:
        quarters[x // 2, y // 2] += 1 << x % 2 + y % 2 * 2
    return {cell: QUADRANTS[inked] for cell, inked in quarters.items()}
