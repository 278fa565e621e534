"""Tokens on the board: at rest, crowded, on the move, and as ghosts of a move to come."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from snakes_uno_tui.engine.board import START
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.grid import Grid, Point
from snakes_uno_tui.ui.art.palette import Look
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.art.text import Span


def draw_tokens(
    canvas: Canvas, grid: Grid, look: Look, player_styles: PlayerStyles, squares: Mapping[int, int]
) -> None:
    """Draw each seat on its square. Those at the start are not on the board."""
    for square, seats in _crowds(squares).items():
        if len(seats) == 1:
            draw_token(canvas, grid, look, player_styles, seats[0], grid.middle(square))
        else:
            _draw_crowd(canvas, grid.box(square), player_styles, seats)


def draw_token(
    canvas: Canvas, grid: Grid, look: Look, player_styles: PlayerStyles, seat: int, at: Point
) -> None:
    x, y = int(at[0]), int(at[1])
    if grid.compact or grid.square_width < 7 or look.ascii:
        canvas.spans(x - 2, y, [player_styles.token(seat)])
        return
    colour = player_styles.colours[seat]
    for line, edge in enumerate(("▗▄▄▄▖", "▐   ▌", "▝▀▀▀▘"), y - 1):
        for column, glyph in enumerate(edge, x - 2):
            if not canvas.glyph_at(column, line).isdigit():
                canvas.put(column, line, glyph, colour)
    canvas.spans(x - 1, y, [player_styles.token(seat)])


def draw_ghosts(
    canvas: Canvas,
    grid: Grid,
    player_styles: PlayerStyles,
    ghosts: Mapping[int, int],
    taken: Sequence[int],
) -> None:
    for square, seats in _crowds(ghosts).items():
        box = grid.box(square)
        marks = [
            Span(
                player_styles.marks[seat],
                player_styles.colours[seat],
                player_styles.palette.paper,
                True,
            )
            for seat in seats
        ]
        edge = marks[0]
        spans = [edge._replace(text="("), *marks, edge._replace(text=")")]
        if square in taken:
            canvas.spans(box.x + 2, box.y, spans)
        else:
            canvas.centre(box, box.y + box.height // 2, spans)


def _crowds(squares: Mapping[int, int]) -> dict[int, list[int]]:
    crowds = defaultdict(list)
    for seat, square in squares.items():
        if square != START:
            crowds[square].append(seat)
    return crowds


def _draw_crowd(
    canvas: Canvas, box: Box, player_styles: PlayerStyles, seats: Sequence[int]
) -> None:
    rows = box.height - 1
    width = next((w for w in (4, 3, 2) if box.width // w * rows >= len(seats)), 1)
    across = box.width // width
    left = box.x + (box.width - width * min(across, len(seats))) // 2
    for place, seat in enumerate(seats):
        row, column = divmod(place, across)
        if row < rows:
            canvas.spans(left + column * width, box.y + 1 + row, [player_styles.token(seat, width)])
        else:
            canvas.spans(box.x + box.width - 1, box.y, [player_styles.token(seat, 1)])
    if width == 1:
        canvas.write(
            box.x + 2,
            box.y,
            f"×{len(seats)}",
            player_styles.palette.accent,
            player_styles.palette.paper,
        )
