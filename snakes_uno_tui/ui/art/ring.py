"""Uno's table: where the players sit, and the arrows that run between them."""

from functools import lru_cache
from typing import NamedTuple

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
# A frame with no room for cards, and one with room for their backs.
_BARE_PLATE, _PLATE_OF_BACKS = 3, 9
_TALLEST_TRACK = 23


class Seating(NamedTuple):
    """Where everything lies on the felt."""

    # Each seat's name and cards.
    plates: list[Box]
    # The line that shows the order of play: round the piles, or else through the plates.
    track: Box
    # The room that is left for the piles.
    middle: Box
    framed: bool


def felt(palette: Palette) -> str:
    return palette.shade(palette.paper, _FELT if palette.hues else palette.ink, 0.22)


def has_room_for_cards(width: int, height: int) -> bool:
    """On a smaller felt, plates have no frames and no cards."""
    return width >= 62 and height >= 24


@lru_cache(maxsize=8)
def seating(
    width: int, height: int, seats: int, nearest: int, large_plates: bool, own_hand_below: bool
) -> Seating:
    """Seats go clockwise, with `nearest` in the middle of the bottom.

    `large_plates` take all the room there is, for open hands or for a room to read.
    """
    bottom, left, top, right = _SIDES[seats]
    framed = has_room_for_cards(width, height)
    if not framed:
        side_width = band_width = max(14, width // 4 + 2 * (seats < 8))
        side_height = top_height = bottom_height = 3 if seats < 6 else 2
        margin = 0
    else:
        side_width, band_width, margin = max(18, round(width * 0.29)), round(width * 0.7), 1
        side_height, top_height = height, round(height * (0.24 if left else 0.27))
        if not large_plates:
            side_height, top_height = _PLATE_OF_BACKS, min(top_height, _PLATE_OF_BACKS)
            side_width, band_width = min(side_width, 34), max(side_width, width // 3)
        bottom_height = _BARE_PLATE if own_hand_below and bottom == 1 else top_height
    # With nobody at the top, those at the sides may reach up there.
    ceiling = top_height if top else 1
    room = Box(0, ceiling, width, height - ceiling - bottom_height)

    def across(count: int, y: int, rows: int) -> list[Box]:
        each = min(band_width, (width - 2 * margin - 4 * (count - 1)) // max(1, count))
        shares = {0: (), 1: (0.5,), 2: (0.12, 0.88), 3: (0, 0.5, 1)}[count]
        if count == 2 and each > width // 3:
            shares = (0, 1)
        return [Box(margin + round((width - 2 * margin - each) * s), y, each, rows) for s in shares]

    def down(count: int, x: int) -> list[Box]:
        each = min(side_height, (room.height - 2) // max(1, count))
        tops = (
            room.y + round((room.height - each * count) * (n + 1) / (count + 1)) for n in (0, 1)
        )
        return [Box(x, y + n * each, side_width, each) for n, y in enumerate(tops) if n < count]

    clockwise = [
        *reversed(across(bottom, height - bottom_height, bottom_height)),
        *reversed(down(left, margin)),
        *across(top, 0, top_height),
        *down(right, width - margin - side_width),
    ]
    plates = [clockwise[(seat - nearest + bottom // 2) % seats] for seat in range(seats)]
    middle = room.inset(margin + side_width + 1, 0)
    if framed:
        track = middle.inset(1, max(0, (middle.height - _TALLEST_TRACK) // 2))
        return Seating(plates, track, track.inset(1, 1), framed)
    track_x, track_y = side_width // 2, (top_height - 1) // 2 if top else 0
    track = Box(track_x, track_y, width - 2 * track_x, height - track_y - (bottom_height - 1) // 2)
    return Seating(plates, track, middle, framed)


def draw_track(canvas: Canvas, palette: Palette, seats: Seating, direction: int) -> None:
    """The line round the table, with arrows in every gap between two players."""
    edge = seats.track
    canvas.frame(
        edge, palette.shade(felt(palette), palette.ink, 0.3) if palette.blends else palette.frame
    )
    right, bottom = edge.x + edge.width - 1, edge.y + edge.height - 1
    columns, rows = range(edge.x + 1, right), range(edge.y + 1, bottom)
    sides = (
        ([(x, edge.y) for x in columns], "▶◀", 12),
        ([(right, y) for y in rows], "▼▲", 6),
        ([(x, bottom) for x in columns], "◀▶", 12),
        ([(edge.x, y) for y in rows], "▲▼", 6),
    )
    for cells, arrows, spacing in sides:
        for gap in _gaps(cells, seats.plates):
            count = max(1, len(gap) // spacing)
            for n in range(count):
                place = gap[len(gap) * (2 * n + 1) // (2 * count)]
                canvas.put(*place, arrows[direction < 0], palette.accent, bold=True)


def _gaps(cells: list[tuple[int, int]], plates: list[Box]) -> list[list[tuple[int, int]]]:
    gaps: list[list[tuple[int, int]]] = [[]]
    for cell in cells:
        if any(box.holds(*cell) for box in plates):
            gaps.append([])
        else:
            gaps[-1].append(cell)
    return [gap for gap in gaps if gap]
