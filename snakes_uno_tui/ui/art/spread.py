"""A whole hand laid out in a box, with the largest cards that fit."""

from collections.abc import Sequence
from math import ceil

from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.cards import CardSize, card_back, card_face
from snakes_uno_tui.ui.art.palette import Look
from snakes_uno_tui.ui.art.text import Span

_SIZES = [
    CardSize(*size)
    for size in ((13, 9), (11, 7), (9, 6), (7, 5), (7, 4), (5, 3), (4, 2), (3, 2), (4, 1))
]


def size_for(boxes: Sequence[Box], most: int) -> CardSize:
    """The largest at which each of the boxes holds so many cards."""
    fitting = (size for size in _SIZES if all(most <= _places(box, size) for box in boxes))
    return next(fitting, _SIZES[-1])


def draw_spread(
    canvas: Canvas, box: Box, look: Look, cards: Sequence[Card], size: CardSize
) -> None:
    """Face up, in even rows. The last place may count the rest."""
    count = min(len(cards), _places(box, size))
    if not count:
        return
    across, down = _pitch(size)
    rows = ceil(count / ((box.width + 1) // across))
    columns = ceil(count / rows)
    left = box.x + (box.width + 1 - columns * across) // 2
    top = box.y + (box.height - (rows - 1) * down - size.height) // 2
    for place, card in enumerate(cards[:count]):
        x, y = left + place % columns * across, top + place // columns * down
        if place == count - 1 and count < len(cards):
            canvas.write(x, y, f"…{len(cards) - place}", look.palette.ink)
        else:
            canvas.paste(x, y, card_face(card, size, look))


def draw_backs(canvas: Canvas, box: Box, look: Look, count: int) -> None:
    """Face down, and overlapping as far as they must."""
    size = next((s for s in _SIZES if 2 < s.height <= box.height and 2 * s.width < box.width), None)
    if size is None:
        canvas.centre(box, box.y + box.height // 2, [Span("▮" * count, look.palette.muted)])
        return
    count = min(count, box.width - size.width + 1)
    pitch = min(size.width // 2 + 1, (box.width - size.width) // max(1, count - 1))
    left = box.x + (box.width - size.width - pitch * (count - 1)) // 2
    for place in range(count):
        top = box.y + (box.height - size.height) // 2
        canvas.paste(left + place * pitch, top, card_back(size, look))


def _pitch(size: CardSize) -> tuple[int, int]:
    # Cards of four rows are told apart by their sheen.
    return size.width + 1, size.height + (size.height not in (1, 4))


def _places(box: Box, size: CardSize) -> int:
    across, down = _pitch(size)
    return (box.width + 1) // across * ((box.height + down - size.height) // down)
