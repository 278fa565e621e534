"""The shapes of snakes and ladders, as the characters that come closest to them."""

import math
from functools import lru_cache
from typing import NamedTuple

from snakes_uno_tui.engine.board import Link
from snakes_uno_tui.ui.art.dots import Block, Dots
from snakes_uno_tui.ui.art.grid import CELL_ASPECT, Grid, Point

Cell = tuple[int, int]
_RAIL_WIDTH = 0.65
_WHOLE = Block(" ", True, 1)
# By the sides of a cell through which a thin ladder passes: up, down, left and right.
_THIN_LADDER = {"ud": "├┤", "lr": "╪", "ul": "╧╛", "ur": "╘╧", "dl": "╤╕", "dr": "╒╤"}


class Sprite(NamedTuple):
    """One snake or ladder, cell by cell."""

    outline: dict[Cell, Block]
    # Scales or rungs. Those within the outline have their cells filled whole.
    pattern: dict[Cell, str]


@lru_cache(maxsize=256)
def sprite(link: Link, grid: Grid, ascii_only: bool) -> Sprite:
    if link.kind == "ladder" and grid.compact:
        return Sprite({}, _thin_ladder(link, grid))
    shape = _snake(link, grid) if link.kind == "snake" else _ladder(link, grid)
    if not ascii_only:
        return shape
    # Without block characters there are only whole cells.
    cells = [cell for cell, block in shape.outline.items() if block.share >= 0.25]
    plain = "~" if link.kind == "snake" else "="
    return Sprite(dict.fromkeys(cells, _WHOLE), dict.fromkeys(cells, plain))


def _snake(link: Link, grid: Grid) -> Sprite:
    dots, spine = Dots(), set()
    length, course, unit = grid.length(link), grid.course(link), grid.unit
    steps = round(length * 2.5)
    for step in range(steps + 1):
        fraction = step / steps
        x, y = course(fraction)
        dots.add_disc((x, y), max(0.34, 0.135 * unit * (1 - 0.75 * fraction**2)))
        if fraction * length > 0.45 * unit:
            spine.add((int(x), int(y)))
    head = (1.0, 1.3) if grid.compact else (0.6 + 0.15 * unit, 1.35)
    dots.add_disc(grid.head(link.start), *head)
    outline = dots.blocks()
    filled = {cell for cell, block in outline.items() if block.share == 1}
    return Sprite(outline, {(x, y): "◆" for x, y in spine & filled if (x - 1, y) not in spine})


def _thin_ladder(link: Link, grid: Grid) -> dict[Cell, str]:
    """In the smallest squares a slanting ladder is a smear, so this one goes round the numbers."""
    cells = grid.way_round_numbers(link)
    pattern: dict[Cell, str] = {}
    for place, (x, y) in enumerate(cells):
        beside = {"u": (x, y - 1), "d": (x, y + 1), "l": (x - 1, y), "r": (x + 1, y)}
        near = cells[max(0, place - 1) : place + 2]
        sides = "".join(side for side, cell in beside.items() if cell in near)
        piece = next(piece for joins, piece in _THIN_LADDER.items() if sides in joins)
        if len(piece) > 1 or (x, y) not in pattern:
            pattern |= {(column, y): glyph for column, glyph in enumerate(piece, x)}
    return pattern


def _ladder(link: Link, grid: Grid) -> Sprite:
    """A solid strip with rungs on it. Open rails fall to pieces wherever a number crosses them."""
    left, right = sorted((grid.middle(link.start), grid.middle(link.end)))
    (x1, y1), (x2, y2) = left, right
    width = 0.55 * grid.unit
    if x1 == x2:
        rung = "┣" + "━" * math.ceil(width - 2) + "┫"
        rungs = {
            (x, y): glyph
            for y in range(int(y1), int(y2) + 1)
            for x, glyph in enumerate(rung, int(x1 - len(rung) / 2))
        }
        return Sprite(dict.fromkeys(rungs, _WHOLE), rungs)
    steep = x2 - x1 <= 3 * abs(y2 - y1)
    outline = _strip(left, right, width, steep)
    inside = _strip(left, right, width - 2 * _RAIL_WIDTH, steep)
    repeat = "━" if steep else "┃ "
    rungs = {(x, y): repeat[x % len(repeat)] for (x, y), b in inside.items() if b.share > 0.6}
    return Sprite(outline, rungs)


def _strip(left: Point, right: Point, width: float, steep: bool) -> dict[Cell, Block]:
    """A straight strip, with its ends cut level if it is steep, and upright if it is not."""
    (x1, y1), (x2, y2) = left, right
    across, down = x2 - x1, y2 - y1
    spread = width / 2 * math.hypot(across, down * CELL_ASPECT) / CELL_ASPECT
    if steep:
        # On to the far edges of the first and last rows.
        over_x, over_y = across / abs(down) / 2, math.copysign(0.5, down)
        x1, y1, x2, y2 = x1 - over_x, y1 - over_y, x2 + over_x, y2 + over_y
    dx, dy = (spread / abs(down), 0.0) if steep else (0.0, spread / across)
    dots = Dots()
    dots.add_polygon(
        [(x1 - dx, y1 - dy), (x2 - dx, y2 - dy), (x2 + dx, y2 + dy), (x1 + dx, y1 + dy)]
    )
    return dots.blocks()
