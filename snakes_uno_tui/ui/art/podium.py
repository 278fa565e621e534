"""The first three of a cup, on their steps."""

from snakes_uno_tui.match.score import Score
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.palette import Look, ink_on
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.art.text import Span

PODIUM_ROWS = 6
_STEP_WIDTH = 18


def podium(look: Look, styles: PlayerStyles, score: Score, width: int) -> Canvas:
    canvas, palette = Canvas(width, PODIUM_ROWS, look.palette.paper), look.palette
    steps = ((0, 4, palette.accent_fill), (-1, 3, palette.muted), (1, 2, palette.board.wood))
    for place, (seat, (aside, rows, colour)) in enumerate(
        zip(score.ranking, steps, strict=False), 1
    ):
        step = Box(
            (width - _STEP_WIDTH) // 2 + aside * _STEP_WIDTH, PODIUM_ROWS - rows, _STEP_WIDTH, rows
        )
        canvas.fill(step, colour)
        canvas.centre(step, step.y - 1, [styles.tag(seat, _STEP_WIDTH)])
        canvas.centre(step, step.y + (rows - 1) // 2, [Span(str(place), ink_on(colour), bold=True)])
    canvas.centre(canvas.box, 0, [Span("★ ★ ★", palette.accent)])
    return canvas
