"""Tokens on the board: at rest, crowded, on the move, and as ghosts of a move to come."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from rich.cells import cell_len

from snakes_uno_tui.engine.board import START
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.dots import Dots
from snakes_uno_tui.ui.art.grid import Grid, Point
from snakes_uno_tui.ui.art.palette import Look, ink_on
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.art.text import Span
from snakes_uno_tui.ui.clicks import PlayerAt

_LARGEST_RADIUS = 5.0
_NARROWEST_DISC = 6


def draw_tokens(
    canvas: Canvas,
    grid: Grid,
    look: Look,
    styles: PlayerStyles,
    squares: Mapping[int, int],
    own_seat: int,
) -> None:
    """Draw each seat on its square, where it can be clicked. `own_seat` comes first in a crowd."""
    for square, seats in _crowds(squares).items():
        box = grid.box(square)
        # A pale token would be lost on the board, and a small dark one taken for a badge.
        if look.palette.dark or grid.compact or look.ascii:
            ground = look.palette.paper if look.palette.dark else styles.colours[seats[0]]
            canvas.fill(box, ground)
            canvas.write(box.x, box.y, str(square), ink_on(ground), bold=True)
        width = box.width // len(seats)
        if len(seats) > 1 and (grid.compact or look.ascii or width < _NARROWEST_DISC):
            _draw_crowd(canvas, box, styles, sorted(seats, key=lambda seat: seat != own_seat))
            continue
        for place, seat in enumerate(seats):
            share = box._replace(x=box.x + place * width, width=width)
            at = share.x + (width + 1) // 2, grid.middle(square)[1]
            draw_token(canvas, grid._replace(square_width=width), look, styles, seat, at)
            canvas.on_click(share, PlayerAt(seat))


def draw_token(
    canvas: Canvas, grid: Grid, look: Look, styles: PlayerStyles, seat: int, at: Point
) -> None:
    x, y, colour = int(at[0]), int(at[1]), styles.colours[seat]
    if grid.square_height < 3 or grid.square_width < _NARROWEST_DISC or look.ascii:
        canvas.spans(x - 3, y, [styles.token(seat, 5)])
        return
    radius = min(grid.square_height - 1, grid.square_width / 3, _LARGEST_RADIUS)
    dots = Dots()
    dots.add_disc((x + 0.5, y + 0.5), radius, stretch=max(1, 2.7 / radius))
    for (column, line), block in dots.blocks().items():
        behind = canvas.ground_at(column, line) or colour
        if block.share == 1 or not canvas.glyph_at(column, line).isdigit():
            canvas.put(column, line, block.glyph, *block.colours(colour, behind))
    name = (
        styles.names[seat] if cell_len(styles.names[seat]) < 2 * radius - 1 else styles.label(seat)
    )
    canvas.write(x - (cell_len(name) - 1) // 2, y, name, ink_on(colour), colour, bold=True)


def draw_ghosts(
    canvas: Canvas,
    grid: Grid,
    styles: PlayerStyles,
    ghosts: Mapping[int, int],
    taken: Collection[int],
) -> None:
    """Show where tokens would land, keeping clear of what stands on the `taken` squares."""
    for square, seats in _crowds(ghosts).items():
        box = grid.box(square)
        beside_number = len(str(square)) if square in taken else 0
        width = max(1, min(3, (box.width - beside_number - 2) // len(seats)))
        labels = [
            Span(styles.label(seat, width), styles.colours[seat], styles.palette.paper, bold=True)
            for seat in seats
        ]
        spans = [labels[0]._replace(text="("), *labels, labels[-1]._replace(text=")")]
        if square in taken:
            canvas.spans(box.x + beside_number, box.y, spans)
        else:
            canvas.centre(box, box.y + box.height // 2, spans)


def _crowds(squares: Mapping[int, int]) -> dict[int, list[int]]:
    """Who stands on each square. Those at the start are not on the board."""
    crowds = defaultdict(list)
    for seat, square in squares.items():
        if square != START:
            crowds[square].append(seat)
    return crowds


def _draw_crowd(canvas: Canvas, box: Box, styles: PlayerStyles, seats: Sequence[int]) -> None:
    """As wide as all will fit under the number, and if need be beside it too."""
    for width in (5, 4, 3, 2, 1):
        places = [
            (x, y)
            for y in range(box.y + 1, box.y + box.height)
            for x in range(box.x + box.width % width // 2, box.x + box.width - width + 1, width)
        ]
        if width <= 3:
            places.append((box.x + box.width - width, box.y))
        if len(places) >= len(seats):
            break
    for seat, (x, y) in zip(seats, places, strict=False):
        canvas.spans(x, y, [styles.token(seat, width)])
        canvas.on_click(Box(x, y, width, 1), PlayerAt(seat))
