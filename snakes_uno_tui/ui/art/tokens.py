"""Tokens on the board: at rest, crowded, on the move, and as ghosts of a move to come."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from snakes_uno_tui.engine.board import START
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.dots import Dots
from snakes_uno_tui.ui.art.grid import Grid, Point
from snakes_uno_tui.ui.art.palette import WHITE, Look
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
        width = box.width // len(seats)
        if len(seats) > 1 and (grid.compact or look.ascii or width < _NARROWEST_DISC):
            # Small pale tokens need something dark to stand on.
            canvas.fill(box.bottom_rows(box.height - 1), look.palette.board.number)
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
    """A pawn, or in a large square a counter. Its dark edge lifts any colour off the board."""
    x, y, colour = int(at[0]), int(at[1]), styles.colours[seat]
    edge = look.palette.board.number
    if look.ascii:
        canvas.spans(x - 3, y, [Span("[", WHITE, edge), styles.token(seat), Span("]", WHITE, edge)])
    elif grid.square_height < 4 or grid.square_width < 9:
        half = 2 if grid.square_width > 6 else 1
        x -= half == 1
        rows = ["▄" * (half + 1), "▐" + " " * (2 * half + 1) + "▌", "▀" * (2 * half + 3)]
        for line, text in enumerate(rows[: grid.square_height], y - 1):
            for column, glyph in enumerate(text, x - (len(text) - 1) // 2):
                if line >= y or not canvas.glyph_at(column, line).isdigit():
                    canvas.put(column, line, glyph, edge)
        canvas.spans(x - half, y, [styles.token(seat, 2 * half + 1)])
    else:
        radius = min(grid.square_height - 1, grid.square_width / 3, _LARGEST_RADIUS)
        for ink, size in ((edge, radius + 0.9), (colour, radius - 0.4)):
            dots = Dots()
            dots.add_disc((x + 0.5, y + 0.5), size)
            for (column, line), block in dots.blocks().items():
                behind = edge if ink == colour else canvas.ground_at(column, line) or ink
                if not canvas.glyph_at(column, line).isdigit():
                    canvas.put(column, line, block.glyph, *block.colours(ink, behind))
        canvas.spans(x - 1, y, [styles.token(seat)])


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
