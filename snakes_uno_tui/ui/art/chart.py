"""Everyone's chances over a game, as bands that add up to the whole height."""

from collections.abc import Sequence
from itertools import accumulate

from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.glyphs import EIGHTHS
from snakes_uno_tui.ui.art.palette import Look, ink_on, mix
from snakes_uno_tui.ui.art.player_styles import PlayerStyles

_LABEL_EVERY, _LABEL_WIDTH = 24, 3


def moment_at(box: Box, x: int, moments: int) -> float:
    return (x - box.x) * (moments - 1) / max(1, box.width - 1)


def column_of(box: Box, moment: int, moments: int) -> int:
    return box.x + round(moment * (box.width - 1) / max(1, moments - 1))


def draw_bands(
    canvas: Canvas,
    box: Box,
    look: Look,
    player_styles: PlayerStyles,
    chances: Sequence[Sequence[float]],
) -> None:
    """Seat 0 is the top band. Each carries its player's label, so colour is not needed."""
    palette = look.palette
    colours = [
        colour if palette.hues else mix(colour, palette.paper, (0.2, 0.7, 0.45)[seat % 3])
        for seat, colour in enumerate(player_styles.colours)
    ]
    for x in range(box.x, box.x + box.width):
        shares = _between(chances, moment_at(box, x, len(chances)))
        floors = [round(total * box.height * 8) for total in accumulate(shares)]
        floors[-1] = box.height * 8
        for row in range(box.height):
            owners = [next(n for n, f in enumerate(floors) if f > row * 8 + e) for e in range(8)]
            upper, lower = owners[0], owners[-1]
            if upper == lower or look.ascii:
                canvas.put(x, box.y + row, " ", colours[owners[4]], colours[owners[4]])
            else:
                canvas.put(
                    x, box.y + row, EIGHTHS[owners.count(lower)], colours[lower], colours[upper]
                )
        if (x - box.x) % _LABEL_EVERY == _LABEL_WIDTH:
            for seat, (top, floor) in enumerate(zip([0, *floors], floors, strict=False)):
                if floor - top >= 12:
                    colour, y = colours[seat], box.y + (top + floor) // 16
                    label = player_styles.label(seat)
                    canvas.write(x + 1 - _LABEL_WIDTH, y, label, ink_on(colour), colour, bold=True)


def _between(chances: Sequence[Sequence[float]], moment: float) -> list[float]:
    before = int(moment)
    after, part = min(before + 1, len(chances) - 1), moment - before
    return [a + (b - a) * part for a, b in zip(chances[before], chances[after], strict=True)]
