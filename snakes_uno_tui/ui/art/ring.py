"""Uno's table: where the players sit, and the arrows that run between them."""

from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.palette import Palette

# How many sit along the bottom, up the left, along the top and down the right.
_SIDES = {
    2: (1, 0, 1, 0),
    3: (1, 1, 0, 1),
    4: (1, 1, 1, 1),
    5: (1, 1, 2, 1),
    6: (1, 2, 1, 2),
    7: (1, 2, 2, 2),
    8: (1, 2, 3, 2),
    9: (3, 2, 2, 2),
    10: (3, 2, 3, 2),
}
_FELT = "#1f8a5a"


def felt(palette: Palette) -> str:
    return palette.shade(palette.paper, _FELT if palette.hues else palette.ink, 0.2)


def plate_size(width: int, height: int) -> tuple[int, int]:
    return min(26, max(14, width // 4)), 2 if height < 24 else 4 if height < 40 else 5


def middle_of(width: int, height: int) -> Box:
    """The room that is left for the piles."""
    plate_width, plate_height = plate_size(width, height)
    return Box(0, 0, width, height).inset(plate_width + 1, plate_height + 1)


def plates(width: int, height: int, seats: int, nearest: int) -> list[Box]:
    """A box for each seat, clockwise, with seat `nearest` in the middle of the bottom."""
    plate_width, plate_height = plate_size(width, height)
    bottom, left, top, right = _SIDES[seats]
    right_x, bottom_y = width - plate_width, height - plate_height

    def across(count: int) -> list[int]:
        shares = {0: (), 1: (0.5,), 2: (0.22, 0.78), 3: (0, 0.5, 1)}[count]
        return [round(right_x * share) for share in shares]

    def down(count: int) -> list[int]:
        return [round(bottom_y * (n + 1) / (count + 1)) for n in range(count)]

    corners = [
        *((x, bottom_y) for x in reversed(across(bottom))),
        *((0, y) for y in reversed(down(left))),
        *((x, 0) for x in across(top)),
        *((right_x, y) for y in down(right)),
    ]
    places = ((seat - nearest + bottom // 2) % seats for seat in range(seats))
    return [Box(*corners[place], plate_width, plate_height) for place in places]


def draw_track(canvas: Canvas, palette: Palette, seats: list[Box], direction: int) -> None:
    """The table's edge, with arrows in every gap between two players."""
    plate_width, plate_height = plate_size(canvas.width, canvas.height)
    edge = canvas.box.inset(plate_width // 2, (plate_height - 1) // 2)
    canvas.fill(edge.inset(1, 1), felt(palette))
    canvas.frame(edge, palette.frame)
    right, bottom = edge.x + edge.width - 1, edge.y + edge.height - 1
    columns, rows = range(edge.x + 1, right), range(edge.y + 1, bottom)
    sides = (
        ([(x, edge.y) for x in columns], "▶◀", 12),
        ([(right, y) for y in rows], "▼▲", 6),
        ([(x, bottom) for x in columns], "◀▶", 12),
        ([(edge.x, y) for y in rows], "▲▼", 6),
    )
    for cells, arrows, spacing in sides:
        for gap in _gaps(cells, seats):
            count = max(1, len(gap) // spacing)
            for n in range(count):
                place = gap[len(gap) * (2 * n + 1) // (2 * count)]
                canvas.put(*place, arrows[direction < 0], palette.accent, bold=True)


def _gaps(cells: list[tuple[int, int]], seats: list[Box]) -> list[list[tuple[int, int]]]:
    gaps: list[list[tuple[int, int]]] = [[]]
    for cell in cells:
        if any(box.holds(*cell) for box in seats):
            gaps.append([])
        else:
            gaps[-1].append(cell)
    return [gap for gap in gaps if gap]
